"""Text for screen readers. Widgets give their words as they are drawn, and each is said when it appears."""

from collections.abc import Callable

from game.text.phrases import current


class Mirror:
    def __init__(self, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self._known: set[str] = set()
        self._drawn: dict[str, None] = {}

    def say(self, text: str) -> None:
        """At once, whether or not it is drawn."""
        text = str(current(text))
        self._known.update(text.split("\n"))
        self._announce(text)

    def show(self, text: str) -> None:
        if text:
            self._drawn.update(dict.fromkeys(current(text).split("\n")))

    def end_frame(self) -> None:
        if new := [line for line in self._drawn if line and line not in self._known]:
            self._announce("\n".join(new))
        self._known, self._drawn = set(self._drawn), {}
