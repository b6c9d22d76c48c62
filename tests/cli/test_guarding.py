"""The manual's CI step and pre-commit hooks pass good levels and stop bad ones."""
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from program import PROGRAM, SOURCE, cli, impossible_level, level, pipe, write

MANUAL = (SOURCE / "docs/cli.md").read_text("utf-8")
LEVEL = "levels/a b.hop.json"
FLAWS = {
    "impossible": lambda: save(impossible_level()),
    "[past-finish]": lambda: save(level(objects=[pipe(900, 150)])),
    LEVEL: lambda: write(LEVEL, level()),  # Not in canonical form.
}


def example(heading, language):
    return re.search(rf"### {heading}\n.*?```{language}\n(.*?)```", MANUAL, re.S)[1]


def save(content):
    cli("fmt", write(LEVEL, content))


def shell(script):
    return subprocess.run(script, shell=True, encoding="utf-8", stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT)


@pytest.fixture(autouse=True)
def user(tmp_path_factory, monkeypatch):
    for name in [each for each in os.environ if each.startswith(("GIT_", "XDG_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("PATH", str(PROGRAM.parent), prepend=os.pathsep)
    shell("git config --global user.name Test; git config --global user.email test@example.invalid")


@pytest.mark.parametrize("flaw", FLAWS)
def test_ci_step(flaw):
    save(level())
    assert shell(example("In CI", "sh")).returncode == 0
    FLAWS[flaw]()
    done = shell(example("In CI", "sh"))
    assert done.returncode == 1 and flaw in done.stdout
    assert json.loads(Path("report.json").read_text())["files"][0]["path"] == LEVEL


def install_script():
    Path(write(".git/hooks/pre-commit", example("Before each commit", "sh"))).chmod(0o755)


def install_tool():
    write(".pre-commit-config.yaml", example("Before each commit", "yaml"))
    assert shell("pre-commit install").returncode == 0


@pytest.mark.parametrize("install", [install_script, install_tool])
def test_hook_judges_what_is_staged(install):
    shell("git init")
    install()
    write("notes.txt", "No level yet")
    assert shell("git add . && git commit -m Notes").returncode == 0

    for flaw, make in FLAWS.items():
        make()
        shell("git add .")
        save(level())
        done = shell("git commit -m Flawed")
        assert done.returncode == 1 and flaw in done.stdout, done.stdout

    shell("git add .")
    save(impossible_level())
    assert shell("git commit -m Good").returncode == 0
