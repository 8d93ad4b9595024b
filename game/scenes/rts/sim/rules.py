"""The rule set that a mission names, from `data/field_rules.plist`. The defaults are the plainest game."""

from dataclasses import dataclass, field
from typing import Annotated

from game.formats.record import Record
from game.formats.schema import Data, Name
from game.scenes.rts.sim.kinds import LONGEST, MOST_OIL, SQUADS, Force, Reaction, SquadRole, refuse_charge


@dataclass(frozen=True)
class Momentum:
    """With these a flung unit is a missile. Without them it only skids."""

    harm: Annotated[float, Data("Damage for each unit of momentum with which it hits someone", 0, 10)]
    wall_harm: Annotated[float, Data("Likewise to itself, when it hits a wall", 0, 10)]
    fling_speed: Annotated[float, Data("A smaller gain of speed is only a shove", 80, 600)]
    brink_speed: Annotated[float, Data("Flung slower, the player's units stop at water", 0, 1000)] = 0.0


@dataclass(frozen=True)
class Economy:
    oil_seconds: Annotated[float, Data("Each lamp gives one oil in this time", 0.05, LONGEST)] = 2.0
    muster_seconds: Annotated[float, Data("And gathers one point of cost in this", 0.25, LONGEST)] = 2.5
    group: Annotated[int, Data("The cost that it gathers before its recruits set out", 0, 20)] = 0
    first_price: Annotated[int, Data("Of a lamp", 0, 999)] = 20
    price_rise: Annotated[int, Data("For each further lamp", 0, 999)] = 15
    limit_a_lamp: Annotated[int, Data("What each adds to the mission's `limit`", 0, 100)] = 12
    spoils: Annotated[int, Data("Oil for seeing one of the foe's lamps go out", 0, MOST_OIL)] = 40


@dataclass(frozen=True)
class Ware:
    """For sale at a lit lamp: `count` recruits for the squad `role`, or a `force` round the lamp."""

    name: Name
    price: Annotated[int, Data("In oil", 1, 999)]
    role: Annotated[SquadRole | None, Data("The squad that the recruits join")] = None
    count: Annotated[int, Data("How many", 1, 20, needed=("role", SQUADS))] = 0
    force: Annotated[Force | None, Data("It acts round the lamp")] = None
    cooldown: Annotated[float, Data("Until it is sold again", 0, 600)] = 0.0

    def checked(self, entry: Record) -> "Ware":
        refuse_charge(self.force, entry)
        return self


@dataclass(frozen=True)
class DeviceKind:
    """Something on the map that can be set off, such as a sluice."""

    name: Name
    force: Annotated[Force, Data("What it does")]
    cooldown: Annotated[float, Data("Until it works again", 1, LONGEST)]
    reach: Annotated[float, Data("One of the player's units must be this near", 48, 1000)]

    def checked(self, entry: Record) -> "DeviceKind":
        refuse_charge(self.force, entry)
        return self


@dataclass(frozen=True)
class AssistRules:
    army: Annotated[float, Data("The share by which the player's army grows", 0, 1)] = 0.4
    health: Annotated[int, Data("Multiplies its health", 1, 10)] = 2
    foes: Annotated[float, Data("The share of each wave and camp that comes", 0.1, 1)] = 1.0
    buys: Annotated[bool, Data("Lamps spend spare oil on recruits unasked")] = False
    forgives: Annotated[bool, Data("The loss of a lamp that a stage says to `keep` is no defeat")] = False


@dataclass(frozen=True)
class RuleSet:
    momentum: Annotated[Momentum | None, Data("What a flung unit does")] = None
    economy: Annotated[Economy, Data("What lamps give and cost")] = field(default_factory=Economy)
    assist: Annotated[AssistRules, Data("What that setting changes")] = field(default_factory=AssistRules)
    wares: Annotated[tuple[Ware, ...], Data("What lamps sell")] = ()
    devices: Annotated[tuple[DeviceKind, ...], Data("What a mission may place")] = ()
    reactions: Annotated[tuple[Reaction, ...], Data("They act for the player")] = ()
    warning: Annotated[float, Data("How long ahead a wave is announced", 0, 60)] = 6.0
    brink: Annotated[float, Data("Nobody is posted nearer than this to water", 0, 24)] = 0.0
    leash: Annotated[float, Data("How far the player's units leave their posts; 0 is any way", 0, 400)] = 0.0
    apart: Annotated[float, Data("Each squad starts this far from the hearth, on its own side", 0, 400)] = 0.0
    surplus: Annotated[
        int, Data("What reactions may add to a squad's first size", 0, 999, otherwise="any")
    ] = 0
    unaimed: Annotated[float, Data("Multiplies the cooldown of a force that is only tapped", 1, 10)] = 1.0
    stand_in_place: Annotated[bool, Data("Otherwise a squad closes up before it stands")] = False
    keep_pace: Annotated[bool, Data("A wave marches at the pace of its slowest")] = False
    hopeless_seconds: Annotated[float, Data("An army all but gone loses after this long", 0, LONGEST)] = 0.0
    finale: Annotated[bool, Data("A win flings the remaining foes")] = False
    full_digest: Annotated[bool, Data("The digest also covers orders, cooldowns, flights and waves")] = False
