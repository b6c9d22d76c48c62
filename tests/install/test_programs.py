"""The installed programs, their man pages and their translations."""

import gettext
import re
import shutil

import pytest

from tools import BUILD, SOURCE, options_in, run


def test_man_pages_are_sound_and_whole(folders, helps):
    for words, text in helps.items():
        program, _, command = words.partition(" ")
        page = folders["mandir"] / f"man1/{program}.1"
        assert run("mandoc", "-Tlint", "-Wwarning", page) == ""
        shown = re.sub(".\b", "", run("mandoc", "-Tutf8", page))
        assert run(folders["bindir"] / program, "--version").split()[1] in shown
        if command:
            shown = re.search(rf"^   {command} \[OPTION.*?(?=^ {{0,3}}\S)", shown, re.M | re.S)[0]
        assert options_in(text) - {"--help"} <= set(re.findall(r"--[\w-]+", shown))


@pytest.mark.parametrize("program", ["hopwright-cli", "hopwright-server"])
def test_the_tools_need_no_window(folders, program):
    libraries = run("ldd", folders["bindir"] / program)
    assert "libglib" in libraries and not re.search("libgtk|libadwaita|libSDL", libraries)


def test_translations_are_found_from_the_program(folders, tmp_path):
    (tmp_path / "xx.po").write_text('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8"\n'
                                    'msgid "Show the version"\nmsgstr "Found it"\n')
    catalogue = folders["localedir"] / "xx/LC_MESSAGES/hopwright.mo"
    catalogue.parent.mkdir(parents=True)
    run("msgfmt", tmp_path / "xx.po", "-o", catalogue)
    for program in folders["bindir"].glob("hopwright-*"):
        assert "Found it" in run(program, "--help", LANGUAGE="xx")

    built = tmp_path / "build"
    for name in ["src/cli/hopwright-cli", "src/engine/folders.h"]:
        (built / name).parent.mkdir(parents=True)
        shutil.copy(BUILD / name, built / name)
    shutil.copytree(catalogue.parents[1], built / "po/xx")
    assert "Found it" in run(built / "src/cli/hopwright-cli", "--help", LANGUAGE="xx")

    for language in (each.stem for each in SOURCE.glob("po/*.po")):
        words = gettext.translation("hopwright", folders["localedir"], [language])
        for program in [folders["bindir"] / "hopwright-cli", BUILD / "src/cli/hopwright-cli"]:
            assert words.gettext("Show the version") in run(program, "--help", LANGUAGE=language)
