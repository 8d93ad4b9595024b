"""The other scenes' frames on a slow phone, as a share of those that an empty page gets."""

from collections.abc import Callable, Iterator
from functools import partial

from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import PHONE, SECONDS, SLOW_PHONE, Rig, install_bots
from game.tools.browser.measure import frame_cost
from game.tools.browser.tab import Tab

SHARE = 98
WARM_UP_SECONDS = 1
# No route opens a fight, so a bot plays as far as the first, and the page takes over its scene.
FIND_A_FIGHT = """
from contextlib import suppress
from game.tools.autoplay.campaign import FPS, FRAMES_A_PICTURE, Playthrough
from game.tools.player import Player
class Found(Exception): pass
player = Player(fps=FPS, draw_every=FRAMES_A_PICTURE)
journey, watch = Playthrough(player), player.on_frame
def stop_at_a_fight():
    watch()
    if player.scene.name == "rpg" and player.scene.modes.name == "battle":
        raise Found
player.on_frame = stop_at_a_fight
with suppress(Found):
    raise RuntimeError(f"the bot met no fight: {journey.play().stuck}")
app._enter(player.scene)
"""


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
}


def measure(rig: Rig) -> Iterator[Measurement]:
    empty = rig.empty_page_fps(PHONE, SLOW_PHONE)

    def figures(scene: str, play: Callable[[Tab], None] | None) -> Iterator[Measurement]:
        tab.throttle(SLOW_PHONE)
        tab.wait(WARM_UP_SECONDS)
        cost = rig.median_cost(partial(frame_cost, tab, SECONDS, play))
        tab.throttle(1)
        yield Measurement(f"{scene}: frames", 100 * cost.fps / empty, "%", at_least=SHARE)
        yield Measurement(f"{scene}: script time a frame, not slowed", frame_cost(tab, 2, play).cpu_ms, "ms")

    with rig.tab(PHONE) as tab:
        for scene, (route, play) in SCENES.items():
            tab.go(route).wait(WARM_UP_SECONDS)
            while tab.state().get("mode") in ("dialogue", "script"):
                tab.key("Space")
            yield from figures(scene, play)
        install_bots(tab)
        tab.in_app(FIND_A_FIGHT)
        yield from figures("fight", None)
