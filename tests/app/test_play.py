"""Playing a level with real keys and a real pointer."""

import pathlib
import re
import time

import levels


def start(launch, tmp_path, level):
    app = launch(levels.write(tmp_path / "level.hop.json", level))
    app.find("Get Ready")
    app.wait_for_focus("Game")
    return app


def score(app):
    return int(app.find_described("Score").text)


def test_a_flap_wins(launch, tmp_path):
    app = start(launch, tmp_path, levels.glide("<b>Glide</b> & co", hint="Just <one> flap"))
    app.find("<b>Glide</b> & co", "label")
    app.find("Just <one> flap")
    app.key("space")
    app.find("You Made It!")
    app.wait_for_text("Final score", "2")


def test_a_held_key_is_one_flap_and_does_not_retry(launch, tmp_path):
    app = start(launch, tmp_path, levels.drop())
    app.key_down("space")
    try:
        app.find("Game Over")
    finally:
        app.key_up("space")
    app.wait_for_text("Final score", "1")
    app.key("Return", "r")
    app.find("Get Ready")
    assert score(app) == 0


def test_the_pointer_alone_plays_and_retries(launch, tmp_path):
    app = start(launch, tmp_path, levels.drop())
    app.click(app.find("Game"))
    app.find("Game Over")
    app.click("Try Again")
    app.find("Get Ready")


def test_keys_steer(launch, tmp_path):
    app = start(launch, tmp_path, levels.ledge())
    app.key_down("a")
    try:
        app.find("You Made It!")
    finally:
        app.key_up("a")


def test_the_pointer_steers(launch, tmp_path):
    app = start(launch, tmp_path, levels.yard())
    stage = app.find("Game")
    _, _, width, height = stage.extents
    app.point_at(stage, width / 2 + height / 9, height * 0.8)
    app.button_down()
    try:
        app.wait_for_text("Score", re.compile("^35[0-9]$"))
    finally:
        app.button_up()


def test_pausing(launch, tmp_path):
    app = start(launch, tmp_path, levels.yard())
    app.key("space", "Escape")
    app.wait_for_focus("Resume")
    app.key("p")
    app.wait_until_gone("Paused")
    app.click("Pause")
    app.click("Start Over")
    app.find("Get Ready")


def test_losing_the_focus_pauses_and_releases_keys(launch, tmp_path):
    other = launch()
    monster = {"type": "monster", "x": 130, "y": 380}
    app = start(launch, tmp_path, levels.level("jump", "Target", 5000, [monster]))
    app.key_down("space")
    try:
        app.wait_until_gone("Get Ready")
        other.focus()
        app.find("Paused")
    finally:
        app.key_up("space")
    app.focus()
    app.click("Resume")
    app.wait_for_text("Score", "153")
    # Were the key still down, this press would pass for a repeat, and shoot nothing.
    app.key("space")
    app.wait_for_text("Score", "253")


def test_a_file_with_errors_shows_them_all(launch, tmp_path):
    path = tmp_path / "bad.hop.json"
    path.write_text('{"format": "hopwright-level", "version": 1, "title": "<i>", "game": "flap",\n'
                    ' "finish": "far <b>",\n "objects": [{"type": "pip", "x": 1, "y": 1}]}')
    app = launch(path)
    app.find(re.compile(r'line 2, column 12\n.*\n"finish": "far <b>",$'))
    app.find(re.compile(r"line 3, column 23\n.*pipe"))


def test_full_screen_can_be_left_by_pointer(launch, tmp_path):
    app = start(launch, tmp_path, levels.yard())
    size = app.geometry()[2:]
    app.key("F11")
    app.wait(lambda: app.geometry()[2:] != size, "full screen")
    app.click("Leave Full Screen")
    app.wait(lambda: app.geometry()[2:] == size, "the old size")
    app.find("Restart")


def wait_for_rest(app):
    """Until the main thread sleeps through what would be thirty frames."""
    def times_run():
        return pathlib.Path(f"/proc/{app.process.pid}/schedstat").read_text().split()[2]

    def rests():
        before = times_run()
        time.sleep(0.5)
        return times_run() == before
    app.wait(rests, "the app to rest")


def test_nothing_ticks_while_nothing_moves(launch, tmp_path):
    app = start(launch, tmp_path, levels.yard())
    wait_for_rest(app)
    app.key("space", "p")
    app.find("Paused")
    wait_for_rest(app)
    app.key("Escape", "Escape")
    app.find("Main Menu")
    wait_for_rest(app)


def test_texts_of_any_length_fit(launch, tmp_path):
    words = "many\nwords " * 100000
    app = start(launch, tmp_path, levels.glide(words, hint=words, description=words, author=words))
    size = app.geometry()[2:]
    app.key("Escape")
    app.wait_for_focus("Play")
    assert app.geometry()[2:] == size
    assert size[1] < 1000
