"""Sky poling the ferry, and the festival lanterns that float past it."""

import pygame

from art.cast import creature_views
from art.cast.colours import BRASS, FAIR, FLAME, RAVEN, ROSE, SILVER, STRAW, TAN, TEAL
from art.cast.creatures import WICK
from art.cast.poses import Pose
from art.pixels import stamp
from art.render import render
from art.sketch import Form, Sketch, Spot, drawn, flat, moved
from art.title.lanterns import cord, round_lantern, tassel
from game.core.palette import INK, LEAF, RED, STONE, WATER, WOOD, Ramp

SIZE = (88, 64)
HULL = "3,41 ~14,50 40,50 ~68,50 82,38 85,39 ~80,55 66,59 18,59 ~7,54 3,41"
GUNWALE = "3,41 ~14,50 40,50 ~68,50 83,38"
PLANKS = "7,48 ~16,55 40,55 ~68,55 81,45|24,51 24,55|46,51 46,55|35,55 35,59|58,54 58,59"
CANOPY = "44,52 ~43,36 50,36 57,36 ~65,36 65,50"
# One stroke of the pole: how far Sky leans and dips, the pole's ends, and the lantern's swing.
STROKE = (
    (1, 0, (39, 17), (31, 62), 0),
    (2, 1, (44, 24), (21, 62), -1),
    (0, 2, (44, 34), (6, 61), 0),
    (-1, 0, (41, 21), (22, 57), 1),
)
SKY_FACE = "...K...K.. ...K...K.. ...K...K.. .rr.....rr .....m...."


