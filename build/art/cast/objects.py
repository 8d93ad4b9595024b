"""Things on a map that scripts act on. A thing's state is its row on the sheet."""

from collections.abc import Callable

import pygame

from art.cast.colours import BRASS, FLAME, GLOOM
from art.pixels import blank, stamp
from art.render import render
from art.solids import Model, Paint, box, cone, cylinder, decal, ellipsoid
from game.core.palette import INK, LAMP, RED, STONE, WOOD

CELL = (24, 24)
TWINKLES = (
    ".y. yWy .y.",
    "...o... ...y... ..yWy.. oyWWWyo ..yWy.. ...y... ...o...",
    """.....o..... .....y..... ..o..y..o.. ....yWy.... ...yWWWy... oyyWWWWWyyo
       ...yWWWy... ....yWy.... ..o..y..o.. .....y..... .....o.....""",
)


def chest(row: int, frame: int) -> pygame.Surface:
    lacquer, metal = Paint(RED, darkest=1), Paint(BRASS, darkest=2)
    trunk = box((0, 3.4, 0), (16, 6.8, 9), lacquer) + box((5.5, 3.4, 0), (2, 6.9, 9.4), metal).paired()
    trunk += box((0, 6.9, 0), (14, 0.3, 7), Paint(LAMP, band=3) if row in (1, 2) else Paint(INK, band=1))
    lid = (
        cylinder((-8, 7, 0), (8, 7, 0), 4.5, lacquer)
        + cylinder((4.5, 7, 0), (6.5, 7, 0), 4.8, metal).paired()
    )
    lid = lid.cut((0, 7.1, 0), (0, -1, 0)) + box((0, 7, 4.8), (2.4, 3.4, 1), Paint(BRASS, band=3))
    opened = lid.turned(pitch=(0, -25, -60, -100)[row], about=(0, 7, -4.5))
    return render(trunk + opened, CELL, (12, 20.5), pitch=24)


def sign(row: int, frame: int) -> pygame.Surface:
    writing = stamp("kkk.kk.kkkk ........... kk.kkkk.kk.", {"k": WOOD[1]})
    board = box((0, 12, 1), (16, 8, 1.6), Paint(WOOD, band=3)) + decal((0, 12, 1.8), writing)
    eave = box((0, 16.6, 1), (18, 1.4, 4), RED)
    return render(box((0, 5, 0), (2.6, 10, 2), WOOD) + board + eave, CELL, (12, 22), pitch=18)


def sparkle(row: int, frame: int) -> pygame.Surface:
    cell = blank(CELL)
    for twinkle, centre in ((TWINKLES[frame], (11, 14)), (TWINKLES[frame == 0], (18, 7))):
        star = stamp(twinkle, {"o": LAMP[1], "y": LAMP[2], "W": LAMP[3]})
        cell.blit(star, star.get_rect(center=centre))
    return cell


def lantern(row: int, frame: int) -> pygame.Surface:
    paper = Paint(FLAME, lift=frame > 0, darkest=1 + (frame == 2)) if row else Paint(GLOOM, darkest=1)
    stand: Model = cone((0, 0, 0), (0, 2.4, 0), 4.6, 3.4, STONE) + cylinder((0, 2, 0), (0, 5, 0), 2.4, WOOD)
    top = cone((0, 13.6, 0), (0, 16.6, 0), 5.6, 1.2, RED) + ellipsoid((0, 17.2, 0), 1.1, BRASS)
    return render(stand + ellipsoid((0, 9.2, 0), (5, 5, 5), paper) + top, CELL, (12, 21), pitch=16)


OBJECTS: dict[str, Callable[[int, int], pygame.Surface]] = {
    "chest": chest,
    "sign": sign,
    "sparkle": sparkle,
    "lantern": lantern,
}
