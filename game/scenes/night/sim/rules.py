"""What `data/night.plist` and `data/charms.plist` say. docs/night.md has each key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.scenes.rts.request import Modifier

OIL = "oil"
Counts = Mapping[str, int]
Measure = Literal["nights", "drowned", "best_blow", "kills", "centres", "army", "oil", "most_units"]


@dataclass(frozen=True)
class Charm:
    name: str
    family: str
    modifier: Modifier
    """What it does on the field. Its label and icon are the charm's."""
    needs: tuple[str, ...] = ()
    """It is offered only to a run that holds one of these."""
    per_centre: bool = False
    """The modifier counts once for each centre landing of the night's crossing."""
    lamps: bool = False
    """The field's lamps are lit from the start."""
    device: str = ""
    """It stands in each of the night's lanes."""
    centre: Counts = field(default_factory=dict)
    """Woken by each centre landing. A run holds only one such charm."""
    stone: Counts = field(default_factory=dict)
    """Asleep on an extra stone of each crossing."""
    risky: int = 1
    """Multiplies what a risky way holds."""
    arcs: bool = False
    discount: int = 0
    """Percent off the camp's prices."""
    income: int = 0
    dread: int = 0
    """Percent more shadows."""

    @property
    def acts_on_the_field(self) -> bool:
        return bool(self.modifier.units or self.modifier.rules or self.lamps or self.device)


@dataclass(frozen=True)
class Leader:
    """By their key in `character.plist`."""

    name: str
    army: Counts
    oil: int
    charm: str


@dataclass(frozen=True)
class Recruit:
    """A kind of the army, or oil."""

    worth: int
    """In wisps, or for oil how many make up one."""
    count: int = 0
    price: int = 0
    """The camp sells `count` for this."""


@dataclass(frozen=True)
class Ground:
    name: str
    maps: tuple[str, ...]
    """At low water, and then at high."""
    lanes: tuple[str, ...]
    lamps: tuple[str, ...]
    camp: str
    river: str


@dataclass(frozen=True)
class NightRules:
    title: str
    foes: Counts
    twists: tuple[Counts, ...]
    """The seed adds one of these to the foes."""
    lanes: int
    waves: tuple[int, ...]
    """The second at which each comes."""
    seconds: int
    hardness: float
    prize: int
    """The worth of what an easy way holds."""
    pay: int
    """Oil at dawn."""
    fury: int = 0
    """Percent more health and damage for the foes."""
    squads: int = 0
    """The river and the pedlar offer no kind that would make more squads than this. With 0, any."""
    ground: str = ""
    """By default, the seed's choice among those that no night names."""
    boss: str = ""
    escort: Counts = field(default_factory=dict)
    """They keep coming down each lane while the boss stands."""
    hint: str = ""
    cue: str = ""
    music: str = "field"


@dataclass(frozen=True)
class Depth:
    """One step of the harder nights. Each also has all the steps before it."""

    text: str
    dread: int = 0
    hardness: float = 0.0
    fall_cost: int = 0
    markup: int = 0
    lanes: int = 0


@dataclass(frozen=True)
class Feat:
    """Reaching `count` in one night, or of `nights` in one run, unlocks a charm or a leader."""

    name: str
    measure: Measure
    count: int
    unlocks: str


@dataclass(frozen=True)
class RunRules:
    nights: tuple[NightRules, ...]
    grounds: Mapping[str, Ground]
    leaders: Mapping[str, Leader]
    recruits: Mapping[str, Recruit]
    charms: Mapping[str, Charm]
    feats: tuple[Feat, ...]
    depths: tuple[Depth, ...]
    visitors: tuple[str, ...]
    winds: tuple[Mapping[str, object], ...]
    field_rules: str
    assisted_foes: float
    """The share of each wave that those rules send with assist."""
    modifier: Modifier
    """Changes to the field that every run has."""
    fall_cost: int
    charm_price: int

    @property
    def kinds(self) -> list[str]:
        return [name for name in self.recruits if name != OIL]
