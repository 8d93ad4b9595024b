"""The pictures, maps, font and sounds of the starter `station`, baked to starters/station/."""

from collections.abc import Iterator

import pygame

from art.station import crew, deck, font, sky, sounds
from audio.ogg import Recording


def bake() -> Iterator[tuple[str, pygame.Surface | bytes | Recording]]:
    for path, baked in (*crew.bake(), *deck.bake(), *sky.bake(), *font.bake(), *sounds.bake()):
        yield f"../starters/station/{path}", baked
