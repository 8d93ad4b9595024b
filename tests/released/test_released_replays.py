"""Replays made with releases. Never re-record one: a change that breaks them belongs in an edition."""

from functools import cache
from pathlib import Path

import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.core.replay import Replay
from game.files.editions import at_edition
from game.plugins import run_replay

HERE = Path(__file__).parent
REPLAYS = sorted(HERE.glob("replays/*.json"))
SECOND_RELEASE = sorted(HERE.glob("300019f/replays/*.json"))
LONG_FIELDS = ("night-07", "night-10", "night-16", "night-19", "story-07", "story-17", "story-22")


@cache
def library(edition):
    return Library(at_edition(own_pack().vfs, edition))


def marked(path):
    return pytest.param(path, id=path.stem, marks=[pytest.mark.soak] * path.name.startswith(LONG_FIELDS))


@pytest.mark.slow
@pytest.mark.parametrize("path", [marked(path) for path in REPLAYS + SECOND_RELEASE])
def test_a_released_replay_gives_its_digest(path):
    replay = Replay.from_json(path.read_bytes())
    assert run_replay(replay, library(replay.edition)) == replay.digest
