"""What the tests of an installation share."""

import os
import re
import subprocess
from pathlib import Path

SOURCE = Path(os.environ["G_TEST_SRCDIR"]).parent
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent


def run(*command, status=0, cwd=None, **variables):
    """Both outputs together, so that a test that expects silence hears a warning."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=cwd,
                          encoding="utf-8", env={**os.environ, **variables}, timeout=120)
    assert done.returncode == status, done.stdout
    return done.stdout


def options_in(help_text):
    return set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", help_text, re.M))
