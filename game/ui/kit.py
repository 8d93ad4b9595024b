"""What every piece of interface draws, speaks and sounds with."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import Colour
from game.ui.audio import Audio
from game.ui.font import Font
from game.ui.skin import TEXT, Skin

ELLIPSIS = "…"


class Target(NamedTuple):
    """Something to tap, in screen pixels."""

    label: str
    rect: Rect


class Kit:
    def __init__(self, library: Library, audio: Audio, announce: Callable[[str], None]) -> None:
        self.font = Font(library)
        self.skin = Skin(library)
        self.audio = audio
        self.text = library.text
        self.announce = announce
        """Mirror text to screen readers."""
        self.reduced_motion = False
        self.notices: list[str] = []
        self.lines = lru_cache(maxsize=128)(self.font.wrap)
        """`Font.wrap`, cheap enough to call every frame."""
        self.shorten = lru_cache(maxsize=256)(self._shorten)
        """`shorten(text, width, scale=1)` cuts a line to fit, with an ellipsis."""

    def toast(self, text: str) -> None:
        """Have the app show a passing notice."""
        if text not in self.notices:
            self.notices.append(text)
            self.announce(text)

    def write(
        self,
        screen: Surface,
        text: str,
        colour: Colour = TEXT,
        scale: int = 1,
        outline: Colour | None = None,
        **anchor: Any,
    ) -> Rect:
        """One line, placed by a keyword of `Rect`: `kit.write(screen, "Hi", center=(40, 40))`."""
        picture = self.font.render(text, colour, scale, outline)
        rect = picture.get_rect(**anchor)
        screen.blit(picture, rect)
        return rect

    def _shorten(self, text: str, width: int, scale: int = 1) -> str:
        if self.font.width(text, scale) <= width:
            return text
        room = width - self.font.width(ELLIPSIS, scale)
        for count, character in enumerate(text):
            room -= self.font.width(character, scale)
            if room < 0:
                return text[:count].rstrip() + ELLIPSIS
        return text
