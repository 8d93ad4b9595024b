"""Every block at every width. Each top is level and exactly the shape that the rules judge."""

from collections.abc import Callable

import numpy as np
import pygame

from art.crossing.shapes import (
    BLOSSOM,
    BRONZE,
    CHINA,
    COBALT,
    GLOW,
    STRAW,
    TILE,
    around,
    bearing,
    both_faces,
    bricks,
    disc,
    lines,
    mottled,
    pictured,
    rings,
    slab,
    speckle,
    spokes,
)
from art.solids import Array, Model, Paint, box, capsule, cylinder, ellipsoid, join
from game.core.palette import INK, LAMP, LEAF, PLUM, RED, SKIN, STONE, WATER, WOOD, Ramp
from game.scenes.jump.sim.blocks import BLOCK_HEIGHT, LEAF_LEVEL, LEVEL_HEIGHT, WIDTHS
from game.scenes.jump.view.sprite_layout import BLOCK_FOOT, BLOCK_SIZE

TOP = BLOCK_HEIGHT
LEAF_TOP = BLOCK_HEIGHT + LEAF_LEVEL * LEVEL_HEIGHT
FILM = 0.01
"""Lifts paint clear of the surface under it."""

MASONRY = Paint(STONE, lift=1, pattern=bricks)
MOSS = Paint(LEAF, darkest=1, pattern=mottled(0.14, 10, 18))
PLANKS = Paint(WOOD, lift=1, pattern=lambda x, y, z: -1 * lines(x + 0.2, 0.44, 0.08))


def stone(width: float) -> Model:
    half = width / 2
    cap = slab(TOP - 0.3, TOP, width, Paint(STONE, lift=1, pattern=mottled(0.16, 7, 0)))
    patches = ((-0.85, 0.8, 0.36), (-0.4, 0.95, 0.22), (0.9, -0.85, 0.3), (-0.95, -0.3, 0.2))
    moss = join(
        disc(TOP - 0.2 - size, TOP + FILM, size * half, MOSS).moved(x * half, 0, z * half)
        for x, z, size in patches
    )
    for away in ((1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)):
        moss = moss.cut((away[0] * (half + FILM), 0, away[2] * (half + FILM)), away)
    return slab(0, TOP - 0.3, width - 0.14, MASONRY) + cap + moss


def crate(width: float) -> Model:
    half, batten = width / 2 - 0.1, Paint(WOOD, lift=1)
    rails = join(box((0, y, half), (width, 0.22, 0.2), batten) for y in (0.11, TOP - 0.11))
    post = box((half, TOP / 2, half), (0.22, TOP, 0.22), batten)
    brace = cylinder((-half, 0.15, half), (half, TOP - 0.2, half), 0.1, batten)
    boards = Paint(WOOD, pattern=lambda x, y, z: -1 * lines(x + 0.2, 0.4, 0.08))
    return slab(0, TOP - FILM, width - 0.2, boards) + around(rails + post, 4) + both_faces(brace)


def pier(width: float) -> Model:
    half = width / 2 - 0.22
    rope = Paint(STRAW, lift=1, pattern=lambda x, y, z: -1 * lines(y, 0.12, 0.05))
    pile = disc(0, TOP - 0.1, 0.19, WOOD) + disc(0.55, 0.9, 0.23, rope) + disc(0, 0.18, 0.21, LEAF)
    braces = cylinder((-half, 0.35, half), (half, 1.25, half), 0.07, Paint(WOOD, lift=1)).paired()
    return around(pile.moved(half, 0, half) + braces, 4) + slab(TOP - 0.26, TOP, width, PLANKS)


def porcelain(width: float) -> Model:
    half, blue = width / 2, Paint(COBALT, lift=1)
    petal = ellipsoid((0, 0.24, 0), (0.1, 0.16, 0.03), blue)
    flower = join(petal.turned(roll=72 * index) for index in range(5))
    spots = (-half / 2, half / 2) if width > 1.8 else (0,)
    flowers = join(flower.moved(x, 0.82, half) for x in spots)
    bands = join(slab(y, y + 0.12, width + FILM, blue) for y in (0.1, TOP - 0.3))
    border = slab(TOP, TOP + FILM, width - 0.3, blue) + slab(TOP, TOP + 2 * FILM, width - 0.55, CHINA)
    return slab(0, TOP, width, Paint(CHINA, lift=1)) + both_faces(flowers) + bands + border


def bale(width: float) -> Model:
    def stalks(x: Array, y: Array, z: Array) -> Array:
        bands: Array = -1 * (speckle(x / 0.5, y / 0.07, z / 0.09) < 32)
        return bands

    cords = box((width / 3.6, TOP / 2, 0), (0.12, TOP + 0.04, width + 0.06), Paint(RED, lift=1, lightest=2))
    return slab(0, TOP, width, Paint(STRAW, lift=1, pattern=stalks)) + cords.paired()


