"""Each limit in docs/, from both sides, in a process with little memory and processor time.

A file at a limit must be handled, and one past it refused in words. tests/server/test_limits.py
has the server's.
"""
import base64
import hashlib
import json
import resource
import zlib

import pytest
from program import cli, level, pack, pipe, replay, write

MIB = 1 << 20
FILE_BYTES = 32 * MIB
OBJECTS = 200_000
FAR = 1_000_000_000


def capped(*arguments, status=0, memory=512, seconds=120, **options):
    """The status is that of a signal if either cap is met."""
    def set_caps():
        resource.setrlimit(resource.RLIMIT_DATA, (memory * MIB,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    done = cli(*arguments, status=None, preexec_fn=set_caps, **options)
    assert done.returncode in (status if isinstance(status, tuple) else (status,)), (
        done.returncode, done.stdout[:500], done.stderr[:500])
    return done.stdout + done.stderr


def refusal(*arguments, **options):
    return capped(*arguments, status=(1, 2), memory=256, seconds=20, **options)


def filled(head, item, tail, size=FILE_BYTES):
    """As many items as fit."""
    count = (size - len(head) - len(tail) + 1) // (len(item) + 1)
    return head + ",".join([item] * count) + tail


def opened(document):
    """The text of a document, ready for one more key."""
    return json.dumps(document)[:-1] + ","


def nested(depth):
    return opened(level()) + '"x-a":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def coins(count, game="flap", step=20):
    axis, other = ("x", "y") if game == "flap" else ("y", "x")
    return level(game=game, finish=count * step + 500, objects=[
        {"type": "bonus", "kind": "coin", axis: 100 + index * step, other: 200}
        for index in range(count)])


def maze(columns, rows):
    row = "".join("/\\"[index * index // 7 % 2] for index in range(columns + rows))
    return "".join(row[index:index + columns] + "\n" for index in range(rows))


FILE_LIMITS = {
    "bytes": (FILE_BYTES, lambda size: json.dumps(level()).ljust(size)),
    "objects": (OBJECTS, coins),
    "levels": (10_000, lambda count: pack(*[level()] * count)),
    "nesting": (16, nested),
    "keys": (10_000, lambda count: level(**{"x-a": dict.fromkeys(map(str, range(count)), 0)})),
    "codes": (32, lambda count: level(allow=["past-finish"] * count)),
    "columns": (2000, lambda count: {
        **level(game="maze", objects=[], walls=[" " * count]), "rules": {"flips": 0},
        "start": {"column": 0, "row": 0, "side": "left"},
        "finish": {"column": 9, "row": 0, "side": "right"}}),
}


@pytest.mark.parametrize("limit, make", FILE_LIMITS.values(), ids=FILE_LIMITS)
def test_a_file_at_a_limit_and_past_it(limit, make):
    name = write("at.json", make(limit))
    capped("fmt", name, "-o", "out.json")
    capped("validate", name)
    assert "[limit]" in refusal("validate", write("past.json", make(limit + 1)))


def test_an_endless_file():
    assert "32 MiB" in refusal("validate", "/dev/zero")


LEVEL_HEAD = opened({key: value for key, value in level().items() if key != "objects"})
FLOODS = {
    "empty-objects": lambda: filled(LEVEL_HEAD + '"objects":[', "{}", "]}"),
    "numbers": lambda: filled(LEVEL_HEAD + '"objects":[', "1", "]}"),
    "levels": lambda: filled(json.dumps(pack())[:-2], "{}", "]}"),
    "brackets": lambda: "[" * FILE_BYTES,
    "twin-keys": lambda: filled(LEVEL_HEAD, '"a":0', "}"),
    "inputs": lambda: filled(json.dumps(replay([]))[:-2], "[]", "]}"),
}


@pytest.mark.parametrize("make", FLOODS.values(), ids=FLOODS)
def test_a_file_full_of_errors(make):
    said = refusal("validate", write("flood.json", make()))
    assert 0 < said.count(": error: ") <= 1001 and said.count(": warning: ") <= 1001


@pytest.mark.parametrize("item", ["{}", "[]", "0", '""'])
def test_a_file_full_of_unknown_data(item):
    name = write("full.json", filled(opened(level()) + '"x-a":[', item, "]}"))
    assert "beatable" in capped("validate", name)


def test_the_longest_replay():
    inputs = write("full.json", filled(json.dumps(replay([]))[:-2], '[0,"flap"]', "]}"))
    assert "dead" in capped("replay", "--json", write("a.json", level()), inputs, status=1)
    late = write("late.json", replay([[FAR + 1, "flap"]]))
    assert "1000000000" in refusal("replay", "a.json", late).replace(",", "")


@pytest.mark.parametrize("game, obstacle", [
    ("flap", lambda index: pipe(300, 150, height=140 + index / 1000)),
    ("jump", lambda index: {"type": "platform", "x": index / 1000, "y": 100}),
])
def test_the_most_objects_in_one_heap(game, obstacle):
    name = write("heap.json", level(game=game, objects=list(map(obstacle, range(OBJECTS)))))
    assert "heap.json" in capped("validate", name, status=(0, 1, 3))
    capped("render", name, "-o", "heap.png")


@pytest.mark.parametrize("game", ["flap", "jump"])
def test_the_farthest_finish(game):
    name = write("far.json", level(game=game, finish=FAR, objects=[]))
    assert "far.json" in capped("validate", name, status=(0, 1, 3))
    assert "range" in refusal("validate", write("past.json", level(game=game, finish=FAR + 1)))


@pytest.mark.parametrize("game, longest", [("flap", 100_000), ("jump", 100_000), ("maze", 2000)])
def test_the_longest_generated_level(game, longest):
    arguments = ["generate", game, "--seed", "1", "-o", "long.json", "--length"]
    capped(*arguments, str(longest))
    assert "beatable" in capped("validate", "long.json")
    assert "--length" in refusal(*arguments, str(longest + 1))


@pytest.mark.parametrize("output", ["wide.png", "wide.svg"])
@pytest.mark.parametrize("game, longest", [("flap", 840_000), ("jump", 640_000)])
def test_the_longest_picture(game, longest, output):
    name = write("long.json", coins(OBJECTS, game, step=3))
    capped("render", name, "-o", output, "--from", "0", "--to", str(longest))
    assert "range" in refusal("render", name, "-o", output, "--from", "0", "--to", str(longest + 1))


def test_the_largest_maze():
    capped("convert", write("at.txt", maze(2000, 2000)), "-o", "at.json")
    assert "at.json" in capped("validate", "at.json")
    capped("render", "at.json", "-o", "at.png")
    for text in [maze(2001, 1), maze(1, 2001), "/" * FILE_BYTES, "/\n" * (FILE_BYTES // 2)]:
        assert "at most" in refusal("convert", write("past.txt", text), "-o", "past.json")


def share_code(brief):
    def text(data):
        return base64.urlsafe_b64encode(data).decode().rstrip("=")
    code = "hop1-" + text(zlib.compress(brief, wbits=-15))
    return code + text(hashlib.sha256(code.encode()).digest())[:6]


@pytest.mark.parametrize("byte, count", [(b" ", 300 * MIB), (b"\x02", FILE_BYTES - 1)],
                         ids=["by-inflation", "by-phrases"])
def test_a_share_code_that_unpacks_to_too_much(byte, count):
    with open(write("code.txt", share_code(byte * count))) as code:
        assert "32 MiB" in refusal("unshare", "-", "-o", "out.json", stdin=code)


def tiled_map(objects, depth=0):
    layers = [{"type": "objectgroup", "objects": [*objects, {"type": "finish", "x": 900, "y": 0}]}]
    for _ in range(depth):
        layers = [{"type": "group", "layers": layers}]
    return {"type": "map", "orientation": "orthogonal", "width": 60, "height": 25,
            "tilewidth": 16, "tileheight": 16,
            "properties": [{"name": "game", "value": "flap"}], "layers": layers}


def templated(count):
    return tiled_map({"template": write(f"{index}.tj", {"object": {"type": "coin"}}), "x": index,
                      "y": 0} for index in range(count))


MAP_LIMITS = {
    "objects": (OBJECTS, lambda count: tiled_map([{"type": "coin", "x": 1, "y": 1}] * count)),
    "groups": (5, lambda depth: tiled_map([{"type": "spring", "x": 1, "y": 1, "properties": [
        {"name": "power", "value": 5}]}], depth)),
    # The layer, the finish, the game and the tileset make four.
    "parts": (700_000, lambda count: {**tiled_map([]), "tilesets": [
        {"firstgid": 1, "tiles": [{}] * (count - 4)}]}),
    "templates": (1000, templated),
}


@pytest.mark.parametrize("limit, make", MAP_LIMITS.values(), ids=MAP_LIMITS)
def test_a_map_at_a_limit_and_past_it(limit, make):
    capped("convert", write("at.tmj", make(limit)), "-o", "out.json")
    assert "at most" in refusal("convert", write("past.tmj", make(limit + 1)), "-o", "out.json")
