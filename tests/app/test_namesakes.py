"""Packs with one name and no id."""

import shutil
from pathlib import Path

import pytest

from game.app.namesakes import told_apart
from game.campaign.progress import Member, Place, Progress
from game.campaign.saves import Saves
from game.campaign.store import MemoryStorage, Store
from game.content.packs import open_pack, open_zip
from game.tools.bundle.archives import read_folder, zipped
from game.tools.player import Player

PACKS = Path(__file__).parents[1] / "making/faults/save_collision"


@pytest.fixture
def folders(tmp_path):
    return [shutil.copytree(PACKS / name, tmp_path / name) / "game" for name in ("one", "two")]


def as_zip(folder, name="game.zip"):
    return open_zip(name, zipped(read_folder(folder)))


@pytest.mark.parametrize("opened", [open_pack, as_zip])
def test_each_has_its_own_saves(folders, opened):
    storage = MemoryStorage()
    for folder in folders:
        player = Player(pack=opened(folder), storage=storage)
        assert not player.target("Continue")
        player.tap_target("New Game")
        player.wait(1)
    for folder, name in zip(folders, ("garden", "yard"), strict=True):
        player = Player(pack=opened(folder), storage=storage)
        player.tap_target("Continue")
        player.wait(1)
        assert player.state()["map"] == name


def test_a_pack_that_is_edited_moved_zipped_or_downloaded_again_is_the_same_pack(folders, tmp_path):
    storage, (one, two) = MemoryStorage(), folders
    told_apart(open_pack(one), storage)
    first = told_apart(open_pack(two), storage).id
    (two / "maps/yard.tmx").rename(two / "maps/court.tmx")
    ids = [told_apart(open_pack(two), storage).id]
    shutil.copy(two / "maps/court.tmx", two / "maps/more.tmx")
    moved = two.parent.rename(tmp_path / "three") / "game"
    ids += [told_apart(pack, storage).id for pack in (open_pack(moved), as_zip(moved, "game (1).zip"))]
    assert ids == [first] * 3


def test_folders_side_by_side_are_two_packs_though_their_files_are_named_alike(folders, tmp_path):
    storage, other = MemoryStorage(), shutil.copytree(folders[0], tmp_path / "other/game")
    shutil.copy(folders[1] / "maps/yard.tmx", other / "maps/garden.tmx")
    shutil.copy(folders[1] / "data/story.plist", other / "data/story.plist")
    first, second, again = (
        told_apart(open_pack(each), storage).id for each in (folders[0], other, folders[0])
    )
    assert first == again != second


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("saved", [("garden",), ("garden", "yard")])
def test_saves_from_when_they_shared_are_found_by_the_pack_that_made_them(folders, order, saved):
    storage = MemoryStorage()
    for slot, name in enumerate(saved, 1):
        Saves(Store(storage, f"pack-{open_pack(folders[0]).id}")).write(
            slot, Progress((Member("sky"),), Place(name))
        )
    for folder, name in list(zip(folders, ("garden", "yard"), strict=True))[::order] * 2:
        slots = Saves(Store(storage, f"pack-{told_apart(open_pack(folder), storage).id}")).slots()
        found = [slot.save.progress.place.map for slot in slots if slot.save]
        assert name in found if name in saved else not found
