"""Hit effects, and the numbers and words that spring from fighters."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.easing import ease_out, overshoot
from game.core.palette import INK, Colour
from game.ui.kit import Kit
from game.ui.skin import blank, finished

EFFECT_STEPS = 6
TICKS_A_STEP = 2
WORD_TICKS = 28
RISE = 22


def effect_frames(effect: str) -> Iterator[str]:
    return (f"fx_{effect}_{step}" for step in range(EFFECT_STEPS if effect else 0))


class _Word(NamedTuple):
    owner: int
    picture: Surface
    rect: Rect
    born: float


class _Flash(NamedTuple):
    frames: list[Surface]
    centre: tuple[int, int]
    born: float


class Overlays:
    def __init__(self, library: Library, kit: Kit) -> None:
        self._library, self._kit = library, kit
        self._words: list[_Word] = []
        self._flashes: list[_Flash] = []
        self._enlarged = lru_cache(maxsize=16)(self._enlarge)

    def flash(self, effect: str, centre: tuple[int, int], pixel: int, now: float) -> None:
        self._flashes.append(_Flash(self._enlarged(effect, pixel), centre, now))

    def prepare(self, effect: str, pixel: int) -> None:
        self._enlarged(effect, pixel)

    def say(self, owner: int, body: Rect, text: str, colour: Colour, scale: int, now: float) -> None:
        """Words from one fighter stack upward, so that none hides another."""
        picture = self._kit.font.render(text, colour, scale, INK[0])
        rect = picture.get_rect(center=(body.centerx, body.top + min(body.height // 3, 60)))
        for word in self._words:
            if word.owner == owner and now - word.born < WORD_TICKS / 2:
                rect.bottom = min(rect.bottom, word.rect.top + word.rect.height // 5)
        self._words.append(_Word(owner, picture, rect, now))

    def draw(self, screen: Surface, now: float) -> None:
        self._flashes = [each for each in self._flashes if now - each.born < len(each.frames) * TICKS_A_STEP]
        for frames, centre, born in self._flashes:
            picture = frames[int(now - born) // TICKS_A_STEP]
            screen.blit(picture, picture.get_rect(center=centre))
        self._words = [word for word in self._words if now - word.born < WORD_TICKS]
        for _, picture, rect, born in self._words:
            age = now - born
            rise = 0 if self._kit.reduced_motion else overshoot(age / 6) + ease_out(age / WORD_TICKS) / 2
            screen.blit(picture, rect.move(0, -RISE * rise).clamp(screen.get_rect()))

    def _enlarge(self, effect: str, pixel: int) -> list[Surface]:
        frames = []
        for name in effect_frames(effect):
            small = self._library.icon(name)
            flat = blank(small.size)
            flat.blit(small, (0, 0))
            frames.append(finished(pygame.transform.scale_by(flat, pixel)))
        return frames
