"""A story is the same wherever it goes, and what a panel promises of it is what happens."""

import json
from dataclasses import replace

import pytest

from game.campaign.journey import Checkpoint
from game.campaign.progress import Leg, Place, Tally
from game.campaign.saves import MOST_REPLACED, Saves
from game.campaign.store import MemoryStorage, StorageError, Store
from game.tools.player import Player
from tests.app.test_nothing_lost import purses, stored, story, tap
from tests.app.test_story_saves import drop, hide, start_and_stroll
from tests.released.test_released_storage import RELEASE, storage_of

NEWER = json.dumps({"format": "lantern-ferry-save", "version": 99, "progress": "a long one"})


class SmallStorage(MemoryStorage):
    """As a browser's: one quota for all its keys."""

    room = 10**9

    def fill(self, spare=0):
        self.room = sum(map(len, self.texts.values())) + spare

    def write(self, key, text):
        if sum(map(len, {**self.texts, key: text}.values())) > self.room:
            raise StorageError("full")
        super().write(key, text)


def saves_in(storage):
    return Saves(Store(storage, "story"))


def said(player):
    return " ".join(player.host.announced[-1:])


@pytest.fixture(params=["story-09-jump", "story-07-rts"])
def midway(request):
    texts = json.loads((RELEASE / f"stored/{request.param}.json").read_bytes())["storage"]
    player = Player(storage=storage_of(texts), draw_every=50)
    player.host.date = 20280505
    return player, saves_in(player.host.storage).slot(1).save


def test_export_and_import_keep_the_part_under_way_and_the_date(midway):
    player, save = midway
    tap(player, "More", "Saves", "Slot 1", "Export save")
    elsewhere = Player(draw_every=50)
    elsewhere.host.date = 20290101
    drop(elsewhere, *player.host.files.popitem())
    tap(elsewhere, "Slot 2")
    assert saves_in(elsewhere.host.storage).slot(2).save == replace(save, serial=1)


@pytest.mark.slow
def test_the_pause_menu_exports_the_part_under_way(midway):
    player, _ = midway
    tap(player, "Continue")
    player.wait(1)
    hide(player)
    tap(player, "Export save")
    assert json.loads(player.host.files.popitem()[1])["checkpoint"]["state"] == player.scene.checkpoint()


def test_delete_and_restore_keep_the_part_under_way_and_the_date(midway):
    player, save = midway
    tap(player, "More", "Saves", "Slot 1", "Delete", "Delete it", "Restore a story")
    player.tap(*player.targets()[0].rect.center)
    tap(player, "Slot 3")
    saves = saves_in(player.host.storage)
    assert (saves.slot(3).save, saves.replaced()) == (replace(save, serial=1), [])


@pytest.mark.parametrize("labels", [("New game here", "Replace it"), ("Delete", "Delete it")])
def test_with_storage_full_a_story_is_erased_only_after_saying_so(labels):
    storage = SmallStorage()
    storage.texts.update(stored(story(1)).texts)
    storage.fill()
    player = Player(storage=storage, draw_every=50)
    tap(player, "More", "Saves", "Slot 1", *labels)
    assert player.text("slots.no_room") in said(player) and purses(player)[0] == 1
    tap(player, "Export save", "Erase it")
    assert player.host.files and purses(player)[0] != 1


def test_a_save_that_fits_is_not_blocked_by_its_previous_copy():
    saves = saves_in(storage := SmallStorage())
    saves.write(1, story(1))
    storage.fill()
    saves.write(1, story(2))
    assert saves.slot(1).progress.money == 2


def test_previous_copies_give_way_to_a_save():
    saves = saves_in(storage := SmallStorage())
    for money in (1, 2):
        saves.write(1, story(money))
    storage.fill()
    saves.write(1, story(2), checkpoint=Checkpoint(2, "far along"))
    assert saves.slot(1).save.checkpoint.state == "far along"


def played(minutes):
    return story(minutes, tally=Tally(60.0 * minutes))


@pytest.mark.parametrize(("minutes", "erased", "warning"), [(0, 0, "erase_warning"), (90, 10, "crowds_out")])
def test_one_delete_too_many_names_the_story_that_goes_for_good(minutes, erased, warning):
    saves = saves_in(storage := MemoryStorage())
    lengths = [60, 10, *range(20, 18 + MOST_REPLACED)]
    for length in lengths:
        saves.write(1, played(length))
        saves.replace(1)
    saves.write(1, played(minutes))
    player = Player(storage=storage, draw_every=50)
    tap(player, "More", "Saves", "Slot 1", "Delete")
    assert player.text(f"slots.{warning}") in said(player) and f"{erased} min" in said(player)
    tap(player, "Delete it")
    assert {each.progress.money for each in saves.replaced()} == {*lengths, minutes} - {erased}


def test_a_newer_games_save_can_be_deleted_and_restored():
    player = Player(storage=storage_of({"story.slot-1": NEWER}), draw_every=50)
    tap(
        player,
        "More",
        "Saves",
        "Slot 1",
        "Delete",
        "Delete it",
        "Restore a story",
        "Unreadable save",
        "Slot 2",
    )
    assert player.host.storage.texts["story.slot-2"] == NEWER


def test_a_story_kept_after_a_conflict_is_not_also_said_to_end():
    player = Player(draw_every=10)
    start_and_stroll(player)
    saves = saves_in(player.host.storage)
    saves.claim(1)
    saves.write(1, story(7))
    hide(player)
    tap(player, "Back to title")
    assert player.scene.name == "title" and len(saves.replaced()) == 1


@pytest.mark.parametrize("labels", [(), ("More", "Saves", "Slot 1")])
def test_continue_on_a_slot_that_another_tab_deleted_begins_nothing(labels):
    player = Player(storage=stored(story(1)), draw_every=50)
    tap(player, *labels)
    saves_in(player.host.storage).replace(1)
    tap(player, "Continue")
    assert (player.scene.name, purses(player)[0]) == ("title", None)
    assert player.text("slots.gone") in player.host.announced


@pytest.mark.parametrize(("again", "words"), [(False, "Crossing to Maple Bridge"), (True, "Maple Bridge")])
def test_a_slot_on_a_crossing_names_the_bank_that_it_leads_to(again, words):
    crossing = story(1, place=Place("field_market"), itinerary=(Leg("crossing", "market", again),))
    player = Player(storage=stored(crossing), draw_every=50)
    tap(player, "More", "Saves", "Slot 1")
    assert words in said(player) and said(player).count("Crossing") == words.count("Crossing")
