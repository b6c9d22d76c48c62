"""solve and rate."""
import json
import os
from pathlib import Path

import pytest
from program import cli, cli_json, impossible_level, level, pipe, write

JUMP = level(game="jump", finish=280, objects=[{"type": "platform", "x": 20, "y": 130}])


@pytest.mark.parametrize("content", [level(), JUMP], ids=["flap", "jump"])
def test_solution_wins_and_serves_as_proof(content):
    cli("solve", write("a.json", content), "-o", "r.json")
    assert cli_json("replay", "a.json", "r.json")["outcome"] == "won"
    solution = Path("r.json").read_text()
    assert cli("solve", "a.json", "-o", "-").stdout == solution
    cli("replay", write("b.json", {**content, "finish": 299}), "r.json", status=1)

    cli("validate", "--budget", "0", "a.json", status=3)
    write("a.json", {**content, "proof": json.loads(solution)["inputs"]})
    cli("validate", "--budget", "0", "a.json")


def test_solve_writes_nothing_without_a_win():
    write("a.json", impossible_level())
    assert "error:" in cli("solve", "a.json", "-o", "r.json", status=1).stderr
    cli("solve", "--budget", "0", write("a.json", level()), "-o", "r.json", status=3)
    cli("solve", "a.json", "-o", "absent/r.json", status=2)
    assert os.listdir() == ["a.json"]


def rate_openings(height):
    objects = [pipe(300 * n, 150, height=height) for n in range(1, 6)]
    return cli_json("rate", write("a.json", level(finish=1700, objects=objects)))


def test_rate():
    tight, wide = rate_openings(72), rate_openings(200)
    assert 1 <= wide["stars"] < tight["stars"] <= 5
    assert 0 <= tight["clear_rate"] < wide["clear_rate"] <= 1
    assert 0 < tight["window_ms"] < wide["window_ms"]
    assert f"a.json: {wide['stars']} of 5 stars\n" in cli("rate", "a.json").stdout
    assert "window_ms" not in cli_json("rate", write("j.json", JUMP))
    assert cli_json("rate", write("a.json", impossible_level()), status=1) == {
        "verdict": "impossible"}
