"""The session in docs/server.md runs, and prints what the page shows."""
import os
import re
import shutil
import subprocess

from hosting import BUILD, SOURCE, Server

MANUAL = (SOURCE / "docs/server.md").read_text("utf-8")
STEPS = re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", MANUAL, re.M)


def test_session(tmp_path):
    (tmp_path / "levels").mkdir()
    shutil.copy(SOURCE / "data/levels/flap/01-first-flight.hop.json", tmp_path / "levels")
    assert STEPS[0] == ("hopwright-server levels", "http://127.0.0.1:8642\n") and len(STEPS) > 5
    environment = {**os.environ, "PATH": f"{BUILD}/src/cli:{os.environ['PATH']}", "no_proxy": "*"}
    script = "\necho ---\n".join(command for command, _ in STEPS[1:])
    with Server(tmp_path / "levels") as server:
        printed = subprocess.check_output(
            ["sh", "-ec", script.replace("http://127.0.0.1:8642", server.url)], cwd=tmp_path,
            env=environment, text=True)
    for (command, shown), output in zip(STEPS[1:], printed.split("---\n"), strict=True):
        assert re.fullmatch(re.escape(shown).replace("…", ".*"), output), (command, output)


def test_every_option_is_listed():
    usage = subprocess.check_output([BUILD / "src/server/hopwright-server", "--help"], text=True)
    options = set(re.findall(r"--[a-z-]+", usage)) - {"--help", "--version"}
    assert options == set(re.findall(r"^\| `(--[a-z-]+)", MANUAL, re.M))
