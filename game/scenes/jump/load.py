"""Reads the story's crossings. A stone is one line, such as `crate left 5.2 size=1 checkpoint`."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.errors import quoted, suggestion
from game.content.library import Library
from game.content.record import Record
from game.scenes.jump.sim.blocks import (
    FARTHEST_GAP,
    HIGHEST_LEVEL,
    LEAF_LEVEL,
    LOOKS,
    NEAREST_GAP,
    WEIR_HEIGHT,
    WIDTHS,
    Behaviour,
    Stone,
)
from game.scenes.jump.sim.endless import least_gap
from game.scenes.jump.view.themes import THEMES

PATH = "data/crossings.plist"
OPTIONS = ("size", "level", "weir", "checkpoint", "hint")


@dataclass(frozen=True)
class Crossing:
    title: str
    river: str
    music: str
    aimed_jumps: int
    """How many jumps, from the start, show their arc."""
    finale: bool
    """The river's next mood begins to dawn on arrival, and no army is raised."""
    beacon: str
    """A character that stands on the beacon in place of its tower, if any."""
    stones: tuple[Stone, ...]


def load_crossing(library: Library, name: str) -> Crossing:
    crossings = library.record(PATH)
    if name not in crossings:
        raise crossings.error("", f"has no crossing {quoted(name)}", suggestion(name, crossings))
    record = crossings.record(name).only(
        "title", "river", "music", "aimed_jumps", "finale", "beacon", "stones"
    )
    stones = tuple(_stones(record))
    if len(stones) < 2:
        raise record.error("stones", "are too few", "List a stone to start on and at least one more")
    return Crossing(
        record.text("title", name),
        record.choice("river", THEMES, "landing"),
        record.text("music", "crossing"),
        record.integer("aimed_jumps", 0, low=0),
        record.flag("finale", False),
        record.text("beacon", ""),
        stones,
    )


def _stones(crossing: Record) -> Iterator[Stone]:
    before = None
    for index, line in enumerate(crossing.texts("stones")):
        words = _words(line, first=before is None)
        record = Record(words, crossing.file, f"{crossing.place}.stones[{index}]")
        stone = _stone(record.only("look", "side", "gap", *OPTIONS), before)
        _require_fair(record, stone, before)
        yield (before := stone)


def _words(line: str, first: bool) -> dict[str, str]:
    """The first stone has no side or gap, because nothing comes before it."""
    names, words = ("look",) if first else ("look", "side", "gap"), line.split()
    options = (word.partition("=") for word in words[len(names) :])
    return dict(zip(names, words, strict=False)) | {key: value or "true" for key, _, value in options}


def _stone(record: Record, before: Stone | None) -> Stone:
    look = LOOKS[record.choice("look", LOOKS)]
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
