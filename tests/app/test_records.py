"""Records, ghosts and replays."""

import json
import os
import re
import subprocess

import levels
from editor import Dialogs


def play(app, card):
    app.click(card)
    app.wait_for_focus("Game")
    app.key("space")


def export_first_run(app, path):
    app.click("Export Run 1")
    app.wait(lambda: any(each.has("focused") for each in app.find_all(role=("text", "entry"))
                         if each.toplevel.name == "Export Replay"), "the file chooser")
    app.key("ctrl+a")
    app.type(f"{path}\n")
    app.wait(path.exists, "the exported file")
    app.wait_until_gone("Export Replay")


def replay_with_cli(level, replay):
    done = subprocess.run([os.environ["HOPWRIGHT_CLI"], "replay", "--json", level, replay],
                          capture_output=True, text=True, check=False)
    return json.loads(done.stdout)


def test_a_record_outlasts_a_restart(launch, library):
    levels.write(library / "glide.hop.json", levels.glide())
    app = launch()
    app.click("My Levels")
    play(app, "Play Glide")
    app.find("New best · First win · Every coin")
    app.wait_for_text("Coins", "2 of 2")
    app.wait_for_focus("Nickname")
    app.type("Pia <r> w\n")
    app.wait_for_focus("Try Again")
    app.finish()

    app = launch()
    app.find("Best 2")
    app.find("Gold medal")
    app.click("Records of Glide")
    app.find("Pia <r> w", "label")


def test_a_run_is_kept_before_it_is_named_and_by_two_windows(launch, library):
    glide = levels.write(library / "glide.hop.json", levels.glide())
    drop = levels.write(library / "drop.hop.json", levels.drop())
    apps = [launch(glide), launch(drop)]
    for app in apps:
        app.focus()
        app.wait_for_focus("Game")
        app.key("space")
        app.find("Nickname")
    for app in apps:
        app.kill()
    app = launch()
    app.click("My Levels")
    app.find("Best 2")
    app.find("Best 1")


def test_a_run_without_a_place_asks_for_no_name(launch, tmp_path):
    app = launch(levels.write(tmp_path / "bare.json", levels.level("flap", "Bare", 5000)))
    app.wait_for_focus("Game")
    app.key("space")
    app.wait_for_focus("Try Again")
    assert not app.find_all("Nickname")
    app.key("space")
    app.find("Get Ready")


def test_damaged_records_are_set_aside(launch, library):
    library.mkdir(parents=True)
    rubbish = b"not a database" * 500
    (library.parent / "records.sqlite").write_bytes(rubbish)
    app = launch()
    app.find(re.compile("set aside"))
    app.key("Escape")
    app.wait_until_gone(None, "dialog")
    assert rubbish in [path.read_bytes() for path in library.parent.iterdir() if path.is_file()]


def test_a_replay_is_exported_and_a_friend_races_it(launch, library, tmp_path):
    level = levels.write(library / "glide.hop.json", levels.glide())
    app = launch(level)
    app.wait_for_focus("Game")
    app.key("space")
    replay = tmp_path / "run.hop.json"
    export_first_run(app, replay)
    assert replay_with_cli(level, replay) == {"outcome": "won", "tick": 37, "score": 2}
    app.finish()

    app = launch(replay)
    app.click("Race")
    app.find("Racing run.hop.json")
    app.find("Get Ready")


def test_watching_with_pause_seek_and_speed(launch, library, tmp_path):
    level = levels.write(tmp_path / "yard.hop.json", levels.yard())
    replay = {"format": "hopwright-replay", "version": 1, "ticks": 360000,
              "inputs": [[100000, "right"]]}
    app = launch(levels.write(tmp_path / "long.json", replay))
    app.click("Open the Level…")
    Dialogs(app).choose_file("Open", level)
    app.click("Watch")
    app.click("Pause")
    app.find("Play", "push button")
    position = app.find("Position")
    paused_at = position.value
    app.key("Right")
    app.wait(lambda: position.value == paused_at + 200, "a step forward")
    app.click(position)
    app.wait_for_text("Time", re.compile(r"^(29|30):\d\d / 60:00$"))
    app.wait_for_text("Score", "453")
    app.key("Up")
    app.find("2×")


def test_an_endless_run_is_kept_and_travels_with_its_level(launch, tmp_path):
    app = launch()
    app.click("Endless")
    play(app, "Play Classic Jump")
    app.wait_for_text("Score", re.compile(r"^\d{3}"))
    app.click("Back")
    app.click("Records of Classic Jump")
    replay = tmp_path / "run.hop.json"
    export_first_run(app, replay)
    [level] = tmp_path.glob("level-*.hop.json")
    app.find(str(replay_with_cli(level, replay)["score"]), "label")
    app.click("Race the Ghost of Run 1")
    app.find("Racing Player")
    app.finish()

    (app.home / "data/hopwright/records.sqlite").unlink()
    app = launch(replay)
    app.click("Watch")
    app.find("Replay: run.hop.json")


def test_the_level_of_the_day_plays(launch):
    app = launch()
    app.click("Endless")
    play(app, "Play Daily Flap")
    app.find("Game Over")
