"""render."""
import os
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest
from program import cli, impossible_level, level, pack, write


def png_size(name):
    data = Path(name).read_bytes()
    assert data.startswith(b"\x89PNG")
    return struct.unpack(">II", data[16:24])


def test_range_sets_the_size():
    cli("render", write("a.json", level()), "--from", "100", "--to", "500.0", "-o", "a.PNG")
    assert png_size("a.PNG") == (400, 470)
    cli("render", write("p.json", pack(level(), level(finish=5000))) + "#2", "-o", "b.png")
    assert png_size("b.png") == (2554, 2 * 470 + 8)


def test_svg_to_a_file_or_a_pipe():
    cli("render", write("a.json", level()), "--to", "464", "-o", "a.svg")
    root = ElementTree.parse("a.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("500px", "470px")
    piped = cli("render", "a.json", "--to", "464", "--format", "svg", "-o", "-").stdout
    assert piped == Path("a.svg").read_text()


def test_route_needs_a_win():
    cli("render", write("a.json", level()), "-o", "plain.png")
    cli("render", "a.json", "--route", "-o", "route.png")
    assert Path("plain.png").read_bytes() != Path("route.png").read_bytes()

    cli("render", "a.json", "--route", "--budget", "0", "-o", "b.png", status=3)
    write("b.json", impossible_level())
    assert "error:" in cli("render", "b.json", "--route", "-o", "b.png", status=1).stderr
    assert not Path("b.png").exists()
    cli("render", "b.json", "-o", "b.png")


@pytest.mark.parametrize("arguments, complaint", [
    (["-o", "a.jpg"], "--format"),
    (["-o", "png"], "--format"),
    (["-o", "-"], "--format"),
    (["-o", "a.png", "--format", "gif"], "gif"),
    (["-o", "a.png", "--from", "nan"], "--from"),
    (["-o", "a.png", "--to", "1,5"], "--to"),
    (["-o", "a.png", "--to", "1e99"], "--to"),
    (["-o", "a.png", "--from", "500", "--to", "500"], "empty"),
    (["-o", "a.png", "--from", "0", "--to", "840001"], "840000"),
    (["-o", "absent/a.png"], "absent"),
    (["-o", "a.json", "--format", "png"], "a.json"),
])
def test_misuse_writes_nothing(arguments, complaint):
    before = Path(write("a.json", level())).read_bytes()
    assert complaint in cli("render", "a.json", *arguments, status=2).stderr
    assert os.listdir() == ["a.json"]
    assert Path("a.json").read_bytes() == before


def test_invalid_level():
    assert "error:" in cli("render", write("a.json", level(finish="far")), "-o", "a.png",
                           status=1).stderr
