"""Sound, preferences and gamepads."""

import os
import re

import levels


class Pad:
    """See tests/device/virtual-pad.c."""

    def __init__(self, path):
        self.path = path
        path.touch()
        self.env = {
            "LD_PRELOAD": os.environ["HOPWRIGHT_VIRTUAL_PAD"],
            "HOP_TEST_PAD": str(path),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
        }

    def send(self, line):
        with self.path.open("a") as file:
            file.write(line + "\n")

    def tap(self, *buttons):
        for button in buttons:
            self.send(f"down {button}\nup {button}")


def test_a_gamepad_alone_picks_plays_pauses_and_retries(launch, library, tmp_path):
    levels.write(library / "a.hop.json", levels.drop("A drop"))
    levels.write(library / "b.hop.json", levels.ledge("B ledge"))
    pad = Pad(tmp_path / "pad")
    app = launch(env=pad.env)
    app.wait_for_focus("Play")
    pad.send("attach")
    pad.tap("leftshoulder", "leftshoulder")
    app.wait_for_focus("Play A drop")
    pad.tap("a")
    app.wait_for_focus("Game")
    pad.tap("a")
    app.wait_for_text("Final score", "1")
    pad.tap("y")
    app.find("Get Ready")
    pad.tap("b")
    app.wait_for_focus("Play A drop")

    pad.tap("dpright", "a")
    app.wait_for_focus("Game")
    pad.tap("a", "start")
    app.wait_for_focus("Resume")
    pad.tap("a")
    app.wait_for_focus("Game")
    pad.send("axis leftx -32000")
    app.find("You Made It!")
    pad.send("axis leftx 0")
    pad.tap("b")
    app.wait_for_focus("Play B ledge")
    pad.tap("x")
    app.find("Watch Run 1")


def test_a_gamepad_works_menus_and_sliders(launch, tmp_path):
    pad = Pad(tmp_path / "pad")
    app = launch(env=pad.env)
    app.wait_for_focus("Play")
    pad.send("attach")
    pad.tap("start")
    first = app.find_menu_item(0, re.compile("Full Screen"))
    app.wait(lambda: first.has("focused") and first.is_placed, "the focus on the first item")
    pad.tap("dpdown", "a")
    app.wait_for_focus("Effects", "slider")
    effects = app.find("Effects", "slider")
    pad.tap("dpleft")
    app.wait(lambda: effects.value < 0.8, "a lower volume")
    pad.tap("b")
    app.wait_until_gone("Effects")


def test_unplugging_pauses(launch, tmp_path):
    pad = Pad(tmp_path / "pad")
    app = launch(levels.write(tmp_path / "yard.json", levels.yard()), env=pad.env)
    app.wait_for_focus("Game")
    pad.send("attach")
    pad.tap("a")
    app.wait_until_gone("Get Ready")
    pad.send("detach")
    app.find("Paused")


def play_into(launch, tmp_path, sound):
    app = launch(levels.write(tmp_path / "glide.json", levels.glide()),
                 env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)})
    app.wait_for_focus("Game")
    app.key("space")
    app.find("You Made It!")
    return app


def is_audible(sound):
    return sound.exists() and any(sound.read_bytes())


def test_effects_are_heard_until_muted(launch, tmp_path):
    app = launch()
    app.key("ctrl+comma")
    music = app.find("Music", "slider")
    music.node.queryValue().currentValue = 0
    app.wait_for_setting("music", "0.0")
    app.key("Escape")
    app.wait_until_gone("Effects")
    app.finish()

    loud, quiet = tmp_path / "loud.raw", tmp_path / "quiet.raw"
    app = play_into(launch, tmp_path, loud)
    app.wait(lambda: is_audible(loud), "a sound")
    app.key("ctrl+comma")
    app.click(app.find("Mute", ("check box", "switch")))
    app.wait_for_setting("muted", "true")
    app.key("Escape")
    app.wait_until_gone("Effects")
    app.finish()

    play_into(launch, tmp_path, quiet).finish()
    assert not is_audible(quiet)


def test_no_sound_device_is_no_trouble(launch, tmp_path):
    app = launch(levels.write(tmp_path / "glide.json", levels.glide()),
                 env={"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-device"})
    app.wait_for_focus("Game")
    app.key("space")
    app.find(re.compile("First win"))
    app.finish()
    assert app.output == ""
