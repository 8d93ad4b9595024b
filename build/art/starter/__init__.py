"""The pictures and music of the game that `lantern-ferry new` writes, baked to starter/."""

from collections.abc import Iterator

import pygame

from art.starter import cast, music, scenery
from audio.ogg import Recording


def bake() -> Iterator[tuple[str, pygame.Surface | bytes | Recording]]:
    for path, baked in (*cast.bake(), *scenery.bake(), *music.bake()):
        yield f"../starter/{path}", baked