def parcel(width: float) -> Model:
    paper = Paint(PLUM, darkest=1, pattern=lambda x, y, z: lines(x + y, 0.4, 0.12) & lines(z + y, 0.4, 0.12))
    ribbon = box((0, TOP / 2, 0), (width / 7, TOP + 2 * FILM, width + 0.04), Paint(LAMP))
    loop = ellipsoid((0.24, 0, 0), (0.24, 0.14, 0.08), Paint(LAMP, lift=1)).turned(roll=20)
    bow = loop.paired().moved(0, 1.05, width / 2).turned(yaw=-90)
    box_and_lid = slab(0, TOP - 0.4, width - 0.12, Paint(PLUM, lift=1)) + slab(TOP - 0.4, TOP, width, paper)
    return box_and_lid + both_faces(ribbon) + bow


def stump(width: float) -> Model:
    radius = width / 2
    bark = Paint(WOOD, pattern=lambda x, y, z: -1 * (speckle(bearing(x, z) * 30 * width, y / 0.6) < 35))
    root = ellipsoid((0, 0, radius), (0.24, 0.6, 0.3), WOOD).cut((0, 0, 0), (0, -1, 0))
    fungus = ellipsoid((0, 1, radius), (0.3, 0.08, 0.24), Paint(RED, lift=1))
    shelves = (fungus + fungus.turned(yaw=14).moved(y=-0.25)).turned(yaw=-25)
    heart = disc(TOP, TOP + FILM, radius - 0.13, Paint(WOOD, lift=1, pattern=rings(0.27)))
    return disc(0, TOP, radius, bark, 0.05) + around(root, 7) + shelves + heart


def barrel(width: float) -> Model:
    radius, staves = width / 2, Paint(WOOD, darkest=1, pattern=spokes(int(8 * width), 0.2))
    body = disc(0, TOP / 2, radius + 0.1, staves, -0.16) + disc(TOP / 2, TOP, radius, staves, 0.1)
    hoops = join(disc(y, y + 0.15, radius + 0.09, Paint(TILE, lift=1)) for y in (0.35, 1.15))
    rim = disc(TOP, TOP + FILM, radius, Paint(WOOD, band=3))
    lid = Paint(WOOD, pattern=lambda x, y, z: -1 * lines(z + 0.2, 0.42, 0.08))
    return body + hoops + rim + disc(TOP, TOP + 2 * FILM, radius - 0.14, lid)


def millstone(width: float) -> Model:
    radius, grit = width / 2, Paint(STONE, pattern=mottled(0.1))
    face = disc(TOP, TOP + FILM, radius - 0.1, Paint(STONE, lift=1, pattern=spokes(10, 0.16)))
    eye = disc(TOP, TOP + 2 * FILM, radius * 0.34, STONE)
    handle = capsule((0, 1.25, radius), (0, 1.25, radius + 0.35), 0.1, Paint(WOOD, lift=1)).turned(yaw=10)
    stones = disc(0, 0.72, radius, grit) + disc(0.92, TOP, radius, grit)
    return stones + disc(0, 1, radius - 0.16, INK) + face + eye + handle


def steamer(width: float) -> Model:
    radius, tier = width / 2, TOP / 3
    weave = Paint(STRAW, pattern=lambda x, y, z: (np.floor(x / 0.28) + np.floor(z / 0.28)) % 2)
    basket = disc(0, tier, radius - 0.07, Paint(STRAW, pattern=spokes(int(12 * width))))
    basket += disc(tier - 0.2, tier, radius, Paint(STRAW, lift=1))
    baskets = join(basket.moved(y=tier * index) for index in range(3))
    return baskets + disc(TOP, TOP + FILM, radius - 0.16, weave)


def toadstool(width: float) -> Model:
    radius, cream = width / 2, Paint(SKIN, lift=1)
    cap = disc(TOP - 0.4, TOP, radius, Paint(RED, darkest=1, lightest=2), 0.1)
    spot = disc(TOP, TOP + FILM, radius * 0.17, Paint(LAMP, band=3)).moved(z=radius * 0.68)
    fleck = ellipsoid((0, TOP - 0.22, radius + 0.04), (0.13, 0.1, 0.04), Paint(CHINA, lift=1))
    stem = disc(0, TOP - 0.4, radius * 0.45, cream, radius * 0.2)
    sprout = disc(0, 0.35, 0.07, cream) + ellipsoid((0, 0.38, 0), (0.22, 0.13, 0.22), RED)
    return stem + cap + around(spot, 5, 10) + around(fleck, 9) + sprout.moved(-radius * 0.9, 0, radius * 0.3)


