"""What a release left in a browser's storage, in the middle of each part. Never write these files again."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from game.campaign.saves import read_save
from game.campaign.store import MemoryStorage
from game.content.packs import open_pack
from game.core.codec import decode, encode, stored_as
from game.core.edition import CURRENT_EDITION
from game.files.editions import edition_of
from game.files.errors import ContentWarning
from game.scenes.jump.tools import bot as crossing
from game.scenes.night.sim.logbook import Logbook
from game.tools.autoplay.campaign import play_campaign
from game.tools.check import faults
from game.tools.player import Player

RELEASE = Path(__file__).parent / "300019f"
STORED = sorted(RELEASE.glob("stored/*.json"))


def storage_of(texts):
    storage = MemoryStorage()
    storage.texts.update(texts)
    return storage


def reopened(stored):
    player = Player(stored["route"], storage=storage_of(stored["storage"]), draw_every=1000)
    if not stored["route"]:
        player.tap_target("Continue")
    player.until(lambda: player.scene.name == stored["shows"]["scene"])
    return player


def within(old, new):
    """Whether everything that was stored is still there, under the same key."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.slow
@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_reload_shows_what_it_did(path):
    stored = json.loads(path.read_bytes())
    player = reopened(stored)
    assert {key: player.state()[key] for key in stored["shows"]} == stored["shows"]
    if checkpoint := player.app.director.journey.checkpoint:
        assert edition_of(player.services.library.vfs) == 2
        old, new = json.loads(checkpoint.state), json.loads(player.scene.checkpoint())
        assert old.keys() - {"mission"} <= new.keys()
        kept = ("tally", "sides", "devices", "coming", "variables", "detours", "woken")
        assert all(within(old[key], new[key]) for key in kept if key in old)


@pytest.mark.parametrize("path", [*STORED, *sorted(RELEASE.glob("*.json"))], ids=lambda path: path.stem)
def test_every_stored_key_is_still_read(path):
    stored = json.loads(path.read_bytes())
    for key, text in stored.get("storage", stored).items():
        if key.startswith("story."):
            old = json.loads(text)
            new = encode(decode(Logbook, old, key) if key == "story.night" else read_save(text))
            assert within(old, {**new, "format": "lantern-ferry-save", "version": 1})


def test_a_field_can_be_renamed_and_keep_its_key():
    @dataclass
    class Renamed:
        lamps: int = field(metadata=stored_as("lanterns"))

    assert encode(decode(Renamed, {"lanterns": 3}, "")) == {"lanterns": 3}


@pytest.mark.slow
def test_a_part_under_way_finishes_on_its_own_edition_and_the_story_goes_on_in_todays():
    stored = json.loads((RELEASE / "stored/story-03-jump.json").read_bytes())
    slot = json.loads(stored["storage"]["story.slot-1"])
    state = json.loads(slot["checkpoint"]["state"]) | {"checkpoint": 0, "detours": [], "woken": []}
    slot["checkpoint"] |= {"edition": 1, "state": json.dumps(state)}
    player = reopened({**stored, "storage": {"story.slot-1": json.dumps(slot)}})
    assert (json.loads(player.recording())["edition"], player.state()["score"]) == (1, 30)
    crossing.play(player)
    player.until(lambda: player.scene.name == "rts")
    assert json.loads(player.recording())["edition"] == CURRENT_EDITION


@pytest.mark.slow
def test_a_game_that_its_new_wrote_passes_check_and_is_finished():
    pack = open_pack(RELEASE / "games/heron-post")
    assert [str(fault) for fault in faults(pack) if not isinstance(fault, ContentWarning)] == []
    assert play_campaign(pack=pack).finished
