"""Replays made with releases. Never re-record one: a change that breaks them belongs in an edition."""

from pathlib import Path

import pytest

from game.app.catalogue import run_replay
from game.content.editions import at_edition
from game.content.library import Library
from game.content.packs import own_pack
from game.core.replay import Replay

REPLAYS = sorted((Path(__file__).parent / "replays").glob("*.json"))


@pytest.fixture(scope="module")
def library():
    return Library(at_edition(own_pack().vfs, 1))


def marked(path):
    return pytest.param(
        path,
        id=path.stem,
        marks=[pytest.mark.slow] if "rts" in path.name and path.stat().st_size > 3000 else [],
    )


@pytest.mark.slow
@pytest.mark.parametrize("path", [marked(path) for path in REPLAYS])
def test_a_released_replay_gives_its_digest(path, library):
    replay = Replay.from_json(path.read_bytes())
    assert run_replay(replay, library) == replay.digest
