"""Flat things, which go in a tile layer and cost nothing to draw: flowers, leaves, lily pads."""

from collections.abc import Iterator
from random import Random

import numpy as np
import pygame

from art import pixels
from art.props.collection import Tile
from art.props.materials import BLOSSOM, GOLD, GREEN, MAPLE, PAPER, STRAW, VIOLET, WILLOW
from art.terrain.land import COBBLE
from game.core.palette import LAMP, RED, STONE, Ramp, mix

SIZE = 24
FLOWER = (".3. 3y2 .2. .gG .g.", ".3. 3y2 .1. Gg.", "32 21 g.")
SPIKE = (".3. 32. .21 21. .g. Gg.", "3. 21 1. g.")
LEAVES = ("32. .21", ".2 21", "3.. 221", "2")
PADS = (
    ".2332.. 2332222 222.221 .11..1.",
    ".232. 22.21 .1.1.",
    "..2332.. .233222. 22222..1 .122221. ..1111..",
)
PEBBLES = (".22. 2321 .000", "32 10", "21")
BLADES = ("..3.. 3.2.3 2.2.2 .121. .010.", "3..3 2.2. .21. .10.", ".3... .2..3 32.2. .121.")

# Each kind's stamps, its colours, and how many stamps a cell tries to hold.
KINDS: dict[str, tuple[tuple[str, ...], Ramp, int]] = {
    "daisies": (FLOWER, PAPER, 6),
    "poppies": (FLOWER, RED, 6),
    "bluebells": (SPIKE, VIOLET, 7),
    "buttercups": (FLOWER, GOLD, 6),
    "heather": (SPIKE, BLOSSOM, 8),
    "leaves": (LEAVES, MAPLE, 8),
    "gold_leaves": (LEAVES, GOLD, 9),
    "petals": (LEAVES[1:], BLOSSOM, 9),
    "lilies": (PADS, WILLOW, 4),
    "pebbles": (PEBBLES, STONE, 5),
    "grass": (BLADES, WILLOW, 5),
    "straw": (("3332", "33. ..2", "2 3"), STRAW, 9),
}


def strewn(name: str, grids: tuple[str, ...], tones: Ramp, count: int) -> Tile:
    random = Random(name)
    legend = dict(zip("0123", tones, strict=True)) | {"y": LAMP[1], "g": GREEN[1], "G": GREEN[3]}
    picture = pixels.blank((SIZE, SIZE))
    taken: list[pygame.Rect] = []
    for _ in range(count * 3):
        stamp = pixels.stamp(random.choice(grids), legend)
        area = stamp.get_rect(
            x=random.randint(0, SIZE - stamp.width), y=random.randint(0, SIZE - stamp.height)
        )
        if len(taken) < count and area.collidelist(taken) < 0:
            taken.append(area.inflate(2, 2))
            picture.blit(stamp, area)
    return Tile(name, [pixels.doubled(picture)])


def reflection(name: str) -> Tile:
    """Lamplight trembling on water, for the cell under a lamp on the bank."""
    random = Random(name)
    frames = [pixels.blank((SIZE, SIZE)) for _ in range(4)]
    for y in range(1, SIZE, 3):
        phase, length = random.randrange(4), random.randint(7, 12) - y // 3
        for frame, picture in enumerate(frames):
            wobble = (0, 1, 2, 1)[(frame + phase) % 4]
            picture.fill(LAMP[y < 12], (SIZE // 2 - length // 2 + wobble * 2 - 2, y, length + wobble, 1))
    return Tile(name, [pixels.doubled(picture) for picture in frames])


def ivy(name: str) -> Tile:
    """Hangs down the middle of a cliff's face."""
    random = Random(name)
    leaf = pixels.stamp("32. 221 .10", dict(zip("0123", WILLOW, strict=True)))
    picture = pixels.blank((SIZE, SIZE))
    for x in random.sample(range(1, SIZE - 4, 4), 4):
        for y in range(random.randrange(3), random.randint(8, SIZE - 3), 2):
            picture.blit(leaf, (x + random.randint(-1, 1), y))
    return Tile(name, [pixels.doubled(picture)])


def mosaic(name: str, tones: Ramp) -> Tile:
    """An eight-petalled flower laid in paving. It covers three cells by two, from its bottom left one."""
    x, y = np.indices((3 * SIZE, 2 * SIZE))
    across, down = np.abs(x - 35.5), np.abs(y - 23.5) * 1.5
    radius = np.hypot(across, down)
    long, short = np.maximum(across, down), np.minimum(across, down)
    upright = short < 6 - (long - 15) ** 2 / 20
    slanting = (long - short) * 0.7 < 5 - (radius - 14) ** 2 / 16
    rings = (
        (radius < 35, COBBLE[0]),
        (radius < 33.5, COBBLE[3]),
        ((radius < 33.5) & (np.isin(np.rint(short), (0, 12)) | (long - short < 1)), COBBLE[1]),
        (radius < 29, COBBLE[0]),
        (radius < 27.5, COBBLE[1]),
        (slanting, mix(tones[1], COBBLE[1], 0.45)),
        (upright, mix(tones[2], COBBLE[2], 0.45)),
        (radius < 7, COBBLE[0]),
        (radius < 5.5, mix(LAMP[1], COBBLE[3], 0.4)),
    )
    colours = np.zeros((*radius.shape, 3), np.uint8)
    for where, colour in rings:
        colours[where] = colour
    return Tile(name, [pixels.doubled(pixels.from_arrays(colours, radius < 35))])


def doormat() -> Tile:
    picture = pixels.blank((SIZE, SIZE))
    picture.fill(STRAW[0], (2, 4, 20, 16))
    for y in range(5, 19):
        picture.fill(RED[1] if y in (7, 16) else STRAW[2 + y % 2], (3, y, 18, 1))
    return Tile("doormat", [pixels.doubled(picture)])


def tiles() -> Iterator[Tile]:
    for kind, (grids, tones, count) in KINDS.items():
        for number in (1, 2, 3):
            yield strewn(f"{kind}_{number}", grids, tones, count - number + 1)
    for number in (1, 2):
        yield reflection(f"reflection_{number}")
    for number in (1, 2, 3):
        yield ivy(f"ivy_{number}")
    yield mosaic("red_mosaic", RED)
    yield mosaic("violet_mosaic", VIOLET)
    yield doormat()
