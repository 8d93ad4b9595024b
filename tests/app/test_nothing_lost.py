"""Slots, tabs, imports, packs and links: none of them may cost the player a story."""

import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from game.campaign.profile import Profile
from game.campaign.progress import Leg, Member, Place, Progress
from game.campaign.saves import Save, Saves, write_save
from game.campaign.store import MemoryStorage, Store
from game.scenes.jump.request import Jump
from game.tools.player import Player
from game.ui.input import RouteChanged, StorageChanged
from tests.app.test_story_saves import DeniedStorage, drop, hide, start_and_stroll

ROOT = Path(__file__).parents[2]


def story(money, **changes):
    return replace(
        Progress((Member("sky"), Member("wick")), Place("market", "start"), money=money), **changes
    )


def stored(*stories):
    storage = MemoryStorage()
    for number, progress in enumerate(stories, 1):
        Saves(Store(storage, "story")).write(number, progress, 20261100 + number)
    return storage


def purses(player):
    return [
        slot.save and slot.save.progress.money for slot in Saves(Store(player.host.storage, "story")).slots()
    ]


def tap(player, *labels):
    for label in labels:
        player.wait(0.6)
        player.tap_target(label)


def zipped(folder):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in folder.rglob("*.*"):
            archive.write(path, path.relative_to(folder))
    return data.getvalue()


@pytest.fixture
def full():
    return Player(storage=stored(story(1), story(2), story(3)), draw_every=10)


def test_a_slot_shows_its_place_party_and_date(full):
    tap(full, "More", "Saves", "Slot 2")
    assert all(words in full.host.announced[-1] for words in ("Reed Market", "Sky, Wick", "2026-11-02"))


@pytest.mark.slow
@pytest.mark.parametrize("labels", [("Delete", "Delete it"), ("New game here", "Replace it")])
def test_a_deleted_or_replaced_story_can_be_restored(full, labels):
    tap(full, "More", "Saves", "Slot 2", *labels)
    assert 2 not in purses(full)
    full.restart()
    tap(full, "More", "Saves", "Restore a story", "Reed Market", "Slot 3", "Replace it")
    assert purses(full)[2] == 2
    assert [save.progress.money for save in full.services.saves.replaced()] == [3]


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [
        {"place": Place("atlantis")},
        {"party": (Member("nobody"),)},
        {"itinerary": (Leg("crossing", "landing"), Leg("field", "atlantis"))},
        {"itinerary": (Leg("crossing", "landing"),), "place": Place("atlantis")},
        {"itinerary": (Leg("balloon", "up"),)},
    ],
)
def test_an_import_that_would_not_open_is_refused_before_a_slot_is_offered(full, changes):
    before = dict(full.host.storage.texts)
    drop(full, "other.json", write_save(Save(story(9, **changes))).encode())
    assert full.app.ui.notices and not full.target("Slot 1")
    assert full.host.storage.texts == before


@pytest.mark.parametrize("text", ["{", '{"format": "lantern-ferry-save", "version": 1, "progress": 3}'])
def test_a_parsers_words_stay_out_of_sight(text):
    player = Player()
    player.host.storage.texts["story.slot-1"] = text
    drop(player, "save.json", text.encode())
    tap(player, "More", "Saves")
    said = " ".join(player.host.announced)
    assert said.count("damaged") == 2 and not any(
        word in said for word in ("Expecting", "column", "should be")
    )


def test_continue_opens_the_slot_last_played_although_nothing_in_it_changed():
    player = Player(storage=stored(story(1, itinerary=(Leg("crossing", "market"),)), story(2)), draw_every=10)
    tap(player, "More", "Saves", "Slot 1", "Continue")
    player.restart()
    tap(player, "Continue")
    assert player.scene.name == "jump"


def test_a_slot_filled_by_another_tab_is_not_taken_for_empty():
    player = Player(draw_every=10)
    tap(player, "More", "Saves", "Slot 1")
    Saves(Store(player.host.storage, "story")).write(1, story(7))
    tap(player, "New game here")
    assert player.target("Keep it") and purses(player)[0] == 7


def test_the_title_offers_a_story_that_another_tab_begins():
    player = Player()
    Saves(Store(player.host.storage, "story")).write(1, story(7))
    player.host.post(StorageChanged("story.slot-1", player.host.time))
    player.frame()
    assert player.target("Continue")


def test_two_tabs_keep_each_others_settings():
    storage = MemoryStorage()
    one, other = (Profile(storage, "profile", pytest.fail) for _ in range(2))
    one.change(music=0.1)
    other.change(assist=True)
    one.record("jump", 5)
    settings = Profile(storage, "profile", pytest.fail).settings
    assert (settings.music, settings.assist) == (0.1, True)


def test_the_tab_that_loses_a_slot_keeps_its_story():
    player = Player(draw_every=10)
    start_and_stroll(player)
    saves = Saves(Store(player.host.storage, "story"))
    saves.claim(1)
    saves.write(1, story(7))
    for _ in range(2):
        player.key("left", 300)
        hide(player)
        tap(player, "Resume")
    hide(player)
    assert purses(player)[0] == 7
    assert [save.progress for save in saves.replaced()] == [player.scene.sim.saved()]


def test_a_file_or_link_asks_before_it_ends_a_story_that_is_not_saved():
    player = Player(storage=DeniedStorage(), draw_every=10)
    start_and_stroll(player)
    drop(player, "save.json", write_save(Save(story(1))).encode())
    assert player.scene.name == "rpg" and player.target("Leave anyway")
    player.host.post(RouteChanged("scene=jump", player.host.time))
    tap(player, "Leave anyway")
    assert player.scene.name == "jump"


def test_the_results_can_be_seen_again():
    player = Player(storage=stored(story(1, flags=frozenset({"ended"})), story(2)), draw_every=10)
    before = dict(player.host.storage.texts)
    tap(player, "More", "Saves", "Slot 2")
    assert not player.target("See the results")
    tap(player, "Close", "Slot 1", "See the results", "Save picture", "Back to title")
    assert player.host.files["lantern-ferry.png"].startswith(b"\x89PNG")
    assert player.target("Continue") and player.host.storage.texts == before


def test_a_route_leaves_the_address_at_the_title():
    player = Player(Jump(seed=7), draw_every=10)
    player.host._route = "scene=jump&seed=7"
    tap(player, "Pause", "Back to title")
    assert player.host.route() == ""


@pytest.mark.slow
def test_a_pack_of_new_maps_is_named_remembered_and_keeps_its_progress(full):
    drop(full, "garden.zip", zipped(ROOT / "docs/example_pack"))
    start = full.state()["leader"]
    full.key("left", 300)
    full.wait(0.5)
    leader = full.state()["leader"]
    hide(full)
    full.restart()
    full.frame()
    assert full.state()["pack"] == "garden"
    tap(full, "Continue")
    assert full.state()["leader"] == leader != start
    tap(full, "Pause", "Back to title", "Back to Lantern Ferry")
    full.restart()
    full.frame()
    assert (full.state()["pack"], purses(full)) == ("", [1, 2, 3])
    tap(full, "More", "Packs", "garden", "More", "Packs", "Forget garden")
    assert full.state()["pack"] == "garden" and not full.target("garden")
    assert json.loads(full.host.storage.texts["packs"])["packs"] == []


def test_a_remembered_pack_that_has_gone_is_named(full):
    drop(full, "garden.zip", zipped(ROOT / "docs/example_pack"))
    full.host.kept.clear()
    full.restart()
    full.frame()
    assert full.state()["pack"] == "" and "garden.zip" in full.app.ui.notices[0]
