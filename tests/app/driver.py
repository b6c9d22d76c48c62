"""Drives the real app with real keys and a real pointer, and reads it as a screen reader does.

From a script in this folder, with Debian's /usr/bin/python3:

    from desktop import Desktop
    from driver import App
    with Desktop() as desktop:
        app = App(desktop, "../../_build/src/app/hopwright", [], "/tmp/home").wait_for_window()
        app.click("Help")
        app.screenshot("/tmp/help.png")
        app.finish()

A widget is named by its accessible name: a string, or a compiled pattern to search for. Every
look-up waits until the widget shows. GTK 4.8 lists every page of a stack, on show or not, unless
the others are hidden, as hop_stack_show() does.
"""

import functools
import os
import pathlib
import re
import subprocess
import tempfile
import time

from gi.repository import GLib

from desktop import PATIENCE, wait_until

BUTTONS = ("push button", "toggle button", "check box", "switch", "radio button", "menu item",
           "page tab")
CONTROLS = BUTTONS + ("text", "entry", "slider", "combo box", "progress bar")
BUTTON_FLASH = 0.4  # An activated button looks pressed for a quarter of a second before it acts.


def atspi():
    """Imported late, as it connects to the bus of the moment."""
    # Its cache goes stale, and clearing that can recurse for ever.
    os.environ["ATSPI_NO_CACHE"] = "1"
    import pyatspi
    pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
    return pyatspi


def matches(pattern, text):
    return pattern is None or (pattern == text if isinstance(pattern, str)
                               else pattern.search(text) is not None)


class Widget:
    def __init__(self, node, parent=None):
        self.node, self.parent = node, parent
        self.toplevel = parent.toplevel if parent else self

    @functools.cached_property
    def name(self):
        """GTK 4.8 says the name of some buttons twice, the first time with its mnemonic."""
        name = self.node.name
        twice = re.fullmatch(r"(.+) \1", name.replace("_", ""))
        return twice[1] if twice and self.role in BUTTONS else name

    @functools.cached_property
    def role(self):
        return self.node.getRoleName()

    def has(self, state):
        """Whether it is "focused", "sensitive", "checked", "pressed" and so on."""
        return self.node.getState().contains(getattr(atspi(), f"STATE_{state.upper()}"))

    @property
    def text(self):
        text = self.node.queryText()
        return text.getText(0, text.characterCount)

    @property
    def value(self):
        return self.node.queryValue().currentValue

    @property
    def extents(self):
        """x, y, width and height within its window."""
        return tuple(self.node.queryComponent().getExtents(atspi().WINDOW_COORDS))

    @property
    def is_placed(self):
        """False from when it, or what holds it, is shown until the next layout."""
        has_size = "Component" not in self.node.get_interfaces() or self.extents[2] > 0
        return has_size and (self.parent is None or self.parent.is_placed)

    def activate(self):
        """As a screen reader does: for what the pointer cannot be aimed at, as in a popover."""
        self.node.queryAction().doAction(0)

    def walk(self, depth=0):
        yield depth, self
        for child in self.node:
            if child is not None and (widget := Widget(child, self)).has("visible"):
                yield from widget.walk(depth + 1)


