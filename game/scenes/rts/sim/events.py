"""What happened in a tick, for the view to show and sound."""

from dataclasses import dataclass

from game.core.geometry import Point
from game.scenes.rts.sim.kinds import Kind
from game.scenes.rts.sim.mission import Wave


@dataclass(frozen=True, slots=True)
class UnitFell:
    at: Point
    kind: Kind
    drowned: bool


@dataclass(frozen=True, slots=True)
class Shocked:
    at: Point
    radius: float
    kind: Kind


@dataclass(frozen=True, slots=True)
class Clashed:
    """All of a tick's blows and shots as one, placed at the last of them."""

    at: Point
    blows: int
    shots: int


@dataclass(frozen=True, slots=True)
class Joined:
    """A stray was found, or a lamp mustered a unit."""

    at: Point
    team: int
    stray: bool


@dataclass(frozen=True, slots=True)
class LampLit:
    at: Point
    team: int


@dataclass(frozen=True, slots=True)
class WaveAnnounced:
    at: Point
    wave: Wave


@dataclass(frozen=True, slots=True)
class StageBegan:
    number: int


@dataclass(frozen=True, slots=True)
class Gusted:
    pass


@dataclass(frozen=True, slots=True)
class Decided:
    won: bool


Event = UnitFell | Shocked | Clashed | Joined | LampLit | WaveAnnounced | StageBegan | Gusted | Decided
