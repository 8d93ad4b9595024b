from pathlib import Path

import pytest

from game.campaign.profile import Profile, Settings
from game.campaign.store import MemoryStorage


def profile(storage):
    return Profile(storage, "profile", pytest.fail)


def test_a_profile_of_version_1_opens_whole():
    storage = MemoryStorage()
    storage.write("profile", (Path(__file__).parent / "fixtures" / "profile-v1.json").read_text())
    assert profile(storage).settings == Settings(music=0.3, effects=1.0, reduced_motion=True, assist=True)
    assert profile(storage).best("endless") == 120


def test_only_a_higher_score_is_a_best():
    scores = profile(MemoryStorage())
    assert [scores.record("endless", score) for score in (5, 5, 3, 6)] == [True, False, False, True]


def test_a_best_set_in_another_tab_is_not_lost():
    storage = MemoryStorage()
    first, second = profile(storage), profile(storage)
    first.record("endless", 50)
    second.change(music=0.1)
    assert (profile(storage).best("endless"), profile(storage).settings.music) == (50, 0.1)


def test_an_unreadable_profile_is_set_aside_rather_than_replaced():
    storage = MemoryStorage()
    storage.write("profile", '{"version": 99}')
    profile(storage).change(assist=True)
    assert storage.read("profile.unread") == '{"version": 99}'
