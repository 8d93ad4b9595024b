"""Each chapter's turf in three tones, and the paths, paving and cliffs that lie on it."""

from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from art.terrain.cell import EVERYWHERE, SIZE, Cell, Mask, X, Y, fringe
from art.terrain.sheet import Terrain
from game.core.palette import INK, Colour, Ramp, mix, ramp, rgb

# Tuft, shade, plain and sunlit tones, then the colour of whatever has fallen on the grass.
TURFS = {
    "meadow": (ramp("2c6e50 3c8053 4b9155 64a55a"), rgb("c3d97c")),
    "autumn": (ramp("5f6640 787c45 8f9149 aca552"), rgb("d9603f")),
    "fen": (ramp("24595a 2f6f66 3d8471 569a7a"), rgb("9ccfa0")),
    "heath": (ramp("4a6662 5c7c6c 719177 8ca683"), rgb("b79ad0")),
    "moss": (ramp("3d7d74 4f9480 66aa8a 86bf94"), rgb("ffd0dc")),
}
EARTHS = {
    "path": ramp("7a5546 9c7655 b8946a d4b686"),
    "trail": ramp("454a44 6c6650 857b5c a3986f"),
    "gravel": ramp("6c7076 989490 b5ada2 d6cdbd"),
}
COBBLE = ramp("6f6272 968a90 ac9f9d c6b9ae")
ROCK = ramp("3b3659 575170 787089 a59ba6")
MOSS = ramp("3a665c 4f8468 74a274 9cc088")
TUFTS = ("0...0 .0.0. .0.0.", "..0 0.0 0.0", ".0.. .0.0 00.0", "0.0 .0.")


def _strew(cell: Cell, where: Mask, tuft: Colour, glint: Colour, litter: Colour) -> None:
    for _ in range(cell.random.randint(1, 3)):
        cell.sprinkle(where, 1, cell.random.choice(TUFTS), tuft)
    cell.sprinkle(where, cell.random.randint(0, 3), "0. .0", glint)
    if cell.variant % 3 == 0:
        cell.sprinkle(where, 2, "00 .1", litter, tuft)


def turf(tones: Ramp, litter: Colour, cell: Cell) -> None:
    cell.put(EVERYWHERE, tones[2])
    _strew(cell, EVERYWHERE, tones[1], tones[3], litter)


def patch(tones: Ramp, tone: int, litter: Colour, cell: Cell) -> None:
    inside = cell.field(0.22) + fringe("patch") * 0.09 > 0.5
    cell.put(inside, tones[tone])
    _strew(cell, inside, tones[tone - 1], mix(tones[tone], tones[3], 0.5), litter)


def path(earth: Ramp, cell: Cell) -> None:
    fray = fringe("path") * 0.05
    depth = cell.field(0.13) + fray
    cell.put(depth > 0.62, earth[1])
    cell.put((depth > 0.62) & (cell.field(0.13, -1.2) + fray <= 0.62), earth[0])
    cell.put(depth > 0.74, earth[2])
    cell.sprinkle(depth > 0.7, 3, "000", mix(earth[1], earth[2], 0.5))
    cell.sprinkle(depth > 0.7, 2, "00", earth[3])
    cell.sprinkle(depth > 0.62, cell.variant % 2, ".00 001 .22", earth[3], COBBLE[2], earth[0])
    cell.sprinkle((depth > 0.4) & (depth < 0.62), 6, "00", earth[1])


def paving(cell: Cell) -> None:
    """Courses of setts, each laid whole or not at all, so that the edge is ragged."""
    for course, top in enumerate(range(0, SIZE, 6)):
        first, second = cell.random.randint(-1, 1), cell.random.randint(-1, 1)
        joints = (-4, 4, 12 + first, 20, 28) if course % 2 else (0, 8 + first, 16 + second, 24)
        for left, right in pairwise(joints):
            shared = left < 0 or right > SIZE
            if cell.blend((left + right) / 2, top + 3) > (0.6 if shared else cell.random.uniform(0.42, 0.8)):
                tone = 0.6 if shared else cell.random.choice((-0.4, 0.2, 0.6, 1.0, 1.3))
                _sett(cell, left, right, top, mix(COBBLE[1], COBBLE[2], tone))
    if cell.variant % 3 == 1:
        cell.sprinkle(cell.field() > 0.6, 1, "0..0. .001. 1111.", MOSS[2], MOSS[1])


