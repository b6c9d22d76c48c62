"""An installed Hopwright edits, validates, plays and serves. build-aux/smoke runs this."""

import http.client
import json
import os
import subprocess

from editor import BEATABLE, cli, edit


def test_edit_validate_play_and_serve(launch, tmp_path):
    editor = edit(launch, tmp_path / "levels/work.hop.json", finish=140)
    editor.app.key("8", "Return", "Escape")
    assert [each["kind"] for each in editor.save()["objects"]] == ["coin"]
    editor.app.find(BEATABLE)
    editor.app.finish()

    report = json.loads(cli("validate", "--json", editor.path).stdout)
    assert report["files"][0]["verdict"] == "beatable"

    app = launch(editor.path)
    app.find("Get Ready")
    app.wait_for_focus("Game")
    app.key("space")
    app.find("You Made It!")

    with subprocess.Popen([os.environ["HOPWRIGHT"] + "-server", "--port=0", editor.path.parent],
                          stdout=subprocess.PIPE, text=True) as server:
        try:
            connection = http.client.HTTPConnection(server.stdout.readline().split("/")[2].strip())
            connection.request("GET", "/v1/files")
            assert json.load(connection.getresponse())["files"][0]["title"] == "Work"
        finally:
            server.terminate()


def test_the_library_has_its_levels(launch):
    launch().find("First Flight")
