"""Saving as a player meets it: through the title, the pause menu and dropped files."""

import json

import pytest

from game.campaign.store import MemoryStorage, StorageError
from game.scenes.rpg.request import Walk
from game.tools.player import Player
from game.ui.input import Away, FileChosen


class DeniedStorage(MemoryStorage):
    def read(self, key):
        raise StorageError("denied")

    def write(self, key, text):
        raise StorageError("denied")


def start_and_stroll(player, key="right"):
    player.tap_target("New Game")
    player.wait(0.2)
    while player.state()["scene"] == "rpg" and not player.scene.sim.saved().flags:
        player.key("enter")
    player.key(key, 300)
    player.wait(0.5)
    return player.state()["leader"]


def hide(player):
    player.host.post(Away(True, player.host.time))
    player.frame()


def drop(player, name, data):
    player.host.post(FileChosen(name, data, player.host.time))
    player.frame()


@pytest.fixture
def player():
    return Player(draw_every=10)


def test_a_hidden_tab_pauses_and_saves_and_continue_is_one_tap(player):
    leader = start_and_stroll(player)
    hide(player)
    tick = player.state()["tick"]
    player.wait(1)
    assert (player.state()["paused"], player.state()["tick"]) == (True, tick)
    player.restart()
    player.tap_target("Continue")
    assert player.state()["leader"] == leader


def test_a_route_leaves_the_saves_alone():
    player = Player(Walk())
    player.wait(1)
    hide(player)
    assert player.host.storage.texts == {}


def test_new_game_takes_a_free_slot_and_asks_before_replacing_one(player):
    for _ in range(3):
        player.tap_target("New Game")
        player.restart()
    before = dict(player.host.storage.texts)
    for label in ("New Game", "Slot 2", "Keep it"):
        player.tap_target(label)
    assert sorted(before) == ["story.slot-1", "story.slot-2", "story.slot-3"]
    assert (player.scene.name, player.host.storage.texts) == ("title", before)


def test_an_exported_save_plays_elsewhere(player):
    leader = start_and_stroll(player)
    player.tap_target("Pause")
    player.tap_target("Export save")
    elsewhere = Player()
    ((name, data),) = player.host.files.items()
    assert name == "lantern-ferry-landing-sky-2027-01-01.json"
    drop(elsewhere, name, data)
    for label in ("Slot 3", "Close", "Continue"):
        elsewhere.tap_target(label)
    assert elsewhere.state()["leader"] == leader


def test_with_storage_denied_the_game_plays_on_and_says_so_once():
    player = Player(storage=DeniedStorage(), draw_every=10)
    start_and_stroll(player)
    hide(player)
    assert sum("cannot save here" in line for line in player.host.announced) == 1
    player.tap_target("Back to title")
    assert player.target("Leave anyway")


def test_a_second_tab_is_told_rather_than_overwriting(player):
    start_and_stroll(player)
    other = Player(storage=player.host.storage)
    other.tap_target("Continue")
    hide(player)
    kept = dict(player.host.storage.texts)
    other.wait(1)
    hide(other)
    tabs = [line for tab in (player, other) for line in tab.host.announced if "Another window" in line]
    assert len(tabs) == 1
    assert json.loads(player.host.storage.texts["story.slot-1"]) == json.loads(kept["story.slot-1"])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["save.json", "pack.zip", "map.tmx", "photo.png"])
def test_a_bad_file_is_named_and_changes_nothing(player, name):
    start_and_stroll(player)
    scene = player.scene
    drop(player, name, b"not what its name says")
    assert player.scene is scene
    assert name in player.app.ui.notices[-1]


def test_a_save_from_a_missing_map_returns_to_the_title_untouched(player):
    start_and_stroll(player)
    player.restart()
    texts = player.host.storage.texts
    texts["story.slot-1"] = edited = texts["story.slot-1"].replace("landing", "atlantis")
    player.tap_target("Continue")
    assert (player.scene.name, texts["story.slot-1"]) == ("title", edited)
    assert "atlantis" in player.host.announced[-1]
