"""Reads a sketch: a grid of letters, what the letters mean, and what stands where."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from art.tiled import Properties

Cell = tuple[int, int]
LETTERS = {
    ".": "",
    ":": "path",
    "+": "path paving",
    "%": "mud",
    "~": "river",
    "o": "pool",
    "^": "cliff",
    "!": "river cliff falls",
    "H": "cliff stairs",
    "|": "river deck",
    "=": "river bridge",
}


class SketchError(Exception):
    pass


@dataclass(frozen=True)
class Placement:
    name: str
    x: float
    y: float
    flipped: bool = False


@dataclass(frozen=True)
class Sketch:
    base: str
    width: int
    height: int
    words: dict[Cell, list[str]]
    props: list[Placement]
    spawns: list[Placement]
    properties: Properties


def read_sketch(path: Path) -> Sketch:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise SketchError(str(error)) from error
    rows = table.get("grid", "").split()
    if not rows:
        raise SketchError("it has no grid")
    return Sketch(
        base=table.get("base", "meadow"),
        width=len(rows[0]),
        height=len(rows),
        words=_read_grid(rows, LETTERS | table.get("legend", {})),
        props=_read_placements(table.get("props", {})),
        spawns=_read_placements(table.get("spawns", {})),
        properties=table.get("properties", {}),
    )


def _read_grid(rows: list[str], legend: dict[str, str]) -> dict[Cell, list[str]]:
    words = {}
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise SketchError(f"row {y} has {len(row)} letters, but the first has {len(rows[0])}")
        for x, letter in enumerate(row):
            if letter not in legend:
                raise SketchError(f"the letter {letter!r} at {x},{y} is not in the legend")
            words[x, y] = legend[letter].split()
    return words


def _read_placements(table: dict[str, Any]) -> list[Placement]:
    placements = []
    for name, places in table.items():
        for place in str(places).split():
            try:
                x, y = map(float, place.removesuffix("f").split(","))
            except ValueError:
                raise SketchError(f"{name}: {place!r} is not a place such as 3,4 or 3.5,4f") from None
            placements.append(Placement(name, x, y, flipped=place.endswith("f")))
    return placements
