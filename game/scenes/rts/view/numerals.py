"""Numbers drawn digit by digit, so that a count that changes every tick renders no new text."""

from pygame import Surface

from game.formats.theme import Ink
from game.ui.interface import Interface
from game.ui.skin import TEXT

DIGITS = "0123456789/%:×+"


class Numerals:
    def __init__(self, ui: Interface, colour: Ink = TEXT, outline: Ink | None = None, scale: int = 1) -> None:
        self._glyphs = {digit: ui.font.render(digit, colour, scale, outline) for digit in DIGITS}
        self._steps = {digit: ui.font.width(digit, scale) for digit in DIGITS}

    def width(self, number: str) -> int:
        return sum(self._steps[digit] for digit in number)

    def draw(self, screen: Surface, number: str, x: float, middle: float, align: float = 0.0) -> None:
        """`align` is 0 to start at `x`, 0.5 to centre on it and 1 to end there."""
        x -= self.width(number) * align
        for digit in number:
            glyph = self._glyphs[digit]
            screen.blit(glyph, (x - (glyph.width - self._steps[digit]) // 2, middle - glyph.height // 2))
            x += self._steps[digit]
