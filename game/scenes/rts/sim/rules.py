"""The rule set that a mission names, from `data/field_rules.plist`. The defaults are the plainest game."""

from dataclasses import dataclass, field

from game.scenes.rts.sim.kinds import Force, Reaction, Role


@dataclass(frozen=True)
class Momentum:
    """With these a flung unit is a missile. Without them it only skids."""

    harm: float
    """Damage for each unit of momentum with which it hits someone."""
    wall_harm: float
    """Damage to itself for each unit of momentum with which it hits a wall."""
    fling_speed: float
    """A smaller gain of speed is only a shove."""
    brink_speed: float = 0.0
    """Flung slower than this, the player's units stop at the water's edge."""


@dataclass(frozen=True)
class Economy:
    oil_seconds: float = 2.0
    """Each lamp gives one oil in this time."""
    muster_seconds: float = 2.5
    """Each lamp gathers one point of cost in this time."""
    group: int = 0
    """The cost that a lamp gathers before its recruits set out together."""
    first_price: int = 20
    price_rise: int = 15
    limit_a_lamp: int = 12
    spoils: int = 40
    """Oil for seeing one of the foe's lamps go out."""


@dataclass(frozen=True)
class Ware:
    """For sale at a lit lamp: `count` recruits for the squad `role`, or a `force` round the lamp."""

    name: str
    price: int
    role: Role | None = None
    count: int = 0
    force: Force | None = None
    cooldown: float = 0.0


@dataclass(frozen=True)
class DeviceKind:
    """Something on the map that can be set off, such as a sluice."""

    name: str
    force: Force
    cooldown: float
    reach: float
    """One of the player's units must be this near."""


@dataclass(frozen=True)
class AssistRules:
    army: float = 0.4
    """The share by which the player's army grows."""
    health: int = 2
    foes: float = 1.0
    """The share of each wave and camp that comes."""
    buys: bool = False
    """Whether lamps spend spare oil on recruits unasked."""
    forgives: bool = False
    """Whether the field goes on after the loss of a lamp that a stage says to keep."""


@dataclass(frozen=True)
class RuleSet:
    momentum: Momentum | None = None
    economy: Economy = field(default_factory=Economy)
    assist: AssistRules = field(default_factory=AssistRules)
    wares: tuple[Ware, ...] = ()
    devices: tuple[DeviceKind, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    warning: float = 6.0
    """Seconds by which a wave is announced ahead."""
    brink: float = 0.0
    """Nobody is posted nearer than this to water."""
    leash: float = 0.0
    """How far the player's units leave their posts to fight. With 0 they go after whatever they notice."""
    apart: float = 0.0
    """Each squad starts this far from the hearth, on a side of its own. With 0 they start as one crowd."""
    stand_in_place: bool = False
    """Otherwise a squad closes up on its middle before it stands."""
    keep_pace: bool = False
    """A wave marches at the pace of its slowest."""
    hopeless_seconds: float = 0.0
    """A field is lost once the army has been all but gone for this long. With 0, never."""
    finale: bool = False
    """A win sends out a wave that flings the remaining foes. Otherwise they fall where they stand."""
    full_digest: bool = False
    """Whether the digest also covers orders, cooldowns, flights and waves."""
