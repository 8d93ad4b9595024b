"""The app icon. Launchers may crop it to a circle four fifths as wide, so the lantern stays inside that."""

import pygame

from art.cast.colours import FLAME, ROSE
from art.cast.wick import add_face
from art.sketch import Form, Sketch, flat
from game.core.palette import INK, LAMP, PLUM, RED, WATER, WOOD, mix

SIDE = 64
HALO = (INK[1], mix(INK[1], PLUM[1], 0.5), mix(PLUM[1], RED[1], 0.25), mix(PLUM[1], RED[2], 0.45))
RIBS = "27,13 ~23,16 21,20|38,13 ~42,16 44,20|32.5,13 32.5,19|27,45 23,39|38,45 42,39"
STARS = ((6, 9), (14, 4), (55, 6), (59, 17), (3, 24))


def icon(side: int) -> pygame.Surface:
    sketch = Sketch((SIDE, SIDE))
    night = (flat(f"o 32,29 {radius},{radius}", HALO, band) for band, radius in enumerate((60, 31, 26, 22)))
    for form in (
        *night,
        flat("|".join(f"o {x}.5,{y}.5 .7,.7" for x, y in STARS), LAMP, 2),
        flat("0,49 64,49 64,64 0,64", WATER, 0),
        flat("3,52 11,52|52,53 61,53|6,59 14,59|48,60 56,60", WATER, 2, 1),
        flat("21,57 43,57|25,59 39,59|29,61 35,61", LAMP, 1, 1),
        Form("o 32.5,11 4,3.5", WOOD, width=1.6, band=3, shade=(0, 0), casts=0),
        Form("o 32.5,29 18,16", FLAME, light="o 32.5,29 14,13", creases=RIBS, shade=(1, 2), casts=0),
        Form("26,44 39,44", RED, width=4, shade=(3, 1), casts=0),
        Form("26,13 39,13", RED, width=4, shade=(3, 1), casts=0),
        flat("o 21,35 2.6,1.6|o 44,35 2.6,1.6", ROSE, 3),
        Form("9,41 ~18,49 32,49 ~47,49 56,41 ~52,54 42,55 23,55 ~13,54 9,41", WOOD, casts=0),
        Form("9,41 ~18,49 32,49 ~47,49 56,41", WOOD, band=3, width=2, shade=(0, 0), casts=1),
    ):
        sketch.draw(form)
    add_face(sketch, "calm", (32, 23))
    return pygame.transform.scale(sketch.picture(), (side, side))
