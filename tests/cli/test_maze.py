"""Every command on a maze."""
import hashlib
import json
import struct
from pathlib import Path

import pytest
from program import cli, cli_json, level, replay, write


def place(column, row, side):
    return {"column": column, "row": row, "side": side}


def maze(**changes):
    pin, coin = {"type": "pin", "column": 2, "row": 0}, {"type": "bonus", "kind": "coin"}
    return level(**{"game": "maze", "rules": {"flips": 3}, "start": place(0, 1, "left"),
                    "finish": place(3, 0, "right"), "walls": ["╱╲╲╱", "╲ ╱╲"],
                    "objects": [pin, {**coin, **place(1, 1, "top")}], **changes})


def judge(content, status):
    return cli_json("validate", write("a.json", content), status=status)["files"][0]


def test_par_is_given_whatever_the_verdict():
    assert judge(maze(), 0)["par"] == 3
    entry = judge(maze(rules={"flips": 1}), 1)
    assert (entry["verdict"], entry["par"]) == ("impossible", 3)
    assert entry["diagnostics"][0]["pointer"] == "/rules/flips"
    pins = [{"type": "pin", "column": 0, "row": row} for row in range(2)]
    assert "par" not in judge(maze(objects=pins), 1)


def test_solve_replay_rate_and_render():
    cli("solve", write("a.json", maze()), "-o", "r.json")
    run = cli_json("replay", "--trace", "a.json", "r.json")
    assert (run["trace"][0], run["trace"][-1]) == ([0, 3], [8, 1])
    assert run["score"] == 1100
    short = cli_json("replay", "--trace", "a.json", write("r.json", replay([[0, "se"], [1, "sw"]])),
                     status=1)
    assert short == {"outcome": "playing", "tick": 2, "score": 0, "trace": [[0, 3], [1, 4], [1, 4]]}
    assert cli_json("rate", "a.json")["stars"] == 1
    cli("render", "--route", "a.json", "-o", "a.png")
    assert struct.unpack(">II", Path("a.png").read_bytes()[16:24]) == (216, 136)
    cli("render", "a.json", "-o", "a.svg")
    assert "<image" not in Path("a.svg").read_text()


def test_the_fingerprint_is_as_the_manual_says():
    def numbers(*values):
        return struct.pack(f"<{len(values)}q", *values)

    stated = (b"hopwright-level-1\0maze\0" + numbers(3, 0, -60000, 160000, -20000, 4, 2)
              + bytes([1, 2, 2, 1, 2, 0, 1, 2])
              + b"pin\0\0" + numbers(80000, -40000, 40000, 40000, 0, 0, 0, 0, 0)
              + b"bonus\0coin\0" + numbers(51000, -49000, 18000, 18000, 0, 0, 0, 0, 0))
    alike = maze(walls=["/\\\\/", "\\ /\\"], start=place(0, 1, "Left"))
    solution = json.loads(cli("solve", write("a.json", alike), "-o", "-").stdout)
    assert solution["level"] == hashlib.sha256(stated).hexdigest()


@pytest.mark.parametrize("changes, code, pointer", [
    ({"walls": []}, "out-of-range", "/walls"),
    ({"walls": ["////", "///"]}, "uneven-rows", "/walls/1"),
    ({"walls": ["////", "//x/"]}, "unknown-value", "/walls/1"),
    ({"walls": ["////", 7]}, "wrong-type", "/walls/1"),
    ({"walls": ["/" * 2001]}, "limit", "/walls/0"),
    ({"walls": ["////"] * 2001}, "limit", "/walls/2000"),
    ({"finish": place(4, 0, "left")}, "out-of-range", "/finish/column"),
    ({"start": place(0, 0.5, "left")}, "wrong-type", "/start/row"),
    ({"start": place(0, 0, "north")}, "unknown-value", "/start/side"),
    ({"rules": {"flips": -1}}, "out-of-range", "/rules/flips"),
    ({"objects": [{"type": "hole", "column": 0, "row": 0}]}, "wrong-game", "/objects/0/type"),
])
def test_errors(changes, code, pointer):
    found = judge(maze(**changes), 1)["diagnostics"]
    assert [(each["code"], each["pointer"]) for each in found] == [(code, pointer)]


def test_text_both_ways():
    cli("convert", write("ten.txt", "/\u200b\\/\n\\"), "-o", "a.json")
    assert json.loads(Path("a.json").read_text("utf-8"))["title"] == "ten"
    cli("validate", "--strict", "a.json")
    cli("convert", "a.json", "-o", "b.txt")
    assert Path("b.txt").read_text("utf-8") == "╱╲╱\n╲  \n"
    refused = cli("convert", write("c.txt", "//\n/?"), "-o", "-", status=1)
    assert "c.txt:2:2: error" in refused.stderr
    cli("convert", write("a.json", level()), "-o", "d.txt", status=2)


def test_generate_takes_columns():
    made = cli("generate", "maze", "--seed", "4", "--length", "11", "-o", "-").stdout
    assert {len(row) for row in json.loads(made)["walls"]} == {11}
    cli("generate", "maze", "--seed", "4", "--length", "2001", "-o", "-", status=2)
