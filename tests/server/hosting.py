"""Runs hopwright-server on loopback, and talks to it."""
import http.client
import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode, urlsplit

SOURCE = Path(os.environ["G_TEST_SRCDIR"]).parent
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent
PROGRAM = BUILD / "src/server/hopwright-server"
PATIENCE = 60


class Server:
    """As a context, it must stop cleanly at the end unless it was killed."""

    def __init__(self, folder, *options, port=0, **popen):
        self.errors = tempfile.TemporaryFile()
        self.process = subprocess.Popen([PROGRAM, f"--port={port}", *options, folder], text=True,
                                        stdout=subprocess.PIPE, stderr=self.errors, **popen)
        self.url = self.process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), self.log
        self.port = urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        try:
            if self.process.returncode is None:
                self.process.terminate()
                assert self.process.wait(PATIENCE) == 0, self.log
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        return os.pread(self.errors.fileno(), 1 << 24, 0).decode()

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def ask(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, body, headers or {})
        answer = connection.getresponse()
        answer.body = answer.read()
        assert answer.getheader("Content-Type") == "application/json"
        return answer

    def get(self, path, status=200):
        answer = self.ask("GET", path)
        assert answer.status == status, answer.body
        return json.loads(answer.body)

    def files(self):
        return {file["title"]: file for file in self.get("/v1/files")["files"]}

    def fingerprint(self, title):
        return self.files()[title]["levels"][0]

    def table(self, name):
        return self.get(f"/v1/tables/{name}")["records"]

    def submit(self, table, run, nickname="Ada", status=200, headers=None, **query):
        answer = self.ask("POST", f"/v1/tables/{table}?{urlencode(dict(query, nickname=nickname))}",
                          run if isinstance(run, bytes) else json.dumps(run), headers)
        assert answer.status == status, answer.body
        return json.loads(answer.body)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def flaps(count=1, **more):
    """All on the first tick, so runs of different counts fly alike."""
    return {"format": "hopwright-replay", "version": 1, "inputs": [[0, "flap"]] * count, **more}
