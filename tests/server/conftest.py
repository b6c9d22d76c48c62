import json

import pytest

from hosting import Server


@pytest.fixture
def glide():
    """One flap wins it, with both coins. Without one, the player wins with none."""
    coins = [{"type": "bonus", "kind": "coin", "x": x, "y": 245} for x in (110, 120)]
    return {"format": "hopwright-level", "version": 1, "title": "Glide", "game": "flap",
            "finish": 130, "objects": coins}


@pytest.fixture
def folder(tmp_path, glide):
    served = tmp_path / "served"
    served.mkdir()
    (served / "glide.hop.json").write_text(json.dumps(glide))
    return served


@pytest.fixture
def server(folder):
    with Server(folder, "--rate=0") as running:
        yield running
