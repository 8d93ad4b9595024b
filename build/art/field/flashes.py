"""Splashes, stars and flames, four frames each. The point where each happens is the picture's middle."""

import pygame

from art.cast.colours import FLAME, GHOST
from art.pixels import blank
from art.space import cos, sin
from game.core.palette import LAMP


def splash(frame: int) -> pygame.Surface:
    picture, (x, y) = blank((48, 56)), (24, 28)
    reach, height = (6, 10, 14, 17)[frame], (12, 21, 13, 0)[frame]
    pygame.draw.ellipse(
        picture, GHOST[2 - frame // 2], (x - reach, y - reach // 2, 2 * reach, reach), 2 - frame // 2
    )
    for lean, share in ((-7, 0.6), (7, 0.6), (0, 1)) if height else ():
        tip = x + lean * (1 + frame / 3), y - height * share
        pygame.draw.polygon(picture, GHOST[1], [(x + lean / 2 - 4, y), tip, (x + lean / 2 + 4, y)])
        pygame.draw.polygon(picture, GHOST[3], [(x + lean / 2 - 2, y), tip, (x + lean / 2 + 1, y)])
    for drop in range(-2, 3) if frame else ():
        rise = (0, 20, 25, 14)[frame] - 3 * drop * drop
        pygame.draw.rect(picture, GHOST[3], (x + drop * (3 + 2 * frame) - 1, y - rise, 2, 2))
    return picture


def star(frame: int) -> pygame.Surface:
    picture, (x, y) = blank((32, 40)), (16, 15)
    inner, outer = ((2, 7), (4, 12), (8, 13), (12, 14))[frame]
    if frame < 2:
        for colour, scale in ((LAMP[1], 1), (GHOST[3], 0.7)):
            corners = [(turn, scale * (inner if turn % 60 else outer)) for turn in range(0, 360, 30)]
            pygame.draw.polygon(
                picture, colour, [(x + r * sin(turn), y + r * cos(turn)) for turn, r in corners]
            )
        return picture
    for turn in range(0, 360, 60):
        start, end = ((x + r * sin(turn), y + r * cos(turn)) for r in (inner, outer))
        pygame.draw.line(picture, LAMP[5 - frame], start, end)
    return picture


def flame(frame: int) -> pygame.Surface:
    picture, lean = blank((16, 40)), (0, 2, 0, -2)[frame]
    for colour, half, height in ((FLAME[1], 5, 13 + frame % 2 * 2), (FLAME[3], 2, 7)):
        tongue = [(8 - half, 14), (8 + lean, 16 - height), (8 + half, 14), (8, 17)]
        pygame.draw.polygon(picture, colour, tongue)
    return picture


FLASHES = {flash.__name__: flash for flash in (splash, star, flame)}
