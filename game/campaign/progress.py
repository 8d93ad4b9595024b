"""Everything a story remembers. This is the body of a save: a new field needs a default, and `SPARSE`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from game.core.codec import SPARSE
from game.core.geometry import Cell, Point

Facing = Literal["down", "left", "right", "up"]


@dataclass(frozen=True)
class Member:
    """One of the party, by their key in `character.plist`. Hurt and spent count down from full."""

    id: str
    level: int = 1
    exp: int = 0
    hurt: int = 0
    spent: int = 0
    equipment: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Place:
    """Where the party stands: at `position` in map pixels, or failing that at the named spawn."""

    map: str
    spawn: str = ""
    position: Point | None = None
    facing: Facing = "down"


@dataclass(frozen=True)
class Leg:
    """A part of the journey to play before walking resumes."""

    kind: str
    """The `leg` of a scene's plug-in."""
    name: str = ""
    again: bool = field(default=False, metadata=SPARSE)
    """Played from the chart, for its medals: it pays nothing, and may be given up."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"


@dataclass(frozen=True)
class Tally:
    """The player's results, for the save's summary and the closing picture."""

    seconds: float = 0.0
    wisps: int = 0
    centres: int = 0
    falls: int = 0
    beacons: int = 0
    lamps: int = 0


@dataclass(frozen=True)
class SavedPuzzle:
    """A puzzle as it was left, in tiles. `layout` fingerprints how it was drawn at the time."""

    layout: int
    moved: Mapping[str, tuple[Cell, ...]]
    on: tuple[Cell, ...]
    sunk: tuple[Cell, ...]
    line: tuple[Cell, ...]
    wind: Facing | None = None


@dataclass(frozen=True)
class Progress:
    party: tuple[Member, ...]
    place: Place
    flags: frozenset[str] = frozenset()
    bag: Mapping[str, int] = field(default_factory=dict)
    money: int = 0
    itinerary: tuple[Leg, ...] = ()
    bonus: float = 0.0
    """How much the last crossing enlarges the next army, from 0 to 0.4."""
    survivors: Mapping[str, int] = field(default_factory=dict)
    """By mission; they light the field when it is walked."""
    tally: Tally = Tally()
    seed: int = 1
    variables: Mapping[str, int] = field(default_factory=dict, metadata=SPARSE)
    """The numbers that scripts keep. One that is missing is 0."""
    texts: Mapping[str, str] = field(default_factory=dict, metadata=SPARSE)
    """What the player has typed."""
    puzzles: Mapping[str, SavedPuzzle] = field(default_factory=dict, metadata=SPARSE)
    medals: Mapping[str, frozenset[str]] = field(default_factory=dict, metadata=SPARSE)
    """By the `key` of the leg that they were won on."""
    custom: Mapping[str, object] = field(default_factory=dict, metadata=SPARSE)
    """For a game's own Python: anything that JSON can hold."""

    @property
    def medal_count(self) -> int:
        return sum(map(len, self.medals.values()))

    def medals_of(self, leg: Leg) -> tuple[str, ...]:
        return tuple(sorted(self.medals.get(leg.key, ())))

    def with_medals(self, leg: Leg, won: Iterable[str]) -> "Progress":
        held = frozenset((*self.medals_of(leg), *won))
        return replace(self, medals={**self.medals, leg.key: held}) if held else self
