"""Usage, fmt and replay."""
import json
import os
import resource
import subprocess
from pathlib import Path

import pytest
from program import PROGRAM, cli, cli_json, level, pack, pipe, replay, write


def test_help_and_version():
    assert cli("--version").stdout.startswith("hopwright-cli ")
    for command in ["validate", "solve", "replay", "rate", "fmt"]:
        assert f"\n  {command} " in cli("--help").stdout
        assert f"hopwright-cli {command} [OPTION" in cli(command, "--help").stdout


def test_needs_no_gtk():
    assert "libgtk" not in subprocess.check_output(["ldd", PROGRAM], text=True)


@pytest.mark.parametrize("words", [
    "", "frobnicate", "validate", "validate --frob a.json", "validate --budget -1 a.json",
    "validate --budget lots a.json", "replay a.json", "replay - -", "replay a.json a.json",
    "solve a.json", "solve a.json -o ./a.json", "rate a.json a.json", "fmt --check -o b a.json",
    "fmt -o b a.json a.json", "fmt a.json#1", "fmt a.json#1 -o a.json",
])
def test_wrong_usage(words):
    before = Path(write("a.json", level())).read_bytes()
    done = cli(*words.split(), status=2)
    assert "--help" in done.stderr and done.stdout == ""
    assert os.listdir() == ["a.json"] and Path("a.json").read_bytes() == before


@pytest.mark.parametrize("words", ["--help", "validate a.json", "fmt a.json -o -"])
def test_failed_output_is_noticed(words):
    write("a.json", level())
    with open("/dev/full", "w") as full:
        assert "standard output" in cli(*words.split(), stdout=full, status=2).stderr


def test_fmt_in_place():
    name = write("уровень 一#1.json", level(title="نام", extra=[1.5]))
    assert name in cli("fmt", "--check", name, status=1).stdout
    assert "warning: unknown key “extra”" in cli("fmt", name).stderr
    assert '\n  "title": "نام",\n' in Path(name).read_text("utf-8")
    stamp = os.stat(name)
    cli("fmt", "--check", name)
    cli("fmt", name)
    assert os.stat(name).st_ino == stamp.st_ino
    assert cli("fmt", "-", input=Path(name).read_text("utf-8")).stdout == Path(name).read_text()


def test_fmt_goes_on_past_a_bad_file_and_leaves_it():
    write("f/a.json", level(finish="far"))
    write("f/b.json", replay([[0, "FLAP"]]))
    write("f/c.json", "[1,   2]")
    before = Path("f/a.json").read_bytes()
    said = cli("fmt", "f", status=1).stderr
    assert "f/a.json:1:" in said and "f/c.json: skipped" in said
    assert Path("f/a.json").read_bytes() == before and Path("f/c.json").read_text() == "[1,   2]"
    assert '"inputs": [[0, "flap"]]' in Path("f/b.json").read_text()
    cli("fmt", "f", "absent.json", status=2)


def test_fmt_one_level_of_a_pack():
    write("p.json", pack(level(), level(title="Second")))
    cli("fmt", "p.json#2", "-o", "out.json")
    assert json.loads(Path("out.json").read_text())["title"] == "Second"


def test_fmt_with_no_room_keeps_the_file():
    before = Path(write("a.json", level())).read_bytes()
    done = cli("fmt", "a.json", status=2,
               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)))
    assert "Cannot save “a.json”" in done.stderr
    assert os.listdir() == ["a.json"] and Path("a.json").read_bytes() == before


def test_locale_changes_no_number_or_text(tmp_path):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / "de"], check=True)
    german = {**os.environ, "LOCPATH": str(tmp_path), "LC_ALL": "de"}
    assert subprocess.check_output(["locale", "decimal_point"], env=german) == b",\n"
    write("é.json", level(title="ü", objects=[pipe(300.25, 150.5)]))
    write("r.json", replay([]))
    for words in ["fmt é.json -o -", "replay --json --trace é.json r.json", "rate --json é.json"]:
        usual = cli(*words.split(), status=None).stdout
        assert "." in usual
        for environment in [german, {**os.environ, "LC_ALL": "C"}]:
            assert cli(*words.split(), status=None, env=environment).stdout == usual


def test_replay_outcomes():
    coin = {"type": "bonus", "kind": "coin", "x": 60, "y": 200}
    write("a.json", level(finish=66, objects=[coin]))
    assert cli_json("replay", "--trace", "a.json", write("r.json", replay([[1, "flap"]]))) == {
        "outcome": "won", "tick": 3, "score": 1,
        "trace": [[60, 200], [62.2, 199.75], [64.4, 204.1], [66.6, 208.2]]}
    write("r.json", replay([], ticks=1))
    assert cli_json("replay", "a.json", "r.json", status=1)["outcome"] == "playing"
    done = cli("replay", write("b.json", level()), "-", input=json.dumps(replay([])), status=1)
    assert done.stdout == "-: dead at tick 40 with a score of 0\n"


@pytest.mark.parametrize("content, phrases", [
    (replay([], level="0" * 64), ["“Test”", "0" * 64]),
    (replay([[7, "left"]]), ["“left”", "tick 7"]),
    (replay([[7]]), ["r.json:1:57: error"]),
])
def test_replay_refusals(content, phrases):
    done = cli("replay", write("a.json", level()), write("r.json", content), status=1)
    assert done.stdout == "" and all(phrase in done.stderr for phrase in phrases)


@pytest.mark.parametrize("name, status, phrase", [
    ("p.json", 2, "#1 to #2"), ("p.json#3", 2, "no level 3"), ("p.json#2", 1, "p.json:1:"),
    ("r.json", 2, "not a level"), ("absent.json", 2, "Cannot read"), (".", 2, "Cannot read"),
])
def test_naming_a_level(name, status, phrase):
    write("p.json", pack(level(finish=61), level(finish=None)))
    cli("replay", "p.json#1", write("r.json", replay([])))
    assert phrase in cli("replay", name, "r.json", status=status).stderr
