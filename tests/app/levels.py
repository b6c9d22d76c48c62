"""Levels for tests that press keys in real time, so none of them needs any timing."""

import json


def write(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document))
    return path


def level(game, title, finish, objects=(), **more):
    return {"format": "hopwright-level", "version": 1, "title": title, "game": game,
            "finish": finish, "objects": list(objects), **more}


def coin(x, y):
    return {"type": "bonus", "kind": "coin", "x": x, "y": y}


def glide(title="Glide", **more):
    """One flap wins it, with two coins."""
    return level("flap", title, 140, [coin(100, 225), coin(120, 235)], **more)


def drop(title="Drop"):
    """One flap takes a coin, and then the ground comes."""
    return level("flap", title, 5000, [coin(100, 225)])


def yard(title="Yard"):
    """Bounces for ever. Steering a little way left takes one coin, and right two."""
    return level("jump", title, 5000, [coin(100, 70), coin(200, 70), coin(201, 70)],
                 rules={"speed": 0.5})


def ledge(title="Ledge"):
    """Won by steering either way for long enough."""
    return level("jump", title, 250, [{"type": "platform", "x": 0, "y": 120, "width": 100}])


def pack(title, members):
    return {"format": "hopwright-pack", "version": 1, "title": title, "levels": members}
