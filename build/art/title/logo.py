"""The lettered logo: each letter is the path of a broad nib, from the left end of its baseline."""

import numpy as np
import pygame

from art import pixels
from art.cast.colours import TEAL
from art.sketch import Form, drawn, grown, moved, stroked
from art.solids import Array
from art.title.lanterns import cord, round_lantern, tassel
from game.core.palette import INK, LAMP, PLUM, RED

SIZE = (170, 103)
LETTERS = {
    "L": ("0,-27 ~3,-31 11,-30|7,-30 7,-5 ~7,-1 2,0|2,0 ~9,-2 15,0 ~21,2 22,-5", 25),
    "F": ("0,-24 ~1,-28 8,-28 20,-28 ~23,-28 23,-24|8,-28 8,0|8,-15 18,-15|3,0 13,0", 23),
    "a": ("3,-14 ~5,-18 9,-18 ~15,-18 15,-11 15,-3 ~15,1 19,-1|15,-10 ~2,-11 2,-4 ~2,0 7,0 ~12,0 15,-5", 22),
    "n": ("1,-17 4,-18 4,0|4,-12 ~8,-18 12,-18 ~17,-18 17,-11 17,-3 ~17,1 21,-1", 23),
    "t": ("5,-25 5,-5 ~5,0 9,0 ~11,0 13,-2|1,-17 11,-17", 17),
    "e": ("2,-9 15,-10 ~15,-18 9,-18 ~2,-18 2,-9 ~2,0 9,0 ~13,0 15,-3", 20),
    "r": ("1,-17 4,-18 4,0|4,-11 ~8,-20 13,-17 13,-15", 19),
    "y": ("1,-17 4,-18 4,-7 ~4,0 9,0 ~14,0 17,-7|17,-18 17,2 ~17,13 4,13 ~-6,13 -16,9 ~-24,6 -32,8", 22),
}
WORDS = (("Lantern", 8, 39), ("Ferry", 16, 76))
# Pixels above the baseline at which the lettering steps to the next lighter band.
GLOW_STEPS = (2, 8, 15)
DEPTH = 3
HUG, MARGIN = 16, 3
RIPPLES = (
    "14,86 ~20,81 26,85 ~32,89 38,85 ~44,81 50,85 ~55,88 59,86"
    "|38,92 ~44,89 50,92|123,88 ~128,91 133,88|141,90 ~146,93 152,90"
)


def logo() -> pygame.Surface:
    ornaments = (
        Form(moved(RIPPLES, 2, 3), TEAL, width=2.2, band=3, shade=(0, 1), casts=0),
        cord("142,40 142,50"),
        *tassel(142, 76, 11, 1),
        *round_lantern(142, 63, 14),
    )
    picture = drawn(SIZE, *ornaments)
    for word, left, baseline in WORDS:
        picture.blit(_gilded(_lettered(word, left, baseline), baseline))
    board = _signboard(pygame.surfarray.array_alpha(picture) > 0)
    board.blit(pixels.outlined(picture, INK[0]))
    return board


def _signboard(lettering: Array) -> pygame.Surface:
    """A dark shape that hugs the lettering and fills its gaps, so that it reads over any scenery."""
    board = np.pad(lettering, HUG)
    for step in range(HUG):
        board = _widened(board, step)
    for step in range(HUG - MARGIN):
        board = ~_widened(~board, step)
    board = board[HUG:-HUG, HUG:-HUG]
    colours = np.where(grown(~board)[..., None], PLUM[1], INK[1])
    return pixels.outlined(pixels.from_arrays(colours, board), INK[0])


def _widened(area: Array, step: int) -> Array:
    """Square and diamond steps in turn, which add up to a round one."""
    if step % 2:
        return grown(area)
    across = area | pixels.shifted(area, 1, 0) | pixels.shifted(area, -1, 0)
    square: Array = across | pixels.shifted(across, 0, 1) | pixels.shifted(across, 0, -1)
    return square


def _lettered(word: str, left: int, baseline: int) -> Array:
    ink = np.zeros(SIZE, bool)
    for letter in word:
        path, advance = LETTERS[letter]
        stroke = stroked(moved(path, left, baseline), SIZE, 3.1)
        ink |= stroke | pixels.shifted(stroke, 1, 0) | pixels.shifted(stroke, 2, 0)
        left += advance
    return ink


def _gilded(ink: Array, baseline: int) -> pygame.Surface:
    """Lit from above like lantern paper, on a block of red lacquer."""
    block = grown(np.logical_or.reduce([pixels.shifted(ink, 0, down) for down in range(DEPTH)]))
    colours = np.zeros((*SIZE, 3), np.uint8)
    colours[block] = RED[0]
    colours[pixels.shifted(ink, 0, 1) | pixels.shifted(ink, 0, 2)] = RED[1]
    heights = np.broadcast_to(baseline - np.arange(SIZE[1]), SIZE)
    bands = np.maximum(np.searchsorted(GLOW_STEPS, heights), 1)
    bands += ~pixels.shifted(ink, 0, 1) & (bands < 3)
    bands -= ~pixels.shifted(ink, 0, -1)
    colours[ink] = np.array(LAMP)[bands[ink]]
    return pixels.from_arrays(colours, block)
