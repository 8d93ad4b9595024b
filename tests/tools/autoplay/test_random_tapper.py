"""A cat on the screen, from saves that format version 1 wrote in each chapter."""

from itertools import cycle
from pathlib import Path

import pytest

from game.campaign.store import MemoryStorage
from game.tools.player import Player
from tests.tools.autoplay.pawing import paw

SAVES = Path(__file__).parents[2] / "campaign" / "fixtures" / "journey-v1"
TICKS_A_SAVE = 10_000


def tap_at_random(player):
    """Until the title, or for long enough. Returns the ticks that were played."""
    ticks = 0
    while ticks < TICKS_A_SAVE and player.scene.name != "title":
        before = player.state()["tick"]
        paw(player)
        ticks += max(0, player.state()["tick"] - before)
    assert not player.target(player.text("ui.ok")), player.host.announced[-1]
    return ticks


@pytest.mark.slow
@pytest.mark.parametrize("chapter", range(1, 6))
@pytest.mark.parametrize("least_ticks", [10_000, pytest.param(100_000, marks=pytest.mark.soak)])
def test_random_taps_raise_nothing(chapter, least_ticks):
    storage = MemoryStorage()
    player = Player(fps=10, storage=storage, seed=chapter, draw_every=23)
    saves, ticks = cycle(sorted(SAVES.glob(f"{chapter}-*.json"))), 0
    while ticks < least_ticks:
        storage.write("story.slot-1", next(saves).read_text())
        player.restart()
        player.tap_target(player.text("title.continue"))
        assert player.scene.name != "title", player.host.announced[-1]
        ticks += tap_at_random(player)