def _sett(cell: Cell, left: int, right: int, top: int, colour: Colour) -> None:
    bed = (left <= X) & (right > X) & (top <= Y) & (top + 6 > Y)
    face = bed & (right - 1 > X) & (top + 5 > Y)
    corner = np.isin(X, (left, right - 2)) & np.isin(Y, (top, top + 4))
    cell.put(bed, mix(COBBLE[0], COBBLE[1], 0.3))
    cell.put(face & ~corner, colour)
    cell.put(face & ~corner & (top == Y), mix(colour, COBBLE[3], 0.6))


def _rock_tones(cell: Cell) -> NDArray[np.int64]:
    """Tilted beds, split anywhere but at the tile's edges, where a crack would draw the grid."""
    random, across = cell.random, (X + 0.5) / SIZE * np.pi

    def bedding(level: int, sway: float) -> NDArray[np.int64]:
        wave = np.sin(across) * random.uniform(-sway, sway) + np.sin(2 * across) * random.uniform(-1.2, 1.2)
        return np.asarray(Y - level - np.rint(wave), dtype=np.int64)

    upper, lower = bedding(4, 2.6), bedding(17, 4.4)
    tones = np.ones((SIZE, SIZE), dtype=np.int64)
    left = random.randint(2, 12)
    right, lean = random.randint(left + 5, 22), X + np.rint((Y - 11) * random.uniform(-0.2, 0.2))
    thick = (upper > 0) & (lower < 0)
    tones[thick & (lean > left) & (lean < right)] = random.choice((1, 2, 2))
    for depth in (upper, lower):
        gap = random.randint(2, 18)
        ledge = (gap > X) | (gap + random.randint(0, 4) <= X)
        tones[ledge & (depth > 0) & (depth < 3)] += 1
        tones[ledge & (depth == 0)] = 0
    tones[thick & ((lean == left) | (lean == right) & (lower > -8))] = 0
    tones[(lower > 0) & (lean == random.randint(3, 20)) & (Y < SIZE - 1)] = 0
    return tones


def cliff(cell: Cell) -> None:
    """A rock face: turf hangs over its bright rim, and its foot lies in shadow."""
    fray = fringe("cliff", 4) * 0.04

    def covered(shift_y: float) -> Mask:
        return cell.field(0.1, shift_y) + fray > 0.3

    face = covered(0)
    tones = _rock_tones(cell) - ~covered(11) - ~covered(3) + ~covered(-9)
    for tone, colour in enumerate(ROCK):
        cell.put(face & (np.clip(tones, 0, 3) == tone), colour)
    cell.put(face & (cell.field(0.1) + fray < 0.335), mix(ROCK[0], INK[1], 0.5))
    hanging = cell.field(0.1, -3) + fray + fringe("overhang") * 0.05 < 0.3
    cell.put(face & ~covered(-5), ROCK[0])
    cell.put(face & hanging & covered(6), MOSS[1])
    cell.put(face & ~covered(-1.5), MOSS[3])
    cell.sprinkle(covered(4) & covered(-4), cell.variant % 2, ".000. 01110 .1.1. .1...", MOSS[2], MOSS[0])


TERRAINS = [
    Terrain("paving", paving, {"cost": 1.0}, corners_for_properties=3),
    Terrain("cliff", cliff, {"solid": True}),
]
for name, earth_tones in EARTHS.items():
    TERRAINS += [Terrain(name, partial(path, earth_tones), {"cost": 1.0}, corners_for_properties=3)]
for name, (turf_tones, fallen) in TURFS.items():
    TERRAINS += [
        Terrain(name, partial(turf, turf_tones, fallen), variants=1, has_edges=False),
        Terrain(f"{name}_shade", partial(patch, turf_tones, 1, fallen), variants=3),
        Terrain(f"{name}_sun", partial(patch, turf_tones, 3, fallen), variants=3),
    ]
