"""Reads the stage's data: its crossings, and the rivers, blocks and jumpers that they are made of."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Self

from game.content.entries import entries, load_all, load_one, reader_for, settings
from game.content.library import Library
from game.core.palette import BLACK, WHITE
from game.formats.record import Record
from game.formats.schema import (
    ITS_NAME,
    REQUIRED,
    Data,
    Reader,
    read,
)
from game.scenes.jump.request import CrossingPlan
from game.scenes.jump.sim.blocks import Stone
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.planned import planned_course
from game.scenes.jump.stone_lines import MOST_STONES, read_course
from game.scenes.jump.view.scenery import MOST_MEDALS, BlockStyle, Jumper, Scenery
from game.scenes.jump.view.themes import Prop, RiverTheme, Tones

DEFAULTS = "jump"
PROP_LISTS, SINGLE_PROPS = ("woods", "shore", "afloat", "buildings", "cover"), ("lamp", "boat", "rock")
DRY = {
    **dict.fromkeys(Tones._fields, BLACK),
    **dict.fromkeys(PROP_LISTS, ()),
    **dict.fromkeys(SINGLE_PROPS, Prop("")),
    "ambient": WHITE,
}


@dataclass(frozen=True)
class Crossing:
    title: Annotated[str, Data("Text, or a string's key", otherwise=ITS_NAME)]
    river: Annotated[str, Data("Its scenery", form="river", otherwise="as in `jump`")]
    music: Annotated[str, Data("A piece in `music/`", otherwise="as in `jump`")]
    course: Annotated[Course, Data("One [line](#a-line-of-stones) for each", key="stones", form="lines")]
    aimed_jumps: Annotated[int, Data("How many jumps, from the start, show their arc", 0, MOST_STONES)] = 0
    finale: Annotated[bool, Data("On arrival the next river dawns; there is no card, bonus or medal")] = False
    army: Annotated[bool, Data("Its wisps strengthen the next field's army")] = True
    beacon: Annotated[str, Data("A character in place of the last tower: facing left unlit, right lit")] = ""
    centres: Annotated[int, Data("Centre landings for True Aim", otherwise="half the jumps")] = 0
    follows: Annotated[str, Data("The chart lists it beside this crossing")] = ""
    medals: Annotated[int, Data("How many must be held to try it there", 0, MOST_MEDALS)] = 0

    @property
    def stones(self) -> tuple[Stone, ...]:
        return self.course.stones

    def checked(self, entry: Record) -> Self:
        """With no `centres` it has no medals at all."""
        jumps = len(self.stones) - 1
        centres = 0 if self.finale else entry.integer("centres", (jumps + 1) // 2, 1, jumps)
        return replace(self, centres=centres, course=replace(self.course, musters=self.army))


def load_scenery(library: Library) -> Scenery:
    return library.derived("scenery", lambda: _read_scenery(library))


def _read_scenery(library: Library) -> Scenery:
    rivers, jumpers = load_rivers(library), load_all(library, "jumpers", read_jumper)
    looks, defaults = load_all(library, "blocks", BlockStyle), settings(library, DEFAULTS)
    return reader_for(library).read(Scenery, defaults, looks=looks, rivers=rivers, jumpers=jumpers)


def load_rivers(library: Library) -> dict[str, RiverTheme]:
    rivers = load_all(library, "rivers", partial(read_river, river_reader(library)))
    for name, river in rivers.items():
        if rivers[river.next].dry != river.dry:
            cause = "joins a place with water to one without"
            raise entries(library, "rivers")[name].error("next", cause, "Give both `water`, or neither")
    return rivers


def read_river(reader: Reader, name: str, entry: Record) -> RiverTheme:
    if "water" in entry:
        return reader.read(RiverTheme, entry, name)
    for key in ("hills", "grass", *PROP_LISTS, *SINGLE_PROPS):
        if key in entry:
            cause = "belongs to a river, and there is no `water`"
            raise entry.error(key, cause, "Add a colour for the water, or remove this")
    return reader.read(RiverTheme, entry, name, DRY, dry=True)


def read_jumper(name: str, entry: Record) -> Jumper:
    baked = () if entry.text("character", "") else ("body", "head")
    return read(Jumper, entry, defaults=dict.fromkeys(baked, REQUIRED))


def river_reader(library: Library) -> Reader:
    """Any picture is a prop, though `river_props` may say more of it."""
    known = load_all(library, "river_props", Prop)

    def prop(name: str) -> Prop:
        return known.get(name, Prop(name))

    def props(entry: Record, key: str) -> tuple[Prop, ...]:
        if not entry.texts(key):
            raise entry.error(key, "is empty", "List at least one prop")
        return tuple(map(prop, entry.texts(key)))

    return reader_for(library, {"props": props, "prop": lambda entry, key: prop(entry.text(key))})


def load_crossing(library: Library, name: str) -> Crossing:
    return load_one(library, "crossings", name, partial(read_crossing, scenery=load_scenery(library)))


def read_crossing(name: str, entry: Record, scenery: Scenery) -> Crossing:
    forms = {"river": partial(Record.choice, options=scenery.rivers), "lines": partial(read_course, scenery)}
    return Reader(forms).read(Crossing, entry, name, {"river": scenery.river, "music": scenery.music})


def planned_crossing(library: Library, plan: CrossingPlan, seed: int) -> Crossing:
    scenery = load_scenery(library)
    styles = list(scenery.looks.values())
    last = next((style for style in styles if style.tower), styles[0]).look
    river = plan.river if plan.river in scenery.rivers else scenery.river
    course = planned_course(plan, seed, last)
    return Crossing(plan.title, river, plan.music or scenery.music, course, plan.aimed_jumps)
