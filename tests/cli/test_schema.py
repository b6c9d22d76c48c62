"""The schema follows the engine's tables, and agrees with the reader."""
import copy
import json
import subprocess

import jsonschema
import pytest
from program import BUILD, SOURCE, cli, level, pack, replay, write

TEXT = (SOURCE / "data/hopwright.schema.json").read_text()
SCHEMA = json.loads(TEXT)
ABSENT = object()


def values_under(key, node):
    if isinstance(node, dict):
        yield from [node[key]] if key in node else []
        node = list(node.values())
    for child in node if isinstance(node, list) else []:
        yield from values_under(key, child)


def test_schema_is_current():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    printed = subprocess.check_output([BUILD / "src/format/print-schema"], text=True)
    assert json.loads(printed) == SCHEMA, "run: meson compile -C _build update-schema"


def full_level(game, name, kind):
    rules = dict.fromkeys(["tick_ms", "width", "height", "speed", "gravity", "rise_gravity",
                           "max_fall", "flap", "bounce", "spring"], 20)
    return level(
        game=game, author="", description="", hint="", theme="", note="", allow=["a"],
        rules={**rules, "preset": "classic", "ceiling": "open", "player_width": 9000,
               "player_height": 9000},
        start={"x": 1, "y": 1}, proof=[[1, name]],
        objects=[{"type": "bonus", "kind": kind, "x": 1, "y": 1, "width": 1, "height": 1,
                  "power": 1, "note": "", "allow": [],
                  "move": {"dx": 1, "dy": 1, "period": 500000, "phase": 1}}])


def changes(node):
    """Copies of `node`, each with one value replaced or dropped."""
    words = sorted({word for each in values_under("examples", SCHEMA) for word in each})
    bounds = sorted({*values_under("minimum", SCHEMA), *values_under("maximum", SCHEMA)})
    for key, value in list(node.items() if isinstance(node, dict) else enumerate(node)):
        others = [ABSENT, None, True, "1", 1.5, [], {}]
        if isinstance(value, (dict, list)):
            others += changes(value)
        elif isinstance(value, str) and value:
            others += words + [value.upper(), value + "s"]
        elif value != "":
            others += [round(bound + step, 3) for bound in bounds for step in (-.001, 0, .001)]
        for other in others:
            changed = copy.copy(node)
            changed[key] = other
            if other is ABSENT:
                del changed[key]
            yield changed


@pytest.mark.parametrize("document", [
    full_level("flap", "flap", "coin"), full_level("jump", "left", "jetpack"),
    {**pack(level()), "author": ""}, replay([[1, "flap"]], level="a" * 64, ticks=1),
], ids=["flap", "jump", "pack", "replay"])
def test_schema_agrees_with_the_reader(document):
    documents = {write(f"f/{n}.hop.json", each): each for n, each in enumerate(changes(document))}
    said = cli("fmt", "--check", "f", status=1).stderr
    # No schema can compare a speed with the player's size.
    refused = {line.split(":")[0] for line in said.splitlines()
               if ": error: " in line and "[too-fast]" not in line}
    assert 0 < len(refused) < len(documents)
    validator = jsonschema.Draft202012Validator(SCHEMA)
    for name, each in documents.items():
        assert validator.is_valid(each) == (name not in refused), each
