"""What the desktop reads, each by its own validator."""

import configparser
import re
import shlex
from xml.etree import ElementTree

import pytest

from tools import run

APP = "app.hopwright.Hopwright"


@pytest.fixture
def launcher(data):
    entries = configparser.ConfigParser(interpolation=None)
    entries.read_string((data / f"applications/{APP}.desktop").read_text("utf-8"))
    return entries


def test_launcher(folders, data, launcher):
    assert run("desktop-file-validate", data / f"applications/{APP}.desktop") == ""
    for section in launcher.sections():
        program = shlex.split(launcher[section]["Exec"])[0]
        assert program[0] == "/" and str(folders["bindir"] / "hopwright").endswith(program)


@pytest.mark.parametrize("path", ["scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg"])
def test_icons(folders, data, launcher, path):
    name = launcher["Desktop Entry"]["Icon"]
    assert run("xmllint", "--noout", data / "icons/hicolor" / path.format(name)) == ""
    assert path.format(name).split("/")[-1].encode() in (
        folders["bindir"] / "hopwright").read_bytes(), "not among the program's resources"


def test_levels_open_with_the_app(data, launcher, tmp_path):
    places = {"XDG_DATA_HOME": str(data), "XDG_DATA_DIRS": "/usr/share", "GIO_USE_VFS": "local"}
    assert run("update-mime-database", data / "mime", **places) == ""

    def type_of(name):
        (tmp_path / name).write_text("{}\n")
        return run("gio", "info", "-a", "standard::content-type", tmp_path / name,
                   **places).split()[-1]

    assert type_of("a.hop.json") + ";" == launcher["Desktop Entry"]["MimeType"]
    assert type_of("a.json") == "application/json"


def test_appstream(folders, data):
    path = data / f"metainfo/{APP}.metainfo.xml"
    # AppStream accepts only a few free licences for this file, and the project has chosen none.
    report = run("appstreamcli", "validate", "--no-net", "--no-color", path, status=3)
    assert re.findall(r"^[EW]: \S+ (\S+)", report, re.M) == ["metadata-license-invalid"]

    component = ElementTree.parse(path)
    assert (data / "applications" / component.findtext("launchable")).exists()
    assert {each.text for each in component.iter("binary")} == {
        each.name for each in folders["bindir"].iterdir()}
    assert component.find("releases/release").get("version") == run(
        folders["bindir"] / "hopwright", "--version").split()[1]


def test_settings_schemas(data):
    folder = data / "glib-2.0/schemas"
    assert run("glib-compile-schemas", "--strict", folder) == ""
    assert {APP, f"{APP}.Editor"} <= set(
        run("gsettings", "--schemadir", folder, "list-schemas").split())
