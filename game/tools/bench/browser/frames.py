"""Each scene's frames, while it is played, as a share of those that an empty page gets."""

from collections.abc import Callable, Iterator
from contextlib import closing

from playwright.sync_api import Browser

from game.tools.bench.measurement import Measurement
from game.tools.browser.measure import frame_cost
from game.tools.browser.tab import Tab

SECONDS = 6
WARM_UP_SECONDS = 2
PHONE, LAPTOP = (390, 844), (1280, 720)
CONDITIONS = ((PHONE, 1), (PHONE, 4), (LAPTOP, 1))
"""A window, and how many times the processor is slowed."""


def walk(tab: Tab) -> None:
    for x, y in ((70, 470), (320, 330)):
        tab.tap(x, y)
        tab.wait(0.4)


def jump(tab: Tab) -> None:
    state = tab.state()
    if state["status"] == "idle":
        tab.press(195, 400, state["hold_ms"])
    tab.wait(0.2)


SCENES: dict[str, tuple[str, Callable[[Tab], None] | None]] = {
    "title": ("", None),
    "RPG": ("scene=rpg", walk),
    "jump": ("scene=jump&seed=7", jump),
    "200-unit field": ("scene=rts&units=200&seed=1", None),
}


def empty_page_fps(tab: Tab) -> float:
    tab.page.goto("about:blank")
    return frame_cost(tab, 2).fps


def measure(browser: Browser, url: str) -> Iterator[Measurement]:
    for size, slowed in CONDITIONS:
        with closing(Tab(browser, url, size)) as tab:
            tab.throttle(slowed)
            empty = empty_page_fps(tab)
            tab.open().throttle(slowed)
            for scene, (route, play) in SCENES.items():
                tab.go(route).wait(WARM_UP_SECONDS)
                while tab.state().get("mode") in ("dialogue", "script"):
                    tab.key("Space")
                cost = frame_cost(tab, SECONDS, play)
                name = f"{scene}, {size[0]}x{size[1]}" + (f", slowed {slowed}x" if slowed > 1 else "")
                yield Measurement(f"{name}: frames", 100 * cost.fps / empty, "%", at_least=95)
                if slowed == 1:
                    yield Measurement(f"{name}: script time a frame", cost.cpu_ms, "ms")
