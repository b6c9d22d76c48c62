"""Seeded random keys and pointer moves must cause no crash, no warning and, under the sanitizers,
no leak. The seed fixes the events, but not which frame each falls in.

HOPWRIGHT_EVENTS=10000 asks for the full run, and HOPWRIGHT_SEED for another.
"""

import itertools
import math
import os
import pathlib
import random
import re
import shutil

import pytest
from gi.repository import GLib

from desktop import Desktop, wait_until

HERE = pathlib.Path(__file__).parent
GAMES = sorted(path.name for path in (HERE / "../../data/levels").iterdir())
SCENES = ["library"] + [f"{mode}-{game}" for mode in ("play", "edit") for game in GAMES]
EVENTS = int(os.environ.get("HOPWRIGHT_EVENTS", 420))
FENCE = os.path.realpath(os.environ["HOPWRIGHT_FENCE"])
SCREEN = (1280, 800)
SEED = os.environ.get("HOPWRIGHT_SEED", "1")
# Random input wanders off, so it is brought back to its scene by a new launch.
EVENTS_PER_LAUNCH = 360
EVENTS_PER_BATCH = 12
# The next Escape would cancel a question that is slow to show.
LOOKS_PER_CLOSE = 4

MOVING = "Left Right Up Down Tab Tab Tab shift+Tab Return Return space".split()
KEYS = {
    "library": MOVING * 3 + """Escape alt+Left Home End Page_Down F10 F1 Menu Delete a e 1 ctrl+f
        ctrl+v ctrl+e ctrl+n ctrl+comma ctrl+question""".split(),
    "play": "Left Right Up Down space".split() * 6 + MOVING + """a d w s q e z c p r h u m F11
        Escape BackSpace ctrl+z comma period""".split(),
    "edit": MOVING + """1 2 3 4 5 6 7 8 9 0 minus period v m shift+m f shift+f c r e d t h g n x
        Escape Escape Delete Home End Page_Down Page_Down shift+Page_Down Page_Up shift+Right
        alt+Right ctrl+a ctrl+shift+a ctrl+c ctrl+x ctrl+v ctrl+d ctrl+z ctrl+z ctrl+y ctrl+s ctrl+k
        ctrl+shift+c ctrl+plus ctrl+minus ctrl+0 F5 shift+F5 ctrl+F5 F8 ctrl+F8 F9 F10 Menu
        ctrl+Up alt+1 alt+2 alt+3 alt+4""".split(),
}
# The title bar would shrink, hide and close the window, and leave the pointer nothing to hit.
# GTK 4.8 leaks when a middle click in an entry finds nothing to paste.
GTK_SETTINGS = """[Settings]
gtk-enable-primary-paste=false
gtk-decoration-layout=:
gtk-titlebar-double-click=none
gtk-titlebar-right-click=none
"""


@pytest.fixture(scope="module")
def desktop():
    # The accessibility library warns, in this process, of each window that closes as it is read.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    with Desktop("{}x{}".format(*SCREEN), HERE / "bare-openbox.xml") as running:
        yield running


def random_event(dice, keys, area):
    """The arguments of xdotool for a key, a click, a turn of the wheel or a drag."""
    def move():
        left, top, width, height = area
        return ["mousemove", left + int(width * dice.uniform(0.02, 0.98)),
                top + int(height * dice.uniform(0.02, 0.98))]

    def key():
        return ["key", "--delay", 2, dice.choice(keys)]

    def held_key():
        held = dice.choice(MOVING)
        return ["keydown", held, "sleep", 0.05, *key(), "keyup", held]

    def click():
        return [*move(), "click", "--delay", 2, "--repeat", dice.choice([1, 1, 1, 2]),
                dice.choice([1] * 8 + [2, 3, 4, 5, 5])]

    def drag():
        button = dice.choice([1, 1, 1, 2, 3])
        return [*move(), "mousedown", button, *move(), "sleep", 0.02,
                *dice.choice([move, move, key])(), "mouseup", button]

    def modified():
        modifier = dice.choice(["shift", "ctrl", "alt"])
        return ["keydown", modifier, *move(), "click", "--delay", 2, dice.choice([1, 4, 5]),
                "keyup", modifier]

    return dice.choices([key, held_key, click, drag, modified], [10, 1, 6, 2, 1])[0]()


def active_area(app):
    """Where the app's active window is, or None once the app has ended."""
    def look():
        if app.process.poll() is not None:
            return [None]
        fields = dict(re.findall(r"(\w+)=(-?\d+)", app.desktop.xdotool(
            "getactivewindow", "getwindowgeometry", "--shell", check=False)))
        if "HEIGHT" in fields:
            left, top, width, height = (int(fields[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
            if min(left, top) < 0 or left + width > SCREEN[0] or top + height > SCREEN[1]:
                # A drag on the header bar has carried it away.
                app.desktop.xdotool("windowmove", fields["WINDOW"], 0, 0, check=False)
                left = top = 0
            return [[left, top, min(width, SCREEN[0]), min(height, SCREEN[1])]]
        for window in app._x_windows()[-1:]:
            app.desktop.xdotool("windowactivate", window, check=False)
    return wait_until(look, lambda: f"an active window\n{app.output}")[0]


def catch_up(app):
    """An answer from the app's main loop keeps the events from running far ahead of it."""
    try:
        getattr(next(app._walk(), (0, None))[1], "name", None)
    except GLib.Error:  # A window went away.
        pass


def send_events(app, dice, keys, count):
    """Returns how many were sent, which is fewer if they chanced on Quit."""
    sent = 0
    while sent < count and (area := active_area(app)):
        batch = [random_event(dice, keys, area) for _ in range(min(EVENTS_PER_BATCH, count - sent))]
        app.desktop.xdotool(*(word for event in batch for word in (*event, "sleep", 0.01)))
        sent += len(batch)
        catch_up(app)
    return sent


def close_everything(app):
    looks = itertools.count()

    def step():
        if not active_area(app):
            return True
        try:
            discard = app.find_all(re.compile("Discard"), "push button")
            if discard:
                discard[0].activate()
            elif next(looks) % LOOKS_PER_CLOSE == 0:
                app.key("Escape", "alt+F4")
        except (GLib.Error, LookupError, NotImplementedError):  # A widget went away.
            pass
    wait_until(step, lambda: f"the app to close\n{app.dump()}\n{app.output}")
    app.wait_for_exit()


@pytest.mark.parametrize("scene", SCENES)
def test_random_input(launch, library, tmp_path, scene):
    dice = random.Random(f"{SEED} {scene}")
    mode, _, game = scene.partition("-")
    settings = tmp_path / "home/config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(GTK_SETTINGS)
    library.mkdir(parents=True)

    left = math.ceil(EVENTS / len(SCENES))
    while left > 0:
        folder = HERE / "../../data/levels" / (game or dice.choice(GAMES))
        level = shutil.copy(dice.choice(sorted(folder.iterdir())), library)
        arguments = {"library": [], "play": [level], "edit": ["--edit", level]}[mode]
        app = launch(*arguments, env={"LD_PRELOAD": FENCE})
        assert FENCE in pathlib.Path(f"/proc/{app.process.pid}/maps").read_text()
        left -= send_events(app, dice, KEYS[mode], min(left, EVENTS_PER_LAUNCH))
        close_everything(app)
