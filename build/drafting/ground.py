"""Resolves a sketch's terrains into corner autotiles, one layer for each terrain."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

from drafting.catalogue import Catalogue
from drafting.sketch import Cell, Sketch, unknown

# From the bottom layer up: how many of the four cells around a corner must be the terrain for it to
# hold that corner. Low numbers spill beyond the sketched cells, and high ones stay inside them.
CELLS_FOR_A_CORNER = {
    "mud": 2,
    "trail": 2,
    "gravel": 2,
    "path": 2,
    "paving": 2,
    "pool": 3,
    "river": 3,
    "deep": 4,
    "cliff": 3,
    "falls": 4,
    "stairs": 1,
    "deck": 1,
    "bridge": 1,
    "floorboards": 1,
    "flagstones": 1,
    "matting": 1,
    "rug": 4,
    "timber_wall": 4,
    "stone_wall": 4,
}
PATHS = ("trail", "gravel", "path")
# A path runs on under these, so that it meets them at its full width.
WALKWAYS = ("stairs", "deck", "bridge")
PATCH_CELLS = 3.2


def ground_layers(sketch: Sketch, catalogue: Catalogue) -> Iterator[tuple[str, dict[Cell, int]]]:
    """Each terrain in use, from the bottom up, with its tile ids."""
    bases = [name for name, tiles in catalogue.terrains.items() if len(tiles) == 1]
    if sketch.base not in bases:
        raise unknown("base", sketch.base, bases)
    for terrain, held in _held_corners(sketch):
        if terrain not in catalogue.terrains:
            continue
        tiles = {}
        for x, y in sketch.words:
            corners = tuple(corner in held for corner in ((x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)))
            if any(corners):
                tiles[x, y] = Random(f"{terrain} {x} {y}").choice(catalogue.terrains[terrain][corners])
        if tiles:
            yield terrain, tiles


def _held_corners(sketch: Sketch) -> Iterator[tuple[str, set[Cell]]]:
    every = set(product(range(sketch.width + 1), range(sketch.height + 1)))
    yield sketch.base, every
    yield f"{sketch.base}_shade", {corner for corner in every if _patchiness(corner) < 0.38}
    yield f"{sketch.base}_sun", {corner for corner in every if _patchiness(corner) > 0.66}
    for terrain, needed in CELLS_FOR_A_CORNER.items():
        held = {corner for corner in every if _cells_around(sketch, corner, terrain) >= needed}
        if terrain == "deep":
            held |= {corner for corner in every if _cells_around(sketch, corner, "river", reach=2) == 16}
        if terrain in PATHS:
            touching = (corner for corner in every if _cells_around(sketch, corner, terrain))
            held |= {
                corner for corner in touching if any(_cells_around(sketch, corner, way) for way in WALKWAYS)
            }
        yield terrain, held


def _cells_around(sketch: Sketch, corner: Cell, terrain: str, reach: int = 1) -> int:
    """Cells beyond the map repeat its border, so that rivers and roads run off it."""
    x, y = corner
    columns = [min(max(column, 0), sketch.width - 1) for column in range(x - reach, x + reach)]
    rows = [min(max(row, 0), sketch.height - 1) for row in range(y - reach, y + reach)]
    return sum(terrain in sketch.words[cell] for cell in product(columns, rows))


def _patchiness(corner: Cell) -> float:
    """Smooth noise from 0 to 1, on a slanted lattice that does not line up with the tiles."""
    x, y = (corner[0] * 0.8 + corner[1] * 0.4) / PATCH_CELLS, (corner[1] - corner[0] * 0.3) / PATCH_CELLS
    return sum(
        Random(f"{column} {row}").random() * (1 - abs(x - column)) * (1 - abs(y - row))
        for column in (math.floor(x), math.floor(x) + 1)
        for row in (math.floor(y), math.floor(y) + 1)
    )