class App:
    def __init__(self, desktop, program, arguments, home, env=None, first_run=False):
        self.desktop, self.home = desktop, pathlib.Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.settings_path = self.home / "config/glib-2.0/settings/keyfile"
        if not first_run and not self.settings_path.exists():
            self.settings_path.parent.mkdir(parents=True)
            self.settings_path.write_text("[app/hopwright/Hopwright]\ntitle-seen=true\n")
        self.log = tempfile.TemporaryFile("w+")
        self.killed = self.showed_file_chooser = False
        self.process = subprocess.Popen(
            [os.path.abspath(program), *map(str, arguments)], cwd=self.home, stdout=self.log,
            stderr=self.log, env={**os.environ, **self._environment(), **(env or {})})

    def _environment(self):
        return {
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_CACHE_HOME": str(self.home / "cache"),
            "XDG_STATE_HOME": str(self.home / "state"),
            "G_DEBUG": "fatal-warnings",
            "GDK_BACKEND": "x11",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "keyfile",
            "SDL_AUDIODRIVER": "dummy",
            "LC_ALL": "C.UTF-8",
        }

    # The process

    @property
    def output(self):
        return os.pread(self.log.fileno(), 1 << 20, 0).decode(errors="replace")

    def wait(self, condition, what):
        """Waits as wait_until() does, but fails at once if the app dies."""
        def attempt():
            assert self.process.poll() is None, f"the app ended early:\n{self.output}"
            try:
                return condition()
            except (GLib.Error, LookupError, NotImplementedError):  # A widget went away.
                return None
        return wait_until(attempt, lambda: f"{what} in:\n{self.dump()}\n{self.output}")

    def wait_for_window(self):
        self.wait(self._x_windows, "a window")
        self.wait(self.widgets, "the accessibility tree")
        self.focus()
        return self

    def wait_for_setting(self, key, value):
        self.wait(lambda: self.settings_path.exists()
                  and f"{key}={value}" in self.settings_path.read_text().splitlines(),
                  f"the setting {key}={value}")

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        # GTK's own file chooser leaks, in ways that only a very slow unwinder can tell from ours.
        if self.showed_file_chooser and "LeakSanitizer: detected memory leaks" in self.output:
            return
        assert status == 0, f"the app ended with status {status}:\n{self.output}"

    def close(self):
        """Asks the window to close, as its close button does."""
        self.focus()
        self.key("alt+F4")

    def finish(self):
        """Closes the app, which must end cleanly. Answer any question before this."""
        if self.process.poll() is None:
            self.close()
        if not self.killed:
            self.wait_for_exit()

    def kill(self):
        self.killed = True
        self.process.kill()
        self.process.wait()

    # Reading

    def widgets(self, within=None):
        return [widget for _, widget in self._walk(within)]

    def _walk(self, within=None):
        if within is not None:
            yield from Widget(within.node, within.parent).walk()
            return
        while GLib.MainContext.default().iteration(False):
            pass
        registry = atspi().Registry.getDesktop(0)
        for application in registry:
            if application is not None and application.get_process_id() == self.process.pid:
                for toplevel in filter(None, application):
                    for depth, widget in Widget(toplevel).walk():
                        if depth <= 3 and widget.name == "GtkFileChooserWidget":
                            self.showed_file_chooser = True
                        yield depth, widget

    def dump(self):
        return "\n".join(f"{' ' * depth}{widget.role}: {widget.name}"
                         for depth, widget in self._walk())

    def _matching(self, name, role, within):
        roles = (role,) if isinstance(role, str) else role
        return (widget for _, widget in self._walk(within)
                if matches(name, widget.name) and (roles is None or widget.role in roles))

    def find_all(self, name=None, role=None, within=None):
        """What shows now, without waiting."""
        return list(self._matching(name, role, within))

    def find(self, name=None, role=None, within=None):
        return self.wait(lambda: next(self._matching(name, role, within), None),
                         f"{role or 'widget'} {name!r}")

    def find_menu_item(self, place, name):
        """By its place too, as GTK 4.22 gives no item of a menu a name."""
        items = self.wait(lambda: self.find_all(role="menu item"), "a menu")
        names = [item.name for item in items]
        assert matches(name, names[place]) or not any(names), names
        return items[place]

    def wait_until_gone(self, name, role=None):
        self.wait(lambda: not self.find_all(name, role), f"{name!r} to go")

    def find_described(self, description):
        """A label's name is its text, so one whose text changes is known by its description."""
        return self.wait(lambda: next((widget for _, widget in self._walk()
                                       if widget.node.description == description), None),
                         f"what is described as {description!r}")

    def wait_for_text(self, widget, text):
        """Waits for a label or entry, or the one so described, to hold a string or a pattern."""
        widget = widget if isinstance(widget, Widget) else self.find_described(widget)
        self.wait(lambda: matches(text, widget.text), f"the text {text!r}")

    def wait_for_focus(self, name, role=None):
        self.wait(lambda: any(widget.has("focused") and widget.is_placed
                              for widget in self._matching(name, role, None)),
                  f"the focus on {name!r}")

    def check_names(self):
        """Every control on show has a name, and not just that of its class."""
        nameless = [each.role for each in self.find_all(role=CONTROLS)
                    if re.match("$|Gtk|Adw|Hop[A-Z]", each.name)]
        assert not nameless, f"{nameless} in:\n{self.dump()}"

    def screenshot(self, path):
        """Needs ImageMagick. Popovers and dialogs over the window are in the picture."""
        x, y, width, height = self.geometry()
        subprocess.run(["import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}",
                        "+repage", str(path)], check=True)

    # Windows

    def _x_windows(self):
        """Those on the desktop, as a tooltip is a window too, and has the program's name."""
        return self.desktop.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                                    "--desktop", 0, "--name", "", check=False).split()

    @property
    def window(self):
        """The oldest on show. It is not kept, as a dialog may be mapped before its parent."""
        return min(self.wait(self._x_windows, "a window"), key=int)

    def _x_window_of(self, widget):
        title = Widget(widget.toplevel.node).name
        return self.wait(lambda: next(
            (window for window in self._x_windows()
             if self.desktop.xdotool("getwindowname", window, check=False) == title), None),
            f"the window {title!r}")

    def focus(self):
        """Activates the window, or the dialog over it."""
        def is_active():
            self.desktop.xdotool("windowactivate", self.window, check=False)
            pid = self.desktop.xdotool("getactivewindow", "getwindowpid", check=False)
            return pid == str(self.process.pid)
        self.wait(is_active, "the window to be active")

    def geometry(self, window=None):
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", window or self.window).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    def resize(self, width, height):
        self.desktop.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width,
                             height)
        self.wait(lambda: self.geometry()[2:] == (width, height), "the new size")

    # Keys go to whichever window has the focus. Their names are xdotool's: "ctrl+s", "Left".

    def key(self, *keys):
        self.desktop.xdotool("key", *keys)

    def key_down(self, key):
        self.desktop.xdotool("keydown", key)

    def key_up(self, key):
        self.desktop.xdotool("keyup", key)

    def type(self, text):
        for part in filter(None, re.split("(\n)", text)):
            self.desktop.xdotool(*(("key", "Return") if part == "\n" else ("type", "--", part)))

    # The pointer

    def _settled_extents(self, widget):
        seen = [None]

        def settled():
            seen.append(widget.extents)
            return seen[-1] == seen[-2] and widget.is_placed and seen[-1]
        return self.wait(settled, f"{widget.name!r} to take its place")

    def _target(self, target):
        return target if isinstance(target, Widget) else self.wait(
            lambda: next((each for each in self._matching(target, BUTTONS, None)
                          if each.is_placed), None), f"the button {target!r}")

    def point_at(self, target, x=None, y=None):
        """Moves to the middle of a widget or named button, or to x, y from its top-left corner."""
        widget = self._target(target)
        left, top, width, height = self._settled_extents(widget)
        window = self._x_window_of(widget)
        # Without a compositor, GTK draws a border that it leaves out of its own coordinates.
        # GTK 4.22 counts it in the width, but moves every widget up and left by twice as much.
        origin, _, toplevel_width, _ = widget.toplevel.extents
        border = (self.geometry(window)[2] - toplevel_width) // 2 - 2 * origin
        self.desktop.xdotool("mousemove", "--window", window,
                             border + left + round(width / 2 if x is None else x),
                             border + top + round(height / 2 if y is None else y))

    def click(self, target, x=None, y=None, button=1, count=1):
        widget = self._target(target)
        is_plain = (x, button, count) == (None, 1, 1) and widget.role.endswith(" button")
        if is_plain and widget.toplevel.extents[0] < 0 and widget.node.queryAction().nActions:
            # GTK 4.22 also leaves out the padding of all that holds a widget, which can add up to
            # more than a small button's size.
            widget.activate()
            time.sleep(BUTTON_FLASH)
            return
        self.point_at(widget, x, y)
        self.desktop.xdotool("click", "--repeat", count, "--delay", 20, button)

    def button_down(self, button=1):
        self.desktop.xdotool("mousedown", button)

    def button_up(self, button=1):
        self.desktop.xdotool("mouseup", button)

    def drag(self, widget, start, end, button=1):
        self.point_at(widget, *start)
        self.button_down(button)
        self.point_at(widget, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.point_at(widget, *end)
        self.button_up(button)
