"""What a host reports. Positions are logical pixels; times are milliseconds on the clock of `Host.now`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.core.geometry import Point


@dataclass(frozen=True)
class Pointer:
    """A finger or a pressed mouse button: nothing here says which. Hovering is not reported."""

    phase: Literal["down", "move", "up", "cancel"]
    position: Point
    time: float
    id: int = 0


@dataclass(frozen=True)
class Key:
    """A key, or a button of a pad. A scene is given its action instead, if `keys.py` has one for it.

    A host names it up, down, left, right, space, enter, escape, tab or backspace; by the lower-case character
    at that position on a US keyboard; or `pad_` and then a, b, x, y, lb, rb, lt, rt, ls, rs, select, start
    or a direction.
    """

    name: str
    down: bool
    time: float


@dataclass(frozen=True)
class Stick:
    """A pad's left stick. Each part is from -1 to 1, and grows to the right and downward."""

    x: float
    y: float
    time: float


@dataclass(frozen=True)
class PadLost:
    """The pad that was last used has been unplugged."""

    time: float


@dataclass(frozen=True)
class Secondary:
    """A right click."""

    position: Point
    time: float


@dataclass(frozen=True)
class Wheel:
    """`notches` is positive when scrolling down."""

    position: Point
    notches: float
    time: float


@dataclass(frozen=True)
class Away:
    """Focus was lost or, if `hidden`, the game went out of sight and may never get another frame."""

    hidden: bool
    time: float


@dataclass(frozen=True)
class FileChosen:
    """A file dropped on the game, or picked after `Host.pick_file`."""

    name: str
    data: bytes
    time: float
    path: Path | None = None
    """On the desktop, where it lies. A pack or a map is then read from there, and has no `data`."""
    companions: Mapping[str, bytes] = field(default_factory=dict)
    """Files that came with it, such as a map's tilesets."""
    kept: bool = False
    """It answers `Host.fetch_kept`. With neither `data` nor `path`, it is no longer there."""


@dataclass(frozen=True)
class RouteChanged:
    route: str
    time: float


@dataclass(frozen=True)
class StorageChanged:
    """Another tab wrote to storage. `key` is empty if it cleared everything."""

    key: str
    time: float


@dataclass(frozen=True)
class StorageFragile:
    """The browser will not keep for long what was just stored. It comes once, and `Device` says why."""

    time: float


@dataclass(frozen=True)
class Quit:
    time: float


Input = (
    Pointer
    | Key
    | Stick
    | PadLost
    | Secondary
    | Wheel
    | Away
    | FileChosen
    | RouteChanged
    | StorageChanged
    | StorageFragile
    | Quit
)
