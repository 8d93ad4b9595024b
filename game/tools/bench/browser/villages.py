"""The longest frame on entering each of the story's maps for the first time."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from statistics import median

from game.content.library import Library
from game.content.packs import own_pack
from game.scenes.rpg.load.story import npc_objects
from game.tools.bench.browser.rig import PHONE, Rig
from game.tools.bench.measurement import Measurement
from game.tools.browser.tab import Tab

LONGEST_MS = 100
SECONDS_AT_THE_TITLE = 2
FRAMES_INSIDE = 20
ENTER = "from game.campaign.requests import Walk\napp.scene.exit = Walk(map={path!r})"
TIME_FRAMES = """() => {
    const next = window.requestAnimationFrame;
    window.requestAnimationFrame = (play) => next((stamp) => {
        const start = performance.now();
        play(stamp);
        window.longestFrame = Math.max(window.longestFrame, performance.now() - start);
    });
}"""


def measure(rig: Rig) -> Iterator[Measurement]:
    library = Library(own_pack().vfs)
    paths = [path for path in library.vfs.list("maps", ".tmx") if npc_objects(library.map(path))]
    runs = []
    for _ in range(rig.runs):
        with rig.tab(PHONE) as tab:
            tab.page.evaluate(TIME_FRAMES)
            tab.wait(SECONDS_AT_THE_TITLE)
            runs.append([_longest_frame_entering(tab, path) for path in paths])
    for path, times in zip(paths, zip(*runs, strict=True), strict=True):
        yield Measurement(f"entering {PurePosixPath(path).stem}", median(times), "ms", at_most=LONGEST_MS)


def _longest_frame_entering(tab: Tab, path: str) -> float:
    tab.page.evaluate("window.longestFrame = 0")
    tab.in_app(ENTER.format(path=path))
    tab.until(lambda _: tab.in_app("app.scene.exit is None"))
    tab.frames(FRAMES_INSIDE)
    return float(tab.page.evaluate("longestFrame"))
