"""What every piece of interface draws, speaks and sounds with."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import Any

from pygame import Rect, Surface

from game.content.languages import languages, own_name
from game.content.library import Library
from game.formats.theme import Ink
from game.text.phrases import current
from game.ui.audio import Audio
from game.ui.cursor import Cursor
from game.ui.font import Font
from game.ui.keys import ACTIONS, InputDevice, Keys
from game.ui.mirror import Mirror
from game.ui.skin import TEXT, Skin
from game.ui.stray_taps import StrayTaps
from game.ui.typing import Typing

ELLIPSIS = "…"
LOG_LINES = 40
SLACK = 4
"""Blank pixels of a line that may overhang its place."""


class Interface:
    def __init__(self, library: Library, audio: Audio, announce: Callable[[str], None]) -> None:
        self.theme = library.theme
        self.font = Font(library)
        self.skin = Skin(library)
        self.audio = audio
        self.text, self.joined = library.text, library.joined
        self._library, self.mirror = library, Mirror(announce)
        self.reduced_motion = self.system_reduces_motion = False
        # The app puts its own three here, which outlive a change of pack.
        self.stray_taps, self.keys = StrayTaps(), Keys()
        self.cursor = Cursor(self.keys)
        self.typing = Typing()
        self.notices: list[str] = []
        self.said: deque[tuple[str, str]] = deque(maxlen=LOG_LINES)
        """The latest lines of dialogue, each with its speaker."""
        self.asked_language: str | None = None
        """Chosen in Settings. The app stores it once it has loaded."""
        self.text_size = 1.0
        self.large: Interface = self
        """The same, at the player's text size: for whatever lays itself out to fit its words."""
        self._forget_measures()

    def set_text_size(self, size: float) -> None:
        """Lay everything out again afterwards."""
        self.text_size, self.large = size, self if size == 1 else _Enlarged(self, size)

    @property
    def language(self) -> str:
        return self._library.words.language

    def languages(self) -> dict[str, str]:
        """Each that the game has, by its tag, with its name for itself."""
        return {tag: own_name(self._library.vfs, tag) for tag in languages(self._library.vfs)}

    def change_language(self) -> None:
        """Call this once the library has its new translation, and then lay everything out again."""
        self.font.change_language()
        self._forget_measures()
        self.set_text_size(self.text_size)

    def lines(self, text: str, width: int, scale: int = 1) -> list[str]:
        """`Font.wrap`, cheap enough to call every frame."""
        return self._lines(current(text), width, scale)

    def least_width(self, text: str) -> int:
        """The width below which wrapping a text would break a word."""
        return self._least_widths(current(text))

    def shorten(self, text: str, width: int, scale: int = 1) -> str:
        """Cuts a line to fit, with an ellipsis."""
        return self._shortened(current(text), width, scale)

    def announce(self, text: str) -> None:
        """Tell screen readers something that no widget shows."""
        self.mirror.say(text)

    def key_name(self, action: str, device: InputDevice | None = None) -> str:
        """What is printed on the key or button for it, on the device last used. Empty if there is none."""
        if (device or self.keys.device) == "pad":
            name = ACTIONS[action].pad if action in ACTIONS else ""
        else:
            name = self.keys.key_of(action) if action in ACTIONS else action
            name = self.keys.printed(name) if len(name) == 1 and not name.isdigit() else name
        return self._library.words.text_if_any(f"keys.name.{name}") or name.upper()

    def toast(self, text: str) -> None:
        """Have the app show a passing notice."""
        if text not in self.notices:
            self.notices.append(text)
            self.announce(text)

    def write(
        self,
        screen: Surface,
        text: str,
        colour: Ink = TEXT,
        scale: int = 1,
        outline: Ink | None = None,
        **anchor: Any,
    ) -> Rect:
        """One line, placed by a keyword of `Rect`: `ui.write(screen, "Hi", center=(40, 40))`."""
        picture = self.font.render(text, colour, scale, outline)
        rect = picture.get_rect(**anchor)
        screen.blit(picture, rect)
        return rect

    def write_in(
        self,
        screen: Surface,
        text: str,
        area: Rect,
        colour: Ink = TEXT,
        scale: int = 1,
        outline: Ink | None = None,
        centred: bool = True,
    ) -> None:
        """Wrapped, in the middle of `area`'s height. It is made smaller if it would not fit."""
        scale = self.scale_for(text, area.width, scale, area.height)
        lines, step = self.lines(text, area.width, scale), self.font.line_height * scale
        top = area.centery - len(lines) * step // 2
        for row, line in enumerate(lines):
            anchor = {
                "midtop" if centred else "topleft": (area.centerx if centred else area.x, top + row * step)
            }
            self.write(screen, line, colour, scale, outline, **anchor)

    def height(self, text: str, width: int, scale: int = 1) -> int:
        return len(self.lines(text, width, scale)) * self.font.line_height * scale

    def scale_for(self, text: str, width: int, largest: int, height: float = inf) -> int:
        """The largest scale at which no word is broken and the lines are no taller than `height`."""
        for scale in range(largest, 1, -1):
            if self.least_width(text) * scale <= width and self.height(text, width, scale) <= height:
                return scale
        return 1

    def _forget_measures(self) -> None:
        self._lines = lru_cache(maxsize=128)(self.font.wrap)
        self._least_widths = lru_cache(maxsize=256)(self.font.least_width)
        self._shortened = lru_cache(maxsize=256)(self._shorten)

    def _shorten(self, text: str, width: int, scale: int = 1) -> str:
        if self.font.width(text, scale) <= width:
            return text
        room = width - self.font.width(ELLIPSIS, scale)
        for count, character in enumerate(text):
            room -= self.font.width(character, scale)
            if room < 0:
                return text[:count].rstrip() + ELLIPSIS
        return text


class _Enlarged(Interface):
    """All but its font is the usual one's. Headings, and words in a place too small, keep their size."""

    def __init__(self, usual: Interface, size: float) -> None:
        self._usual, self.font = usual, usual.font.enlarged(size)
        self._forget_measures()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)

    def write_in(
        self,
        screen: Surface,
        text: str,
        area: Rect,
        colour: Ink = TEXT,
        scale: int = 1,
        outline: Ink | None = None,
        centred: bool = True,
    ) -> None:
        scale = self.scale_for(text, area.width, scale, area.height)
        widest = min(self.least_width(text), self.font.width(text))
        fits = widest <= area.width and self.height(text, area.width) <= area.height + SLACK
        write_in = super().write_in if scale == 1 and fits else self._usual.write_in
        write_in(screen, text, area, colour, scale, outline, centred)

    def height(self, text: str, width: int, scale: int = 1) -> int:
        return super().height(text, width) if scale == 1 else self._usual.height(text, width, scale)

    def scale_for(self, text: str, width: int, largest: int, height: float = inf) -> int:
        return self._usual.scale_for(text, width, largest, height)
