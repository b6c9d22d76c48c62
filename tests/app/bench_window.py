"""Times the real window, under Xvfb with no GPU."""

import json
import pathlib
import subprocess
import tempfile
import time

import levels
from desktop import Desktop
from timing import CLI, generate, painted, start

LEVELS = 1000
FRAMES = 300


def bench_library(desktop, folder):
    home = folder / "library"
    level = json.loads(generate("flap", folder / "sample.json", 30).read_text())
    for number in range(LEVELS):
        levels.write(home / f"data/hopwright/levels/{number}.hop.json",
                     {**level, "title": f"Level {number}", "finish": level["finish"] + number})
    settings = home / "config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text("[app/hopwright/Hopwright]\ntitle-seen=true\nlibrary-tab='own'\n")
    for cache in ("nothing cached", "cached"):
        began = time.monotonic()
        app = start(desktop, home)
        try:
            [(wall, cpu)] = painted(app, "thumbnail", 1)
            painted(app, "thumbnail", 16)
        finally:
            app.kill()
        print(f"launch to cards with a picture, {LEVELS} levels, {cache}: "
              f"{(wall - began) * 1000:.0f} ms, {cpu * 1000:.0f} ms of it in the main thread "
              "(target 500 ms)")


def bench_frames(desktop, folder, game):
    level = generate(game, folder / f"{game}.json", 200)
    replay = folder / "replay.json"
    subprocess.run([CLI, "solve", level, "-o", replay], check=True, capture_output=True)
    home = folder / game
    levels.write(home / "data/hopwright/levels/level.hop.json", json.loads(level.read_text()))
    app = start(desktop, home, replay)
    try:
        [dialog] = app.wait(lambda: desktop.xdotool("search", "--onlyvisible", "--name",
                                                    "Watch or Race", check=False).split(), "Watch")
        desktop.xdotool("windowactivate", "--sync", dialog, "key", "Return")
        painted(app, "canvas", 10)
        app.key("F11")
        times = painted(app, "canvas", FRAMES + 1, since=time.monotonic() + 1)
    finally:
        app.kill()
    wall, cpu = (times[-1][place] - times[0][place] for place in (0, 1))
    print(f"{game} in full screen at {desktop.size}: {FRAMES / wall:.1f} fps, "
          f"{cpu / FRAMES * 1000:.1f} ms a frame in the main thread (target 60 fps)")


with Desktop("1920x1080") as running, tempfile.TemporaryDirectory() as scratch:
    bench_library(running, pathlib.Path(scratch))
    for key in ("flap", "jump"):
        bench_frames(running, pathlib.Path(scratch), key)
