"""What other scenes may know of the field: how to ask for it, and what comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Annotated, Self

from game.campaign.exits import Outcome, Request
from game.campaign.progress import Leg, Progress
from game.campaign.route import Route
from game.core.codec import SPARSE, DecodeError, stored_as
from game.formats.record import Record
from game.formats.schema import Data

MOST_UNITS = 10_000
MOST_UNIT_TICKS = 200_000_000
COINS_PER_SURVIVOR, MOST_COINS_A_FIELD = 4, 150
Changes = Mapping[str, object]


@dataclass(frozen=True)
class Modifier:
    """Changes to the field's data, and how the player is shown that they are at work."""

    units: Annotated[Changes, Data("Laid over the kinds; `x1.5` multiplies")] = field(default_factory=dict)
    rules: Annotated[Changes, Data("Laid over the rule set likewise")] = field(default_factory=dict)
    times: int = 1
    """How many times each multiplier's gain counts."""
    label: str = ""
    icon: str = ""
    signs: Annotated[tuple[str, ...], Data("Kinds, wares and devices whose force shows it at work")] = ()
    """With none it shows at the start."""

    def checked(self, entry: Record) -> Self:
        return replace(self, signs=(*entry.record("rules", {}).record("reactions", {}), *self.signs))


@dataclass(frozen=True)
class FieldPlan:
    """It is played once: a defeat is an outcome too."""

    mission: Mapping[str, object]
    """As in a mission's file."""
    modifiers: tuple[Modifier, ...] = field(default=(), metadata=stored_as("boons"))
    source: str = ""
    """The file to blame for a fault."""
    won: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """The strings of each closing card, heading first. They may show `values` and the field's tally."""
    values: Mapping[str, int] = field(default_factory=dict)
    assisted_values: Mapping[str, int] = field(default_factory=dict)
    """Shown in place of those `values` while assist is on."""


def thinned(units: Mapping[str, int], share: float) -> dict[str, int]:
    """What assist leaves of one band: this share of it, though at least one of each kind."""
    return {name: ceil(count * share) for name, count in units.items()}


@dataclass(frozen=True)
class Blow:
    """The greatest of a field, with all that is needed to play that field again as far as it."""

    felled: int
    tick: int
    """At which it had ended."""
    commands: tuple[tuple[int, str, object], ...]
    """As in a replay."""
    assisted: bool = False


@dataclass(frozen=True)
class Encore:
    """A blow to watch, and the words of the panel that follows it."""

    blow: Blow
    heading: str
    lines: tuple[str, ...]
    onward: str
    picture: str = ""
    """The name under which a picture of it is offered."""


class Watched(Outcome):
    """An encore is over."""


@dataclass(frozen=True)
class Field(Request):
    """The RTS: a `mission`, two armies of `units` in all that fight alone, or else the skirmish menu."""

    stored_as = "Field"
    mission: str = ""
    story: bool = False
    party: tuple[str, ...] = ()
    bonus: float = 0.0
    strength: int = 1
    units: int = 0
    seed: int = 1
    assist: bool = False
    veterans: int = 0
    """The survivors of the story's other fields."""
    checkpoint: str = ""
    """How the field stood when it was saved, if this goes on from there."""
    plan: FieldPlan | None = field(default=None, metadata=SPARSE)
    """In place of a `mission`."""
    encore: Encore | None = field(default=None, metadata=SPARSE)
    """With one the field is watched, not played."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        units, strength = route.number("units", 0, MOST_UNITS), route.number("strength", 1, 2)
        return cls(route.get("mission", ""), strength=strength, units=units, seed=route.seed)

    @classmethod
    def from_leg(cls, leg: Leg, progress: Progress) -> Self:
        party = tuple(member.id for member in progress.party)
        veterans = sum(count for name, count in progress.survivors.items() if name != leg.name)
        return cls(
            leg.name, story=True, party=party, bonus=progress.bonus, seed=progress.seed, veterans=veterans
        )

    def refuse_long_replay(self, ticks: int) -> None:
        if not 0 <= self.units <= MOST_UNITS:
            raise DecodeError("replay.start.units", f"from 0 to {MOST_UNITS:,}")
        if self.units * ticks > MOST_UNIT_TICKS:
            raise DecodeError("replay.ticks", f"at most {MOST_UNIT_TICKS // self.units:,} for so many units")


@dataclass(frozen=True)
class FieldWon(Outcome):
    survivors: int
    lamps: int
    medals: tuple[str, ...] = ()
    """The feats of those that were earned."""

    def applied(self, progress: Progress, leg: Leg) -> Progress:
        progress = progress.with_medals(leg, self.medals)
        if leg.again:
            return progress
        tally = progress.tally
        return replace(
            progress,
            bonus=0.0,
            money=progress.money + min(self.survivors * COINS_PER_SURVIVOR, MOST_COINS_A_FIELD),
            survivors={**progress.survivors, leg.name: self.survivors},
            tally=replace(tally, beacons=tally.beacons + 1, lamps=tally.lamps + self.lamps),
        )


@dataclass(frozen=True)
class FieldEnded(Outcome):
    """A planned field, won or lost."""

    won: bool
    army: Mapping[str, int]
    """The survivors of each kind."""
    oil: int
    tally: Mapping[str, int]
    assisted: bool = False
    blow: Blow | None = None
