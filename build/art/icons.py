"""Icons for items, moves and statuses, stamped from icon_stamps.txt."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from art import pixels
from art.atlas import atlas
from game.core.palette import INK, LAMP, LEAF, PLUM, RED, STONE, WATER, WOOD, Colour, Ramp

STAMPS = Path(__file__).with_name("icon_stamps.txt")
# Four letters to a ramp, dark to light. The digits 1 to 4 stand for the ramp of each variant.
RAMPS = {
    "abcd": WOOD,
    "efgh": RED,
    "ijkl": LAMP,
    "mnop": STONE,
    "qrst": WATER,
    "uvwx": LEAF,
    "ABCD": PLUM,
    "KLMN": INK,
}
VARIANTS: dict[str, dict[str, Ramp]] = {
    "pole": {"ash_pole": STONE, "brass_pole": LAMP, "heron_pole": WATER},
    "hammer": {"iron_hammer": STONE, "bell_hammer": LAMP},
    "kite": {"silk_kite": RED, "storm_kite": WATER},
    "drum": {"oak_drum": RED, "thunder_drum": PLUM},
    "coat": {"straw_cape": WOOD, "reed_coat": LEAF, "waxed_coat": WATER, "festival_coat": RED},
    "bead": {"ember_bead": RED, "jade_bead": LEAF},
    "veil": {"veil": WATER, "status_shield": WATER},
    "key": {"key": LAMP, "mill_key": STONE},
}


def grids(path: Path = STAMPS) -> Iterator[tuple[str, str]]:
    source = path.read_text(encoding="utf-8")
    for block in source.split("\n\n")[1:]:
        heading, *rows = block.splitlines()
        columns = zip(*(row.split() for row in rows), strict=True)
        yield from zip(heading.split()[1:], map(" ".join, columns), strict=True)


def legend(variant: Ramp) -> dict[str, Colour]:
    ramps = {**RAMPS, "1234": variant}
    return {
        letter: colour for letters in ramps for letter, colour in zip(letters, ramps[letters], strict=True)
    }


def icon(grid: str, variant: Ramp) -> pygame.Surface:
    stamp = pixels.stamp(grid, legend(variant))
    drawn = stamp.subsurface(stamp.get_bounding_rect())
    picture = pixels.blank((stamp.width + 2, stamp.height + 2))
    picture.blit(drawn, ((picture.width - drawn.width) // 2, (picture.height - drawn.height) // 2))
    return pixels.doubled(pixels.outlined(picture, INK[0]))


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    frames = {
        name: icon(grid, ramp)
        for shape, grid in grids()
        for name, ramp in VARIANTS.get(shape, {shape: INK}).items()
    }
    yield from atlas("images/icons", frames)
