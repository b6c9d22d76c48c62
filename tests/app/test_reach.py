"""Screen readers, other keyboards, other languages and small screens."""

import pathlib
import subprocess

import pytest

import levels
from editor import Editor, edit, pipe

LANGUAGES = (pathlib.Path(__file__).parents[2] / "po/LINGUAS").read_text().split()
# X's codes for the keys that a US keyboard has these letters on.
A, S, Z, M = 38, 39, 52, 58


@pytest.mark.parametrize("game", ["Flap", "Jump", "Maze"])
def test_every_control_of_the_editor_has_a_name(launch, game):
    app = launch("--edit")
    app.find("Make a Level")
    app.check_names()
    app.click(f"New {game} Level")
    Editor(app)
    app.key("8", "Return", "Escape")
    for key, shown in (("alt+1", "Flips" if game == "Maze" else "Width"), ("alt+2", "Author"),
                       ("alt+3", "Objects"), ("alt+4", "As opened")):
        app.key(key)
        app.find(shown)
        app.check_names()
    app.key("ctrl+z")


def test_problems_commands_and_shortcuts_have_names(launch, tmp_path):
    app = edit(launch, tmp_path / "a.hop.json", objects=[pipe(200, 150, height=9)]).app
    app.find("Fix")
    app.key("ctrl+k")
    app.wait_for_focus("Find a command")
    app.check_names()
    app.type("shortcuts\n")
    app.find("Mirror Left to Right")
    app.focus()
    app.key("Escape")
    app.wait_until_gone("Mirror Left to Right")


@pytest.fixture(params=["ru", "ru,us"])
def russian_keyboard(desktop, request):
    subprocess.run(["setxkbmap", request.param], check=True)
    yield
    subprocess.run(["setxkbmap", "us"], check=True)


def test_shortcuts_on_a_russian_keyboard(russian_keyboard, launch, tmp_path):
    objects = [pipe(200, 150, width=52, height=110), levels.coin(500, 200)]
    editor = edit(launch, tmp_path / "a.hop.json", objects=objects)
    editor.app.key(f"ctrl+{A}", M)
    editor.wait_for_modified()
    editor.app.key(f"ctrl+{Z}")
    editor.wait_for_modified(False)
    editor.app.key(f"ctrl+shift+{Z}")
    editor.wait_for_modified()
    editor.app.key(f"ctrl+{S}")
    editor.wait_for_modified(False)
    assert '"kind": "coin", "x": 200' in editor.path.read_text()


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_each_language_loads_and_fits_a_small_screen(launch, tmp_path, language):
    level = levels.level("jump", "Work", 900, [{"type": "spring", "x": 50, "y": 700}])
    for arguments in ([], ["--edit", levels.write(tmp_path / "a.hop.json", level)]):
        app = launch(*arguments, env={"LANGUAGE": language})
        app.key("Page_Down")
        app.resize(1024, 600)
        assert bool(app.find_all("Main Menu")) == (language == "en")
        app.finish()
