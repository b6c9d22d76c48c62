import json
import os

import pytest

from tools import BUILD, run


@pytest.fixture(scope="session")
def folders(tmp_path_factory):
    """Installs the build, away from the prefix that it was set up for. By Meson's option names."""
    root = tmp_path_factory.mktemp("root")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root)
    options = {option["name"]: option["value"] for option in
               json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())}
    return {name: root / os.path.join(options["prefix"], options[name]).lstrip("/")
            for name in ["bindir", "datadir", "localedir", "mandir"]}


@pytest.fixture(scope="session")
def data(folders):
    return folders["datadir"]


@pytest.fixture(scope="session")
def helps(folders):
    """The --help of each installed program and command, by the words that name it."""
    texts = {each.name: run(each, "--help") for each in folders["bindir"].iterdir()}
    for line in texts["hopwright-cli"].split("Commands:\n")[1].split("\n\n")[0].splitlines():
        command = line.split()[0]
        texts[f"hopwright-cli {command}"] = run(folders["bindir"] / "hopwright-cli", command, "-h")
    assert {"hopwright-server", "hopwright-cli validate"} <= texts.keys()
    return texts
