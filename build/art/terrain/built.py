"""Square-edged terrains: decks and bridges outdoors; floors, walls and rugs indoors."""

from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from art.terrain.cell import BOTTOM_LEFT, BOTTOM_RIGHT, EVERYWHERE, FULL, SIZE, Cell, Mask, X, Y
from art.terrain.sheet import Terrain
from game.core.palette import INK, LAMP, RED, STONE, WOOD, Ramp, mix, ramp

PLANK = ramp("55363e 8f6649 a67c55 c49c6c")
FLAGSTONE = ramp("62566a 8d7f82 9f918e b8aaa0")
MATTING = ramp("4d5f55 a9a56e bab67c cfc990")
PLASTER = ramp("9c8478 c4ab90 dcc7a6 efe0c0")
FOOTING = {"solid": False, "water": False, "cost": 1.0}


def _boards(cell: Cell, where: Mask, along: NDArray[np.int64], across: NDArray[np.int64]) -> None:
    for board in range(SIZE // 6):
        strip = where & (across // 6 == board)
        colour = mix(PLANK[1], PLANK[2], (0.9, 0.3, 1.0, 0.55)[board])
        cell.put(strip, colour)
        cell.put(strip & (across % 6 == 0), mix(colour, PLANK[3], 0.5))
        start = cell.random.randrange(2, 16)
        grain = (across % 6 == cell.random.randint(2, 3)) & (along > start) & (along < start + 7)
        cell.put(strip & grain, mix(colour, PLANK[0], 0.2))
        if cell.random.random() < 0.3:
            cell.put(strip & (along == start), mix(colour, PLANK[0], 0.6))
    cell.put(where & (across % 6 == 5), mix(PLANK[0], PLANK[1], 0.35))


def deck(turned: bool, cell: Cell) -> None:
    """Planks on piles. Whole tiles are the walkway; their neighbours hold its rim."""
    piles = (X + 2) % SIZE < 4
    cell.put(cell.within(3, 2, 9) & piles, WOOD[0])
    cell.put(cell.within(3, 2, 7) & piles & (X % SIZE > 20), WOOD[1])
    cell.put(cell.within(3, 2, 5), WOOD[0])
    cell.put(cell.within(2, 1, 4), WOOD[1])
    _boards(cell, cell.within(2, 1, 1), *((Y, X) if turned else (X, Y)))


def stairs(cell: Cell) -> None:
    """Stone steps between two kerbs, for climbing a cliff."""
    cell.put(cell.within(5, 1, 1), STONE[0])
    cell.put(cell.within(4, 0, 0), FLAGSTONE[3])
    cell.put(cell.within(2, 0, 0), FLAGSTONE[1])
    cell.put(cell.within(1, 0, 0), STONE[0])
    treads = cell.within(0, 0, 0)
    for row, colour in enumerate((FLAGSTONE[2], FLAGSTONE[3], FLAGSTONE[3], STONE[2], STONE[1], STONE[0])):
        cell.put(treads & (row == Y % 6), colour)
    cell.sprinkle(treads, 2, "000", FLAGSTONE[2])


def _skirting(cell: Cell) -> None:
    """The tops of a room's side and front walls."""
    cell.put(cell.within(8, 8, 8), INK[1])
    cell.put(cell.within(7, 7, 7), WOOD[1])
    cell.put(cell.within(6, 6, 6), mix(WOOD[1], WOOD[2], 0.5))
    cell.put(cell.within(3, 3, 3), WOOD[1])
    cell.put(cell.within(1, 1, 1), WOOD[0])


def floorboards(cell: Cell) -> None:
    _skirting(cell)
    _boards(cell, cell.within(0, 0, 0), X, Y)


def flagstones(cell: Cell) -> None:
    _skirting(cell)
    if cell.corners != FULL:
        return
    split = cell.random.choice((9, 12, 15))
    for top, joints in ((0, (0, split, SIZE)), (12, (0, SIZE - split, SIZE))):
        for left, right in pairwise(joints):
            slab = (left <= X) & (right > X) & (top <= Y) & (top + 12 > Y)
            cell.put(slab, mix(FLAGSTONE[0], FLAGSTONE[1], 0.3))
            slab &= (right - 1 > X) & (top + 11 > Y)
            cell.put(slab, mix(FLAGSTONE[1], FLAGSTONE[2], cell.random.random()))
            cell.put(slab & (top == Y), FLAGSTONE[3])
            cell.sprinkle(slab, 4, "00. ..0", FLAGSTONE[1])


def matting(cell: Cell) -> None:
    _skirting(cell)
    if cell.corners == FULL:
        across = X if cell.variant % 2 else Y
        cell.put(EVERYWHERE, MATTING[2])
        cell.put(across % 3 == 0, MATTING[1])
        cell.put((X == 0) | (Y == 0), MATTING[3])
        cell.put((X == SIZE - 1) | (Y == SIZE - 1), mix(MATTING[0], MATTING[1], 0.3))


def _is_upper_wall(cell: Cell) -> bool:
    return bool(cell.corners & (BOTTOM_LEFT | BOTTOM_RIGHT))


def timber_wall(cell: Cell) -> None:
    """Two rows high: plaster between posts, over a boarded dado."""
    cell.put(EVERYWHERE, PLASTER[2])
    cell.sprinkle(EVERYWHERE, 3, "000", PLASTER[1])
    if _is_upper_wall(cell):
        cell.put(Y < 8, PLASTER[1])
        cell.put(Y < 5, PLASTER[0])
        cell.put(Y < 3, WOOD[0])
    else:
        cell.put(Y > 9, WOOD[1])
        cell.put((Y > 9) & (X % 6 == 2), mix(WOOD[0], WOOD[1], 0.4))
        cell.put(Y == 9, WOOD[2])
        cell.put((Y == 11) | (Y > 21), WOOD[0])
    cell.put(X == 0, WOOD[0])
    cell.put(X == SIZE - 1, WOOD[1])


def stone_wall(cell: Cell) -> None:
    cell.put(EVERYWHERE, STONE[0])
    for course in range(4):
        gloom = max(0, 2 - course) * 0.3 if _is_upper_wall(cell) else (course == 3) * 0.45
        along = (X + course % 2 * 6) % SIZE
        for block in range(2):
            tone = 0.2 if course % 2 and block == 0 else cell.random.uniform(0, 0.5)
            colour = mix(mix(STONE[1], STONE[2], tone - 0.25), STONE[0], gloom)
            face = (course == Y // 6) & (Y % 6 < 5) & (along // 12 == block) & (along % 12 < 11)
            cell.put(face, colour)
            cell.put(face & (Y % 6 == 0), mix(colour, STONE[2], 0.4))
    if _is_upper_wall(cell):
        cell.put(Y < 4, WOOD[0])
    else:
        cell.put(Y > 18, WOOD[1])
        cell.put(Y == 19, WOOD[2])
        cell.put(Y == SIZE - 1, WOOD[0])


def rug(tones: Ramp, cell: Cell) -> None:
    for reach, colour in ((18, tones[0]), (17, tones[1]), (15, LAMP[0]), (14, tones[0]), (12, tones[1])):
        cell.put(cell.within(reach, reach, reach), colour)
    diamond = np.abs((X + 6) % 12 - 5.5) + np.abs((Y + 6) % 12 - 5.5)
    cell.put(cell.within(11, 11, 11) & (diamond == 4), mix(tones[1], tones[2], 0.6))
    cell.put(cell.within(11, 11, 11) & (diamond == 1), LAMP[0])


def darkness(cell: Cell) -> None:
    cell.put(EVERYWHERE, INK[0])


TERRAINS = [
    Terrain("deck", partial(deck, False), FOOTING, corners_for_properties=4, variants=2),
    Terrain("bridge", partial(deck, True), FOOTING, corners_for_properties=4, variants=2),
    Terrain("stairs", stairs, FOOTING, corners_for_properties=4, variants=1),
    Terrain("darkness", darkness, {"solid": True}, variants=1, has_edges=False),
    Terrain("floorboards", floorboards, {"solid": False}, corners_for_properties=4, variants=2),
    Terrain("flagstones", flagstones, {"solid": False}, corners_for_properties=4, variants=2),
    Terrain("matting", matting, {"solid": False}, corners_for_properties=4, variants=1),
    Terrain("timber_wall", timber_wall, {"solid": True}, corners_for_properties=1, variants=1),
    Terrain("stone_wall", stone_wall, {"solid": True}, corners_for_properties=1, variants=2),
    Terrain("rug", partial(rug, RED), variants=1),
]
