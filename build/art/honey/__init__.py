"""The pictures and music of the starter `honey`, baked to starters/honey/."""

from collections.abc import Iterator

import pygame

from art.honey import cast, music, scenery
from audio.ogg import Recording


def bake() -> Iterator[tuple[str, pygame.Surface | bytes | Recording]]:
    for path, baked in (*cast.bake(), *scenery.bake(), *music.bake()):
        yield f"../starters/honey/{path}", baked
