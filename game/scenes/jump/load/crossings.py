"""Reads the story's crossings. A stone is one line, such as `crate left 5.2 size=1 checkpoint`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.content.entries import load_one
from game.content.library import Library
from game.content.record import Record
from game.scenes.jump.load.scenery import load_scenery
from game.scenes.jump.sim.blocks import (
    FARTHEST_GAP,
    HIGHEST_LEVEL,
    LEAF_LEVEL,
    NEAREST_GAP,
    WEIR_HEIGHT,
    WIDTHS,
    Behaviour,
    Stone,
)
from game.scenes.jump.sim.endless import least_gap
from game.scenes.jump.view.scenery import Scenery

MOST_STONES = 10_000
OPTIONS = ("size", "level", "weir", "checkpoint", "hint")


@dataclass(frozen=True)
class Crossing:
    title: str
    river: str
    music: str
    aimed_jumps: int
    """How many jumps, from the start, show their arc."""
    finale: bool
    """The river's next theme begins to dawn on arrival, and no army is raised."""
    beacon: str
    """A character that stands on the beacon in place of its tower, if any."""
    stones: tuple[Stone, ...]


def load_crossing(library: Library, name: str) -> Crossing:
    return load_one(library, "crossings", name, partial(read_crossing, scenery=load_scenery(library)))


def read_crossing(name: str, entry: Record, scenery: Scenery) -> Crossing:
    entry.only("title", "river", "music", "aimed_jumps", "finale", "beacon", "stones")
    stones = tuple(_stones(entry, scenery))
    if len(stones) < 2:
        raise entry.error("stones", "are too few", "List a stone to start on and at least one more")
    return Crossing(
        entry.text("title", name),
        entry.choice("river", scenery.rivers, scenery.river),
        entry.text("music", scenery.music),
        entry.integer("aimed_jumps", 0, 0, MOST_STONES),
        entry.flag("finale", False),
        entry.text("beacon", ""),
        stones,
    )


def _stones(crossing: Record, scenery: Scenery) -> Iterator[Stone]:
    before = None
    for index, line in enumerate(crossing.texts("stones")):
        words = _words(line, first=before is None)
        record = Record(words, crossing.file, f"{crossing.place}.stones[{index}]")
        stone = _stone(record.only("look", "side", "gap", *OPTIONS), before, scenery)
        _require_fair(record, stone, before)
        yield (before := stone)


def _words(line: str, first: bool) -> dict[str, str]:
    """The first stone has no side or gap, because nothing comes before it."""
    names, words = ("look",) if first else ("look", "side", "gap"), line.split()
    options = (word.partition("=") for word in words[len(names) :])
    return dict(zip(names, words, strict=False)) | {key: value or "true" for key, _, value in options}


def _stone(record: Record, before: Stone | None, scenery: Scenery) -> Stone:
    look = scenery.looks[record.choice("look", scenery.looks)].look
    level = record.integer("level", 0, 0, HIGHEST_LEVEL)
    return Stone(
        look,
        gap=record.number("gap", None, NEAREST_GAP, FARTHEST_GAP) if before else 0.0,
        leftward=before is not None and record.choice("side", ("left", "right")) == "left",
        size=record.integer("size", 0, 0, len(WIDTHS) - 1),
        level=level if look.behaviour is Behaviour.STILL else LEAF_LEVEL,
        weirs=before.weirs + record.flag("weir", False) if before else 0,
        checkpoint=record.flag("checkpoint", False),
        hint=record.text("hint", ""),
    )


def _require_fair(record: Record, stone: Stone, before: Stone | None) -> None:
    if stone.look.behaviour is not Behaviour.STILL and (stone.checkpoint or before is None):
        raise record.error(
            "", "is a leaf, which is no place to start or return to", "Use a block that keeps still"
        )
    if before is None:
        return
    if abs(stone.top - before.top) > WEIR_HEIGHT + 1e-9:
        remedy = "Keep within 2 levels; a weir adds 2 and a leaf is at -2"
        raise record.error("", "is too steep a step from the stone before", remedy)
    if stone.gap < (least := least_gap(before, stone)) - 1e-9:
        raise record.error("gap", f"{stone.gap:g} leaves no room", f"Make it at least {least + 0.05:.1f}")
