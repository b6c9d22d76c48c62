"""Runs hopwright-cli, and makes files for it."""
import json
import os
import pty
import subprocess
from pathlib import Path

SOURCE = Path(os.environ["G_TEST_SRCDIR"]).parent
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent
PROGRAM = BUILD / "src/cli/hopwright-cli"


def cli(*arguments, status=0, **options):
    options.setdefault("stdout", subprocess.PIPE)
    done = subprocess.run([PROGRAM, *arguments], stderr=subprocess.PIPE, encoding="utf-8",
                          **options)
    assert status in (None, done.returncode), (done.returncode, done.stdout, done.stderr)
    return done


def cli_json(command, *arguments, **options):
    return json.loads(cli(command, "--json", *arguments, **options).stdout)


def on_terminal(*arguments, **environment):
    """All that the program shows when both its outputs are a terminal."""
    ours, theirs = pty.openpty()
    variables = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    with subprocess.Popen([PROGRAM, *arguments], stdout=theirs, stderr=theirs, env=variables):
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as terminal:
            try:
                while chunk := terminal.read(4096):
                    shown += chunk
            except OSError:  # How a terminal says that its other end has closed.
                pass
    return shown.decode()


def pipe(x, y, **more):
    return {"type": "pipe", "x": x, "y": y, **more}


def level(**changes):
    """Beatable, with no warnings."""
    return {"format": "hopwright-level", "version": 1, "title": "Test", "game": "flap",
            "finish": 600, "objects": [pipe(300, 150, height=140)], **changes}


def impossible_level():
    return level(objects=[pipe(300, 150, height=20)])


def pack(*levels):
    return {"format": "hopwright-pack", "version": 1, "title": "Pack", "levels": list(levels)}


def replay(inputs, **more):
    return {"format": "hopwright-replay", "version": 1, "inputs": inputs, **more}


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return name
