"""The WebAssembly heap, which never shrinks, and so shows the most that was ever in use."""

from collections.abc import Iterator
from itertools import cycle, islice

from game.tools.bench.frames import SCENES
from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import LAPTOP, Rig, install_bots
from game.tools.browser.measure import heap_megabytes
from game.tools.browser.tab import Tab
from game.tools.errors import ToolError

FRAMES_A_SCENE = 30
CHANGES = 24
# The page's own game is ended first, so that only the bot's is in the heap.
PLAY_THE_CAMPAIGN = f"""
import gc, js, types
js.eval("requestAnimationFrame = () => {{}}")
for thing in gc.get_objects():
    if isinstance(thing, types.CoroutineType) and thing.__name__ == "launch":
        thing.close()
vars(app).clear()
gc.collect()
from game.tools.autoplay.campaign import FPS, FRAMES_A_PICTURE, Playthrough
from game.tools.player import Player
Playthrough(Player(size={LAPTOP}, fps=FPS, draw_every=FRAMES_A_PICTURE)).play().stuck
"""


def measure(rig: Rig) -> Iterator[Measurement]:
    """One run, since the same play asks for the same memory."""
    with rig.tab(LAPTOP) as tab:
        yield Measurement("heap at the title", heap_megabytes(tab), "MB")
        install_bots(tab)
        if stuck := tab.in_app(PLAY_THE_CAMPAIGN):
            raise ToolError(f"the bot did not finish the campaign in the page: {stuck}")
        yield Measurement("heap after a bot has played the campaign", heap_megabytes(tab), "MB", at_most=128)
    with rig.tab(LAPTOP) as tab:
        routes = [*(route for route, _ in SCENES.values()), "scene=rts&units=200&seed=1"]
        _change_scenes(tab, routes, 2 * len(routes))
        before = heap_megabytes(tab)
        _change_scenes(tab, routes, CHANGES)
        growth = heap_megabytes(tab) - before
        yield Measurement(f"growth over {CHANGES} changes of scene", growth, "MB", at_most=0)


def _change_scenes(tab: Tab, routes: list[str], count: int) -> None:
    for route in islice(cycle(routes), count):
        tab.go(route).frames(FRAMES_A_SCENE)