def pillar(width: float) -> Model:
    radius, jade = width / 2, Paint(WATER, lift=1)
    shaft = disc(0, TOP, radius - 0.16, Paint(WATER, lift=1, pattern=spokes(int(7 * width), 0.35)))
    inlay = disc(TOP, TOP + FILM, radius - 0.2, Paint(WATER, pattern=spokes(8, 0.5), lift=1))
    band = disc(TOP - 0.42, TOP - 0.3, radius - 0.05, BRONZE)
    ends = disc(0, 0.28, radius, jade) + disc(TOP - 0.3, TOP, radius, jade)
    return shaft + band + ends + inlay + disc(TOP, TOP + 2 * FILM, radius * 0.4, jade)


def tea(width: float) -> Model:
    radius, glaze = width / 2, Paint(CHINA, darkest=1)
    cup = disc(0.1, 0.8, radius * 0.93, glaze, -radius * 0.35) + disc(0.8, TOP, radius, glaze, -radius * 0.07)
    stripe = disc(1.05, 1.3, radius, Paint(COBALT, lift=1, pattern=spokes(16, 0.5)), -0.03)
    bends = ((0, 1.4), (0.38, 1.35), (0.42, 0.9), (-0.1, 0.65))
    grip = [(0, y, radius + out) for out, y in bends]
    handle = join(capsule(grip[index], grip[index + 1], 0.09, glaze) for index in range(3))
    brew = disc(TOP, TOP + FILM, radius - 0.14, Paint(LEAF, lift=1, pattern=rings(radius * 0.6)))
    return disc(0, 0.14, radius + 0.25, glaze, -0.2) + cup + stripe + handle.turned(yaw=35) + brew


def drum(width: float) -> Model:
    radius, lacquer = width / 2, Paint(RED, darkest=1)
    shell = disc(0, 0.7, radius + 0.14, lacquer, -0.2) + disc(0.7, TOP - 0.3, radius, lacquer, 0.14)
    hide = disc(TOP - 0.36, TOP, radius, Paint(SKIN, lift=1), 0.02)
    stud = ellipsoid((0, TOP - 0.22, radius), 0.07, INK) + ellipsoid((0, 0.7, radius + 0.12), 0.08, GLOW)
    crest = around(disc(TOP, TOP + FILM, radius * 0.17, RED).moved(z=radius * 0.56), 3)
    return shell + hide + around(stud, int(7 * width)) + crest


def shrine(width: float) -> Model:
    half = width / 2 - 0.16
    screen = Paint(LAMP, band=2, pattern=lambda x, y, z: -2 * (lines(x + z, 0.36) | lines(y, 0.36)))
    post = box((half, TOP / 2, half), (0.2, TOP - 0.1, 0.2), Paint(RED, lift=1, lightest=2))
    tiles = Paint(TILE, lift=1, pattern=lambda x, y, z: -1 * lines(np.maximum(abs(x), abs(z)), 0.3, 0.08))
    finial = ellipsoid((width / 2, TOP - 0.05, width / 2), 0.11, GLOW)
    walls = slab(0, 0.25, width, MASONRY) + slab(0, TOP - 0.2, 2 * half, screen)
    return walls + slab(TOP - 0.22, TOP, width, tiles) + around(post + finial, 4)


def bell(width: float) -> Model:
    radius, metal = width / 2, Paint(BRONZE, darkest=1)
    body = disc(0.4, TOP, radius, metal, 0.04) + disc(0, 0.45, radius + 0.04, metal, 0.22)
    bands = join(disc(y, y + 0.08, radius + 0.07, Paint(WATER, lift=1)) for y in (0.45, 0.8))
    bosses = join(ellipsoid((0, y, radius), 0.09, Paint(BRONZE, lift=1)) for y in (1.1, 1.4))
    crown = disc(TOP, TOP + FILM, radius - 0.1, Paint(BRONZE, lift=1, pattern=rings(radius * 0.42)))
    return body + bands + around(bosses, int(6 * width)) + crown


def _leaf(width: float, colours: Ramp) -> Model:
    radius = width / 2
    rim = disc(0, LEAF_TOP, radius, Paint(colours, darkest=1, pattern=spokes(int(12 * width), 0.4)), -0.2)
    lip = disc(LEAF_TOP, LEAF_TOP + FILM, radius, Paint(colours, band=3))
    veins = Paint(colours, pattern=lambda x, y, z: lines(bearing(x, z) * 9, 1, 0.14))
    return rim + lip + disc(LEAF_TOP, LEAF_TOP + 2 * FILM, radius - 0.12, veins)


def drifting_leaf(width: float) -> Model:
    petal = ellipsoid((0, 0.2, 0), (0.1, 0.24, 0.1), Paint(BLOSSOM, lift=1)).turned(pitch=42)
    lotus = around(petal, 6) + ellipsoid((0, 0.2, 0), 0.1, GLOW)
    return _leaf(width, LEAF) + lotus.moved(width * 0.36, LEAF_TOP, width * 0.3)


