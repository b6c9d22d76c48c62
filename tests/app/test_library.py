"""The library, and files from friends."""

import json
import re

import levels


def test_the_title_shows_once_and_can_be_skipped(launch):
    app = launch(first_run=True)
    app.wait_for_setting("title-seen", "true")
    app.key("x")
    app.wait_for_focus("Play")
    app.finish()
    assert not launch().find_all("Skip the Title")


def test_reduced_motion_has_no_title(launch, tmp_path):
    settings = tmp_path / "home/config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    app = launch(first_run=True)
    app.wait_for_focus("Play")
    app.key("ctrl+Page_Down")
    app.wait_for_setting("library-tab", "'jump'")
    assert "title-seen" not in app.settings_path.read_text()


def test_the_keyboard_picks_a_level_and_comes_back_to_it(launch):
    app = launch()
    app.wait_for_focus("Play")
    app.find(re.compile("^Difficulty: 1 star$"))
    app.key("ctrl+Page_Down")
    app.find("Jump", "image")
    app.wait_for_focus("Play")
    app.key("Down")
    card = app.wait(lambda: next((each.name for each in app.find_all(re.compile("^Play ."))
                                  if each.has("focused")), None), "the focus on a card")
    app.key("Return")
    app.find(re.compile("^Steer with"))
    app.find(card.removeprefix("Play "), "label")
    app.key("Escape")
    app.wait_for_focus(card)


def test_search_and_a_folder_that_changes(launch, library):
    for number in range(70):
        levels.write(library / f"{number}.hop.json", levels.glide(f"Level {number:02}"))
    levels.write(library / "odd.hop.json", levels.yard("Zéro <&>"))
    app = launch()
    app.key("ctrl+f")
    app.find("71 files")
    app.type("zero")
    app.find("1 file")
    app.find("Play Zéro <&>")
    levels.write(library / "more.hop.json", levels.yard("Zero again"))
    app.find("Play Zero again")
    app.type("x")
    app.find("No Matches")


def test_scrolling_reaches_the_last_of_many(launch, library):
    for number in range(50):
        levels.write(library / f"{number}.hop.json", levels.glide(f"Level {number:02}"))
    app = launch()
    app.click("My Levels")
    first = app.find("Play Level 00")
    app.click(first, button=5, count=40)
    app.find("Play Level 49")


def test_a_friends_level_shows_its_verdict_and_is_added(launch, tmp_path, library):
    path = levels.write(tmp_path / "gift.hop.json", levels.glide("A <b>gift"))
    app = launch(path)
    app.find("Beatable")
    app.find(re.compile("^Difficulty: "))
    app.click("Add to Library")
    app.wait_until_gone("Add to Library")
    assert [copy.read_bytes() for copy in library.iterdir()] == [path.read_bytes()]

    app.key("Escape")
    app.click("Remove")
    app.click("Move to Trash")
    app.wait(lambda: not list(library.iterdir()), "the file to go")


def test_an_impossible_level_says_so(launch, tmp_path):
    wall = {"type": "pipe", "x": 300, "y": 100, "height": 10}
    app = launch(levels.write(tmp_path / "wall.json", levels.level("flap", "Wall", 900, [wall])))
    app.find("Impossible")


def test_a_pack_is_played_in_order(launch, tmp_path):
    other = levels.glide("Other", start={"x": 61, "y": 200})
    pack = levels.pack("Two", [levels.glide("One"), other])
    app = launch(levels.write(tmp_path / "two.hop.json", pack))
    app.find("0 of 2 levels won")
    app.click("Play")
    app.wait_for_focus("Game")
    app.key("space")
    app.click("Next Level")
    app.find("Other")
    app.wait_for_focus("Game")
    app.key("space")
    app.find(re.compile("Pack complete"))
    assert not app.find_all("Next Level")
    app.click("Leave")
    app.find("2 of 2 levels won")


def test_a_level_of_a_pack_can_be_named(launch, tmp_path):
    pack = levels.pack("Two", [levels.glide("One"), levels.yard("Other")])
    path = levels.write(tmp_path / "two.hop.json", pack)
    launch(f"{path}#2").find(re.compile("^Steer with"))


def test_files_that_cannot_be_read(launch, tmp_path, library):
    levels.write(library / "odd.hop.json", {**levels.glide(), "finish": []})
    app = launch(tmp_path / "<gone>.json")
    app.find(re.compile("<gone>.json"))
    app.key("Escape")
    app.wait_until_gone(None, "dialog")
    app.click("My Levels")
    app.click(re.compile("^Open odd"))
    app.find(re.compile("^Error at line 1"))
    assert json.loads((library / "odd.hop.json").read_text())["finish"] == []


def test_help_and_a_name_on_every_control(launch, library):
    levels.write(library / "glide.hop.json", levels.glide())
    app = launch()
    app.check_names()
    app.key("F1")
    app.find("Jetpack", "image")
    app.find("Shoulder buttons")
    app.check_names()
    app.key("Escape")
    app.click("My Levels")
    app.check_names()
    app.click("Records of Glide")
    app.click("Play")
    app.wait_for_focus("Game")
    app.key("space")
    app.find("Best Runs")
    app.check_names()
    app.click("Watch Run 1")
    app.find("Position")
    app.check_names()


def test_a_copy_is_edited_and_a_test_run_sets_no_record(launch, tmp_path):
    app = launch(levels.write(tmp_path / "gift.hop.json", levels.glide()))
    app.wait_for_focus("Game")
    app.key("Escape")
    app.click("Edit a Copy")
    app.wait_until_gone("Best Runs")
    app.key("F5")
    app.wait_for_focus("Game")
    app.key("space")
    app.find("You Made It!")
    app.kill()

    app = launch(tmp_path / "gift.hop.json")
    app.wait_for_focus("Game")
    app.key("Escape")
    app.find("No runs here yet")
