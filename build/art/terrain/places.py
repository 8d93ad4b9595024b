"""What lies under each puzzle place: a flooded cellar, a bog, a drop into cloud and a mirror of the sky."""

import numpy as np

from art.terrain.cell import FRAMES, FULL, SIZE, Cell, X, Y, fringe
from art.terrain.sheet import Terrain
from art.terrain.water import OPEN_WATER, SHORE, shore
from game.core.palette import LAMP, mix, ramp, rgb

FLOOD = ramp("201418 34201c 50301e a85a22")
BOG = ramp("12281e 21402a 4a6c2c a8b858")
CHASM = ramp("15122a 221d3e 3c3658 6a6488")
CLOUD = ramp("221d3e 35305a 4c477a 6c6898")
MIRROR = ramp("1e0c34 34164e 643078 f0b4dc")


def flood(cell: Cell) -> None:
    """The old floor shows through, and the furnaces glint on it."""
    wet = cell.field() > SHORE
    cell.put(wet, FLOOD[1])
    cell.put(wet & ((Y % 6 == 0) | ((X + Y // 6 % 2 * 6) % 12 == 0)), FLOOD[0])
    cell.sprinkle(wet, 2, "0000", FLOOD[2])
    if cell.variant % 3 == 1:
        glints = (".00.. .....", "0110. .00..", ".0110 ..00.", "..00. .....")
        cell.sprinkle(wet, 1, glints[(cell.frame + cell.variant) % FRAMES], FLOOD[3], LAMP[0])


def bog(cell: Cell) -> None:
    shore(BOG, 0, cell)
    depth = cell.field()
    cell.sprinkle(depth > 0.5, 9, "00. .00", mix(BOG[2], BOG[3], 0.35))
    cell.sprinkle(depth > 0.8, 2, "0..0. 0.00. .00.0 .0.0.", mix(BOG[2], BOG[3], 0.15))


def peat(cell: Cell) -> None:
    """Where the duckweed thins, and the marsh breathes."""
    inside = cell.field(0.22) + fringe("peat", 2) * 0.12 > 0.45
    cell.put(inside, BOG[0])
    cell.sprinkle(inside, 3 + cell.variant, "00", BOG[1])
    cell.sprinkle(inside, cell.variant % 3, ".00. 0001 .11.", BOG[2], BOG[1])
    if cell.corners == FULL and cell.variant % 2 == 0:
        ring = np.hypot(X - cell.random.randint(8, 15), (Y - cell.random.randint(6, 17)) * 1.6)
        cell.put(np.abs(ring - 1 - (cell.frame + cell.variant // 2) % FRAMES * 1.4) < 0.6, rgb("3c6858"))


def chasm(cell: Cell) -> None:
    depth, jags = cell.field(), fringe("lip", 3) * 0.03
    cell.put(depth + jags > SHORE - 0.08, CHASM[3])
    cell.put(depth + jags > SHORE, CHASM[2])
    cell.put((depth > SHORE + 0.06) & (cell.variant % 2 == X % 5), CHASM[1])
    cell.put(depth + fringe("face", 2) * 0.1 > 0.72, CHASM[1])
    cell.put(depth + fringe("foot", 2) * 0.04 > 0.92, CHASM[0])


def cloud(cell: Cell) -> None:
    depth = cell.field(0.25) + np.sin(Y / SIZE * 4 * np.pi) * 0.07
    cell.put(depth > 0.3, CLOUD[0])
    cell.put(depth > 0.52, CLOUD[1])
    for _ in range(2):
        x, y = cell.random.randint(8, 15), cell.random.randint(4, 19)
        for tone, drop in ((CLOUD[3], 0), (CLOUD[2], 1)):
            billow = (np.hypot(X - x, (Y - y - drop) * 1.5) < 4.5) | (
                np.hypot(X - x, (Y - y - 1 - drop) * 4) < 8
            )
            cell.put((depth > 0.7) & billow & (y + 3 > Y), mix(tone, CLOUD[1], 0.35))


def mirror(cell: Cell) -> None:
    """Not a ripple: only the stars in it move."""
    shore(MIRROR, 0, cell)
    still = cell.field() > 0.8
    cell.put(cell.field() > 0.95, MIRROR[0])
    cell.sprinkle(still, 2, "0", MIRROR[2])
    cell.sprinkle(still, cell.variant % 2, "0", MIRROR[3])
    if cell.corners == FULL and cell.variant % 4 == 1:
        star = ("... .1. ...", ".0. 010 .0.", ".1. 111 .1.", ".0. 010 .0.")[
            (cell.frame + cell.variant) % FRAMES
        ]
        cell.sprinkle(still, 1, star, MIRROR[2], rgb("fff0d0"))


TERRAINS = [
    Terrain("flood", flood, OPEN_WATER, animated=True),
    Terrain("bog", bog, OPEN_WATER),
    Terrain("peat", peat, animated=True, variants=3),
    Terrain("chasm", chasm, OPEN_WATER),
    Terrain("cloud", cloud, variants=3),
    Terrain("mirror", mirror, OPEN_WATER, animated=True),
]
