"""The paints that props share, and the patterns that make them read as leaves, planks, tiles and stone."""

import numpy as np

from art.solids import Array, Paint, Pattern
from game.core.palette import INK, LAMP, RED, STONE, WOOD, Ramp, ramp

GREEN = ramp("16404a 22664f 419656 9ccb62")
NEEDLE = ramp("14303f 1b4f4f 2f7560 6fae7c")
WILLOW = ramp("1f4f52 387d5c 69a866 b5d67f")
MAPLE = ramp("6b1f40 b0353f e55f3c ffa557")
GOLD = ramp("84492f c47f30 eab23e ffe488")
BLOSSOM = ramp("7c4478 c46f9a f0a3bb ffe2e4")
VIOLET = ramp("3b3374 5d58b0 8f8fe0 d2ccff")
STRAW = ramp("64453a 9a7444 c9a355 ecd388")
CLAY = ramp("5a2a3c 95443f c4694a e99f6c")
SLATE = ramp("232a52 364a7a 51709e 8aa9c8")
JADE = ramp("17434f 266b6a 43988a 8fd0b0")
PAPER = ramp("8f7677 c4ab94 e6d3b0 fbf0d6")
TIMBER = ramp("2f1f36 55323c 7c4e42 a9744f")
BRONZE = ramp("4a3236 83603c bf9446 f3d683")
GLIMMER = ramp("2a6f8f 4fb4c4 96ecdf e8fff4")

FLAME = Paint(LAMP, darkest=1)
EMBER = Paint(ramp("a32f43 e2553f ff9560 ffe08a"), darkest=1)
STEEL = Paint(STONE, lift=1)
IRON = Paint(INK, lift=1)
LACQUER = Paint(RED, lift=1, lightest=2)
BEAM = Paint(TIMBER, lift=1)
FOAM = Paint(ramp("3389a0 3389a0 8fd4cc 8fd4cc"), band=2)
COLD_LIGHT = "#ff70a8f0"
MOONLIGHT = "#ffb4c8d2"
FIRE_LIGHT = "#ffff9550"


def noise(x: Array, y: Array, z: Array) -> Array:
    """From 0 to 1, constant within each unit cube. Integer arithmetic keeps it the same on every machine."""
    whole_x, whole_y, whole_z = (
        np.floor(np.nan_to_num(v).clip(-999, 999) + 0.013).astype(np.int64) for v in (x, y, z)
    )
    mixed = whole_x * 73856093 ^ whole_y * 19349663 ^ whole_z * 83492791
    scrambled: Array = (mixed % 65521) ** 2 % 1009 / 1009
    return scrambled


def mottle(width: float, height: float, dark: float = 0.14, light: float = 0.08) -> Pattern:
    """Flecks of this size, a band darker or lighter, over these shares of the surface."""

    def pattern(x: Array, y: Array, z: Array) -> Array:
        value = noise(x / width, y / height, z / max(width, 3))
        return np.where(value < dark, -1, value > 1 - light)

    return pattern


def lines(axis: int, spacing: float, width: float = 1) -> Pattern:
    """Dark lines at right angles to an axis: 0 is x, 1 is y and 2 is z."""
    return lambda *point: -((point[axis] + 0.013) % spacing < width).astype(int)


def courses(width: float, height: float, joint: float = 1.2) -> Pattern:
    """Staggered rows: masonry on a wall, shingles on a roof."""

    def pattern(x: Array, y: Array, z: Array) -> Array:
        row = np.floor(y / height + 0.013)
        along = x + row % 2 * width / 2 + 0.013
        joints = ((y + 0.013 * height) % height < joint) | (along % width < 1)
        return np.where(joints, -1, noise(along / width, row, row) > 0.86)

    return pattern


def planks(tones: Ramp = WOOD, axis: int = 0, lift: int = 0) -> Paint:
    return Paint(tones, lift=lift, pattern=lines(axis, 4))


MASONRY = Paint(STONE, lift=1, lightest=2, pattern=courses(8, 4.7))
ROCK = Paint(STONE, lightest=2, pattern=mottle(3, 2, 0.08, 0.04))
BARK = Paint(WOOD, lightest=2, pattern=mottle(1, 5, 0.25, 0))
