"""What the tests of the editor share."""

import contextlib
import json
import os
import re
import subprocess

import levels
from desktop import wait_until

BEATABLE = re.compile("^Beatable")


def pipe(x, y, **more):
    return {"type": "pipe", "x": x, "y": y, **more}


def cli(*arguments):
    return subprocess.run([os.environ["HOPWRIGHT_CLI"], *map(str, arguments)], text=True,
                          capture_output=True)


class Editor:
    def __init__(self, app, path=None):
        self.app, self.path = app, path
        self.settle()

    def settle(self):
        self.canvas = self.app.find("Level", "image")
        self.app.wait_for_focus("Level", "image")

    def at(self, across, down):
        """A point of the canvas, by shares of its size."""
        _, _, width, height = self.app._settled_extents(self.canvas)
        return width * across, height * down

    def click(self, across, down, **options):
        self.app.click(self.canvas, *self.at(across, down), **options)

    def drag(self, start, end):
        self.app.drag(self.canvas, self.at(*start), self.at(*end))

    def wait_for_modified(self, modified=True):
        self.app.wait(lambda: modified == self.app.desktop.xdotool(
            "getwindowname", self.app.window).startswith("•"), f"modified to be {modified}")

    def command(self, name):
        self.app.key("ctrl+k")
        self.app.wait_for_focus("Find a command")
        self.app.type(name + "\n")
        self.app.wait_until_gone("Find a command")

    def answer(self, heading, button):
        self.app.click(self.app.find(button, "push button", self.dialog(heading)))
        self.app.wait_until_gone(heading)

    def dialog(self, title):
        return self.app.wait(lambda: next((each for each in self.app.find_all(title)
                                           if each.parent is None), None), f"the dialog {title!r}")

    def choose_file(self, title, path):
        dialog = self.dialog(title)
        window = self.app._x_window_of(dialog)

        # The path is set whole, as the chooser's completion would race with typing; and again if
        # the chooser, which fills itself in its own time, was not ready for it.
        def attempt():
            self.app.desktop.xdotool("windowactivate", "--sync", window, "key", "ctrl+l",
                                     check=False)
            with contextlib.suppress(AssertionError):
                entry = wait_until(lambda: next((each for each in self.app.find_all(
                    None, "text", dialog) if each.has("focused")), None), "its entry", 3)
                entry.node.queryEditableText().setTextContents(str(path))
                self.app.key("Return")
                wait_until(is_gone, "it to go", 5)

        def is_gone():
            return window not in self.app._x_windows()
        self.app.wait(lambda: is_gone() or attempt() or is_gone(), "the chooser")

    def save(self):
        """Returns what the file then holds."""
        self.wait_for_modified()
        self.app.key("ctrl+s")
        self.wait_for_modified(False)
        return json.loads(self.path.read_text())


class Dialogs(Editor):
    """An editor's way with dialogs, on any page."""

    def settle(self):
        pass


def edit(launch, path, game="flap", objects=(), finish=900, **more):
    levels.write(path, levels.level(game, "Work", finish, objects, **more))
    return Editor(launch("--edit", path), path)
