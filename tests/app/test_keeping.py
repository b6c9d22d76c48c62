"""Nothing that a designer has made is lost."""

import json
import re
import signal

import levels
from editor import Editor, edit, pipe


def add_coin(editor):
    editor.app.key("8", "Return", "Escape")
    editor.wait_for_modified()


def drafts(app):
    return list(app.home.glob("state/hopwright/drafts/*/level.hop.json"))


def test_a_killed_edit_is_recovered(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json", objects=[pipe(300, 150)])
    before = editor.path.read_bytes()
    add_coin(editor)
    editor.app.wait(lambda: drafts(editor.app), "a draft")
    editor.app.kill()
    assert editor.path.read_bytes() == before

    app = launch()
    app.click("Recover")
    app.wait_until_gone("Recover")
    app.focus()
    editor = Editor(app, editor.path)
    assert [each["type"] for each in editor.save()["objects"]] == ["pipe", "bonus"]
    app.wait(lambda: not drafts(app), "the draft to go")


def test_being_told_to_end_keeps_a_draft(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json")
    add_coin(editor)
    editor.app.process.send_signal(signal.SIGTERM)
    editor.app.wait_for_exit()
    assert [len(json.loads(each.read_text())["objects"]) for each in drafts(editor.app)] == [1]


def test_closing_asks_first(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json")
    app, before = editor.app, editor.path.read_bytes()
    add_coin(editor)
    app.close()
    editor.answer("Save Changes?", "Cancel")
    editor.wait_for_modified()
    app.close()
    app.click("Discard")
    app.wait_for_exit()
    assert (editor.path.read_bytes(), drafts(app)) == (before, [])


def test_saving_on_the_way_out(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json")
    add_coin(editor)
    editor.app.key("ctrl+shift+n")
    editor.answer("Save Changes?", "Save")
    editor.app.find("Jetpack")
    assert len(json.loads(editor.path.read_text())["objects"]) == 1


def test_a_cancelled_or_failed_save_changes_nothing(launch, tmp_path):
    editor = edit(launch, tmp_path / "folder" / "a.hop.json")
    app = editor.app
    add_coin(editor)
    app.key("ctrl+shift+s")
    editor.answer("Save Level", "Cancel")
    app.focus()
    editor.path.parent.rename(tmp_path / "away")
    app.key("ctrl+s")
    editor.answer("Not Saved", "Close")
    (tmp_path / "away").rename(editor.path.parent)
    app.focus()
    assert len(editor.save()["objects"]) == 1


def test_a_change_on_disk(launch, tmp_path):
    editor = edit(launch, tmp_path / "a.hop.json")
    app = editor.app
    levels.write(editor.path, levels.glide("Second"))
    app.find("Second", "label")
    editor.settle()

    editor.path.write_text('{"format": "hopwright-level",\n"version": ')
    app.find(re.compile("has an error on line 2"))
    app.find("Second", "label")

    add_coin(editor)
    levels.write(editor.path, levels.drop("Third"))
    editor.answer("Reload the File?", "Keep Mine")
    app.focus()
    app.key("ctrl+s")
    editor.answer("Save Over Changes?", "Cancel")
    assert json.loads(editor.path.read_text())["title"] == "Third"

    levels.write(editor.path, levels.drop("Fourth"))
    editor.answer("Reload the File?", "Reload")
    app.find("Fourth", "label")


def test_a_file_with_errors_shows_them_all_and_stays_as_it_is(launch, tmp_path):
    text = json.dumps(levels.level("flap", "Bad", "far", [{"type": "pipr", "x": 1, "y": 1}]),
                      indent=1)
    path = tmp_path / "bad.hop.json"
    path.write_text(text)
    app = launch("--edit", path)
    app.find(re.compile("6.*finish", re.S))
    app.find(re.compile("9.*pipr", re.S))
    app.key("ctrl+s", "Escape")
    app.find("Make a Level")
    assert path.read_text() == text


def test_recent_files_open_again(launch, tmp_path):
    edit(launch, tmp_path / "a & <b>.hop.json").app.finish()
    app = launch("--edit")
    app.click(app.find("a & <b>.hop.json", "label"))
    app.find("Work", "label")
