"""What `data/night.plist` and `data/charms.plist` say."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated, Literal, Self

from game.formats.record import Record
from game.formats.schema import INLINE, Data, Name, gathered
from game.scenes.rts.request import Modifier

OIL = "oil"
MOST = 999
Counts = Mapping[str, int]
Measure = Literal["nights", "drowned", "best_blow", "kills", "centres", "army", "oil", "most_units"]


@dataclass(frozen=True)
class Charm:
    name: Name
    family: Annotated[str, Data("What it builds with")]
    modifier: Annotated[Modifier, INLINE]
    set: Annotated[int, Data("It is never offered, but comes with so many charms of its family", 2, 20)] = 0
    given: Annotated[bool, Data("It is never offered: it is a leader's, or a day's twist")] = False
    room: Annotated[Counts, Data("Added to each kind's `most`", -MOST, MOST, of="kinds")] = field(
        default_factory=dict
    )
    wakes: Annotated[str, Data("Landings wake this kind, worth for worth", of="kinds")] = ""
    needs: Annotated[tuple[str, ...], Data("It is offered only to a run that holds one", of="charms")] = ()
    per_centre: Annotated[bool, Data("Its multipliers count once for each centre of the crossing")] = False
    lamps: Annotated[bool, Data("The field's lamps are lit from the start")] = False
    device: Annotated[str, Data("It stands in each of the night's lanes")] = ""
    centre: Annotated[
        Counts, Data("Woken by each centre. A run holds one such charm", 1, MOST, of="recruits")
    ] = field(default_factory=dict)
    stone: Annotated[Counts, Data("Asleep on an extra stone of each crossing", 1, MOST, of="recruits")] = (
        field(default_factory=dict)
    )
    risky: Annotated[int, Data("Multiplies what a risky way holds", 1, 5)] = 1
    arcs: Annotated[bool, Data("It shows where each jump will land")] = False
    discount: Annotated[int, Data("Percent off the camp's prices", 0, 90)] = 0
    income: Annotated[int, Data("Oil at dawn", -MOST, MOST)] = 0
    dread: Annotated[int, Data("Percent more shadows", -50, 100)] = 0

    def checked(self, entry: Record) -> Self:
        shown = replace(self.modifier, label=f"night.charm.{self.name}", icon=f"charm_{self.name}")
        return replace(self, modifier=shown)

    @property
    def acts_on_the_field(self) -> bool:
        return bool(self.modifier.units or self.modifier.rules or self.lamps or self.device)


@dataclass(frozen=True)
class Leader:
    """By their key in `character.plist`."""

    name: Name
    charm: Annotated[str, Data("The one that they begin with", of="charms")]
    army: Annotated[Counts, Data("To begin with", 0, 200, of="kinds")] = field(default_factory=dict)
    oil: Annotated[int, Data("To begin with", 0, MOST)] = 0


@dataclass(frozen=True)
class Recruit:
    """A kind of the army, or oil."""

    worth: Annotated[int, Data("In wisps, or for oil how many make up one", 1, MOST)]
    count: Annotated[int, Data("How many the camp sells", 1, MOST, otherwise="required, but for oil")] = 0
    price: Annotated[int, Data("For this much oil", 1, MOST, otherwise="likewise")] = 0
    most: Annotated[int, Data("The largest squad. Any more become oil", 1, MOST, otherwise="any")] = 0


@dataclass(frozen=True)
class Ground:
    name: Name
    maps: Annotated[tuple[str, ...], Data("At low water, and then at high", filled=True)]
    lanes: Annotated[tuple[str, ...], Data("Places: `LANE`, `LANE_way`, `_post` and `_side`", filled=True)]
    camp: Annotated[str, Data("The camp's map")]
    lamps: Annotated[tuple[str, ...], Data("Sites that a charm may light")] = ()
    river: Annotated[str, Data("The scenery of its crossing")] = ""


@dataclass(frozen=True)
class NightRules:
    title: Annotated[str, Data("Its name")]
    waves: Annotated[tuple[float, ...], Data("The second at which each comes", 0, filled=True)]
    seconds: Annotated[int, Data("How long it must be held", 5, 600)]
    prize: Annotated[int, Data("The worth of what an easy way holds, in wisps", 1, 100)]
    foes: Annotated[Counts, Data("Who comes", 1, MOST, of="units")] = field(default_factory=dict)
    twists: Annotated[tuple[Counts, ...], Data("The seed adds one to the foes", 1, MOST, of="units")] = ()
    lanes: Annotated[int, Data("How many they come by", 1, 6)] = 1
    hardness: Annotated[float, Data("Of its crossing", 0, 1)] = 0.0
    pay: Annotated[int, Data("Oil at dawn", 0, MOST)] = 0
    fury: Annotated[int, Data("Percent more health and damage for the foes", 0, 400)] = 0
    squads: Annotated[int, Data("No kind is offered that would make more squads than this", 1, 4)] = 0
    ground: Annotated[str, Data("Where it is", of="grounds", otherwise="any that no night names")] = ""
    boss: Annotated[str, Data("A kind that must be beaten", of="units")] = ""
    escort: Annotated[Counts, Data("They keep coming while it stands", 1, 200, of="units")] = field(
        default_factory=dict
    )
    hint: Annotated[str, Data("As a stage's")] = ""
    cue: Annotated[str, Data("As a stage's")] = ""
    music: Annotated[str, Data("A piece in `music/`")] = "field"

    def checked(self, entry: Record) -> Self:
        return replace(self, waves=tuple(map(int, entry.numbers("waves", len(self.waves), 0, self.seconds))))


@dataclass(frozen=True)
class Boss:
    """By its kind. The seed chooses one for the last night."""

    name: Name
    smothers: Annotated[str, Data("A family whose sets do not act that night")] = ""
    foes: Annotated[Counts, Data("Who comes with it", 1, MOST, of="units")] = field(default_factory=dict)


@dataclass(frozen=True)
class DailyRules:
    nights: Annotated[tuple[NightRules, ...], Data("In place of the run's", filled=True)]
    twists: Annotated[tuple[str, ...], Data("The day gives one", of="charms")] = ()


@dataclass(frozen=True)
class Depth:
    """One step of the harder nights. Each also has all the steps before it."""

    text: Annotated[str, Data("What the player is told")]
    dread: Annotated[int, Data("Percent more shadows", 0, 100)] = 0
    hardness: Annotated[float, Data("Added to each crossing's", 0, 1)] = 0.0
    fall_cost: Annotated[int, Data("More wisps lost to a fall", 0, MOST)] = 0
    markup: Annotated[int, Data("Percent on the camp's prices", 0, 200)] = 0
    lanes: Annotated[int, Data("More lanes each night", 0, 3)] = 0


@dataclass(frozen=True)
class Feat:
    """Reaching `count` in one night, or of `nights` in one run, earns a charm or a leader."""

    name: Name
    measure: Annotated[Measure, Data("What is counted in one night, or for `nights` in one run")]
    count: Annotated[int, Data("What it must reach", 1, 100_000)]
    unlocks: Annotated[str, Data("A charm or a leader", of="unlockables")]
    flag: Annotated[str, Data("A flag of the story's that also unlocks it")] = ""


@dataclass(frozen=True)
class RunRules:
    nights: Annotated[tuple[NightRules, ...], Data("In order", filled=True)]
    grounds: Annotated[Mapping[str, Ground], Data("Where nights are held", filled=True)]
    leaders: Annotated[Mapping[str, Leader], Data("By character", filled=True)]
    recruits: Annotated[Mapping[str, Recruit], Data("By kind, and `oil`", filled=True)]
    charms: Mapping[str, Charm]
    field_rules: Annotated[str, Data("The field's rule set")]
    charm_price: Annotated[int, Data("Of a fourth charm, in oil", 1, MOST, otherwise="none is sold")] = 0
    bosses: Annotated[Mapping[str, Boss], Data("By kind")] = field(default_factory=dict)
    daily: Annotated[DailyRules | None, Data("The run of the day", otherwise="a whole run")] = None
    modifier: Annotated[Modifier, Data("What every run changes", key="field")] = field(
        default_factory=Modifier
    )
    feats: Annotated[tuple[Feat, ...], Data("What unlocks things")] = ()
    depths: Annotated[tuple[Depth, ...], Data("The harder runs")] = ()
    visitors: Annotated[tuple[str, ...], Data("NPCs, of whom one is at each camp but the last")] = ()
    winds: Annotated[tuple[Mapping[str, object], ...], Data("Each as a mission's, or empty")] = ()
    fall_cost: Annotated[int, Data("In wisps", 0, MOST)] = 0
    assisted_foes: float = 1.0
    """The share of each wave that the field's rules send with assist."""

    def checked(self, entry: Record) -> Self:
        if self.leaders.keys() <= {feat.unlocks for feat in self.feats}:
            raise entry.error("feats", "lock every leader", "Leave one to begin with")
        sold = (entry.record("recruits").record(kind) for kind in self.kinds)
        gathered(partial(each.integer, key, low=1) for each in sold for key in ("count", "price"))
        return replace(self, winds=self.winds or ({},))

    def sets(self, family: str) -> list[Charm]:
        """The smallest first."""
        sets = (charm for charm in self.charms.values() if charm.set and charm.family == family)
        return sorted(sets, key=lambda charm: charm.set)

    @property
    def kinds(self) -> list[str]:
        return [name for name in self.recruits if name != OIL]
