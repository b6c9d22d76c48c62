"""Maps as Tiled 1.8 to 1.12 and their users write them."""
import json
import os
import subprocess
from pathlib import Path

import pytest
from program import SOURCE, cli, level, pipe, write

COIN = {"type": "bonus", "kind": "coin"}


def properties(**values):
    return [{"name": name.replace("_", "."), "value": value} for name, value in values.items()]


def box(kind, x, y, width=24, height=24, **more):
    return {"type": kind, "x": x, "y": y, "width": width, "height": height, **more}


def layer(*objects, **more):
    return {"type": "objectgroup", "name": "Things", "objects": list(objects), **more}


def tiled_map(*layers, **more):
    """400 pixels high."""
    return {"type": "map", "orientation": "orthogonal", "width": 100, "height": 25,
            "tilewidth": 16, "tileheight": 16, "properties": properties(game="flap"),
            "layers": [*layers, layer(box("finish", 900, 0))], **more}


def convert(content, status=0):
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    return cli("convert", write("map.tmj", text), "-o", "-", status=status)


def objects_of(content):
    done = convert(content)
    assert done.stderr == ""
    return json.loads(done.stdout)["objects"]


def run_tiled(*arguments):
    home = {name: os.getcwd() for name in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]}
    subprocess.run(["tiled", *arguments], check=True,
                   env={**os.environ, **home, "QT_QPA_PLATFORM": "offscreen"})


def test_an_edit_saved_by_tiled_changes_nothing_else():
    original = SOURCE / "data/levels/jump/01-first-hops.hop.json"
    cli("convert", original, "-o", "ours.tmj")
    edited = json.loads(Path("ours.tmj").read_text("utf-8"))
    edited["layers"][0]["objects"][2]["y"] -= 7.5
    run_tiled("--export-map", "json", write("edited.tmj", edited), "theirs.tmj")
    done = cli("convert", "theirs.tmj", "-o", "-")
    expected = json.loads(cli("fmt", original, "-o", "-").stdout)
    expected["objects"][2]["y"] += 7.5
    assert (json.loads(done.stdout), done.stderr) == (expected, "")


@pytest.mark.parametrize("named", [
    {"type": "coin"}, {"class": " Coin "}, {"type": "", "name": "coin"},
    {"type": "bonus", "properties": properties(kind="coin")},
    {"type": "coin", "opacity": 1, "ellipse": False, "rotation": -360},
])
def test_ways_to_give_a_class(named):
    thing = {"x": 10, "y": 76, "width": 24, "height": 24, **named}
    assert objects_of(tiled_map(layer(thing))) == [{**COIN, "x": 10, "y": 300}]


def test_groups_pass_offsets_down():
    inner = {"type": "group", "offsety": 20.5, "layers": [layer(box("coin", 1, 76), offsetx=300)]}
    outer = {"type": "group", "offsetx": 4000, "offsety": -10, "layers": [inner]}
    assert objects_of(tiled_map(outer, layer(box("coin", 1, 76)))) == [
        {**COIN, "x": 4301, "y": 289.5}, {**COIN, "x": 1, "y": 300}]


@pytest.mark.parametrize("rotation, x, y, width, height", [
    (90, 90, 260, 10, 40), (180, 60, 300, 40, 10), (-90, 100, 300, 10, 40)])
def test_right_angles(rotation, x, y, width, height):
    turned = box("pipe", 100, 100, 40, 10, rotation=rotation)
    assert objects_of(tiled_map(layer(turned))) == [pipe(x, y, width=width, height=height)]


def test_points_names_and_properties():
    spring = box("spring", 5, 100, 0, 0, point=True, name="Mind this",
                 properties=properties(power=7.5, move_dx=30, period=60))
    assert objects_of(tiled_map(layer(spring))) == [
        {"type": "spring", "x": 5, "y": 300, "power": 7.5, "note": "Mind this",
         "move": {"dx": 30, "dy": 0, "period": 60, "phase": 0}}]


def test_tiles():
    write("art/set.tsx", """<?xml version="1.0" encoding="UTF-8"?>
        <tileset name="set" tilewidth="24" tileheight="24" objectalignment="center">
         <tile id="0"><image source="a.png"/></tile>
         <tile id="2" class="bonus">
          <properties><property name="kind" value="shield"/></properties>
          <objectgroup><object id="1" x="0" y="0"/></objectgroup>
         </tile>
        </tileset>""")
    sets = [{"firstgid": 1, "tiles": [{"id": 1, "type": "coin"}]},
            {"firstgid": 10, "source": "art/set.tsx"}]
    things = layer(box("", 50, 100, gid=2 | 0xf0000000), box("", 50, 100, gid=12))
    assert objects_of(tiled_map(things, tilesets=sets)) == [
        {**COIN, "x": 50, "y": 300}, {"type": "bonus", "kind": "shield", "x": 38, "y": 288}]


