"""Things on a map that scripts act on. A thing's state is its row on the sheet."""

from collections.abc import Callable

import pygame

from art.cast.colours import BRASS, FLAME, GLOOM
from art.pixels import blank, stamp
from art.render import render
from art.sketch import Form, drawn, flat
from art.solids import Paint, box, decal
from game.core.palette import INK, LAMP, RED, STONE, WOOD

CELL = (24, 24)
LID_EDGES = ((8, 14), (6, 12), (4, 9), (3, 10))  # Top and bottom, from closed to open.
TWINKLES = (
    ".y. yWy .y.",
    "...o... ...y... ..yWy.. oyWWWyo ..yWy.. ...y... ...o...",
    """.....o..... .....y..... ..o..y..o.. ....yWy.... ...yWWWy... oyyWWWWWyyo
       ...yWWWy... ....yWy.... ..o..y..o.. .....y..... .....o.....""",
)


def chest(row: int, frame: int) -> pygame.Surface:
    top, bottom = LID_EDGES[row]
    lid = f"3,{bottom} 3,{top + 3} ~3,{top} 7,{top} 17,{top} ~21,{top} 21,{top + 3} 21,{bottom}"
    inside = flat(f"4,{bottom} 20,{bottom} 20,15 4,15", *((INK, 1) if row == 3 else (LAMP, 3)))
    return drawn(
        CELL,
        Form(f"3,{bottom} 21,{bottom} 21,22 3,22", WOOD, creases="3,18 21,18", shade=(2, 1)),
        inside,
        Form(
            lid,
            RED,
            band=1 if row == 3 else 2,
            light=f"4,{top + 1} 19,{top + 1} 19,{top + 2} 4,{top + 2}",
            shade=(2, 1),
            casts=0,
        ),
        flat(
            f"7,{top + 1} 7,{bottom - 1}|17,{top + 1} 17,{bottom - 1}|7,16 7,21|17,16 17,21",
            BRASS,
            2,
            width=2,
        ),
        Form(
            f"11,{bottom - 1} 13,{bottom - 1} 13,{bottom + 2} 11,{bottom + 2}"
            if row < 3
            else "11,16 13,16 13,18 11,18",
            BRASS,
            band=3,
            shade=(0, 1),
            casts=0,
        ),
    )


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
    glow = f"o 12,12 {2.6 + frame * 0.7},{2.8 + frame * 0.6}" if row else "o 10,10 1.6,1.6"
    return drawn(
        CELL,
        Form("9,17 15,17 15,20 18,20 18,22 6,22 6,20 9,20", STONE, shade=(2, 1)),
        Form(
            "o 12,12 6.4,5.6",
            FLAME if row else GLOOM,
            light=glow,
            creases="o 12,12 3.6,7",
            shade=(1, 1),
            casts=1,
        ),
        Form("4,6 ~9,5 11,2 13,2 ~15,5 20,6 19,8 5,8", RED, shade=(0, 1), light="6,6 12,2 11,6", casts=0),
    )


OBJECTS: dict[str, Callable[[int, int], pygame.Surface]] = {
    "chest": chest,
    "sign": sign,
    "sparkle": sparkle,
    "lantern": lantern,
}
