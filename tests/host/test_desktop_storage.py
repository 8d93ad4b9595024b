import os
import sys
from dataclasses import replace
from itertools import count

import pytest

from game.campaign.progress import Member, Place, Progress
from game.campaign.saves import Saves
from game.campaign.store import StorageError, Store
from game.host.desktop.storage import FileStorage

STORY = Progress((Member("sky"),), Place("maps/landing.tmx"), money=1)
FILE_CALLS = {"open", "write", "flush", "fsync", "replace", "__exit__"}


def save_and_die(folder, fatal_step):
    """In a child process, die just before or just after one of the file operations of a save."""
    saves, steps = Saves(Store(FileStorage(folder), "story")), count()
    saves.claim(1)

    def watch(frame, event, function):
        if event.startswith("c_") and function.__name__ in FILE_CALLS and next(steps) == fatal_step:
            os._exit(9)

    sys.setprofile(watch)
    saves.write(1, replace(STORY, money=2))
    os._exit(0)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_dying_at_any_point_of_a_save_leaves_one_that_opens(tmp_path):
    found = set()
    for step in count():
        saves = Saves(Store(FileStorage(tmp_path / str(step)), "story"))
        saves.write(1, STORY)
        if (child := os.fork()) == 0:
            save_and_die(tmp_path / str(step), step)
        if os.waitpid(child, 0)[1] == 0:
            break
        assert saves.slot(1).error is None
        found.add(saves.slot(1).save.progress.money)
    assert found == {1, 2}


def test_bytes_that_are_not_text_are_copied_exactly(tmp_path):
    (tmp_path / "a.json").write_bytes(b"\xff\r\n\0")
    storage = FileStorage(tmp_path)
    storage.write("b", storage.read("a"))
    assert (tmp_path / "b.json").read_bytes() == b"\xff\r\n\0"


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(StorageError, match="taken"):
        FileStorage(tmp_path / "taken").write("a", "text")
