"""Old replays and packs meet the data that they were made with."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest

import keep_edition
from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.core.codec import DecodeError
from game.core.edition import CURRENT_EDITION
from game.core.replay import Replay
from game.files.editions import Edition, edition_of
from game.files.errors import ContentError, ContentWarning
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.plugins import game_of, run_replay
from game.scenes.jump.request import Jump
from game.scenes.rpg.request import Walk
from game.scenes.rts.request import Field
from game.tools.check import faults
from game.tools.player import Player

HERE = Path(__file__).parent


def released(name, **changes):
    return json.dumps(json.loads((HERE / "replays" / f"{name}.json").read_text()) | changes)


def test_every_earlier_edition_is_whole():
    assert [copy.name for copy, _ in keep_edition.unkept()] == [], "Run python build/keep_edition.py"


def test_an_edition_has_its_own_files_and_no_data_that_was_added_since():
    inventory = json.dumps(dict.fromkeys(["data/same.plist", "data/units.plist", "maps/gone.tmx"], ""))
    new = ["data/same.plist", "data/units.plist", "data/units/more.plist", "data/chart.plist", "images/a.png"]
    old = {"editions/1/data/units.plist": "old", "editions/1/maps/gone.tmx": "old"}
    assets = memory({**dict.fromkeys(new, "new"), **old, "editions/1/inventory.json": inventory})
    first, current = Vfs(Edition(assets, 1)), Vfs(Edition(assets))
    assert {path: first.read(path) for path in first.list()} == {
        "data/same.plist": b"new",
        "data/units.plist": b"old",
        "images/a.png": b"new",
        "maps/gone.tmx": b"old",
    }
    assert first.read("DATA/Units.plist") == b"old"
    assert not first.exists("data/units/more.plist")
    assert {path: current.read(path) for path in current.list()} == dict.fromkeys(new, b"new")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "edition"), [("garden", CURRENT_EDITION), ("rebalanced", 1)])
def test_a_released_pack_passes_check_and_plays_every_scene(name, edition):
    pack = open_pack(HERE / "packs" / name)
    assert edition_of(pack.vfs) == edition
    assert [str(fault) for fault in faults(pack) if not isinstance(fault, ContentWarning)] == []
    for request, scene in ((Walk(map=pack.lone_map), "rpg"), (Jump("marsh"), "jump"), (Field("hold"), "rts")):
        player = Player(request, pack=pack, draw_every=10)
        player.wait(1)
        player.tap(200, 500)
        player.wait(1)
        assert (player.scene.name, player.app.ui.notices) == (scene, [])
        replay = Replay.from_json(player.recording())
        assert (replay.edition, replay.pack) == (edition, pack.id)
        assert run_replay(replay, Library(pack.vfs)) == replay.digest


def test_a_new_replay_names_the_current_edition():
    replay = Replay.from_json(Player(Jump(seed=3)).recording())
    assert (replay.edition, replay.pack) == (CURRENT_EDITION, "")


def test_a_pack_from_a_later_edition_is_refused(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/game.plist").write_text(
        "<plist><dict><key>edition</key><integer>99</integer></dict></plist>"
    )
    with pytest.raises(ContentError, match=r"game\.plist.*99.*Update the game"):
        open_pack(tmp_path)


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"edition": CURRENT_EDITION + 1}, "replay.edition"),
        ({"ticks": 10**12}, "replay.ticks"),
        ({"ticks": -1}, "replay.ticks"),
        ({"start": {"units": 10**9}}, "replay.start.units"),
        ({"start": {"units": 10_000}, "ticks": 1_000_000}, "replay.ticks"),
    ],
)
def test_a_replay_that_could_not_end_is_refused(changes, place):
    with pytest.raises(DecodeError, match=place):
        run_replay(Replay.from_json(released("19-rts-sandbox", **changes)), Library(own_pack().vfs))


def test_every_request_and_command_says_what_replays_call_it():
    recorded = [each for each in game_of(Library(own_pack().vfs)).scenes.values() if each.commands()]
    assert len(recorded) >= 3
    for entry in recorded:
        names = [vars(kind).get("stored_as") for kind in entry.commands()]
        assert all(names) and len(set(names)) == len(names) and entry.request.stored_as, entry.name


def test_the_smallest_change_to_a_rule_changes_a_released_digest():
    replay = Replay.from_json(released("19-rts-sandbox"))
    with patch("game.scenes.rts.sim.motion.RESPONSE", 6.01):
        assert run_replay(replay, Library(own_pack().vfs)) != replay.digest
