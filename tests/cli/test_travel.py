"""Share codes and packs."""
import base64
import hashlib
import json
import random
import zlib
from pathlib import Path

import pytest
from program import SOURCE, cli, level, pack, write

PINNED = json.loads((SOURCE / "tests/cli/share-codes.json").read_text("utf-8"))


def base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def sealed(outline, numbers=b"", version=1):
    """A code made from the manual's description alone."""
    deflater = zlib.compressobj(wbits=-15)
    text = f"hop{version}-" + base64url(deflater.compress(outline) + deflater.flush() + numbers)
    return text + base64url(hashlib.sha256(text.encode()).digest())[:6]


def canonical(content):
    return cli("fmt", "-", input=json.dumps(content)).stdout


def titles(path):
    return [one["title"] for one in json.loads(Path(path).read_text("utf-8"))["levels"]]


@pytest.mark.parametrize("sample", PINNED, ids=lambda sample: sample["level"]["game"])
def test_old_codes_still_open(sample):
    assert cli("unshare", sample["code"], "-o", "-").stdout == canonical(sample["level"])


def test_a_code_comes_by_argument_or_input():
    code = cli("share", write("p.json", pack(level(title="A"), level())) + "#2").stdout
    assert code.count("\n") == 1
    assert cli("unshare", "-", "-o", "-", input=code).stdout == canonical(level())
    cli("unshare", code[:9], "--output", "back.json", "--", code[9:])
    assert Path("back.json").read_text("utf-8") == canonical(level())


def test_the_manual_describes_the_bytes():
    outline = json.dumps(level(**{"finish": 77, "x-a": [77, 77, 77]})).replace("77", "\x01")
    numbers = bytes([0x40, 0xd2, 0x0f, 0x82, 3, 20, 0b1100])
    done = cli("unshare", sealed(outline.encode(), numbers), "-o", "-")
    assert done.stdout == canonical(level(**{"finish": 1.001, "x-a": [10, 8, 9]}))


@pytest.mark.parametrize("make, words", [
    (lambda: "", "not a share code"),
    (lambda: PINNED[0]["code"][:-9], "cut short or changed"),
    (lambda: sealed(b"{}", version=2), "newer Hopwright"),
    (lambda: sealed(json.dumps(level(finish=-1)).encode()), "“finish” must be from"),
    (lambda: sealed(json.dumps(pack(level())).encode()), "does not hold a level"),
    (lambda: sealed(b"[\x01]", b"\x3f\x00"), "malformed"),
    (lambda: sealed(b" " * 40_000_000), "more than 32 MiB"),
    (lambda: sealed(b"\x0c" * 1_000_000), "more than 32 MiB"),
    (lambda: sealed(b"\x01" * 4_000_000, b"\x00\xff\xff\xff\xff\x7f"), "more than 32 MiB"),
])
def test_bad_codes(make, words):
    assert words in cli("unshare", "-", "-o", "out.json", input=make(), status=1).stderr
    assert not Path("out.json").exists()


@pytest.mark.parametrize("seed", range(3))
def test_packs_round_trip(seed):
    chance = random.Random(seed)
    names = ["Same", "../../up", "/etc/x", "", ".", "-o", "日本", "a\nb", "x" * 400]
    levels = [level(**{"title": chance.choice(names), "finish": 600 + index, "x-seed": seed})
              for index in range(chance.choice([9, 120]))]
    levels += [sample["level"] for sample in PINNED]
    cli("unpack", write("in/p.json", pack(*levels)), "-o", "in/out")
    files = {path for path in Path().rglob("*") if path.is_file()} - {Path("in/p.json")}
    assert (len(files), {path.parent for path in files}) == (len(levels), {Path("in/out")})
    assert cli("pack", "--title", "Pack", "in/out", "-o", "-").stdout == canonical(pack(*levels))


def test_pack_takes_levels_and_packs():
    write("p.json", pack(level(title="A"), level(title="B")))
    cli("pack", "p.json#2", write("c.json", level(title="C")), "p.json", "--author", "Zoë",
        "-o", "Best of.hop.json")
    assert titles("Best of.hop.json") == ["B", "C", "A", "B"]
    assert '"title": "Best of",\n  "author": "Zoë"' in Path("Best of.hop.json").read_text("utf-8")


def test_pack_writes_nothing_when_it_fails():
    good = write("good.json", level())
    assert "bad.json:1:" in cli("pack", good, write("bad.json", level(finish="far")),
                                "-o", "p.json", status=1).stderr
    cli("pack", good, "-o", good, status=2)
    assert not Path("p.json").exists() and json.loads(Path(good).read_text("utf-8")) == level()


def test_unpack_overwrites_only_when_told():
    write("p.json", pack(level(title="A"), level(title="B")))
    mine = Path(write("out/02-b.hop.json", "mine"))
    assert "--force" in cli("unpack", "p.json", "-o", "out", status=2).stderr
    assert (list(Path("out").iterdir()), mine.read_text()) == ([mine], "mine")
    cli("unpack", "--force", "p.json", "-o", "out")
    cli("unpack", "p.json", "-o", "out")
    assert mine.read_text("utf-8") == canonical(level(title="B"))

    mine.unlink()
    mine.symlink_to("../outside")
    cli("unpack", "--force", "p.json", "-o", "out", status=2)
    assert not Path("outside").exists()


def test_unpack_needs_a_valid_pack():
    cli("unpack", write("a.json", level()), "-o", "out", status=2)
    cli("unpack", write("b.json", pack(level(), level(finish="far"))), "-o", "out", status=1)
    assert not Path("out").exists()
