"""What a mission is, as read from `data/missions/NAME.plist` and the `mission` layer of its map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.core.geometry import Point
from game.scenes.rts.sim.kinds import Kinds, Role
from game.scenes.rts.sim.rules import RuleSet
from game.scenes.rts.sim.terrain import FieldTerrain

HOME, LAIR, BEACON = "home", "lair", "beacon"

GoalName = Literal["herd", "gather", "capture", "hold", "escort", "boss", "conquer", "brawl"]
Cue = Literal["", "ground", "ability", "squad", "aim", "buy", "device"]
Feat = Literal["force_kills", "drowned", "best_blow", "devices", "survivors", "lamps_lost", "seconds"]


@dataclass(frozen=True)
class Band:
    """So many of each kind, at a named place."""

    at: str
    units: Mapping[str, int]


@dataclass(frozen=True)
class Wave(Band):
    after: float = 0.0
    """Seconds into its stage."""
    every: float = 0.0
    to: str = ""
    """A place to march on. Without one it hunts the barge, or else the nearest lamp."""
    lamp: str = ""
    """A site, or the hearth, that it goes for before any other prey, while that is lit."""


@dataclass(frozen=True)
class Stage:
    goal: GoalName
    text: str
    hint: str = ""
    cue: Cue = ""
    """What the pointing hand shows a newcomer."""
    places: tuple[str, ...] = ()
    count: int = 0
    waves: tuple[Wave, ...] = ()
    seconds: float = 0.0
    """A hold with these is met by lasting so long, whatever is left of its waves."""
    patience: float = 0.0
    """After so many seconds it ends, met or not, so that a lesson holds nobody up. With 0, never."""
    keep: tuple[str, ...] = ()
    """Sites whose lamps must not go out."""
    allies: tuple[Band, ...] = ()
    """Who joins the army as the stage begins."""
    boss: str = ""
    """The kind to beat, in place of the side's usual one."""


@dataclass(frozen=True)
class DevicePlace:
    """One of the rule set's devices, standing `at` a place and facing `toward` another."""

    kind: str
    at: str
    toward: str = ""


@dataclass(frozen=True)
class Veterans:
    """The survivors of earlier fields join `at` these places, as a stage begins."""

    at: tuple[str, ...]
    least: int
    most: int
    stage: int = 0


@dataclass(frozen=True)
class Medal:
    """Won by reaching `count`, or for `lamps_lost` and `seconds` by not passing it."""

    feat: Feat
    count: int


@dataclass(frozen=True)
class Wind:
    """Gusts of `seconds`, one in each period of `every`, from either side in turn."""

    force: Point
    every: float
    seconds: float


@dataclass(frozen=True)
class Mission:
    title: str
    map: str
    stages: tuple[Stage, ...]
    army: Mapping[str, int] = field(default_factory=dict)
    oil: int = 0
    limit: int = 40
    """Lamps muster until the army costs this much, and more for each lamp."""
    strays: tuple[Band, ...] = ()
    camps: tuple[Band, ...] = ()
    glooms: tuple[str, ...] = ()
    """Sites that the shadows hold at the start."""
    wind: Wind | None = None
    music: str = "field"
    rules: RuleSet = field(default_factory=RuleSet)
    lamps: tuple[str, ...] = ()
    """Sites that the player holds at the start."""
    devices: tuple[DevicePlace, ...] = ()
    scale: int = 1
    """How many times larger each group of recruits is, and each lamp's addition to the limit."""
    shop: bool = True
    """Whether lamps sell the rule set's wares."""
    deadline: float = 0.0
    """The seconds after which the field is lost. With 0, never."""
    veterans: Veterans | None = None
    medals: tuple[Medal, ...] = ()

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