def ferry(frame: int, homeward: bool = False) -> pygame.Surface:
    lean, dip, top, tip, swing = STROKE[frame]
    picture = drawn(
        SIZE,
        Form("68,48 ~65,14 72,9 ~77,6 80,11", WOOD, width=1.8, shade=(0, 0)),
        cord(f"79,11 {78 + swing},17"),
        *tassel(78 + swing, 28, 7, swing),
        *round_lantern(78 + swing, 22, 6.5),
        Form(
            CANOPY,
            STRAW,
            creases="52,34 ~50,40 51,52|58,34 ~56,40 57,52|44,43 65,43",
            gleams="46,40 ~47,37 58,37",
        ),
        Form("59,52 ~58,39 62,40 ~66,40 65,50", WOOD, band=0, edged=False, casts=0),
    )
    picture.blit(_sky(lean, dip, swing))
    if homeward:
        picture.blit(drawn(SIZE, *_heron_asleep(frame // 2)))
    wick = creature_views.posed(WICK, Pose(stride=swing), 0.9)
    picture.blit(render(wick, SIZE, (60 if homeward else 54, 38), yaw=0, pitch=6))
    picture.blit(drawn(SIZE, *_hull(frame), *_poling(top, tip, (25 + lean, 39 + dip))))
    return picture


def _sky(lean: int, dip: int, flutter: int) -> pygame.Surface:
    sketch = Sketch(SIZE)

    def part(outline: str, ramp: Ramp, shade: tuple[int, int], light: str = "") -> None:
        sketch.draw(
            Form(moved(outline, lean, dip), ramp, shade=shade, light=moved(light, lean, dip), casts=0)
        )

    up, down = -flutter, flutter
    part(f"20,35 ~14,{33 + down} 7,{35 + up} 9,{37 + up} 8,{39 + up} ~14,{36 + down} 20,38", TEAL, (0, 1))
    sketch.draw(Form(f"17,52 {19 + lean},{36 + dip} {28 + lean},{36 + dip} 30,52", RED, shade=(2, 0)))
    part("15,22 31,22 31,33 17,35 13,33 15,30", RAVEN, (0, 2))
    part("19,35 29,35 ~31,38 27,39 21,39 ~17,38 19,35", TEAL, (0, 1))
    part("19,24 32,24 32,31 ~32,35 26,35 ~19,35 19,30", FAIR, (0, 1))
    sketch.draw(flat(moved("17,22 32,22 32,26 29,24 27,27 25,25 21,27 20,32 18,30", lean, dip), RAVEN, 1))
    part("9,24 ~18,19 23,13 25,13 ~30,19 38,23 ~24,22 9,24", STRAW, (3, 0), "23,13 12,23 20,22")
    sketch.draw(flat(moved("20,17 28,17", lean, dip), RED, 2, width=1))
    sketch.stick(stamp(SKY_FACE, {"K": INK[0], "r": ROSE[2], "m": RED[1]}), (21 + lean, 28 + dip))
    return sketch.picture()


def _heron_asleep(breath: int) -> tuple[Form, ...]:
    """Against the canopy, with his hat over his eyes."""

    def head(outline: str) -> str:
        return moved(outline, 0, breath)

    return (
        Form("36,52 ~37,43 46,42 ~56,43 56,52", WATER, band=3, shade=(2, 0), casts=0),
        Form(head("o 47,37 6,5.5"), TAN, shade=(0, 1), casts=0),
        Form(head("41,38 ~47,41 53,38 ~53,45 46,49 ~41,45 41,38"), SILVER, band=3, shade=(1, 1), casts=0),
        Form(head("o 46,38.5 1.8,1.6"), TAN, shade=(0, 0), casts=0),
        Form(
            head("34,37 ~42,31 46,25 48,25 ~52,30 59,34 ~47,34 34,37"), STONE, band=3, shade=(3, 0), casts=0
        ),
        flat(head("43,29 51,29"), WATER, 2, width=1),
    )


def _poling(top: Spot, tip: Spot, shoulder: Spot) -> tuple[Form, ...]:
    """The pole, and an arm that reaches it at shoulder height."""
    y = shoulder[1] + 1
    x = top[0] + (tip[0] - top[0]) * (y - top[1]) / (tip[1] - top[1])
    return (
        Form(f"{top[0]},{top[1]} {tip[0]},{tip[1]}", STRAW, width=1.5, shade=(0, 0), casts=0),
        Form(f"{shoulder[0] - 1},{y + 1} {x - 1},{y + 1}", RED, width=3.6, shade=(0, 1), casts=0),
        Form(f"o {x},{y} 2,2", FAIR, shade=(0, 1), casts=0),
    )


def _hull(frame: int) -> tuple[Form, ...]:
    foam = "|".join(f"{x - frame * 3},60 {x - frame * 3 + 7},60" for x in range(20, 76, 12))
    return (
        Form(HULL, WOOD, creases=PLANKS, shade=(2, 2), light="62,49 82,38 80,46 66,53"),
        Form(GUNWALE, RED, width=2.6, shade=(0, 1), casts=1),
        Form("o 73,51 2.4,1.8", BRASS, band=3, shade=(0, 0), hole="o 73.5,51 1,1", casts=0),
        flat(foam, WATER, 3, width=1),
    )


def floating_lanterns() -> list[pygame.Surface]:
    raft = Form("2,16 15,16", WOOD, width=2.4, shade=(0, 1), casts=0)
    box = Form("3,3 14,3 13,15 4,15", FLAME, light="o 8.5,10 3.4,4.4", shade=(1, 0))
    petals = "8.5,17 ~1,17 1,10 ~5,10 6,13 ~7,11 8.5,10 ~10,11 11,13 ~12,10 16,10 ~16,17 8.5,17"
    lotus = (
        Form("2,17 15,17", LEAF, width=2, shade=(0, 0)),
        Form("8.5,2 ~16,12 8.5,14 ~1,12 8.5,2", FLAME, light="o 8.5,9 2,3.4", shade=(0, 0)),
        Form(petals, ROSE, band=3, shade=(0, 3), creases="6,13 7,17|11,13 10,17", casts=0),
    )
    designs = (
        (box, Form("3,3 14,3", RED, width=1.6, shade=(0, 0), casts=0), raft),
        lotus,
        (*round_lantern(8.5, 9, 5.8), raft),
    )
    return [drawn((18, 20), *forms) for forms in designs]
