"""The generate command. tests/generate tries the levels themselves."""
import json
import os
from pathlib import Path

import pytest

from program import cli


def generate(*arguments, **options):
    return cli("generate", *arguments, "-o", "-", **options).stdout


@pytest.mark.parametrize("game, obstacle", [("flap", "pipe"), ("jump", "platform")])
def test_level_is_sound(game, obstacle):
    cli("generate", game, "--seed", "7", "--length", "31", "--stars", "3", "-o", "a.hop.json")
    level = json.loads(Path("a.hop.json").read_text("utf-8"))
    assert level["game"] == game
    assert [thing["type"] for thing in level["objects"]].count(obstacle) == 31
    cli("validate", "--strict", "a.hop.json")
    cli("fmt", "--check", "a.hop.json")


def test_only_the_arguments_count():
    first = generate("flap", "--seed", "010")
    elsewhere = {**os.environ, "LANGUAGE": "de", "G_RANDOM_VERSION": "2.0"}
    assert generate("Flap", "--seed=10", "--stars=2", env=elsewhere) == first
    for other in [["--seed=11"], ["--seed=10", "--stars=3"], [f"--seed={10 + 2 ** 32}"]]:
        assert json.loads(generate("flap", *other))["objects"] != json.loads(first)["objects"]


@pytest.mark.parametrize("arguments, blamed", [
    ("pong --seed 1", "pong"),
    ("flap", "--seed"),
    ("flap --seed 1.5", "--seed"),
    ("flap --seed -1", "--seed"),
    (f"flap --seed {2 ** 64}", "--seed"),
    ("flap --seed 1 --length 0", "--length"),
    ("flap --seed 1 --length 100001", "--length"),
    ("flap --seed 1 --stars 6", "--stars"),
])
def test_wrong_usage(arguments, blamed):
    assert blamed in cli("generate", *arguments.split(), "-o", "a.json", status=2).stderr
    assert not Path("a.json").exists()
