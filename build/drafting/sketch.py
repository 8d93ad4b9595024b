"""Reads a sketch: a grid of letters, what the letters mean, and what stands where."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from art.tiled import Properties

Cell = tuple[int, int]
TEXTS = ("base", "grid")
TABLES = ("legend", "props", "spawns", "properties")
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
    _check_types(table)
    rows = table.get("grid", "").split()
    if not rows:
        raise SketchError("it has no grid")
    width, height = len(rows[0]), len(rows)
    return Sketch(
        base=table.get("base", "meadow"),
        width=width,
        height=height,
        words=_read_grid(rows, LETTERS | table.get("legend", {})),
        props=list(_placements(table.get("props", {}), width, height)),
        spawns=list(_placements(table.get("spawns", {}), width, height)),
        properties=table.get("properties", {}),
    )


def unknown(kind: str, name: str, known: Iterable[str]) -> SketchError:
    nearest = get_close_matches(name, list(known), 1)
    hint = f"; did you mean {nearest[0]!r}?" if nearest else ""
    return SketchError(f"there is no {kind} {name!r}{hint}")


def _check_types(table: dict[str, Any]) -> None:
    for key, value in table.items():
        if key not in TEXTS + TABLES:
            raise unknown("key", key, TEXTS + TABLES)
        if key in TABLES and not isinstance(value, dict):
            raise SketchError(f"{key} must be a table, written [{key}]")
        for name, entry in value.items() if key in TABLES else [(key, value)]:
            if not isinstance(entry, str | int | float if key == "properties" else str):
                raise SketchError(f"{name} must be text in quotes")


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


def _placements(table: dict[str, str], width: int, height: int) -> Iterator[Placement]:
    for name, places in table.items():
        for place in places.split():
            try:
                x, y = map(float, place.removesuffix("f").split(","))
            except ValueError:
                raise SketchError(f"{name}: {place!r} is not a place such as 3,4 or 3.5,4f") from None
            if not (-0.5 <= x < width - 0.5 and -0.5 <= y < height - 0.5):
                raise SketchError(f"{name}: {place} is outside the {width} by {height} grid")
            yield Placement(name, x, y, flipped=place.endswith("f"))