def test_templates():
    write("kit/lift.tx", """<?xml version="1.0" encoding="UTF-8"?>
        <template>
         <object type="platform" width="80" height="16">
          <properties>
           <property name="move.dy" type="float" value="50"/>
           <property name="move.period" type="int" value="200"/>
           <property name="note">up &amp;\ndown</property>
          </properties>
         </object>
        </template>""")
    write("kit/set.tsj", {"tiles": [{"id": 0, "type": "coin"}]})
    write("kit/coin.tj", {"type": "template", "tileset": {"firstgid": 1, "source": "set.tsj"},
                          "object": {"gid": 1, "width": 24, "height": 24}})
    lift = {"template": "kit/lift.tx", "x": 7, "y": 84, "properties": properties(move_dy=9)}
    coin = {"template": "kit/coin.tj", "x": 7, "y": 100}
    assert objects_of(tiled_map(layer(lift, coin))) == [
        {"type": "platform", "x": 7, "y": 300, "width": 80, "note": "up &\ndown",
         "move": {"dx": 0, "dy": 9, "period": 200, "phase": 0}}, {**COIN, "x": 7, "y": 300}]


def test_what_has_no_meaning_is_listed():
    corners = [{"x": 0, "y": 0}, {"x": -24, "y": 10}, {"x": -5, "y": 24}]
    done = convert(tiled_map(
        {"type": "tilelayer", "name": "Grass", "data": [0] * 2500},
        {"type": "imagelayer", "name": "Sky", "image": "sky.png"},
        layer(box("dragon", 0, 0), box("", 0, 0, text={"text": "Hello"}),
              box("coin", 24, 76, 0, 0, polygon=corners), box("coin", 0, 76, capsule=True),
              box("coin", 0, 76, rotation=30, properties=properties(x=1, loot=[1])),
              visible=False, properties=properties(music="slow")),
        tilesets=[{"firstgid": 1, "source": "gone.tsx"}]))
    listed = ["“Grass”", "“Sky”", "“dragon”", "without a class", "“polygon”", "“capsule”",
              "rotation", "“x”", "“loot”", "hidden layer", "“music”", "“gone.tsx”"]
    assert [words for words in listed if words not in done.stderr] == []
    assert len(done.stderr.splitlines()) == len(listed)
    coin = {**COIN, "x": 0, "y": 300}
    assert json.loads(done.stdout)["objects"] == [coin, coin, {**coin, "loot": [1]}]


def test_a_bare_map_says_what_was_assumed():
    done = convert({**tiled_map(), "layers": [], "properties": [], "width": 20, "height": 200})
    made = json.loads(done.stdout)
    assert (made["title"], made["game"], made["finish"]) == ("map", "jump", 3200)
    assert done.stderr.count("[assumed]") == 2


@pytest.mark.parametrize("content, culprit, words", [
    (tiled_map(properties=properties(game="flap", rules_gravty=0.25)), "0.25", "“gravity”"),
    (tiled_map(properties=properties(game="flap", gravity="0,3")), '"0,3"', "expected a number"),
    (tiled_map(properties=properties(game="maze")), '"maze"', "“flap” or “jump”"),
    (tiled_map(properties=properties(game="flap", extra='1}, {"a": 2')), '"1}', "JSON object"),
    (tiled_map(orientation="isometric"), '"isometric"', "orthogonal"),
    (tiled_map(layer(box("spring", 0, 0, properties=properties(power=777)))), "777", "power"),
    (tiled_map(layer(box("pipe", "far", 0))), '"far"', "expected a number"),
    (tiled_map(layer({"template": "gone.tx", "x": 0, "y": 0})), '"gone.tx"', "no such file"),
    (tiled_map(layer({"template": ".", "x": 0, "y": 0})), '"."', "no such file"),
    (level(), "{", "not a Tiled map"),
    ("<map/>", "<", "as JSON"),
])
def test_errors_have_their_place_in_the_map(content, culprit, words):
    done = convert(content, status=1)
    before = Path("map.tmj").read_text("utf-8").partition(culprit)[0].split("\n")
    assert done.stderr.startswith(f"map.tmj:{len(before)}:{len(before[-1]) + 1}: error: ")
    assert words in done.stderr and done.stdout == ""


def test_two_finishes_are_refused():
    assert "only one “finish”" in convert(tiled_map(layer(box("finish", 5, 0))), status=1).stderr


def test_a_template_cannot_fill_the_memory():
    write("big.tj", {"object": {"type": "coin", "properties": properties(note="a" * 1000000)}})
    things = layer(*[{"template": "big.tj", "x": 0, "y": 0}] * 5000)
    assert "[limit]" in convert(tiled_map(things), status=1).stderr


def test_a_flood_of_empty_objects_is_refused():
    text = json.dumps(tiled_map(*[layer(*[{}] * 150000)] * 5))
    assert "at most 700000" in convert(text, status=1).stderr


def test_a_maze_is_refused():
    cli("generate", "maze", "--seed", "1", "-o", "maze.json")
    assert "only flap and jump" in cli("convert", "maze.json", "-o", "a.tmj", status=2).stderr
    assert not Path("a.tmj").exists()


def test_kinds_by_name_and_by_option():
    text = cli("convert", "-", "--to", "tmj", "-o", "-", input=json.dumps(level())).stdout
    canonical = cli("fmt", write("a.json", level()), "-o", "-").stdout
    assert cli("convert", "--from", "TMJ", "-", "-o", "-", input=text).stdout == canonical
    assert "--from" in cli("convert", write("map.json", text), "-o", "b.json", status=1).stderr
    assert ".json, .tmj" in cli("convert", "a.json", "-o", "b.tmx", status=2).stderr
    assert not list(Path().glob("b.*"))
