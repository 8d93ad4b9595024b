"""The jump stage's pictures. They stay at half size: the stage enlarges its whole picture at once."""

from collections.abc import Iterator

import pygame

from art.atlas import atlas
from art.crossing import banks, blocks, lantern, trimmings
from art.crossing.shapes import DRESSES


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    yield from atlas("images/jump_blocks", blocks.frames())
    yield from atlas("images/jump_river", banks.frames() | trimmings.frames())
    for suffix, dress in DRESSES.items():
        yield f"images/jump_body{suffix}.png", lantern.body_sheet(dress)
