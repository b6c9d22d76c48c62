"""Fixtures for tests on the real window. driver.py says how to drive it."""

import os

import pytest

from desktop import Desktop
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
def launch(desktop, tmp_path, request):
    """Starts the app. All that one test starts share a home, and must end cleanly."""
    apps = []

    def start(*arguments, **options):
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
