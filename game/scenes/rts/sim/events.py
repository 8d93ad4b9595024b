"""What happened in a tick, for the view to show and sound, and for reactions to answer.

`by` is the shape of the force at work, `knock` for what a weapon flung, `burn`, or empty for a plain blow.
"""

from dataclasses import dataclass, field

from game.core.geometry import Point
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import Kind
from game.scenes.rts.sim.mission import Wave
from game.scenes.rts.sim.rules import Ware
from game.scenes.rts.sim.unit import Unit


@dataclass(frozen=True, slots=True)
class UnitFell:
    at: Point
    kind: Kind
    drowned: bool
    by: str = ""
    unit: Unit | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class ForceUsed:
    at: Point
    push: Push
    source: str
    """The name of the kind, ware, device or reaction."""


@dataclass(frozen=True, slots=True)
class Struck:
    """By a force, or by someone whom it flung."""

    at: Point
    unit: Unit
    by: str


@dataclass(frozen=True, slots=True)
class Flung:
    at: Point
    unit: Unit
    by: str


@dataclass(frozen=True, slots=True)
class Slammed:
    """Into a wall."""

    at: Point
    unit: Unit
    by: str


@dataclass(frozen=True, slots=True)
class GuardBroken:
    at: Point
    unit: Unit


@dataclass(frozen=True, slots=True)
class BlowEnded:
    """All that a force flung has come down."""

    at: Point
    team: int
    by: str
    felled: int


@dataclass(frozen=True, slots=True)
class Reacted:
    at: Point
    name: str


@dataclass(frozen=True, slots=True)
class Bought:
    at: Point
    team: int
    ware: Ware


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
    """A stray was found, or recruits or allies came."""

    at: Point
    team: int
    stray: bool
    count: int = 1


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
class ArmyNearlySpent:
    """The army is all but gone, and the field will be lost unless it grows again."""


@dataclass(frozen=True, slots=True)
class Decided:
    won: bool


Event = (
    UnitFell
    | Shocked
    | Clashed
    | Joined
    | LampLit
    | WaveAnnounced
    | StageBegan
    | Gusted
    | Decided
    | ForceUsed
    | Struck
    | Flung
    | Slammed
    | GuardBroken
    | BlowEnded
    | Reacted
    | Bought
    | ArmyNearlySpent
)
