"""The jump stage's pictures. They stay at half size: the stage enlarges its whole picture at once."""

from collections.abc import Iterator

import pygame

from art.atlas import atlas
from art.crossing import banks, blocks, lantern, trimmings


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    yield from atlas("images/jump_blocks", blocks.frames())
    yield from atlas("images/jump_river", banks.frames() | trimmings.frames())
    yield "images/jump_body.png", lantern.body_sheet()
