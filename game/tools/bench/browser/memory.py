"""The WebAssembly heap, which never shrinks, and so shows the most that was ever in use."""

from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice

from playwright.sync_api import Browser

from game.content.entries import entries
from game.content.library import Library
from game.content.packs import own_pack
from game.scenes.rts.load import mission_names
from game.tools.bench.browser.frames import LAPTOP, SCENES
from game.tools.bench.measurement import Measurement
from game.tools.browser.measure import heap_megabytes
from game.tools.browser.tab import Tab

FRAMES_A_SCENE = 30
CHANGES = 50


def measure(browser: Browser, url: str) -> Iterator[Measurement]:
    library = Library(own_pack().vfs)
    with closing(Tab(browser, url, LAPTOP).open()) as tab:
        yield Measurement("heap at the title", heap_megabytes(tab), "MB")
        for path in library.vfs.list("maps", ".tmx"):
            tab.in_app(f"from game.campaign.requests import Walk\napp.scene.exit = Walk(map={path!r})")
            _look_at(tab, "rpg")
        for name in entries(library, "crossings"):
            _look_at(tab.go(f"scene=jump&crossing={name}"), "jump")
        for name in mission_names(library):
            _look_at(tab.go(f"scene=rts&mission={name}"), "rts")
        yield Measurement(
            "heap after every map, crossing and mission", heap_megabytes(tab), "MB", at_most=192
        )

        routes = [route for route, _ in SCENES.values()]
        _change_scenes(tab, routes, len(routes))
        before = heap_megabytes(tab)
        _change_scenes(tab, routes, CHANGES)
        yield Measurement(
            f"growth over {CHANGES} more scene changes", heap_megabytes(tab) - before, "MB", at_most=0
        )


def _look_at(tab: Tab, scene: str) -> None:
    tab.frames(FRAMES_A_SCENE)
    tab.until(lambda state: state["scene"] == scene, seconds=1)


def _change_scenes(tab: Tab, routes: list[str], count: int) -> None:
    for route in islice(cycle(routes), count):
        tab.go(route).frames(FRAMES_A_SCENE)
