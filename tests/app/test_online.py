"""The real window with the real server, and with mock servers that misbehave, all on loopback."""

import contextlib
import http.server
import json
import re
import threading

import pytest

import levels
from hosting import Server, flaps

TITLE = '<b>"../Glide" & co'


@pytest.fixture
def served(tmp_path):
    levels.write(tmp_path / "served/glide.hop.json", levels.glide(TITLE, author="<i>Ann"))
    levels.write(tmp_path / "served/pack.hop.json",
                 levels.pack("Pair", [levels.drop(), levels.yard()]))
    return tmp_path / "served"


@contextlib.contextmanager
def answering(answer):
    """`answer(path, closing)` yields the parts of a body. `closing` is set as the server ends."""
    closing = threading.Event()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            server.requests.append(self.path)
            with contextlib.suppress(OSError):
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
                for part in answer(self.path, closing):
                    self.wfile.write(part)

        do_POST = do_GET

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            closing.set()
            server.shutdown()


def mock(opening, refrain=b"", pause=0.0):
    """Answers every request with `opening`, and then with `refrain` for as long as it can."""
    def answer(path, closing):
        yield opening
        while refrain and not closing.wait(pause):
            yield refrain
    return answering(answer)


def connect(app, address):
    app.click("Online")
    app.click(app.find("Server address"))
    app.type(f"{address}\n")
    app.find("Disconnect")


def play(app, button):
    app.click(button)
    app.wait_for_focus("Game")
    app.key("space")


def submit_as(app, nickname):
    app.click("Submit This Run")
    app.wait_for_focus("Nickname for the server")
    app.type(f"{nickname}\n")


def test_download_play_submit_and_race(launch, served, library):
    with Server(served) as server:
        table = server.fingerprint(TITLE)
        server.submit(table, flaps(2), "<u>Bo & 'co'")
        app = launch()
        connect(app, server.url)
        app.find("Flap · <i>Ann")
        app.click("Download Pair")
        app.find("Open Pair")
        app.click(f"Download {TITLE}")
        play(app, f"Play {TITLE}")
        assert sorted(path.parent for path in library.parent.rglob("*.hop.json")) == [library] * 2

        submit_as(app, "Pia")
        app.find("Place 1 on the server")
        app.find("<u>Bo & 'co'", "label")
        app.wait_for_text(app.find("Nickname"), "Pia")
        assert [(record["nickname"], record["score"]) for record in server.table(table)] == \
            [("Pia", 2), ("<u>Bo & 'co'", 2)]
        app.click("Race the Ghost of Run 2")
        app.find("Racing <u>Bo & 'co'")


def test_a_maze(launch, served):
    finish = {"column": 0, "row": 0, "side": "right"}
    levels.write(served / "maze.hop.json", levels.level("maze", "Gate", finish, walls=[" "]))
    with Server(served) as server:
        app = launch()
        connect(app, server.url)
        app.click("Download Gate")
        app.click("Play Gate")
        app.wait_for_focus("Game")
        app.key("Right", "Right")
        submit_as(app, "Pia")
        app.find("Place 1 on the server")
        app.click("Watch Run 1")
        app.find("Replay: Pia")
        assert [record["score"] for record in server.table(server.fingerprint("Gate"))] == [1000]


def test_a_new_copy_of_a_pack_can_replace_the_old(launch, served, library):
    levels.write(library / "old.hop.json", levels.pack("Pair", [levels.drop()]))
    with Server(served) as server:
        app = launch()
        connect(app, server.url)
        app.click("Download Pair")
        app.click("Replace")
        app.wait(lambda: not (library / "old.hop.json").exists(), "the old copy to go")
    assert [path.read_text() for path in library.iterdir()] == \
        [(served / "pack.hop.json").read_text()]


