"""Wick's portrait. A flame shows its mood with its whole shape."""

from dataclasses import replace

import pygame

from art.cast import features, portrait
from art.cast.colours import BRASS, FLAME, GHOST, ROSE
from art.cast.person import Mood
from art.pixels import mirrored, stamp
from art.sketch import Form, Sketch, flat
from game.core.palette import INK, RED, WOOD, mix

BELLY = "~64,32 61,46 ~62,68 36,68 ~10,68 11,46"
TONGUES: dict[Mood, str] = {
    "calm": "~11,37 15,31 ~17,27 15,22 ~22,25 23,30 ~24,21 32,15 ~39,10 37,3 ~51,11 49,27 ~54,25 55,19",
    "glad": "~11,38 8,32 ~5,27 7,20 ~12,27 19,28 ~18,18 28,12 ~35,8 34,2 ~50,9 51,27 ~59,26 63,18",
    "sad": "~12,35 21,30 ~28,26 30,21 ~36,11 47,15 ~55,18 55,27 ~51,22 47,24 ~46,28 52,32",
    "cross": "5,28 14,32 11,12 23,23 27,2 36,17 45,3 49,23 59,13 58,31 67,27",
}
CORE = "36,25 ~39,31 47,34 ~57,39 56,50 ~55,64 36,64 ~17,64 16,50 ~16,40 26,35 ~34,31 36,25"
SPARKS: dict[Mood, str] = {
    "calm": "o 24,13 1.2,2|o 57,10 1,1.4",
    "glad": "o 16,12 1.4,2.4|o 53,8 1.2,2|o 5,48 1.2,1.6|o 67,52 1.2,1.6",
    "sad": "",
    "cross": "o 5,16 1.2,2|o 19,5 1,1.6|o 37,4 1,1.6",
}
EYES: dict[Mood, str] = {
    "calm": "..KKKK.. .KKKKKK. KKWWKKKK KWWWKKKK KKWKKKKK KKKKKKKK KKKKKKWK KKooooKK .KoOOoK. ..KKKK..",
    "glad": features.LAUGHING,
    "sad": "........ .....KK. ...KKKKK .KKWWKKK KKWWWKKK KKKWKKKK KKKKKWKK KKKKKKKK .tttttt. ..tttt..",
    "cross": "........ KK...... KKKKK... KKKKKKKK KKWWKKKK KKWWKKKK KKKKKKKK KKooooKK .KKKKKK.",
}
LEGEND = {
    "K": WOOD[0], "W": GHOST[3], "o": BRASS[1], "O": BRASS[2], "t": GHOST[1],
    "S": mix(RED[0], INK[0], 0.2), "s": FLAME[2], "m": RED[1], "r": ROSE[2],
}  # fmt: skip


def wick_portrait(mood: Mood) -> pygame.Surface:
    sketch, cross = Sketch(portrait.SIZE), mood == "cross"
    outline = f"11,46 {TONGUES[mood]} {BELLY}"
    sketch.draw(Form(f"{outline}|{SPARKS[mood]}", RED if cross else FLAME, band=1 + cross, shade=(0, 0)))
    sketch.draw(replace(flat(outline, FLAME, 2 - cross), inset=3))
    sketch.draw(flat(CORE, FLAME, 3))
    sketch.draw(flat("o 22,53 3.6,2.2|o 52,53 3.4,2.2", ROSE, 3))
    add_face(sketch, mood, (37, 41))
    if mood == "sad":
        sketch.stick(stamp(features.TEAR, LEGEND), (24, 51))
    portrait.add_emblem(sketch, mood)
    return sketch.picture()


def add_face(sketch: Sketch, mood: Mood, brow: tuple[int, int]) -> None:
    x, y = brow
    eye = stamp(EYES[mood], LEGEND)
    sketch.stick(eye, (x - 5 - eye.width, y))
    sketch.stick(eye if mood == "calm" else mirrored(eye), (x + 6, y))
    sketch.stick(stamp(features.MOUTHS["sunny"][mood], LEGEND), (x - 5, y + 11))
