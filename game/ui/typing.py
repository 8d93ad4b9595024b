"""Where a scene that wants typed text meets the host, which has the keyboard."""

from typing import NamedTuple

from game.core.palette import Colour

PATIENCE = 16
"""Frames, of which a fast screen has up to twelve to a tick."""


class TextField(NamedTuple):
    box: tuple[int, int, int, int]
    label: str
    longest: int
    digits: bool
    """Whether a phone should offer its number pad."""
    ink: Colour
    fill: Colour
    edits: int = 0
    """How often the game itself has changed the text, which a page must then show."""


class Typing:
    """A field stays open while it is held every tick, so a pause or a change of scene closes it."""

    def __init__(self) -> None:
        self.field: TextField | None = None
        self.text, self.entered = "", False
        self._unheld = 0

    def hold(self, field: TextField) -> None:
        self.field, self._unheld = field, 0

    def clear(self) -> None:
        self.field, self.text, self.entered = None, "", False

    def age(self) -> None:
        """The host calls this once a frame."""
        self._unheld += 1
        if self._unheld > PATIENCE:
            self.field = None

    def write(self, text: str, entered: bool = False) -> None:
        if self.field:
            self.text = text[: self.field.longest]
            self.entered |= entered
