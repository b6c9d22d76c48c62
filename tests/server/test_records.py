"""What the server serves, and what it keeps."""
import http.client
import json
import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from hosting import PROGRAM, Server, eventually, flaps


def test_serves_the_folder_as_it_changes(server, folder, glide):
    offer = server.files()["Glide"]
    assert (offer["pack"], offer["game"]) == (False, "flap")
    assert server.ask("GET", f"/v1/files/{offer['id']}").body == \
        (folder / "glide.hop.json").read_bytes()

    (folder / "notes.txt").write_text("Not a level")
    (folder / "packs").mkdir()
    (folder / "packs/two.json").write_text(json.dumps({
        "format": "hopwright-pack", "version": 1, "title": "Two",
        "levels": [dict(glide, finish=125, title="Short"), dict(glide, game="jump", objects=[])]}))
    (folder / "glide.hop.json").unlink()
    eventually(lambda: list(server.files()) == ["Two"])
    pack = server.files()["Two"]
    assert pack["pack"] and "game" not in pack
    assert server.get(f"/v1/levels/{pack['levels'][0]}")["title"] == "Short"
    assert server.submit(pack["levels"][0], flaps())["place"] == 1
    server.submit(offer["levels"][0], flaps(), status=404)
    assert "notes.txt" in server.log


def test_the_score_comes_from_the_inputs(server):
    table = server.fingerprint("Glide")
    assert server.submit(table, flaps(0, score=99, won=True), score=99)["score"] == 0
    assert server.submit(table, flaps(1))["score"] == 2
    assert [record["score"] for record in server.table(table)] == [2, 0]


@pytest.mark.parametrize("run, status", [
    (flaps(level="0" * 64), 422), (flaps(ticks=5), 422), (flaps(inputs=[[0, "left"]]), 422),
    (flaps(inputs=[[5, "flap"], [4, "flap"]]), 400), (flaps(ticks=-1), 400),
    (flaps(version=2), 400), (b"", 400), (b"\xff" * 99, 400), (b"[" * 99999, 400),
    (json.dumps(flaps()).encode()[:-4], 400)], ids=range(10))
def test_altered_replays_are_refused(server, run, status):
    table = server.fingerprint("Glide")
    assert server.submit(table, run, status=status)["error"]
    assert server.table(table) == []


def test_keeps_the_best_sixteen_once_each(server):
    table = server.fingerprint("Glide")
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda count: server.submit(table, flaps(count)), [*range(30, 0, -1)] * 3))
    records = server.table(table)
    assert [record["effort"] for record in records] == list(range(1, 17))

    ghost = server.get(f"/v1/replays/{records[0]['id']}")
    ghost["inputs"].append([9999, "flap"])
    assert server.submit(table, ghost, "Copycat") == records[0]
    assert server.table(table) == records


def test_acknowledged_records_survive_a_kill(folder):
    acknowledged = []

    def submit(count):
        try:
            acknowledged.append(server.submit(table, flaps(count)))
        except (OSError, http.client.HTTPException):
            return
        if len(acknowledged) >= 8:
            server.process.kill()

    with Server(folder) as server, ThreadPoolExecutor(4) as pool:
        table = server.fingerprint("Glide")
        list(pool.map(submit, range(1, 17)))
        server.kill()
    with Server(folder) as server:
        kept = {(record["id"], record["effort"]) for record in server.table(table)}
    assert len(acknowledged) >= 8
    assert {(record["id"], record["effort"]) for record in acknowledged} <= kept


def test_nothing_is_acknowledged_that_a_full_disk_lost(server, folder):
    table = server.fingerprint("Glide")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    assert str(folder) not in server.submit(table, flaps(), status=503)["error"]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert server.table(table) == []
    assert server.submit(table, flaps())["place"] == 1


def test_damaged_records_are_set_aside(folder, tmp_path):
    (tmp_path / "records.sqlite").write_text("Not a database. " * 99)
    with Server(folder, "--data", tmp_path) as server:
        assert server.submit(server.fingerprint("Glide"), flaps())["place"] == 1
        assert "records.sqlite.damaged" in server.log


def test_names_stay_text(folder, glide):
    title = '<b>"../../x\'</b>\x1b[2J\n'
    (folder / "odd.json").write_text(json.dumps(dict(glide, title=title, finish=125)))
    (folder / "\x1b[2J\nbad.json").write_text('"\\u001b"')
    names = ["<i>&amp;</i>", "'); DROP TABLE--", '../../"x"\\', "%s%n", "a\u202eb"]
    with Server(folder) as server:
        table = server.fingerprint(title)
        for count, name in enumerate([*names, "x\x1b[2J\r\ny" + "z" * 99], 1):
            server.submit(table, flaps(count), name)
        assert [record["nickname"] for record in server.table(table)] == \
            [*names, "x [2J y" + "z" * 9]
        server.submit(table, flaps(level="0" * 64), status=422)
        for path in ["/v1/files/../glide.hop.json", "/v1/files/%2e%2e%2fglide.hop.json"]:
            server.get(path, 404)
        lines = server.log.removesuffix("\n").split("\n")
    assert len(lines) == 9 and all(line.isprintable() for line in lines)


def test_wrong_usage(server, folder):
    for arguments in [[], [folder / "absent"], ["--port=70000", folder], ["--rate=-1", folder],
                      ["--listen=nowhere", folder], [f"--port={server.port}", folder],
                      ["--port=0", "--data", folder / "glide.hop.json", folder]]:
        done = subprocess.run([PROGRAM, *arguments], capture_output=True, text=True, timeout=60)
        assert (done.returncode, done.stdout) == (2, "")
        assert "hopwright-server: " in done.stderr
    assert not (folder / "absent").exists()
