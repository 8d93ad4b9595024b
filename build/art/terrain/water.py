"""The river and its depths, still marsh pools, wet mud and the waterfall."""

import numpy as np

from art.terrain.cell import FRAMES, FULL, SIZE, Cell, Mask, X, Y, fringe
from art.terrain.sheet import Terrain
from game.core.palette import WATER, WOOD, Colour, Ramp, mix, ramp, rgb

RIVER = ramp("1f4e7b 27668f 3389a0 8fd4cc")
POOL = ramp("143a56 194862 276c80 86cbb6")
MUD = ramp("3f4a48 4f5c4e 64705a 6fb59a")
FOAM = rgb("e4f6ee")
SHORE = 0.36
OPEN_WATER = {"solid": True, "water": True}


def _ripple(cell: Cell, where: Mask, colour: Colour) -> None:
    """A glint that swells, drifts downstream and fades."""
    for _ in range(2):
        x, y = cell.random.randrange(1, SIZE - 10), cell.random.randrange(1, SIZE - 2)
        age = (cell.frame + cell.random.randrange(FRAMES)) % FRAMES
        start, length = ((0, 2), (0, 5), (2, 6), (6, 3))[age]
        cell.put(where & (y == Y) & (x + start <= X) & (x + start + length > X), colour)
        if length > 4:
            cell.put(where & (y + 1 == Y) & (x + start + 3 <= X) & (x + start + length + 1 > X), colour)


def shore(tones: Ramp, lapping: float, cell: Cell) -> None:
    depth = cell.field()
    # Seen from the south, only a northern bank shows its face.
    below_bank = np.minimum(depth, cell.field(shift_y=-4))
    tide = lapping * np.sin((cell.frame / FRAMES + (X + Y) / SIZE) * 2 * np.pi)
    cell.put(depth + fringe("shore") * 0.025 > SHORE - 0.07, rgb("2a5a4c"))
    cell.put(depth > SHORE - 0.03, mix(WOOD[1], WOOD[2], 0.35))
    cell.put((depth > SHORE - 0.03) & (cell.field(shift_y=-2.5) > SHORE), mix(WOOD[0], WOOD[1], 0.5))
    cell.put(below_bank > SHORE, tones[3])
    cell.put(below_bank > SHORE + 0.055 + tide, tones[2])
    cell.put(depth + fringe("shallows", 4) * 0.02 > 0.8, tones[1])
    if lapping:
        swash = np.abs(below_bank - SHORE - 0.17 - tide * 1.5) < 0.02
        cell.put(swash & (fringe("swash", 4) > 0.1) & (depth < 0.8), mix(tones[2], tones[3], 0.5))


def river(cell: Cell) -> None:
    shore(RIVER, 0.025, cell)
    if cell.corners == FULL and cell.variant % 2:
        _ripple(cell, cell.field() > 0.8, RIVER[2])


def deep(cell: Cell) -> None:
    streaks = fringe("deep", 6).T[Y, X // 8] * 0.07
    inside = cell.field(0.22) + streaks > 0.45
    cell.put(inside, RIVER[0])
    if cell.corners == FULL and cell.variant % 2:
        _ripple(cell, inside, WATER[2])


def pool(cell: Cell) -> None:
    shore(POOL, 0, cell)
    depth = cell.field()
    cell.sprinkle((depth > 0.5) & (depth < 0.95), 7, "00. .00", rgb("5da56e"))
    cell.sprinkle(depth > 0.8, 1, "0000", POOL[2])
    if cell.corners == FULL and cell.variant % 4 == 1:
        ring = np.hypot(X - cell.random.randint(9, 14), (Y - cell.random.randint(6, 17)) * 2)
        cell.put(np.abs(ring - 1.5 - (cell.frame + cell.variant // 2) % FRAMES * 2) < 0.7, POOL[2])


def mud(cell: Cell) -> None:
    depth = cell.field(0.2) + fringe("mud") * 0.06
    cell.put(depth > 0.5, MUD[1])
    cell.put((depth > 0.5) & (depth < 0.58), MUD[0])
    cell.sprinkle(depth > 0.6, 1, ".00000. 0111210 .11111.", MUD[0], POOL[2], MUD[3])
    cell.sprinkle(depth > 0.6, 4, "000", MUD[2])
    cell.sprinkle(depth > 0.6, 2, "0.0 0.0 .0.", rgb("569a7a"))


def falls(cell: Cell) -> None:
    starts = np.array([cell.random.randrange(SIZE) for _ in range(SIZE)])
    lengths = np.array([cell.random.choice((0, 0, 9, 14, 19)) for _ in range(SIZE)])
    along = (Y - cell.frame * SIZE // FRAMES + starts[X]) % SIZE
    churn = np.roll(fringe("spray", 3), cell.frame * 6, axis=1) * 2.5
    sheet = cell.field(0.03) > 0.2
    cell.put(sheet, RIVER[2])
    cell.put(sheet & np.isin(X, (1, 2, 3, 4, 9, 10, 15, 16, 17, 18, 19)), mix(RIVER[2], RIVER[3], 0.35))
    cell.put(sheet & (along < lengths[X]), mix(RIVER[2], RIVER[3], 0.75))
    cell.put(sheet & (along < lengths[X]) & (along > 13), FOAM)
    cell.put(sheet & (cell.blend(X + 0.5, Y - 3 + churn) < cell.blend(X + 0.5, SIZE) * 0.2), RIVER[3])
    foot = cell.blend(X + 0.5, 0) > cell.blend(X + 0.5, SIZE)
    spray = cell.field(0.1) + churn * 0.04
    cell.put(foot & (spray > 0.06) & (spray < 0.5) & (Y + churn > 10), RIVER[3])
    cell.put(foot & (spray > 0.14) & (spray < 0.42) & (Y + churn > 12), FOAM)


TERRAINS = [
    Terrain("river", river, OPEN_WATER, animated=True),
    Terrain("deep", deep, animated=True, variants=3),
    Terrain("pool", pool, OPEN_WATER, animated=True),
    Terrain("mud", mud, {"cost": 2.0}, corners_for_properties=3),
    Terrain("falls", falls, OPEN_WATER, animated=True, variants=2),
]