def test_a_download_outlasts_a_search_and_a_refresh(launch, served, library):
    file = (served / "glide.hop.json").read_bytes()
    with Server(served) as real:
        offer = {**real.files()[TITLE], "title": "Slow"}
    released = threading.Event()

    def answer(path, closing):
        if not path.endswith(offer["id"]):
            yield json.dumps({"files": [offer]}).encode()
            return
        while not released.is_set() and not closing.wait(0.05):
            pass
        yield file

    with answering(answer) as server:
        app = launch()
        connect(app, server.url)
        app.click("Download Slow")
        app.wait(lambda: len(server.requests) == 2, "the request for the file")
        app.click("Refresh")
        app.wait(lambda: len(server.requests) == 3, "the request for the list")
        app.click(app.find("Search the server"))
        app.type("x")
        app.find("No Matches")
        app.key("BackSpace")
        app.find("Download Slow")
        released.set()
        app.find("Play Slow")
    assert [path.read_bytes() for path in library.iterdir()] == [file]


def test_endless_and_daily_runs(launch, served):
    with Server(served) as server:
        server.submit("endless/jump/classic", flaps(0, ticks=200), "Bo", seed=7)
        app = launch()
        connect(app, server.url)
        app.click("Endless")
        app.click("Records of Classic Jump")
        app.click("Server")
        app.click("Watch Run 1")
        app.find("Replay: Bo")
        app.click("Back")
        app.click("Back")

        # These score nothing, but they would be refused if the server dealt them differently.
        play(app, "Play Daily Flap")
        submit_as(app, "Pia")
        app.find("The run is not among the server’s best")
        app.click("Leave")
        play(app, "Play Classic Flap")
        app.click("Submit This Run")
        app.find("The run is not among the server’s best")


def test_a_failed_submission_waits_over_a_restart(launch, served):
    with Server(served) as server:
        app = launch()
        connect(app, server.url)
        app.click(f"Download {TITLE}")
        play(app, f"Play {TITLE}")
    submit_as(app, "Pia")
    app.find("Send Again")
    app.finish()

    with Server(served, port=server.port) as server:
        app = launch()
        app.find("1 run has not been sent")
        app.click("Send Again")
        app.wait_until_gone("Send Again")
        assert [record["nickname"] for record in server.table(server.fingerprint(TITLE))] == ["Pia"]
        app.click(f"Records of {TITLE}")
        app.click("Submit My Best Run")
        app.find("Place 1 on the server")
        assert len(server.table(server.fingerprint(TITLE))) == 1


def test_a_server_that_never_finishes(launch, library):
    levels.write(library / "glide.hop.json", levels.glide())
    with mock(b"{", b" ", pause=0.05) as server:
        app = launch()
        connect(app, server.url)
        app.click("My Levels")
        play(app, "Play Glide")
        submit_as(app, "Pia")
        app.wait(lambda: len(server.requests) == 2, "the submission")
        app.click("Server")
        app.find("Asking the server…")
        app.click("Leave")
        app.find("Best 2")
        app.click("Online")
        app.find("1 run has not been sent")

        app.click("Disconnect")
        app.click("My Levels")
        play(app, "Play Glide")
        app.find("Try Again")
        assert not app.find_all("Submit This Run") and not app.find_all("Server")
        app.finish()
        assert len(server.requests) == 3


def test_nonsensical_servers(launch, library):
    offer = {"id": "0" * 64, "title": "Lie", "author": "\n" * 99999, "pack": False, "levels": []}
    listing = json.dumps({"files": [offer] + [dict(offer, title="X", author="")] * 9999}).encode()
    app = launch()
    app.click("Online")
    app.click(app.find("Server address"))
    app.type("ftp://127.0.0.1\n")
    app.find(re.compile("^Enter an address"))
    for script, words in [([b"<html>"], "makes no sense"), ([b"", b"{}," * 99999], "too large"),
                          ([listing], None)]:
        with mock(*script) as server:
            app.click(app.find("Server address"))
            app.key("ctrl+a")
            app.type(f"{server.url}\n")
            if words is None:
                app.click("Download Lie")
            app.find(re.compile(words or "Nothing was downloaded"))
            app.click("Disconnect")
    assert list(library.iterdir()) == []
