import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaign.progress import Leg, Member, Place, Progress, Tally
from game.campaign.saves import VERSION, Save, Saves, read_save, write_save
from game.campaign.store import MemoryStorage, SaveError, StorageError, Store
from game.core.geometry import Point

FIXTURES = Path(__file__).parent / "fixtures"
STORY = Progress(
    party=(Member("sky", 3, 12, 4, 1, {"weapon": "oar"}), Member("wick"), Member("orla", 2)),
    place=Place("maps/market.tmx", position=Point(312.5, 408.0), facing="left"),
    flags=frozenset({"has_flame", "orla_joined"}),
    bag={"dumpling": 2},
    money=57,
    itinerary=(Leg("crossing", "market"), Leg("field", "hold")),
    bonus=0.25,
    survivors={"herd": 11},
    tally=Tally(612.5, 14, 3, 1, 1, 2),
    seed=9,
)


def saved(storage, *amounts, slot=1):
    saves = Saves(Store(storage, "story"))
    saves.claim(slot)
    for money in amounts:
        saves.write(slot, replace(STORY, money=money))
    return saves


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_save_of_every_version_opens_whole(version):
    assert read_save((FIXTURES / f"save-v{version}.json").read_bytes()).progress == STORY


def test_the_latest_slot_is_the_one_last_written():
    storage = MemoryStorage()
    saved(storage, 1, slot=3)
    assert saved(storage, 2, slot=2).latest().number == 2


def test_a_damaged_save_falls_back_to_the_previous_copy_and_is_kept():
    storage = MemoryStorage()
    saves = saved(storage, 1, 2)
    storage.texts["story.slot-1"] = damaged = storage.texts["story.slot-1"][:40]
    slot = saves.slot(1)
    assert (slot.error.trouble, slot.save.progress.money) == ("corrupt", 1)
    saved(storage, 3)
    assert damaged in storage.texts.values()


def test_a_newer_save_is_explained_and_not_offered():
    storage = MemoryStorage()
    saves = saved(storage, 1, 2)
    storage.texts["story.slot-1"] = json.dumps({"format": "lantern-ferry-save", "version": VERSION + 1})
    assert (saves.slot(1).error.trouble, saves.latest()) == ("newer", None)


def test_a_tab_does_not_overwrite_what_another_has_saved():
    storage = MemoryStorage()
    first = saved(storage, 1)
    second = saved(storage, 2)
    with pytest.raises(SaveError) as caught:
        first.write(1, STORY)
    assert (caught.value.trouble, second.slot(1).save.progress.money) == ("conflict", 2)


def test_full_storage_leaves_the_last_save(monkeypatch):
    storage = MemoryStorage()
    saves = saved(storage, 1)

    def refuse(key, text):
        raise StorageError("full")

    monkeypatch.setattr(storage, "write", refuse)
    with pytest.raises(SaveError, match="full"):
        saves.write(1, STORY)
    assert saves.slot(1).save.progress.money == 1


@given(st.data())
def test_a_mutated_save_opens_or_is_refused(data):
    text = write_save(Save(STORY))
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.sampled_from(["", "null", "[]", "{}", '"', "-1", "1e999", "\0"]))
    try:
        assert read_save(text[:start] + patch + text[start + data.draw(st.integers(0, 9)) :]).progress.party
    except SaveError as error:
        assert error.trouble in ("corrupt", "newer")
