"""A large battle in the desktop's window, by processor time, so that it needs no display."""

import time
from collections.abc import Iterator

from game.tools.api import Player
from game.tools.bench.measurement import Measurement

UNITS, FPS, SECONDS = 5000, 60, 3


def measure() -> Iterator[Measurement]:
    player = Player(f"scene=rts&units={UNITS}&seed=1", size=(1280, 720), fps=FPS, draw_every=FPS)
    player.wait(6)
    costs = []
    for _ in range(SECONDS * FPS):
        start = time.process_time()
        player.host.time += 1000 / FPS
        player.app.update()
        player.app.draw()
        costs.append(time.process_time() - start)
    share = 100 * len(costs) / sum(max(1, cost * FPS) for cost in costs)
    yield Measurement(f"{UNITS} units: frames", share, "%", at_least=95)
