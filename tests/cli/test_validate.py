import json
import os
from pathlib import Path

import pytest
from program import (cli, cli_json, impossible_level, level, on_terminal, pack, pipe, replay,
                     write)


def verdicts(report):
    return [(entry["path"], entry["verdict"]) for entry in report["files"]]


def test_text_and_json_name_the_place():
    write("a.json", json.dumps(level(rules={"gravty": 1}), indent=1))
    message = "unknown key “gravty”; did you mean “gravity”?"
    assert cli("validate", "a.json", status=1).stdout == (
        f"a.json:16:3: error: {message} [misspelt-key]\na.json: invalid\n")
    assert cli_json("validate", "a.json", status=1)["files"] == [{
        "path": "a.json", "verdict": "invalid", "diagnostics": [{
            "severity": "error", "code": "misspelt-key", "message": message, "line": 16,
            "column": 3, "pointer": "/rules/gravty"}]}]


def test_impossible_points_at_the_object():
    write("a.json", json.dumps(impossible_level(), indent=1))
    [entry] = cli_json("validate", "a.json", status=1)["files"]
    [diagnostic] = entry["diagnostics"]
    assert entry["verdict"] == "impossible" and diagnostic["severity"] == "error"
    assert diagnostic["pointer"].startswith("/objects/0") and 8 <= diagnostic["line"] <= 12


def test_strict_and_allow():
    objects = [pipe(300, 150, height=140), pipe(700, 150)]
    write("a.json", level(objects=objects))
    assert "[past-finish]" in cli("validate", "a.json").stdout
    cli("validate", "--strict", "a.json", status=1)
    cli("validate", "--strict", write("a.json", level(objects=objects, allow=["past-finish"])))


@pytest.mark.parametrize("names, status", [
    ("good", 3), ("good bad", 1), ("bad good", 1), ("absent bad good", 2), ("good#2", 2),
    ("run", 2), ("run good", 3), ("other", 1),
])
def test_first_status_that_applies(names, status):
    write("good", level())
    write("bad", "{")
    write("run", replay([]))
    write("other", {"name": "a package"})
    cli("validate", "--budget", "0", *names.split(), status=status)


def test_pack_has_an_entry_a_level():
    write("p.json", {**pack(level(), level(title=7), impossible_level()), "odd": 1})
    report = cli_json("validate", "p.json", status=1)
    assert verdicts(report) == [
        ("p.json#1", "beatable"), ("p.json#2", "invalid"), ("p.json#3", "impossible")]
    pointers = [[each["pointer"] for each in entry["diagnostics"]] for entry in report["files"]]
    assert pointers[:2] == [["/odd"], ["/levels/1/title"]]
    assert pointers[2][0].startswith("/levels/2/objects/0")
    assert verdicts(cli_json("validate", "p.json#1")) == [("p.json#1", "beatable")]


def test_folder_accounts_for_everything():
    write("f/b/deep.JSON", level())
    write("f/a.json", level())
    write("f/broken.json", json.dumps(level())[:-9])
    write("f/empty.hop.json", "{}")
    Path("f/wide.json").write_text(json.dumps(level()), "utf-16")
    write("f/package.json", {"game": "x", "sample": level()})
    write("f/run.json", replay([]))
    write("f/notes.txt", "")
    write("f/.git/a.json", level())
    os.mkdir("f/void")
    os.mkfifo("f/pipe.json")
    os.symlink(".", "f/loop")
    os.symlink("nowhere", "f/dangling.json")
    report = cli_json("validate", "f", status=2)
    assert verdicts(report) == [("f/a.json", "beatable"), ("f/b/deep.JSON", "beatable"),
                                ("f/broken.json", "invalid"), ("f/empty.hop.json", "invalid"),
                                ("f/wide.json", "invalid")]
    assert [entry["path"][2:] for entry in report["skipped"]] == [
        ".git", "loop", "notes.txt", "package.json", "pipe.json", "run.json", "void"]
    assert [entry["path"] for entry in report["unreadable"]] == ["f/dangling.json"]
    assert cli("validate", "f", status=2).stdout.endswith(
        "Beatable: 2, impossible: 0, undecided: 0, invalid: 3; warnings: 0; skipped: 7, "
        "unreadable: 1\n")
    assert "No level" in cli("validate", "f/void", status=2).stderr


def test_order_is_fixed_and_a_terminal_sees_progress():
    slow = level(finish=300 * 400, objects=[pipe(300 * n, 150) for n in range(1, 400)])
    names = [write(f"f/{n:02}.json", slow if n == 0 else level()) for n in range(30)]
    assert verdicts(cli_json("validate", "f")) == [(name, "beatable") for name in names]
    assert " of 30 files\r" in on_terminal("validate", "f")
    assert cli("validate", "f").stderr == ""


def test_colour_only_on_a_terminal():
    write("a.json", level())
    assert "\x1b[1;32mbeatable" in on_terminal("validate", "a.json")
    assert "\x1b" not in on_terminal("validate", "a.json", NO_COLOR="1")
    assert cli("validate", "-", input=json.dumps(level())).stdout == "-: beatable\n"


def test_text_of_files_cannot_drive_the_terminal():
    name = write("a\x1b[2J\udcff.json", level(**{"\x1b]0;x\x07\nfake": 1}))
    shown = cli("validate", name).stdout
    assert "\x1b" not in shown and shown.count("\n") == 2 and "a\\u001b[2J\\xff.json" in shown
    assert cli_json("validate", name)["files"][0]["path"] == "a\x1b[2J\ufffd.json"


def test_endless_input_is_refused():
    assert "32 MiB" in cli("validate", "/dev/zero", status=1).stdout
