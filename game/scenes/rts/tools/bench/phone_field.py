"""A large mission's worth of units, on a slow phone."""

from collections.abc import Iterator
from dataclasses import replace

from game.scenes.rts.tools.bench.armies import battle
from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import PHONE, SLOW_PHONE, Rig

USES_HOT_CODE = True
UNITS, MORE_UNITS, SLOWER_PHONE = 600, 1000, 6


def measure(rig: Rig) -> Iterator[Measurement]:
    empty = rig.empty_page_fps(PHONE, SLOW_PHONE)
    with rig.tab(PHONE, SLOW_PHONE) as tab:
        yield from battle(rig, tab, UNITS, empty)
        tab.throttle(SLOWER_PHONE)
        figures = battle(rig, tab, MORE_UNITS, rig.empty_page_fps(PHONE, SLOWER_PHONE))
        yield from (replace(each, name=f"slowed {SLOWER_PHONE} times, {each.name}") for each in figures)
