"""A few words on a plate: advice, a warning or a passing notice."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.formats.theme import Ink
from game.text.phrases import current
from game.ui.interface import Interface
from game.ui.skin import TEXT
from game.ui.widgets import GAP, PADDING

PICTURE_HEIGHT = 32


@dataclass(frozen=True)
class Hint:
    """Ask for its `plate`, move that to where it belongs, and `draw` it there."""

    text: str
    colour: Ink = TEXT
    picture: Surface | None = None
    centred: bool = True
    """Otherwise lines start at the left, on a plate as high as a picture and with no spare width."""
    margin: int = GAP
    """Above and below the words."""

    def plate(self, ui: Interface, widest: int) -> Rect:
        ui = ui.large
        room = max(1, widest - 2 * PADDING - self._indent)
        lines = ui.lines(self.text, room)
        width = min(room, max(map(ui.font.width, current(self.text).split("\n") if self.centred else lines)))
        height = max(len(lines) * ui.font.line_height, 0 if self.centred else PICTURE_HEIGHT)
        return Rect(0, 0, width + self._indent + 2 * PADDING, height + 2 * self.margin)

    def draw(self, screen: Surface, ui: Interface, plate: Rect) -> None:
        ui = ui.large
        ui.mirror.show(self.text)
        ui.skin.box(screen, "plate", plate)
        if self.picture:
            screen.blit(self.picture, self.picture.get_rect(midleft=(plate.left + PADDING, plate.centery)))
        left, width = plate.left + PADDING + self._indent, plate.width - 2 * PADDING - self._indent
        lines = ui.lines(self.text, width)
        top = plate.centery - len(lines) * ui.font.line_height // 2
        for line in lines:
            anchor = {"midtop": (left + width // 2, top)} if self.centred else {"topleft": (left, top)}
            top = ui.write(screen, line, self.colour, 1, None, **anchor).bottom

    @property
    def _indent(self) -> int:
        return self.picture.width + GAP if self.picture else 0
