"""How large a battle a laptop can show, and whether its simulation keeps pace meanwhile."""

import time
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from game.scenes.rts.sim.kinds import TICK_RATE
from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import LAPTOP, SECONDS, Rig
from game.tools.browser.measure import FrameCost, frame_cost
from game.tools.browser.tab import Tab

USES_HOT_CODE = True
MONITOR = (1920, 1080)
GOAL, SHARE = 5000, 95
LARGER, SMALLER = (6000, 7500, 10000), (4000, 3000, 2500, 2000, 1000)
TICKS_TO_CLASH = 6 * TICK_RATE


def measure(rig: Rig) -> Iterator[Measurement]:
    """From the goal it climbs until a size fails, or descends until one holds, with one run for each."""
    empty = rig.empty_page_fps(LAPTOP)
    with rig.tab(LAPTOP) as tab:
        yield from (figures := battle(rig, tab, GOAL, empty))
        held = all(figure.met for figure in figures)
        for units in LARGER if held else SMALLER:
            figures = battle(replace(rig, runs=1), tab, units, empty)
            yield from (replace(figure, at_least=None) for figure in figures)
            if all(figure.met for figure in figures) != held:
                break
    with rig.tab(MONITOR) as tab:
        figures = battle(rig, tab, LARGER[-1], rig.empty_page_fps(MONITOR))
        yield from (replace(each, name=f"at 1920×1080, {each.name}") for each in figures)


def battle(rig: Rig, tab: Tab, units: int, empty_fps: float) -> list[Measurement]:
    paces = []

    def run() -> FrameCost:
        tab.go(f"scene=rts&units={units}&seed=1")
        first_tick = tab.until(lambda state: state["tick"] >= TICKS_TO_CLASH, seconds=120)["tick"]
        start = time.monotonic()
        cost = frame_cost(tab, SECONDS)
        paces.append((tab.state()["tick"] - first_tick) / (time.monotonic() - start) / TICK_RATE)
        return cost

    cost = rig.median_cost(run)
    return [
        Measurement(f"{units} units: frames", 100 * cost.fps / empty_fps, "%", at_least=SHARE),
        Measurement(f"{units} units: ticks, of real time", 100 * median(paces), "%", at_least=SHARE),
        Measurement(f"{units} units: script time a frame", cost.cpu_ms, "ms"),
    ]
