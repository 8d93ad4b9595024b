"""What each kind of unit is, as read from `data/units.plist`. Lengths are map pixels and times seconds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

TICK_RATE = 20
TICK = 1 / TICK_RATE

LIGHT, SHADOW = TEAMS = (0, 1)

Role = Literal["swarm", "heavy", "ranged", "shock", "lamp", "hearth", "barge", "boss"]
SQUADS: tuple[Role, ...] = ("swarm", "heavy", "ranged", "shock")

SideName = Literal["light", "shadow"]
Shape = Literal["charge", "gust", "shock", "pull", "roll"]
Trigger = Literal["flung", "struck", "slammed", "drowned", "fell", "used", "lit"]


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


@dataclass(frozen=True, slots=True)
class Weapon:
    damage: int
    period: float
    reach: float
    """Between the edges of the two bodies."""
    knock: float = 0.0
    """An impulse: the victim gains this much speed, divided by its mass."""
    shot_speed: float = 0.0
    splash: float = 0.0
    """The radius of a shockwave round the striker."""
    windup: float = 0.0


@dataclass(frozen=True, slots=True)
class Force:
    """A push that acts at once, from an origin toward a target.

    A `shock` pushes away from the target and a `pull` toward it. A `gust` blows down a lane. A `charge`
    hurls the squad itself, and a `roll` a body of `mass`, through whatever is in the way.
    """

    shape: Shape
    range: float = 0.0
    """The farthest target of a shock or a pull, and the length of the others."""
    radius: float = 0.0
    """Of the circle, of the rolling body, or half the lane's width at its start."""
    impulse: float = 0.0
    spread: float = 0.0
    """What a lane's half width gains with each pixel of length."""
    speed: float = 0.0
    """Of a charge or a roll."""
    mass: float = 0.0
    damage: int = 0
    """To everyone it touches, apart from what they then hit."""
    friendly: bool = False
    """Whether it also moves the side that used it."""


@dataclass(frozen=True, slots=True)
class Ability:
    """For `seconds` the squad is faster, strikes more often and knocks harder, by these factors."""

    seconds: float
    cooldown: float
    haste: float = 1.0
    fury: float = 1.0
    knock: float = 1.0
    splash: float = 1.0
    force: Force | None = None
    """With one, the ability is aimed."""


@dataclass(frozen=True, slots=True)
class Guard:
    """Nothing harms the unit until one of these forces strikes it, and then only for `seconds`."""

    answers: tuple[Shape, ...]
    seconds: float
    damage: int = 0
    """What breaking the guard costs it."""


@dataclass(frozen=True, slots=True)
class Reaction:
    """A rule in data: when this happens to such a unit, do these things. docs/field.md has each key."""

    name: str
    on: Trigger
    side: str = ""
    kinds: tuple[str, ...] = ()
    by: tuple[str, ...] = ()
    every: int = 1
    damage: int = 0
    burn: float = 0.0
    become: str = ""
    spawn: tuple[str, ...] = ()
    vanish: bool = False
    force: Force | None = None
    heal: int = 0
    oil: int = 0
    recharge: float = 0.0


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    side: SideName
    role: Role
    health: int
    mass: float
    radius: float
    speed: float = 0.0
    force: float = 0.0
    """The most that its steering forces may add up to."""
    cost: int = 0
    weapon: Weapon | None = None
    ability: Ability | None = None
    beats: Role | None = None
    leader: str = ""
    """Who must be in the party for the story to field this kind."""
    flies: bool = False
    """It goes straight over water and walls, and cannot drown."""
    hunts_lamps: bool = False
    """In a wave it runs for the nearest lamp, and fights nothing else."""
    guard: Guard | None = None
    reactions: tuple[Reaction, ...] = ()
    mustered: bool = True
    """Whether it may be its side's usual kind for its role."""

    @property
    def team(self) -> int:
        return LIGHT if self.side == "light" else SHADOW


Kinds = Mapping[str, Kind]


def roster(kinds: Kinds, team: int) -> dict[Role, Kind]:
    """The kind that fills each role for a team: the last listed, so that a pack can add its own."""
    return {kind.role: kind for kind in kinds.values() if kind.team == team and kind.mustered}
