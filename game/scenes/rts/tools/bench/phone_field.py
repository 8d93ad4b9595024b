"""A large mission's worth of units, on a slow phone."""

from collections.abc import Iterator

from game.scenes.rts.tools.bench.armies import battle
from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import PHONE, SLOW_PHONE, Rig

USES_HOT_CODE = True
UNITS = 600


def measure(rig: Rig) -> Iterator[Measurement]:
    empty = rig.empty_page_fps(PHONE, SLOW_PHONE)
    with rig.tab(PHONE, SLOW_PHONE) as tab:
        yield from battle(rig, tab, UNITS, empty)
