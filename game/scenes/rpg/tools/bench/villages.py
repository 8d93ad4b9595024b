"""The longest frame as the story enters each of its maps for the first time, from another scene."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from statistics import median

from game.campaign.progress import Place, Progress
from game.content.library import Library
from game.content.packs import own_pack
from game.core.codec import encode
from game.scenes.night.load import load_rules
from game.scenes.rpg.load.story import StoryReader
from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import PHONE, Rig
from game.tools.browser.tab import Tab

LONGEST_MS = 100
FRAMES_INSIDE = 20
ENTER = """
import json
from game.campaign.progress import Progress
from game.scenes.rpg.request import Departed
from game.core.codec import decode
app.scene.exit = Departed(decode(Progress, json.loads({progress!r}), "progress"))
"""


def measure(rig: Rig) -> Iterator[Measurement]:
    """The story's first village comes first, and pays for the scene's code and data too."""
    library = Library(own_pack().vfs)
    start = StoryReader(library).beginning(seed=1)
    names = sorted(_story_maps(library), key=lambda name: name != start.place.map)
    runs = []
    for _ in range(rig.runs):
        with rig.tab(PHONE) as tab:
            runs.append([_longest_frame(rig, tab, replace(start, place=Place(name, ""))) for name in names])
    for name, times in zip(names, zip(*runs, strict=True), strict=True):
        yield Measurement(f"entering {name}", median(times), "ms", at_most=LONGEST_MS)


def _story_maps(library: Library) -> list[str]:
    """Those with people, the largest first, so that a village comes before its rooms as it does in play."""
    camps = {PurePosixPath(ground.camp).stem for ground in load_rules(library).grounds.values()}
    maps = {PurePosixPath(path).stem: library.map(path) for path in library.vfs.list("maps", ".tmx")}
    peopled = (name for name in maps if any(thing.kind == "npc" for thing in maps[name].objects))
    return sorted(set(peopled) - camps, key=lambda name: (-maps[name].width * maps[name].height, name))


def _longest_frame(rig: Rig, tab: Tab, progress: Progress) -> float:
    """By the thread's own clock, which other programs do not disturb."""
    rig.browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.in_app(ENTER.format(progress=json.dumps(encode(progress))))
    tab.until(lambda _: tab.in_app("app.scene.exit is None"))
    tab.frames(FRAMES_INSIDE)
    events = json.loads(rig.browser.stop_tracing())["traceEvents"]
    return (
        float(max(event.get("tdur", 0) for event in events if event["name"] == "FireAnimationFrame")) / 1000
    )
