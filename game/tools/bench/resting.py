"""Processor time while the game waits for its player, as a share of a busy field's."""

from collections.abc import Iterator

from game.tools.bench.frames import FIND_A_FIGHT
from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import PHONE, SECONDS, Rig, install_bots
from game.tools.browser.measure import frame_cost

BUSY = "scene=rts&units=1000"
LEFT_ALONE = "app._resting.stir(app._host.now() - {seconds} * 1000)"


def measure(rig: Rig) -> Iterator[Measurement]:
    def shares(name: str) -> Iterator[Measurement]:
        for seconds in (10, 60):
            tab.in_app(LEFT_ALONE.format(seconds=seconds))
            share = 100 * frame_cost(tab, SECONDS).cpu_ms / busy
            yield Measurement(f"{name}, left for {seconds} s", share, "%", at_most=10)

    with rig.tab(PHONE) as tab:
        tab.go(BUSY).wait(6)
        busy = frame_cost(tab, SECONDS).cpu_ms
        yield Measurement("script time of a frame with 1,000 units", busy, "ms")
        tab.key("Escape")
        tab.wait(1)
        yield from shares("paused")
        tab.go("").wait(1)
        yield from shares("the title")
        install_bots(tab)
        tab.in_app(FIND_A_FIGHT)
        tab.wait(3)
        yield from shares("a fight")
