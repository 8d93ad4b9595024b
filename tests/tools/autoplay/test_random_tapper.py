"""A cat on the screen, from saves that format version 1 wrote in each chapter."""

from itertools import cycle
from pathlib import Path

import pytest

from game.campaign.storage import MemoryStorage
from game.core.geometry import Point
from game.tools.player import Player
from game.ui.input import Away, Pointer, Secondary, Wheel

SAVES = Path(__file__).parents[2] / "campaign" / "fixtures" / "journey-v1"
TICKS_A_SAVE = 10_000
SIZES = [(390, 844), (844, 390), (1280, 720), (320, 480)]
KEYS = ["up", "down", "left", "right", "space", "enter", "escape", "tab", "1", "2", "3", "4", "a", "h", "i"]


def paw(player):
    rng, host = player.rng, player.host
    width, height = host.viewport().size
    here, there = (Point(rng.uniform(0, width), rng.uniform(0, height)) for _ in range(2))
    avoided = player.text("pause.open"), player.text("pause.leave")
    targets = [target for target in player.targets() if target.label not in avoided]
    roll = rng.below(100)
    if roll < 40 and targets:
        player.tap(*rng.choice(targets).rect.center)
    elif roll < 70:
        player.press(*here, rng.choice((40, 90, 400, 700, 1100)))
    elif roll < 80:
        player.drag(here, there, hold=rng.chance(0.4))
    elif roll < 92:
        player.key(rng.choice(KEYS), rng.choice((50, 600)))
    elif roll < 99:
        now = host.time
        pinch = [Pointer("down", here, now, 1), Pointer("down", there, now, 2), Pointer("move", here, now, 2)]
        pinch += [Pointer("cancel", here, now + 50, 1), Pointer("up", there, now + 60, 2)]
        others = [Wheel(here, rng.uniform(-3, 3), now)], [Secondary(here, now)], [Away(rng.chance(0.3), now)]
        host.post(*rng.choice((pinch, *others)))
    else:
        host.resize(rng.choice(SIZES))
    player.wait(rng.uniform(0.1, 1.5))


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
