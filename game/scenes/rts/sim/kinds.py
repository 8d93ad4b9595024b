"""What each kind of unit is, as read from `data/units.plist`. Lengths are map pixels and times seconds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_args

from game.formats.record import Record
from game.formats.schema import Data, Name

TICK_RATE = 20
TICK = 1 / TICK_RATE

LIGHT, SHADOW = TEAMS = (0, 1)

SquadRole = Literal["swarm", "heavy", "ranged", "shock"]
Role = Literal[SquadRole, "lamp", "hearth", "barge", "boss"]
SQUADS: tuple[Role, ...] = ("swarm", "heavy", "ranged", "shock")

SideName = Literal["light", "shadow"]
Shape = Literal["charge", "gust", "shock", "pull", "roll"]
Trigger = Literal["flung", "struck", "slammed", "drowned", "fell", "used", "lit"]
SHAPES: tuple[Shape, ...] = get_args(Shape)
MOVING = (*SQUADS, "barge", "boss")

MOST_HEALTH, MOST_OIL, LONGEST = 1_000_000, 100_000, 3600
FASTEST = 600.0
"""Anything faster could pass through a unit or a wall between two ticks."""
FASTEST_WALK, MOST_HASTE = 140, 3
"""Together they reach `motion.FLUNG_SPEED`. Anything faster could step over a wall."""


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


@dataclass(frozen=True, slots=True)
class Weapon:
    damage: Annotated[int, Data("Of each blow", 0, MOST_HEALTH)]
    period: Annotated[float, Data("Between blows", TICK, 600)]
    reach: Annotated[float, Data("Between the edges of the two bodies", 0, 170)]
    knock: Annotated[float, Data("The speed that its victim gains, times its mass", 0, 1e6)] = 0.0
    shot_speed: Annotated[float, Data("With one, it shoots", 10, 1e4)] = 0.0
    splash: Annotated[float, Data("The radius of a shockwave round the striker", 0, 400)] = 0.0
    windup: Annotated[float, Data("Before each blow lands", 0, 60)] = 0.0


@dataclass(frozen=True, slots=True)
class Force:
    """A push that acts at once, from an origin toward a target.

    A `shock` pushes away from the target and a `pull` toward it. A `gust` blows down a lane. A `charge`
    hurls the squad itself, and a `roll` a body of `mass`, through whatever is in the way.
    """

    shape: Annotated[Shape, Data("How it acts")]
    range: Annotated[
        float,
        Data(
            "To its farthest target, or its length from 24",
            0,
            1500,
            needed=("shape", ("charge", "gust", "roll")),
        ),
    ] = 0.0
    radius: Annotated[
        float,
        Data(
            "Of the circle, of the body up to 48, or half the lane's first width",
            4,
            600,
            needed=("shape", ("gust", "shock", "pull", "roll")),
        ),
    ] = 0.0
    impulse: Annotated[
        float, Data("As a weapon's `knock`", 0, 1000000.0, needed=("shape", ("gust", "shock", "pull")))
    ] = 0.0
    spread: Annotated[float, Data("What a lane's half width gains with each pixel of length", 0, 2)] = 0.0
    speed: Annotated[float, Data("When hurled", 100, FASTEST, needed=("shape", ("charge", "roll")))] = 0.0
    mass: Annotated[
        float, Data("Of the body, which stops at water or a wall", 0.1, 10000.0, needed=("shape", ("roll",)))
    ] = 0.0
    damage: Annotated[int, Data("To everyone it touches, apart from what they then hit", 0, MOST_HEALTH)] = 0
    friendly: Annotated[bool, Data("It also moves the side that used it")] = False

    def checked(self, entry: Record) -> "Force":
        entry.number("range", 0, low=0 if self.shape in ("shock", "pull") else 24)
        if self.shape == "roll":
            entry.number("radius", high=48)
        return self


@dataclass(frozen=True, slots=True)
class Ability:
    """For `seconds` the squad is faster, strikes more often and knocks harder, by these factors."""

    seconds: Annotated[float, Data("How long it lasts", 0, 600)]
    cooldown: Annotated[float, Data("Until it can be used again", TICK, 600)]
    haste: Annotated[float, Data("Multiplies speed", 0.1, MOST_HASTE)] = 1.0
    fury: Annotated[float, Data("Multiplies the rate of blows", 0.1, 10)] = 1.0
    knock: Annotated[float, Data("Multiplies the weapon's", 0, 100)] = 1.0
    splash: Annotated[float, Data("Multiplies the weapon's", 0, 4)] = 1.0
    force: Annotated[Force | None, Data("With one, the ability is aimed")] = None


@dataclass(frozen=True, slots=True)
class Guard:
    """Nothing harms the unit until one of these forces strikes it, and then only for `seconds`."""

    seconds: Annotated[float, Data("How long it stays open", 0.5, 600)]
    answers: Annotated[tuple[Shape, ...], Data("The forces that break it", otherwise="all")] = ()
    damage: Annotated[int, Data("What that costs it", 0, MOST_HEALTH)] = 0

    def checked(self, entry: Record) -> "Guard":
        return replace(self, answers=tuple(shape for shape in SHAPES if shape in (self.answers or SHAPES)))


@dataclass(frozen=True, slots=True)
class Reaction:
    """When this happens to such a unit, do these things."""

    name: Name
    on: Annotated[Trigger, Data("What happens: `used` is of a force, and `lit` of a lamp")]
    side: Annotated[Literal["", SideName], Data("Only for this side")] = ""
    kinds: Annotated[tuple[str, ...], Data("Only for these", of="units")] = ()
    by: Annotated[tuple[Literal[Shape, "knock", "burn"], ...], Data("Only by these")] = ()
    every: Annotated[int, Data("Only every so many times", 1, 1000)] = 1
    damage: Annotated[int, Data("To the unit: at once, or each second of `burn`", 0, MOST_HEALTH)] = 0
    burn: Annotated[float, Data("How long that goes on", 0, 60)] = 0.0
    become: Annotated[str, Data("It turns into this kind, of the same side and role", of="units")] = ""
    spawn: Annotated[tuple[str, ...], Data("Up to 20 of each kind appear on the spot", form="counts")] = ()
    vanish: Annotated[bool, Data("It leaves the field")] = False
    force: Annotated[Force | None, Data("It acts on the spot")] = None
    heal: Annotated[int, Data("Health for friends nearby", 0, MOST_HEALTH)] = 0
    oil: Annotated[int, Data("For the side", 0, MOST_OIL)] = 0
    recharge: Annotated[float, Data("Seconds off every squad's cooldown", 0, 600)] = 0.0
    python: Annotated[Any, Data("The game's own, which chooses these effects", form="function")] = None

    def checked(self, entry: Record) -> "Reaction":
        refuse_charge(self.force, entry)
        return self


@dataclass(frozen=True, slots=True)
class Kind:
    name: Name
    side: Annotated[SideName, Data("Whose it is")]
    role: Annotated[Role, Data("The first four are the squads")]
    health: Annotated[int, Data("When whole", 1, MOST_HEALTH)]
    mass: Annotated[float, Data("What forces must move", 0.1, 1e6)]
    radius: Annotated[float, Data("Of its body", 2, 96)]
    speed: Annotated[float, Data("At most", 1, FASTEST_WALK, needed=("role", MOVING))] = 0.0
    force: Annotated[float, Data("The budget for its steering", 0, 1e7, needed=("role", MOVING))] = 0.0
    cost: Annotated[int, Data("To muster", 1, 100, needed=("role", SQUADS))] = 0
    weapon: Annotated[Weapon | None, Data("How it fights")] = None
    ability: Annotated[Ability | None, Data("Its squad's gold button")] = None
    beats: Annotated[Role | None, Data("It does double damage to this role")] = None
    leader: Annotated[str, Data("Who must be in the party for the story to field it")] = ""
    flies: Annotated[bool, Data("It goes straight over water and walls, and cannot drown")] = False
    hunts_lamps: Annotated[bool, Data("In a wave it goes for lamps, and fights nothing else")] = False
    guard: Annotated[Guard | None, Data("What keeps it from harm")] = None
    reactions: Annotated[tuple[Reaction, ...], Data("To what happens to it")] = ()
    mustered: Annotated[bool, Data("It may be its side's usual kind for its role")] = True

    def checked(self, entry: Record) -> "Kind":
        if self.role in MOVING:
            entry.number("force", low=1)
        else:
            entry.number("speed", 0, high=0)
        if self.role not in SQUADS:
            entry.integer("cost", 0, high=0)
        return self

    @property
    def team(self) -> int:
        return LIGHT if self.side == "light" else SHADOW


Kinds = Mapping[str, Kind]


def refuse_charge(force: Force | None, entry: Record) -> None:
    if force and force.shape == "charge":
        raise entry.error("force", "is a charge, which needs a squad", "Use another shape")


def roster(kinds: Kinds, team: int) -> dict[Role, Kind]:
    """The kind that fills each role for a team: the last listed, so that a pack can add its own."""
    return {kind.role: kind for kind in kinds.values() if kind.team == team and kind.mustered}
