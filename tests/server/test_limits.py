"""No client can take more than its share."""
import contextlib
import json
import os

import pytest

from hosting import Server, eventually, flaps

MIB = 1 << 20


def head(table, *headers):
    lines = [f"POST /v1/tables/{table}?nickname=Ada HTTP/1.1", "Host: localhost", *headers]
    return ("\r\n".join(lines) + "\r\n\r\n").encode()


@pytest.mark.parametrize("headers, status", [
    ([f"Content-Length: {MIB + 1}"], 413), ([f"Content-Length: {1 << 50}"], 413),
    ([f"Content-Length: {MIB + 1}", "Expect: 100-continue"], 413),
    (["Transfer-Encoding: chunked"], 411)])
def test_a_body_is_refused_before_it_is_sent(server, headers, status):
    with server.connect() as connection:
        connection.sendall(head(server.fingerprint("Glide"), *headers))
        assert connection.makefile().readline().split()[1] == str(status)


def test_body_size(server):
    table, run = server.fingerprint("Glide"), json.dumps(flaps()).encode()
    assert server.submit(table, run.ljust(MIB))["place"] == 1
    assert "1 MiB" in server.submit(table, run.ljust(8 * MIB), status=413)["error"]


def test_replay_length(server):
    run = flaps(0, ticks=10**9)
    assert "ticks" in server.submit("endless/jump/classic", run, seed=1, status=422)["error"]
    assert server.submit(server.fingerprint("Glide"), run)["won"]


@pytest.mark.parametrize("options, other_status", [([], 429), (["--trust-proxy"], 200)])
def test_rate(folder, options, other_status):
    with Server(folder, "--rate=1", *options) as server:
        table = server.fingerprint("Glide")
        server.submit(table, flaps(), headers={"X-Forwarded-For": "192.0.2.1"})
        answer = server.ask("POST", f"/v1/tables/{table}?nickname=Ada", "{}",
                            {"X-Forwarded-For": "192.0.2.9, 192.0.2.1"})
        assert answer.status == 429 and 0 < int(answer.getheader("Retry-After")) <= 60
        server.submit(table, flaps(), status=other_status, headers={"X-Forwarded-For": "192.0.2.2"})
        assert len(server.table(table)) == 1
        assert 429 in [server.ask("GET", "/v1/files").status for _ in range(30)]


def test_a_stalled_client_is_dropped(folder):
    with Server(folder, "--timeout=1") as server, server.connect() as silent, \
            server.connect() as stalled:
        stalled.sendall(head("series/maze/1", "Content-Length: 9"))
        assert (silent.recv(1), stalled.recv(1)) == (b"", b"")


def test_connections_are_limited_and_given_back(server):
    def open_files():
        return len(os.listdir(f"/proc/{server.process.pid}/fd"))

    table = server.fingerprint("Glide")
    server.submit(table, flaps())
    before = open_files()
    with contextlib.ExitStack() as stack:
        held = [stack.enter_context(server.connect()) for _ in range(65)]
        assert held.pop().recv(1) == b""
        run = json.dumps(flaps(2)).encode()
        openings = [b"", b"GET /v1/fi", b"\0\1\2\r\n\r\n", head(table, "Content-Length: 99") + b"{",
                    head(table, f"Content-Length: {len(run)}") + run, head("none")]
        for index, connection in enumerate(held):
            connection.sendall(openings[index % len(openings)])
    eventually(lambda: open_files() <= before)
    assert len(server.table(table)) == 2


def test_stops_with_clients_connected(folder):
    with Server(folder, "--timeout=3600") as server:
        waiting = server.connect()
        server.files()
    with waiting:
        assert waiting.recv(1) == b""
