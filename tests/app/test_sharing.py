"""Share codes, packs and Tiled maps in the window."""

import json
import os
import pathlib
import re
import subprocess
import sys

import levels
from editor import Dialogs, Editor, cli, edit, pipe

LOW = 29  # Within an entry or a row even on GTK 4.22, which reports them above their true place.


def carry(app, across, down):
    """Drags in eight such steps, slowly: a drag begins, and is accepted, between motions."""
    app.desktop.xdotool("sleep", 0.5, "mousedown", 1)
    for _ in range(8):
        app.desktop.xdotool("sleep", 0.25, "mousemove_relative", across, down)
    app.desktop.xdotool("sleep", 0.5, "mouseup", 1)


def drop(app, path, until):
    script = pathlib.Path(__file__).with_name("drag_source.py")
    quiet = {**os.environ, "GTK_A11Y": "none", "GSK_RENDERER": "cairo", "HOME": str(app.home)}
    xdotool = app.desktop.xdotool
    with subprocess.Popen([sys.executable, script, path], env=quiet) as source:
        try:
            window = app.wait(lambda: xdotool("search", "--onlyvisible", "--name", "^Drag source$",
                                              check=False), "the drag source")
            left, top, _, _ = app.geometry()
            xdotool("windowmove", "--sync", window, left + 200, top + 300)
            xdotool("windowactivate", "--sync", window, "mousemove", "--window", window, 50, 50)
            carry(app, 25, 0)
            app.find(until)
        finally:
            source.kill()


def titles(path):
    return [level["title"] for level in json.loads(path.read_text())["levels"]]


def three(path):
    return levels.write(path, {**levels.pack("Three", [
        levels.glide("A"), levels.drop("B"), levels.yard("C")]), "x-kept": 1})


def test_a_code_goes_from_the_editor_to_the_library(launch, tmp_path, library, copy):
    editor = Editor(launch("--edit", levels.write(tmp_path / "a.json", levels.glide("../<b>Up"))))
    app = editor.app
    app.key("ctrl+shift+c")
    app.find(re.compile(r"^Copied a share code of \d+ characters"))
    editor.command("Back to the Library")
    app.wait_for_focus("Play")
    app.key("ctrl+v")
    app.find("Beatable")
    app.wait_for_focus("Game")
    assert not list(library.iterdir())
    app.click("Add to Library")
    app.wait_until_gone("Add to Library")
    original = cli("fmt", tmp_path / "a.json", "-o", "-").stdout
    assert (library / "b-up.hop.json").read_text() == original
    app.key("space")
    app.find("Best Runs")


def test_a_wrapped_code_plays_and_a_cut_one_says_so(launch, tmp_path, copy):
    code = cli("share", levels.write(tmp_path / "a.json", levels.yard())).stdout
    app = launch()
    copy(code[:-4])
    app.click("Paste Share Code")
    app.find(re.compile("cut short or changed"))
    Dialogs(app).answer("Nothing Was Pasted", "Close")
    copy(f" {code[:20]}\r\n\u200b{code[20:]}")
    app.click("Paste Share Code")
    app.find(re.compile("^Steer with"))


def test_a_maze_travels_by_code_and_pack_but_not_to_tiled(launch, tmp_path, library, copy):
    cli("generate", "maze", "--seed", 1, "-o", tmp_path / "maze.json")
    maze = {**json.loads((tmp_path / "maze.json").read_text()), "title": "Weave"}
    pack = levels.write(library / "p.hop.json", levels.pack("P", [levels.glide(), maze]))
    app = launch("--edit", f"{pack}#2")
    app.find("In the pack p.hop.json")
    dialogs = Dialogs(app)
    dialogs.command("Export to Tiled")
    app.find(re.compile("cannot be a Tiled map"))
    dialogs.answer("Not Exported", "Close")
    app.focus()
    dialogs.command("Copy Share Code")
    dialogs.command("Back to the Library")
    app.click("Paste Share Code")
    app.click("Add to Library")
    app.wait_until_gone("Add to Library")
    assert json.loads((library / "weave.hop.json").read_text()) == maze


def test_to_tiled_and_back(launch, tmp_path, copy):
    editor = edit(launch, tmp_path / "a.hop.json", objects=[pipe(300, 150)])
    app, path = editor.app, tmp_path / "map.tmj"
    editor.command("Export to Tiled")
    editor.choose_file("Export to Tiled", path)
    app.wait(path.exists, "the map")
    changed = json.loads(path.read_text())
    changed["layers"][0]["objects"][0]["x"] = 333
    changed["layers"][0]["objects"].append({"type": "<dragon>", "x": 0, "y": 0})
    before = levels.write(path, changed).read_bytes()

    drop(app, path, until=re.compile("^Line 1: .*“<dragon>” has no meaning"))
    editor.answer("Map Imported", "Close")
    app.focus()
    editor.wait_for_modified()
    app.key("ctrl+s")
    editor.choose_file("Save Level", tmp_path / "back.hop.json")
    editor.wait_for_modified(False)
    assert json.loads((tmp_path / "back.hop.json").read_text())["objects"][0]["x"] == 333
    assert path.read_bytes() == before


def test_a_map_with_errors_shows_them(launch, tmp_path):
    launch(levels.write(tmp_path / "a.TMJ", {})).find(re.compile("not a Tiled map"))