def sinking_leaf(width: float) -> Model:
    holes = ((0.3, 0.1, 0.07), (-0.2, 0.27, 0.05), (-0.16, -0.28, 0.08), (-0.34, 0, 0.04))
    water = Paint(WATER, band=0)
    return _leaf(width, STRAW) + join(
        disc(LEAF_TOP, LEAF_TOP + 3 * FILM, size * width, water).moved(x * width, 0, z * width)
        for x, z, size in holes
    )


def beacon(width: float) -> Model:
    sun = disc(TOP, TOP + 2 * FILM, width * 0.36, Paint(LAMP, band=1, pattern=spokes(12, 0.5)))
    banner = box((0, 0.95, width / 2 - 0.05), (width * 0.3, 0.9, 0.08), Paint(RED, lift=1))
    banner += ellipsoid((0, 0.95, width / 2), (width * 0.08, 0.2, 0.03), GLOW)
    steps = slab(0, 0.3, width + 0.2, MASONRY) + slab(TOP - 0.25, TOP, width, Paint(STONE, lift=1))
    core = disc(TOP, TOP + 3 * FILM, width * 0.22, Paint(STONE, lift=1))
    return slab(0, TOP, width - 0.2, MASONRY) + steps + both_faces(banner) + sun + core


def turtle(width: float) -> Model:
    """It swims along +x, with a mat on its back to stand on."""
    radius, skin = width / 2, Paint(LEAF, lift=1, pattern=mottled(0.14, 12, 6))
    plates = Paint(
        WOOD, lift=1, pattern=lambda x, y, z: -1 * (lines(bearing(x, z) * 9, 1, 0.12) | lines(y, 0.62, 0.09))
    )
    shell = ellipsoid((0, 0.35, 0), (radius * 1.2, 2.1, radius * 1.2), plates).cut(
        (0, TOP - 0.1, 0), (0, 1, 0)
    )
    shell += disc(0, 0.3, radius * 1.28, Paint(STRAW, pattern=spokes(18, 0.2)))
    mat = disc(TOP - 0.14, TOP, radius, Paint(RED, darkest=1, pattern=rings(radius * 0.8)))
    brow = radius * 1.2 + 0.75
    head = capsule((radius, 0.3, 0), (brow, 1.3, 0), 0.3, skin) + ellipsoid(
        (brow + 0.1, 1.45, 0), (0.52, 0.38, 0.4), skin
    )
    head += ellipsoid((brow + 0.12, 1.58, 0.33), 0.14, GLOW) + ellipsoid((brow + 0.14, 1.6, 0.42), 0.08, INK)
    paddle = ellipsoid((0, 0.08, radius * 1.2 + 0.25), (0.34, 0.16, 0.62), skin)
    limbs = join(paddle.turned(yaw=yaw) for yaw in (-38, 38, 142, 218))
    return (shell + mat + head + limbs).cut((0, 0, 0), (0, -1, 0))


def awning(width: float) -> Model:
    """A stall's striped canvas, stretched tight."""
    reach = width / 2 - 0.14
    poles = around(cylinder((reach, 0, reach), (reach, TOP - 0.1, reach), 0.1, WOOD), 4)
    stripes = (
        box((width * (index - 2) / 5, TOP - 0.2, 0), (width / 5, 0.4, width), Paint(colours, lift=1))
        for index, colours in enumerate((RED, CHINA, RED, CHINA, RED))
    )
    return slab(0, 0.4, width - 0.1, PLANKS) + disc(0.4, 0.75, width * 0.3, STRAW) + poles + join(stripes)


def square_footing(width: float) -> Model:
    """One level of what a raised block stands on."""
    return slab(0, LEVEL_HEIGHT, width + 0.1, Paint(STONE, darkest=1, lightest=2, pattern=bricks))


def round_footing(width: float) -> Model:
    courses = Paint(STONE, lightest=2, pattern=spokes(int(5 * width), 0.12))
    return disc(0, LEVEL_HEIGHT, width / 2 + 0.14, courses, -0.06)


MODELS: tuple[Callable[[float], Model], ...] = (
    *(stone, crate, pier, porcelain, bale, parcel, stump, barrel, millstone, steamer, toadstool, pillar),
    *(tea, drum, shrine, bell, drifting_leaf, sinking_leaf, beacon, turtle, awning),
    *(square_footing, round_footing),
)


def frames() -> dict[str, pygame.Surface]:
    return {
        f"jump_{model.__name__}_{size}": pictured(model(width), BLOCK_SIZE, BLOCK_FOOT)
        for model in MODELS
        for size, width in enumerate(WIDTHS)
    }
