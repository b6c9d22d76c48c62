"""Editing with a real pointer and real keys."""

import json
import re

import levels
from editor import BEATABLE, Editor, cli, edit, pipe

KINDS = ["pipe", "platform", "vanishing", "breaking", "spring", "monster", "hole", "coin", "shield",
         "propeller", "jetpack"]
KEYS = [*"1234567890", "minus"]


def kinds_in(level):
    return [each.get("kind", each["type"]) for each in level["objects"]]


def test_place_one_of_each_save_reopen_and_play(launch, tmp_path):
    app = launch("--edit")
    app.click("New Jump Level")
    editor = Editor(app, tmp_path / "each.hop.json")
    # The hazards stand clear of the way up, and a flight lies just above the start.
    spots = {"pipe": (0.5, 0.06), "monster": (0.68, 0.2), "hole": (0.68, 0.36),
             "jetpack": (0.5, 0.72)}
    for place, kind in enumerate(KINDS):
        if kind == "pipe":
            app.click("Pipe")
        else:
            app.key(KEYS[place])
        editor.click(*spots.get(kind, (0.31, 0.12 + place * 0.055)))
    app.key("ctrl+s")
    editor.choose_file("Save Level", tmp_path / "each")
    editor.wait_for_modified(False)
    app.finish()

    saved = editor.path.read_bytes()
    assert kinds_in(json.loads(saved)) == KINDS
    assert cli("fmt", "--check", editor.path).returncode == 0
    assert json.loads(cli("validate", "--json", editor.path).stdout)["files"][0]["verdict"] == \
        "beatable"

    editor = Editor(launch("--edit", editor.path), editor.path)
    editor.app.find(BEATABLE)
    editor.app.key("F5")
    editor.app.wait_for_focus("Game")
    editor.app.key("space")
    editor.app.find("You Made It!")
    editor.app.key("Escape")
    editor.settle()
    assert editor.path.read_bytes() == saved


