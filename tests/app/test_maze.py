"""Threading a maze with real keys and a real pointer."""

import re

import levels

FINISH = {"column": 2, "row": 0, "side": "right"}
COIN = {"type": "bonus", "kind": "coin", "column": 1, "row": 0, "side": "top"}


def start(launch, tmp_path):
    """Open ground, and one wall in the very middle."""
    maze = levels.level("maze", "Gate", FINISH, [COIN], walls=[" / "], rules={"flips": 2})
    app = launch(levels.write(tmp_path / "maze.hop.json", maze))
    app.find("Par 1")
    app.wait_for_focus("Game")
    return app


def test_keys_turn_undo_and_win(launch, tmp_path):
    app = start(launch, tmp_path)
    app.key("Right", "Right", "Right")
    app.find("Coins 1 of 1")
    app.key("Right")
    app.find(re.compile("^Click the lit wall again"))
    app.find("Flips 0 of 2")
    app.key("space")
    app.find("Flips 1 of 2")
    app.key("u")
    app.find("Flips 0 of 2")
    app.key("Right", "space", "Right", "Right")
    app.find("You Made It!")
    app.find(re.compile(r"^1.?200$"), "label")


def test_the_pointer_alone_wins(launch, tmp_path):
    app = start(launch, tmp_path)
    stage = app.find("Game")
    _, _, width, height = stage.extents
    app.click(stage, width / 2 + 20, height / 2 - 20)
    app.find(re.compile("^Click the lit wall again"))
    app.find("Flips 0 of 2")
    app.click(stage, width / 2 + 20, height / 2 - 20)
    app.find("Flips 1 of 2")
    app.click("Hint")
    app.find("The way is open: follow the arrows.")
    app.click(stage, width - 5, height / 2)
    app.find("You Made It!")


def test_the_series_goes_on(launch):
    app = launch()
    app.click("Endless")
    app.click("Play Endless Maze 1")
    par = int(app.find(re.compile(r"^Par \d+$")).name.split()[1])
    for flips in range(1, par + 1):
        app.key("h", "space")
        app.find(re.compile(f"^Flips {flips} of"))
    stage = app.find("Game")
    _, _, width, height = stage.extents
    app.drag(stage, (width - 5, 5), (width - 5, height - 5))
    app.find("You Made It!")
    app.click("Back")
    app.find("Play Endless Maze 2")
