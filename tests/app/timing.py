"""What the benchmarks of whole programs share. Each is run as SCRIPT APP CLI PAINT_LOG."""

import os
import subprocess
import sys
import time

from driver import App

PROGRAM, CLI, PAINT_LOG = map(os.path.abspath, sys.argv[1:])


def start(desktop, home, *arguments):
    return App(desktop, PROGRAM, arguments, home, env={"LD_PRELOAD": PAINT_LOG, "GTK_A11Y": "none"})


def painted(app, what, count, since=0):
    """The wall and processor times of the first `count` paintings after a moment."""
    def enough():
        lines = [line.split() for line in app.output.split("\n")[:-1] if line.startswith(what)]
        times = [(float(wall), float(cpu)) for _, wall, cpu in lines if float(wall) > since]
        if len(times) < count:
            time.sleep(0.2)
            return None
        return times[:count]
    return app.wait(enough, f"{count} of {what}")


def generate(game, path, length):
    subprocess.run([CLI, "generate", game, "--seed", "7", "--length", str(length), "-o", path],
                   check=True)
    return path
