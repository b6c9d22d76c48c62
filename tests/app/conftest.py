"""Fixtures for tests on the real window. driver.py says how to drive it."""

import os
import subprocess

import pytest

from desktop import Desktop, wait_until
from driver import App


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "ignore::DeprecationWarning:pyatspi")


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as running:
        yield running


@pytest.fixture
def library(tmp_path):
    """The folder of the player's own levels."""
    return tmp_path / "home/data/hopwright/levels"


@pytest.fixture
def copy(desktop):
    """Puts text on the clipboard, for this test alone.

    GTK 4.8 on X11 leaks whenever it takes a selection from another program or gives one, so a test
    that does either, by clipboard or by a drop, asks for this fixture and is not checked for leaks.
    """
    xclip, holders = ["xclip", "-selection", "clipboard"], []

    def put(text):
        holders.append(subprocess.Popen([*xclip, "-quiet"], stdin=subprocess.PIPE,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        with holders[-1].stdin as pipe:
            pipe.write(text.encode())
        wait_until(lambda: subprocess.run([*xclip, "-o"], capture_output=True).stdout
                   == text.encode(), "the clipboard")

    yield put
    for holder in holders:
        holder.kill()
        holder.wait()


@pytest.fixture
def launch(desktop, tmp_path, request):
    """Starts the app. All that one test starts share a home, and must end cleanly."""
    apps = []

    def start(*arguments, **options):
        if "copy" in request.fixturenames:
            options["env"] = {"ASAN_OPTIONS": "detect_leaks=0", **options.get("env", {})}
        apps.append(App(desktop, os.environ["HOPWRIGHT"], arguments, tmp_path / "home", **options))
        return apps[-1].wait_for_window()

    failures = request.session.testsfailed
    yield start
    try:
        for app in apps if request.session.testsfailed == failures else ():
            app.finish()
    finally:
        for app in apps:
            app.kill()
