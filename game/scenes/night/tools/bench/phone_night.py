"""The seventh night of the Long Night at its fullest, on a slow phone."""

import json
import time
from collections.abc import Iterator
from statistics import median

from game.core.codec import encode
from game.core.edition import CURRENT_EDITION
from game.scenes.night.sim.logbook import Logbook
from game.scenes.night.sim.run import Run
from game.scenes.rts.sim.kinds import TICK_RATE
from game.scenes.rts.tools.bench.armies import SHARE
from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import PHONE, SECONDS, SLOW_PHONE, Rig
from game.tools.browser.measure import FrameCost, frame_cost

USES_HOT_CODE = True
LAST_NIGHT = Run(
    seed=7,
    leader="sky",
    nights=6,
    part="hold",
    army={"wisp": 36, "bell": 7, "spark": 12, "drum": 7},
    charms=("calling", "kindling", "hot_wind", "last_spark", "relit", "undertow", "lamplighter", "casks"),
    edition=CURRENT_EDITION,
)
"""With the charms that set off the most."""
ALL_ON_THE_FIELD = 25 * TICK_RATE


def measure(rig: Rig) -> Iterator[Measurement]:
    empty, paces, units = rig.empty_page_fps(PHONE, SLOW_PHONE), [], []
    logbook = json.dumps({"version": 1, **encode(Logbook().written(LAST_NIGHT, 0))})
    with rig.tab(PHONE, SLOW_PHONE) as tab:

        def run() -> FrameCost:
            tab.go("scene=title")
            tab.in_app(f"app._host.storage.write('story.night', {logbook!r})")
            tab.page.evaluate(f"location.hash = 'scene=night&seed={LAST_NIGHT.seed}'")
            tab.until(lambda state: state["scene"] == "rts", seconds=120)
            first = tab.until(lambda state: state["tick"] >= ALL_ON_THE_FIELD, seconds=300)
            start = time.monotonic()
            cost = frame_cost(tab, SECONDS)
            paces.append((tab.state()["tick"] - first["tick"]) / (time.monotonic() - start) / TICK_RATE)
            units.append(first["units"])
            return cost

        cost = rig.median_cost(run)
    yield Measurement("seventh night: units", median(units), "units")
    yield Measurement("seventh night: frames", 100 * cost.fps / empty, "%", at_least=SHARE)
    yield Measurement("seventh night: ticks, of real time", 100 * median(paces), "%", at_least=SHARE)
    yield Measurement("seventh night: script time a frame", cost.cpu_ms, "ms")
