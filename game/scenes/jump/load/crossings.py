"""Reads crossings from data, and builds those that a plan asks for."""

from dataclasses import dataclass
from functools import partial

from game.content.entries import load_one
from game.content.library import Library
from game.formats.record import Record
from game.scenes.jump.load.scenery import MOST_MEDALS, load_scenery
from game.scenes.jump.load.stones import MOST_STONES, read_stones
from game.scenes.jump.request import CrossingPlan
from game.scenes.jump.sim.blocks import Stone
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.planned import planned_course
from game.scenes.jump.view.scenery import Scenery

KEYS = (
    "title",
    "river",
    "music",
    "aimed_jumps",
    "finale",
    "beacon",
    "stones",
    "centres",
    "follows",
    "medals",
)


@dataclass(frozen=True)
class Crossing:
    title: str
    river: str
    music: str
    aimed_jumps: int
    """How many jumps, from the start, show their arc."""
    course: Course
    finale: bool = False
    """The river's next theme begins to dawn on arrival, and no army is raised."""
    beacon: str = ""
    """A character that stands on the last stone in place of its tower, if any."""
    centres: int = 0
    """How many centre landings earn their medal. With 0 it has no medals at all."""

    @property
    def stones(self) -> tuple[Stone, ...]:
        return self.course.stones


def load_crossing(library: Library, name: str) -> Crossing:
    return load_one(library, "crossings", name, partial(read_crossing, scenery=load_scenery(library)))


def read_crossing(name: str, entry: Record, scenery: Scenery) -> Crossing:
    entry.only(*KEYS).integer("medals", 0, 0, MOST_MEDALS)
    stones, forks = read_stones(entry, scenery)
    jumps, finale = len(stones) - 1, entry.flag("finale", False)
    return Crossing(
        entry.text("title", name),
        entry.choice("river", scenery.rivers, scenery.river),
        entry.text("music", scenery.music),
        entry.integer("aimed_jumps", 0, 0, MOST_STONES),
        Course(stones=stones, forks=forks),
        finale,
        entry.text("beacon", ""),
        0 if finale else entry.integer("centres", (jumps + 1) // 2, 1, jumps),
    )


def planned_crossing(library: Library, plan: CrossingPlan, seed: int) -> Crossing:
    scenery = load_scenery(library)
    styles = list(scenery.looks.values())
    last = next((style for style in styles if style.tower), styles[0]).look
    river = plan.river if plan.river in scenery.rivers else scenery.river
    course = planned_course(plan, seed, last)
    return Crossing(plan.title, river, plan.music or scenery.music, plan.aimed_jumps, course)
