"""What the map's simulation reports to its view."""

from typing import NamedTuple


class Cue(NamedTuple):
    """Something to show or sound: a script's verb with its words, or routed, balked, ambush, won or fled."""

    kind: str
    words: tuple[str, ...] = ()
