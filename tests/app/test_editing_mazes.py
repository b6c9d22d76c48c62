"""Making a maze with a real pointer and real keys."""

import json
import re

from editor import BEATABLE, Editor, cli, edit


def new_maze(launch, path):
    app = launch("--edit")
    app.click("New Maze Level")
    return Editor(app, path)


def save_as(editor):
    editor.app.key("ctrl+s")
    editor.choose_file("Save Level", editor.path)
    editor.wait_for_modified(False)
    editor.app.focus()
    return json.loads(editor.path.read_text())


def test_weave_save_and_win(launch, tmp_path):
    editor = new_maze(launch, tmp_path / "woven.hop.json")
    app = editor.app
    app.click("Weave")
    # Clear of the last two rows and the first column, by which the finish stays in reach.
    app.point_at(editor.canvas, *editor.at(0.2, 0.25))
    app.button_down()
    for wiggle in range(24):
        app.point_at(editor.canvas, *editor.at(0.2 + 0.029 * wiggle, 0.25 + 0.2 * (wiggle % 2)))
    app.button_up()
    app.find(BEATABLE)
    app.find("Par 0")
    assert {"╱", "╲"} < set("".join(save_as(editor)["walls"]))
    assert json.loads(cli("validate", "--json", editor.path).stdout)["files"][0]["par"] == 0

    app.key("F5")
    app.wait_for_focus("Game")
    for key, times in (("Down", 20), ("Right", 36)):
        app.key(*[key] * times)
    app.wait(lambda: app.key("Down", "Right", "Up", "Right") or app.find_all("You Made It!"),
             "a win")
    app.key("Escape")
    editor.settle()


def test_pasted_lines_make_a_maze_that_can_be_fixed(launch, tmp_path, copy):
    editor = edit(launch, tmp_path / "flap.hop.json")
    app = editor.app
    copy("╱\u200b╱╱╱\n////\n//")
    app.key("ctrl+v")
    app.find("Impossible")
    editor = Editor(app, tmp_path / "pasted.hop.json")
    par = int(app.find(re.compile(r"^Par \d")).name.split()[1])
    app.key("ctrl+F8")
    app.find(BEATABLE)
    level = save_as(editor)
    assert (level["walls"], level["rules"]["flips"]) == (["╱╱╱╱", "╱╱╱╱", "╱╱  "], par)


def test_a_maze_by_keyboard_alone(launch, tmp_path):
    editor = new_maze(launch, tmp_path / "keys.hop.json")
    app = editor.app
    app.point_at("Play")  # Off the canvas, so that the keys start from its middle.
    app.key("1", "Return", "Return", "2", "Return", "9", "Left", "Return", "Escape")
    level = save_as(editor)
    assert "".join(level["walls"]).strip() == "╱╱╲"
    [pin] = level["objects"]
    assert level["walls"][pin["row"]][pin["column"]] == "╲"

    app.key("ctrl+a", "m")
    assert "".join(editor.save()["walls"]).strip() == "╱╲╲"
    app.key("Delete")
    level = editor.save()
    assert ("".join(level["walls"]).strip(), level.get("objects", [])) == ("", [])
