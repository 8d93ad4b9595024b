"""Hit effects, and the numbers and words that spring from fighters."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.formats.theme import Ink
from game.ui.floating import FloatingLabel, words
from game.ui.interface import Interface
from game.ui.skin import blank, finished

EFFECT_STEPS = 6
TICKS_A_STEP = 2
WORD_TICKS = 28
RISE = 18
STEP = 12
NUDGES = sorted(product(range(-9, 10), range(-6, 9)), key=lambda step: 2 * abs(step[0]) + abs(step[1] - 0.3))
"""Nearest first, and down before up or aside."""


def effect_frames(effect: str) -> Iterator[str]:
    return (f"fx_{effect}_{step}" for step in range(EFFECT_STEPS if effect else 0))


def swept(rect: Rect) -> Rect:
    """All that a word covers as it rises."""
    return rect.union(rect.move(0, -RISE - 1))


class _Word(NamedTuple):
    label: FloatingLabel
    rect: Rect
    born: float


class _Flash(NamedTuple):
    frames: list[Surface]
    centre: tuple[int, int]
    born: float


class BattleOverlays:
    def __init__(self, library: Library, ui: Interface) -> None:
        self._ui = ui
        self._words: list[_Word] = []
        self._flashes: list[_Flash] = []
        self.bounds = Rect()
        self.signals: list[Rect] = []
        """Where words must not go."""
        self._enlarged = lru_cache(maxsize=16)(partial(_enlarge, library))

    def flash(self, effect: str, centre: tuple[int, int], pixel: int, now: float) -> None:
        self._flashes.append(_Flash(self._enlarged(effect, pixel), centre, now))

    def prepare(self, effect: str, pixel: int) -> None:
        self._enlarged(effect, pixel)

    def say(self, body: Rect, text: str, colour: Ink, scale: int, now: float) -> None:
        """On the fighter, or as near as it can be without covering a signal or another word."""
        picture = words(self._ui, text, colour, scale)
        start = picture.get_rect(center=(body.centerx, body.centery + RISE // 3)).clamp(self.bounds)
        fresh = [
            word.rect.inflate(0, -word.rect.height // 3)
            for word in self._words
            if now - word.born < WORD_TICKS / 2
        ]
        places = (start.move(across * STEP, down * STEP).clamp(self.bounds) for across, down in NUDGES)
        free = (
            rect
            for rect in places
            if rect.collidelist(fresh) < 0 and swept(rect).collidelist(self.signals) < 0
        )
        self._words.append(_Word(FloatingLabel(picture, WORD_TICKS, RISE), next(free, start), now))

    def draw(self, screen: Surface, now: float) -> None:
        self._flashes = [each for each in self._flashes if now - each.born < len(each.frames) * TICKS_A_STEP]
        for frames, centre, born in self._flashes:
            picture = frames[int(now - born) // TICKS_A_STEP]
            screen.blit(picture, picture.get_rect(center=centre))
        self._words = [word for word in self._words if now - word.born < WORD_TICKS]
        for label, rect, born in self._words:
            label.age = now - born
            label.draw(screen, self._ui, rect)


def _enlarge(library: Library, effect: str, pixel: int) -> list[Surface]:
    frames = []
    for name in effect_frames(effect):
        small = library.pictures.icon(name)
        flat = blank(small.size)
        flat.blit(small, (0, 0))
        frames.append(finished(pygame.transform.scale_by(flat, pixel)))
        # SDL packs a keyed picture only at its first blit, and these are large and mostly clear.
        Surface((1, 1)).blit(frames[-1])
    return frames
