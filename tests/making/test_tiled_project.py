"""Refreshing a Tiled project, and its commands as Tiled runs them."""

import json
import os
import shutil
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest

from game.__main__ import main
from tests.content.samples import written
from tests.making.guide import replace_in

RELEASED = {
    "Play this map": 'play --pack "%projectpath" --map "%mapfile"',
    "Check the game": 'check "%projectpath"',
    "Refresh the lists": 'tiled "%projectpath"',
}


@pytest.fixture
def project(tmp_path):
    assert main(["new", str(tmp_path / "my games/honey hunt")]) == 0
    return tmp_path / "my games/honey hunt/honey hunt.tiled-project"


def refreshed(project, change):
    change(data := json.loads(project.read_bytes()))
    project.write_text(json.dumps(data))
    assert main(["tiled", str(project.parent)]) == 0
    return data, json.loads(project.read_bytes())


def as_released(data):
    for command in data["commands"]:
        command.update(command="lantern-ferry", arguments=RELEASED[command["name"]])


def test_what_a_maker_added_to_the_classes_stays(project):
    def change(data):
        npc = next(entry for entry in data["propertyTypes"] if entry["name"] == "npc")
        npc["members"][-1]["value"] = 3
        npc["members"].append({"name": "mood", "type": "string", "value": "calm"})
        npc.update(color="#123456", useAs=["object", "tile"], drawFill=False)
        data["propertyTypes"].insert(0, {"name": "Mood", "type": "enum", "values": ["calm"], "id": 99})
        data["commands"].append({"name": "Mine", "command": "echo", "arguments": '"%mapfile"'})

    theirs, now = refreshed(project, change)
    assert now == theirs


def test_what_a_maker_added_to_the_object_types_stays_and_what_is_missing_returns(project):
    file = project.parent / "templates/objecttypes.xml"
    replace_in(file, '<property name="say"', '<!-- why --><property name="mood"')
    replace_in(file, "<objecttypes>", '<objecttypes><objecttype name="trap" color="#000000"/>')
    assert main(["tiled", str(project.parent)]) == 0
    names = {each.get("name") for each in ElementTree.parse(file).iter()}
    assert {"trap", "mood", "say"} <= names and b"<!-- why -->" in file.read_bytes()


def test_object_types_that_cannot_be_read_are_left_alone(project, capsys):
    (file := project.parent / "templates/objecttypes.xml").write_text("<objecttypes><oops")
    assert main(["tiled", str(project.parent)]) == 1
    assert "is left alone" in capsys.readouterr().err and file.read_text() == "<objecttypes><oops"


def test_released_commands_are_mended_and_keep_the_makers_options(project):
    fresh = json.loads(project.read_bytes())["commands"]

    def change(data):
        as_released(data)
        data["commands"][0]["arguments"] += " --flag met"
        data["commands"][0]["shortcut"] = "F5"

    play, *others = refreshed(project, change)[1]["commands"]
    assert others == fresh[1:]
    assert play == fresh[0] | {"arguments": fresh[0]["arguments"] + " --flag met", "shortcut": "F5"}
    assert '"' not in play["arguments"] and play["command"].strip('"') == sys.executable


RUN_COMMANDS = "tiled.assetOpened.connect(map => %s.forEach(name => tiled.executeCommand(name)));"


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("tiled") or sys.platform != "linux", reason="needs Tiled on Linux")
def test_tiled_runs_each_command_in_a_folder_with_a_space(project, tmp_path, monkeypatch):
    python, heard = tmp_path / "my venv/python", tmp_path / "heard"
    written(
        tmp_path,
        {
            "my venv/python": f"#!/bin/sh\n(IFS='|'; echo \"$*\") >> {heard}\n",
            "heard": "",
            "tiled/extensions/run.js": RUN_COMMANDS % json.dumps(list(RELEASED)),
            "mapeditor.org/tiled.conf": "[Install]\nCheckForUpdates=false\nDisplayNews=false\n",
        },
    )
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    refreshed(project, as_released)
    folder, orchard = project.parent, project.parent / "maps/orchard.tmx"
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    env = {**os.environ, **homes, "QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(["tiled", "--new-instance", project, orchard], env=env) as tiled:
        deadline = time.monotonic() + 60
        while heard.read_text().count("\n") < 3 and tiled.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
        tiled.kill()
    asked = (f"check|{folder}", f"play|--pack|{folder}|--map|{orchard}", f"tiled|{folder}")
    assert sorted(heard.read_text().splitlines()) == [f"-P|-m|game|{each}" for each in asked]
