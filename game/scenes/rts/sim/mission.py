"""What a mission is, as read from `data/missions/NAME.plist` and the `mission` layer of its map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from game.core.geometry import Point
from game.formats.record import Record
from game.formats.schema import Data
from game.scenes.rts.sim.kinds import LONGEST, MOST_OIL, Kinds, Role
from game.scenes.rts.sim.rules import RuleSet
from game.scenes.rts.sim.terrain import FieldTerrain

HOME, LAIR, BEACON = "home", "lair", "beacon"
MOST_IN_A_BAND, STRONGEST_DRIFT = 500, 1e5

GoalName = Literal["herd", "gather", "capture", "hold", "escort", "boss", "conquer", "brawl"]
Cue = Literal["", "ground", "ability", "squad", "aim", "buy", "device"]
Feat = Literal["force_kills", "drowned", "best_blow", "devices", "survivors", "lamps_lost", "seconds"]


@dataclass(frozen=True)
class Band:
    """So many of each kind, at a named place."""

    at: Annotated[str, Data("A place on the map")]
    units: Annotated[Mapping[str, int], Data("How many of each kind", 0, MOST_IN_A_BAND)]


@dataclass(frozen=True)
class Wave(Band):
    after: Annotated[float, Data("Seconds into its stage", 0, LONGEST)] = 0.0
    every: Annotated[float, Data("It comes again this often", 1, LONGEST)] = 0.0
    to: Annotated[str, Data("A place to march on, before it hunts the barge or the nearest lamp")] = ""
    lamp: Annotated[str, Data("A site, or the hearth, that it goes for first while that is lit")] = ""


@dataclass(frozen=True)
class Stage:
    goal: Annotated[GoalName, Data("[What must be done](field.md#missions)")]
    text: Annotated[str, Data("The objective")]
    hint: Annotated[str, Data("Shown when that is tapped")] = ""
    cue: Annotated[Cue, Data("What the pointing hand shows a newcomer")] = ""
    places: Annotated[tuple[str, ...], Data("For the goal")] = ()
    count: Annotated[int, Data("For the goal", 0, MOST_IN_A_BAND)] = 0
    waves: Annotated[tuple[Wave, ...], Data("Who attacks")] = ()
    seconds: Annotated[float, Data("A hold is met by lasting so long", 1, LONGEST)] = 0.0
    patience: Annotated[float, Data("It ends after this long, met or not", 1, LONGEST)] = 0.0
    keep: Annotated[tuple[str, ...], Data("Sites whose lamps must not go out")] = ()
    allies: Annotated[tuple[Band, ...], Data("Who joins the army as it begins")] = ()
    boss: Annotated[str, Data("The kind to beat, in place of the side's usual one")] = ""


@dataclass(frozen=True)
class DevicePlace:
    """One of the rule set's devices, standing `at` a place and facing `toward` another."""

    kind: Annotated[str, Data("One of the rule set's", of="devices")]
    at: Annotated[str, Data("Where it stands")]
    toward: Annotated[str, Data("A place that it faces")] = ""


@dataclass(frozen=True)
class Veterans:
    """The survivors of earlier fields."""

    at: Annotated[tuple[str, ...], Data("The places where they join", filled=True)]
    most: Annotated[int, Data("At most so many", 0, MOST_IN_A_BAND)]
    least: Annotated[int, Data("At least so many", 0, MOST_IN_A_BAND)] = 0
    stage: Annotated[int, Data("As this one begins, counting from 0", 0, 99)] = 0

    def checked(self, entry: Record) -> "Veterans":
        entry.integer("most", low=self.least)
        return self


@dataclass(frozen=True)
class Medal:
    """Won by reaching `count`, or for `lamps_lost` and `seconds` by not passing it."""

    feat: Annotated[Feat, Data("What is counted")]
    count: Annotated[int, Data("The least, or for `lamps_lost` and `seconds` the most", 0, 100_000)]


@dataclass(frozen=True)
class Wind:
    """Gusts, from either side in turn."""

    force: Annotated[Point, Data("Of a gust", -STRONGEST_DRIFT, STRONGEST_DRIFT)]
    every: Annotated[float, Data("How often one comes", 1, LONGEST)]
    seconds: Annotated[float, Data("How long it lasts", 0, LONGEST)]

    def checked(self, entry: Record) -> "Wind":
        if not 0 < self.seconds < self.every:
            raise entry.error("", "has gusts that do not fit its period", "Make `every` more than `seconds`")
        return self


@dataclass(frozen=True)
class Mission:
    title: Annotated[str, Data("Its name")]
    map: Annotated[str, Data("One in `maps/`")]
    stages: Annotated[tuple[Stage, ...], Data("Played in order", filled=True)]
    army: Annotated[Mapping[str, int], Data("By kind", 0, MOST_IN_A_BAND)] = field(default_factory=dict)
    oil: Annotated[int, Data("At the start", 0, MOST_OIL)] = 0
    limit: Annotated[int, Data("The cost of army up to which lamps muster", 0, 5000)] = 40
    strays: Annotated[tuple[Band, ...], Data("Lights to be found")] = ()
    camps: Annotated[tuple[Band, ...], Data("Shadows standing guard")] = ()
    glooms: Annotated[tuple[str, ...], Data("Sites that the shadows hold at the start")] = ()
    wind: Annotated[Wind | None, Data("Over the whole field")] = None
    music: Annotated[str, Data("A piece in `music/`")] = "field"
    rules: Annotated[RuleSet, Data("A rule set", of="field_rules")] = field(default_factory=RuleSet)
    lamps: Annotated[tuple[str, ...], Data("Sites that the player holds at the start")] = ()
    devices: Annotated[tuple[DevicePlace, ...], Data("What can be set off")] = ()
    scale: Annotated[int, Data("Multiplies each group of recruits, and `limit_a_lamp`", 1, 10)] = 1
    shop: Annotated[bool, Data("Lamps sell the rule set's wares")] = True
    deadline: Annotated[float, Data("The field is lost after this long", 10, LONGEST)] = 0.0
    veterans: Annotated[Veterans | None, Data("Who joins from earlier fields")] = None
    medals: Annotated[tuple[Medal, ...], Data("What can be earned")] = ()

    @property
    def skirmish(self) -> bool:
        return self.stages[0].goal == "conquer"

    @property
    def sandbox(self) -> bool:
        return self.stages[0].goal == "brawl"


@dataclass(frozen=True)
class Setup:
    """Everything that a match starts from."""

    mission: Mission
    kinds: Kinds
    terrain: FieldTerrain
    places: Mapping[str, Point]
    sites: Mapping[str, Role]
    """The places where a lamp can stand, and the squad that each reinforces."""
    seed: int = 1
    strength: int = 1
    units: int = 0
    assisted: bool = False
