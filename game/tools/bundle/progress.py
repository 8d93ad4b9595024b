"""One bar for a build's long steps, with the time left. Each step weighs what it usually takes."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from tqdm import tqdm

TICK_SECONDS = 0.5
NEARLY = 0.95
"""Where a step that is measured by the clock waits, if it takes longer than usual."""


@dataclass
class BuildStep:
    entry: str
    """How the name of the cache entry that it fills begins."""
    what: str
    megabytes: float
    """What it downloads."""
    seconds: float
    """Its usual time, on two cores and a fast line."""
    done: float = 0.0
    is_reported: bool = False


_planned: list[BuildStep] = []
_running: list[BuildStep] = []
"""The innermost last, since one entry may need another to fill it."""


@contextmanager
def showing(steps: Sequence[BuildStep]) -> Iterator[None]:
    """The bar is drawn only on a terminal. A log has the steps' own lines."""
    layout = "{percentage:3.0f}% |{bar}| {remaining} left{desc}"
    total, over = sum(step.seconds for step in steps), threading.Event()
    bar = tqdm(total=total, bar_format=layout, file=sys.stderr, disable=None, leave=False, smoothing=0)

    def draw() -> None:
        while not over.wait(TICK_SECONDS):
            for step in _running[-1:]:
                if not step.is_reported:
                    step.done = min(step.done + TICK_SECONDS / step.seconds, NEARLY)
                bar.set_description_str(f": {step.what}", refresh=False)
            bar.n = sum(step.done * step.seconds for step in steps)
            bar.refresh()

    _planned[:] = steps
    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    try:
        yield
    finally:
        over.set()
        drawer.join()
        bar.close()
        _planned.clear()


@contextmanager
def filling(entry: str) -> Iterator[None]:
    step = next((step for step in _planned if entry.startswith(step.entry)), None)
    if step is None:
        yield
        return
    _running.append(step)
    try:
        yield
        step.done = 1.0
    finally:
        _running.pop()


def report(share: float) -> None:
    """How much of the running step is done, from one that knows better than the clock. It never goes back."""
    for step in _running[-1:]:
        step.done, step.is_reported = max(step.done, share), True
