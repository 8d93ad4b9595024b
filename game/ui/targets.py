"""Things to tap. A scene lists them for tests and bots, and `Burst` tells from them what has changed."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect


class Target(NamedTuple):
    """Something to tap, in screen pixels."""

    label: str
    rect: Rect


class TapAnywhere(Target):
    """Words that a tap on any part of the screen moves on, such as a line of dialogue."""


class PanelTarget(Target):
    """A control in a menu. One of the same label in another `panel` is a different thing."""

    panel: object = None
    tap_through = focused = False


class ListTarget(Target):
    """The part of a menu that scrolls."""


def takes_keys(targets: Iterable[Target]) -> bool:
    """Whether they belong to a menu, or to something else that answers keys by itself."""
    return any(isinstance(target, PanelTarget | ListTarget | TapAnywhere) for target in targets)
