"""A private desktop: an X server, a window manager, a session bus and an accessibility bus."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time

# Only ever waited out by a test that fails.
PATIENCE = int(os.environ.get("HOPWRIGHT_PATIENCE", 60))


def wait_until(condition, what, timeout=PATIENCE):
    """Returns the first true value of `condition`. `what` is text, or a function that gives it."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.03)
    return value


class Desktop:
    """One to a process, since the accessibility library connects once."""

    def __init__(self, size="1920x1200", openbox_config=None):
        self.size = size
        self.openbox_options = ["--config-file", str(openbox_config)] if openbox_config else []
        self.processes = []
        self.folder = tempfile.mkdtemp(prefix="hopwright-")

    def __enter__(self):
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "XAUTHORITY", "NO_AT_BRIDGE"):
            os.environ.pop(name, None)
        os.environ["XDG_RUNTIME_DIR"] = self.folder
        try:
            self._start_all()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        for process in reversed(self.processes):
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.communicate()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _start(self, *command):
        env = dict(os.environ, HOME=self.folder, GSETTINGS_BACKEND="memory", G_DEBUG="")
        # Openbox 3.6.1 reads a list link that it has freed when it restacks a full-screen window,
        # and survives that only with GLib's own allocator.
        env.pop("G_SLICE", None)
        # So that a test run which is killed leaves nothing behind.
        command = ("setpriv", "--pdeathsig", "TERM", *command)
        self.processes.append(subprocess.Popen(
            command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            start_new_session=True))
        return self.processes[-1].stdout

    def _start_all(self):
        display = self._start("Xvfb", "-displayfd", "1", "-screen", "0", f"{self.size}x24",
                              "-nolisten", "tcp", "-noreset").readline().strip()
        os.environ["DISPLAY"] = f":{display}"
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._start(
            "dbus-daemon", "--session", "--nofork", "--print-address",
            f"--address=unix:path={self.folder}/bus").readline().strip()
        # The first key changes the keyboard's map. Openbox would then drop its shortcuts for a
        # moment, and miss an Alt+F4.
        self.xdotool("key", "shift")
        started = os.path.join(self.folder, "openbox-started")
        self._start("openbox", "--sm-disable", "--startup", f"touch {started}",
                    *self.openbox_options)
        wait_until(lambda: os.path.exists(started), "the window manager")

    def xdotool(self, *arguments, check=True):
        for process in self.processes:
            assert process.poll() is None, f"{process.args} ended with status {process.returncode}"
        return subprocess.run(["xdotool", *map(str, arguments)], check=check, text=True,
                              capture_output=True, timeout=PATIENCE).stdout.strip()