def test_a_pack_is_made_and_exported(launch, tmp_path, library):
    levels.write(library / "one.hop.json", levels.glide("Zebra one"))
    app = launch()
    dialogs = Dialogs(app)
    app.click("My Levels")
    app.find("Play Zebra one")
    app.click("New")
    app.find_menu_item(-1, "New Pack…").activate()
    app.wait_for_focus("Title")
    app.type("../Mine")
    app.click(app.find("Search", within=dialogs.dialog("New Pack")), y=LOW)
    app.type("zebra\n")
    app.find("1. Zebra one")
    app.click("Add from File…")
    dialogs.choose_file("Open", three(tmp_path / "three.json"))
    app.find("4. C")
    app.click("Save")
    app.find("0 of 4 levels won")
    assert titles(library / "mine.hop.json") == ["Zebra one", "A", "B", "C"]

    app.click("Export…")
    dialogs.choose_file("Export Pack", tmp_path / "out.hop.json")
    app.wait((tmp_path / "out.hop.json").exists, "the exported pack")
    assert (tmp_path / "out.hop.json").read_bytes() == (library / "mine.hop.json").read_bytes()


def test_a_pack_is_reordered_by_key_button_and_drag(launch, library):
    path = three(library / "three.hop.json")
    app = launch(path)
    app.click("Edit Pack…")
    app.wait_for_focus("Title")
    app.type("Two\t\t")
    app.key("alt+Down", "alt+Down", "alt+Down")
    app.find("3. A")
    app.key("Up", "Delete")
    app.find("2. A")
    app.click("Move Up")
    app.point_at(app.find("1. A", "label"), y=LOW)
    carry(app, 0, 8)
    app.find("2. A")
    app.key("Escape")
    Dialogs(app).answer("Discard Changes?", "Cancel")
    assert titles(path) == ["A", "B", "C"]
    app.click("Save")
    app.find("0 of 2 levels won")
    saved = json.loads(path.read_text())
    assert (saved["title"], saved["x-kept"], titles(path)) == ("Two", 1, ["B", "A"])


def test_rearranging_overwrites_nobody_and_follows_no_link(launch, tmp_path, library):
    def rename_and_save(meanwhile):
        app.click("Edit Pack…")
        app.wait_for_focus("Title")
        app.type("Other")
        meanwhile()
        app.click("Save")
        Dialogs(app).answer("Not Saved", "Save as a New Pack")
        app.find("Other", "label")

    def make_link():
        (library / "other.hop.json").rename(outside)
        (library / "other.hop.json").symlink_to(outside)

    path, outside = three(library / "three.hop.json"), tmp_path / "outside.json"
    app = launch(path)
    rename_and_save(lambda: levels.write(path, levels.pack("Theirs", [levels.glide("Z")])))
    assert (titles(path), titles(library / "other.hop.json")) == (["Z"], ["A", "B", "C"])
    rename_and_save(make_link)


def test_a_level_is_edited_in_its_pack(launch, library):
    path = three(library / "three.hop.json")
    app = launch(path)
    app.click("Edit B")
    editor = Editor(app, path)
    app.key("8", "Return", "Escape")
    app.wait(lambda: list(app.home.glob("state/hopwright/drafts/*/level.hop.json")), "a draft")
    app.kill()
    levels.write(path, levels.pack("Renamed", [levels.yard("C"), levels.glide("D"),
                                               levels.drop("B")]))

    app = launch(path)
    app.click("Recover")
    app.wait_until_gone("Recover")
    app.focus()
    editor = Editor(app, path)
    saved = editor.save()
    assert (saved["title"], titles(path)) == ("Renamed", ["C", "D", "B"])
    assert [len(level["objects"]) for level in saved["levels"]] == [3, 2, 2]

    saved["levels"][2]["title"] = "From outside"
    levels.write(path, saved)
    app.find("From outside", "label")
    editor.settle()
    editor.command("Back to the Library")
    app.find("Play From outside")


def test_a_pack_is_installed_replaced_and_removed(launch, tmp_path, library, copy):
    def pack_with(last):
        return levels.write(tmp_path / "gift.json", levels.pack(
            "../../Gift", [levels.glide("A"), levels.drop(last)]))

    def installed():
        return sorted(titles(path)[1] for path in library.iterdir())

    app = launch(pack_with("First"))
    dialogs = Dialogs(app)
    app.find("Edit Pack…")
    assert [path.name for path in library.iterdir()] == ["gift.hop.json"]
    app.click("Play")
    app.wait_for_focus("Game")
    app.key("space")
    app.click("Leave")

    drop(app, pack_with("Second"), until="Replace the Pack?")
    dialogs.answer("Replace the Pack?", "Replace")
    app.find("Edit Second")
    app.find("1 of 2 levels won")
    assert installed() == ["Second"]
    app.finish()

    app = launch(pack_with("Third"))
    Dialogs(app).answer("Replace the Pack?", "Keep Both")
    app.find("Edit Third")
    assert installed() == ["Second", "Third"]
    app.click("Remove…")
    app.click("Move to Trash")
    app.wait(lambda: len(list(library.iterdir())) == 1, "the pack to go")
    app.finish()

    launch(pack_with("Second")).find("Edit Second")
    assert installed() == ["Second"]
