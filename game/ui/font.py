"""Text: the game's pixel font, with a pack's or a language's TrueType font filling in any glyphs it lacks."""

import unicodedata
from collections import OrderedDict
from copy import copy
from functools import cache

import pygame

from game.content.library import Library
from game.core.palette import Colour
from game.formats.theme import Ink
from game.text.phrases import current
from game.ui.glyphs import CLEAR, INK, Glyphs, filled
from game.ui.writing import is_wide, unbroken_runs

CACHE_SIZE = 256
AROUND = ((0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2))


class Font:
    """Measures, wraps and renders text."""

    def __init__(self, library: Library) -> None:
        self._glyphs, self._colour = Glyphs(library), library.theme.colour
        self._glyph = self._glyphs.of
        self.line_height, self.lacking = self._glyphs.line_height, self._glyphs.lacking
        self.rendered = 0
        self._cache: OrderedDict[tuple[str, Ink, int, Ink | None], pygame.Surface] = OrderedDict()

    def enlarged(self, size: float) -> "Font":
        """The same letters, larger. It is good until the language changes."""
        font = copy(self)
        font.line_height, font._cache = round(self.line_height * size), OrderedDict()

        @cache
        def glyph(character: str) -> pygame.Surface:
            usual = self._glyph(character)
            return pygame.transform.scale(usual, (round(usual.width * size), font.line_height))

        font._glyph = glyph
        return font

    def change_language(self) -> None:
        self._glyphs.change_language()
        self._cache.clear()

    def width(self, text: str, scale: int = 1) -> int:
        return sum(self._glyph(character).width for character in _composed(text)) * scale

    def least_width(self, text: str) -> int:
        """Below this, wrapping breaks a word. Scripts without spaces may break almost anywhere."""
        runs = [run for word in _composed(text).split() for run in unbroken_runs(word)]
        return max([*map(self.width, runs), 2 * self.line_height * any(map(is_wide, "".join(runs)))])

    def wrap(self, text: str, width: int, scale: int = 1) -> list[str]:
        """Lines no wider than `width`, broken where the script allows, or anywhere if a word cannot fit."""
        lines = []
        for paragraph in _composed(text).split("\n"):
            line = ""
            for piece in self._pieces(paragraph, width, scale):
                if line and self.width((line + piece).rstrip(" "), scale) > width:
                    lines.append(line.rstrip(" "))
                    line = ""
                line += piece
            lines.append(line.rstrip(" "))
        return lines

    def render(self, text: str, colour: Ink, scale: int = 1, outline: Ink | None = None) -> pygame.Surface:
        """One line as a shared, colour-keyed surface. An outline adds `scale` pixels on every side."""
        text = current(text)
        key = (text, colour, scale, outline)
        surface = self._cache.get(key)
        if surface is None:
            self.rendered += 1
            edge = None if outline is None else self._colour(outline)
            surface = self._cache[key] = self._paint(text, self._colour(colour), scale, edge)
            if len(self._cache) > CACHE_SIZE:
                self._cache.popitem(last=False)
        else:
            self._cache.move_to_end(key)
        return surface

    def missing(self, text: str) -> list[str]:
        """The characters of `text` that would be drawn as a box, each once."""
        characters = [character for character in dict.fromkeys(_composed(text)) if character != "\n"]
        for character in characters:
            self._glyph(character)
        return [character for character in characters if character in self._glyphs.lacking]

    def _pieces(self, paragraph: str, width: int, scale: int) -> list[str]:
        pieces: list[str] = []
        for word in unbroken_runs(paragraph):
            pieces += word if self.width(word.rstrip(" "), scale) > width else [word]
        return pieces

    def _paint(self, text: str, colour: Colour, scale: int, outline: Colour | None) -> pygame.Surface:
        stencil = filled((max(1, self.width(text)), self.line_height), CLEAR)
        x = 0
        for character in _composed(text):
            glyph = self._glyph(character)
            stencil.blit(glyph, (x, 0))
            x += glyph.width
        stencil.set_colorkey(INK)
        surface = _tinted(stencil, colour)
        if outline is not None:
            face, edge = surface, _tinted(stencil, outline)
            surface = filled((face.width + 2, face.height + 2), CLEAR)
            for offset in AROUND:
                surface.blit(edge, offset)
            surface.blit(face, (1, 1))
        if scale != 1:
            surface = pygame.transform.scale(surface, (surface.width * scale, surface.height * scale))
        surface.set_colorkey(CLEAR, pygame.RLEACCEL)
        return surface


def _composed(text: str) -> str:
    text = current(text)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _tinted(stencil: pygame.Surface, colour: Colour) -> pygame.Surface:
    surface = filled(stencil.size, colour)
    surface.blit(stencil, (0, 0))
    surface.set_colorkey(CLEAR)
    return surface