def test_drag_until_impossible_and_fix(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json")
    app = editor.app
    app.key("1")
    editor.click(0.5, 0.6)
    editor.click(0.6, 0.6)
    app.find(BEATABLE)
    app.key("v")
    editor.drag((0.6, 0.6), (0.6, 0.25))
    app.find("Impossible")
    app.find(re.compile("The pipe at x = .* too high"))
    dragged = editor.save()
    assert cli("validate", editor.path).returncode == 1

    app.click("Fix")
    app.find(BEATABLE)
    assert editor.save() != dragged
    assert cli("validate", editor.path).returncode == 0
    app.key("ctrl+z")
    app.find("Impossible")
    assert editor.save() == dragged


def test_edit_by_keyboard_alone(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json", finish=2000)
    app = editor.app
    app.point_at("Play")  # Off the canvas, so that the keys start from its middle.
    app.key("1", "Up", "Return", "Return", "Return", "Escape")
    first, second, third = editor.save()["objects"]
    assert second["x"] - first["x"] == third["x"] - second["x"] > 100

    app.key("Page_Up", "Up", "ctrl+Up", "Page_Up", "Delete")
    assert editor.save()["objects"] == [{**second, "y": second["y"] + 11}, third]

    app.key("Page_Down", "alt+1", "Tab", "Tab")
    app.wait_for_focus("Y", "text")
    app.type("80,5\n")
    assert editor.save()["objects"][0]["y"] == 80.5

    app.key("ctrl+a")
    editor.command("align tops")
    assert [each["y"] for each in editor.save()["objects"]] == [third["y"]] * 2

    app.key("alt+2", "ctrl+a")
    app.type("1 <b>&")
    level = editor.save()
    assert (level["title"], len(level["objects"])) == ("1 <b>&", 2)


def test_the_lists_can_be_read_and_used(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json", objects=[pipe(300, 150), levels.coin(500, 200)])
    app = editor.app
    app.key("alt+3")
    app.click(app.find("Coin x 500, y 200", "list item"))
    app.key("Delete")
    app.wait_until_gone("Coin x 500, y 200")
    editor.wait_for_modified()
    app.key("alt+4")
    app.find("Delete Coin", "list item")
    app.click(app.find("As opened", "list item"))
    editor.wait_for_modified(False)


def test_the_inspector_edits_many_and_refuses_nonsense(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json", objects=[pipe(300, 150), pipe(600, 120)])
    app = editor.app
    app.key("ctrl+a")
    app.find("2 objects")
    assert app.find("Y", "text").node.description == "Mixed"
    app.wait_for_text(app.find("Height", "text"), "110")
    app.click(app.find("Y", "text"))
    app.type("high\n")
    app.find("“high” is not a number")
    app.key("ctrl+a")
    app.type("140")
    app.key("ctrl+s")
    app.wait(lambda: editor.path.read_text().count('"y": 140') == 2, "the half-typed number")


def test_paste_between_two_windows(launch, tmp_path, copy):
    moving = pipe(300, 150, width=52, height=110, note="mine", **{"x-tag": [1]},
                  move={"dx": 0, "dy": 30, "period": 100, "phase": 0})
    source = edit(launch, tmp_path / "a.hop.json", objects=[moving])
    source.app.key("ctrl+a", "ctrl+x")
    assert source.save()["objects"] == []
    target = edit(launch, tmp_path / "b.hop.json")
    target.app.point_at("Play")
    target.app.key("ctrl+v")
    assert target.save()["objects"] == [moving]


def test_stamps_are_kept_between_runs(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json", objects=[pipe(300, 150), levels.coin(314, 190)])
    editor.app.key("ctrl+a")
    editor.command("stamp")
    editor.app.wait_for_focus("Name")
    editor.app.type("Gate & <coin>\n")
    editor.app.find("Gate & <coin>", "push button")
    editor.app.finish()

    editor = edit(launch, tmp_path / "b.hop.json")
    editor.app.click("Gate & <coin>")
    editor.click(0.5, 0.5)
    gate, coin = editor.save()["objects"]
    assert (coin["x"] - gate["x"], coin["y"] - gate["y"]) == (14, 40)


def test_hidden_and_locked_types_are_left_alone(launch, tmp_path):
    objects = [pipe(300, 150), levels.coin(500, 200), {"type": "hole", "x": 600, "y": 9}]
    editor = edit(launch, tmp_path / "a.hop.json", objects=objects)
    editor.app.click("Lock: Pipe")
    editor.app.click("Hide: Hole")
    editor.app.key("ctrl+a", "Delete")
    assert kinds_in(editor.save()) == ["pipe", "hole"]


def test_play_from_the_pointer_and_come_back(launch, tmp_path):
    # From the start this takes many flaps; from beside the finish, one.
    editor = edit(launch, tmp_path / "a.hop.json", objects=[pipe(250, 150)], finish=640)
    app = editor.app
    app.key("Page_Down")
    app.find(BEATABLE)
    app.point_at(editor.canvas, *editor.at(0.8, 0.4))
    app.key("shift+F5")
    app.wait_for_focus("Game")
    app.key("space")
    app.find("You Made It!")
    app.key("Escape")
    editor.settle()
    app.wait_for_text(app.find("X", "text"), "250")
    app.click("Watch the Solution")
    app.wait_until_gone("Level", "image")
    app.key("Escape")
    editor.settle()


def test_generate_and_export(launch, tmp_path):
    app = launch("--edit")
    app.click("New from Generated…")
    app.click("Generate")
    editor = Editor(app)
    app.find(BEATABLE)
    editor.command("export picture")
    editor.answer("Export Picture", "Export…")
    editor.choose_file("Export To", tmp_path / "level.svg")
    app.find("Exported “level.svg”")
    assert "<svg" in (tmp_path / "level.svg").read_text()


def test_a_win_settles_an_undecided_level(launch, tmp_path):
    # More objects abreast than the solver follows.
    crowd = [{"type": "hole", "x": 70 + place / 100, "y": 20 + place / 100}
             for place in range(3000)]
    editor = edit(launch, tmp_path / "a.hop.json", objects=crowd, finish=140)
    app = editor.app
    app.find("Undecided")
    app.key("F5")
    app.wait_for_focus("Game")
    app.key("space")
    app.click("Keep as Proof")
    app.find(BEATABLE)
    assert editor.save()["proof"] == [[0, "flap"]]
    assert cli("validate", editor.path).returncode == 0
