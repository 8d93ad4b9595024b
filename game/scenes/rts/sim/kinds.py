"""What each kind of unit is, as read from `data/units.plist`. Lengths are map pixels and times seconds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

TICK_RATE = 20
TICK = 1 / TICK_RATE

LIGHT, SHADOW = TEAMS = (0, 1)

Role = Literal["swarm", "heavy", "ranged", "shock", "lamp", "hearth", "barge", "boss"]
SQUADS: tuple[Role, ...] = ("swarm", "heavy", "ranged", "shock")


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
class Ability:
    """For `seconds` the squad is faster, strikes more often and knocks harder, by these factors."""

    seconds: float
    cooldown: float
    haste: float = 1.0
    fury: float = 1.0
    knock: float = 1.0
    splash: float = 1.0


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    side: Literal["light", "shadow"]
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

    @property
    def team(self) -> int:
        return LIGHT if self.side == "light" else SHADOW


Kinds = Mapping[str, Kind]


def roster(kinds: Kinds, team: int) -> dict[Role, Kind]:
    """The kind that fills each role for a team: the last listed, so that a pack can add its own."""
    return {kind.role: kind for kind in kinds.values() if kind.team == team}
