"""How large a battle the field can show, and whether its simulation keeps pace meanwhile."""

import time
from collections.abc import Iterator
from contextlib import closing

from playwright.sync_api import Browser

from game.scenes.rts.scene import FieldScene
from game.tools.bench.browser.frames import LAPTOP, SECONDS, empty_page_fps
from game.tools.bench.measurement import Measurement
from game.tools.browser.measure import frame_cost
from game.tools.browser.tab import Tab

LADDER = (500, 1000, 2000, 2500, 3000)
GOAL = 1000
SECONDS_TO_CLASH = 6


def measure(browser: Browser, url: str) -> Iterator[Measurement]:
    with closing(Tab(browser, url, LAPTOP, touch=False)) as tab:
        empty = empty_page_fps(tab)
        tab.open()
        for units in LADDER:
            tab.go(f"scene=rts&units={units}&seed=1").wait(SECONDS_TO_CLASH)
            first_tick, start = tab.state()["tick"], time.monotonic()
            cost = frame_cost(tab, SECONDS)
            pace = (tab.state()["tick"] - first_tick) / (time.monotonic() - start) / FieldScene.tick_rate
            goal = 95 if units <= GOAL else None
            yield Measurement(f"{units} units: frames", 100 * cost.fps / empty, "%", at_least=goal)
            yield Measurement(f"{units} units: ticks, of real time", 100 * pace, "%", at_least=goal)
            yield Measurement(f"{units} units: script time a frame", cost.cpu_ms, "ms")
