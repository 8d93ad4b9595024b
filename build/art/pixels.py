"""Flat pixel work: stamps drawn as text, outlines, doubling and sheets."""

from collections.abc import Mapping, Sequence

import numpy as np
import pygame

from art.solids import Array
from game.core.palette import INK, Colour

OUTLINE_INK = 0.6


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def from_arrays(colours: Array, solid: Array) -> pygame.Surface:
    """A hard-alpha picture from colours[x, y, channel] and solid[x, y]."""
    picture = blank((solid.shape[0], solid.shape[1]))
    pygame.surfarray.pixels3d(picture)[...] = colours * solid[..., None]
    pygame.surfarray.pixels_alpha(picture)[...] = solid * 255
    return picture


def stamp(grid: str, legend: Mapping[str, Colour]) -> pygame.Surface:
    """A picture from rows of letters, separated by any white space. A full stop is a clear pixel."""
    rows = grid.split()
    picture = blank((max(map(len, rows)), len(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                picture.set_at((x, y), legend[letter])
    return picture


def doubled(picture: pygame.Surface) -> pygame.Surface:
    return pygame.transform.scale_by(picture, 2)


def mirrored(picture: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(picture, True, False)


def shifted(values: Array, right: int, down: int) -> Array:
    """An [x, y] array moved over, with zeros coming in."""
    width, height = values.shape[:2]
    moved = np.zeros_like(values)
    moved[max(right, 0) : width + min(right, 0), max(down, 0) : height + min(down, 0)] = values[
        max(-right, 0) : width + min(-right, 0), max(-down, 0) : height + min(-down, 0)
    ]
    return moved


def outlined(
    picture: pygame.Surface, colour: Colour | None = None, *, shades: Array | None = None
) -> pygame.Surface:
    """A copy of the same size with a 1 px outline: `colour`, or each neighbour pushed toward indigo."""
    colours = pygame.surfarray.array3d(picture)
    solid = pygame.surfarray.array_alpha(picture) > 0
    shades = colours if shades is None else shades
    edge = np.rint(shades * (1 - OUTLINE_INK) + np.array(INK[0]) * OUTLINE_INK)
    if colour is not None:
        edge[...] = colour
    covered = solid.copy()
    for right, down in ((0, 1), (1, 0), (-1, 0), (0, -1)):
        beside = shifted(solid, right, down) & ~covered
        colours[beside] = shifted(edge, right, down)[beside]
        covered |= beside
    return from_arrays(colours, covered)


def sheet(cells: Sequence[pygame.Surface], columns: int) -> pygame.Surface:
    """Cells of one size, laid out in reading order."""
    width, height = cells[0].get_size()
    picture = blank((width * columns, height * -(-len(cells) // columns)))
    for index, cell in enumerate(cells):
        picture.blit(cell, (index % columns * width, index // columns * height))
    return picture
