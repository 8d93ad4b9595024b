"""How scenes end: with a request for another scene, or with an outcome that changes the story."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from game.campaign.crossing_plan import CrossingPlan
from game.campaign.field_plan import FieldPlan
from game.campaign.pack_history import KnownPack
from game.campaign.progress import Leg, Progress
from game.campaign.route import Route, RouteError
from game.campaign.visit import Visit
from game.core.codec import SPARSE, DecodeError

if TYPE_CHECKING:
    from game.campaign.saves import Stored

MOST_UNITS = 10_000
MOST_UNIT_TICKS = 200_000_000
GREATEST_BONUS = 0.4
COINS_PER_SURVIVOR, MOST_COINS_A_FIELD = 2, 150


class Exit:
    """How a scene ends."""


class Request(Exit):
    """Asks for a scene. Each kind is a frozen dataclass, listed in `registry.py`."""

    stored_as: ClassVar[str] = ""
    """What replays call it, if its scene records them."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        raise RouteError("scene")

    @classmethod
    def from_leg(cls, leg: Leg, progress: Progress) -> Self:
        """For a scene that a script can lead to."""
        raise NotImplementedError

    def assisted(self, assist: bool) -> Self:
        request: Any = self
        return replace(request, assist=True) if assist and hasattr(self, "assist") else self

    def refuse_long_replay(self, ticks: int) -> None:
        """Raise `DecodeError` if running so many ticks of it would seem to hang."""


class Outcome(Exit):
    """What came of a leg of the story."""

    def applied(self, progress: Progress, leg: Leg) -> Progress:
        """`leg` is already off the itinerary."""
        return progress


@dataclass(frozen=True)
class Title(Request):
    notice: str = ""
    """Shown to the player on arrival, such as why a link did not open."""
    imported: "Stored | None" = None
    """A save from a file, for which the player is to choose a slot."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        return cls()


@dataclass(frozen=True)
class Walk(Request):
    """The RPG: a story under way, a lone `map` file to stroll in, or with neither a new story."""

    stored_as = "Walk"
    progress: Progress | None = None
    map: str = ""
    seed: int = 1
    assist: bool = False
    visit: Visit | None = field(default=None, metadata=SPARSE)
    """With one, `progress` is no story, but a stay on its map for another scene."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        return cls(seed=route.seed)


@dataclass(frozen=True)
class Jump(Request):
    """The jump stage: a story `crossing`, a `plan`, the `run` of a challenge link, or else free play."""

    stored_as = "Jump"
    crossing: str = ""
    run: str = ""
    daily: bool = False
    seed: int = 1
    assist: bool = False
    plan: CrossingPlan | None = field(default=None, metadata=SPARSE)
    held: tuple[str, ...] = field(default=(), metadata=SPARSE)
    """The medals already won on this crossing."""
    medals: int = field(default=0, metadata=SPARSE)
    """How many the story holds in all."""
    again: bool = field(default=False, metadata=SPARSE)
    """It is played only for its medals."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        if route.get("run") == "":
            raise RouteError("run")
        return cls(route.get("crossing", ""), route.get("run", ""), "daily" in route, route.seed)

    @classmethod
    def from_leg(cls, leg: Leg, progress: Progress) -> Self:
        held, medals = progress.medals_of(leg), progress.medal_count
        return cls(crossing=leg.name, seed=progress.seed, held=held, medals=medals, again=leg.again)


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
class Ending(Request):
    progress: Progress
    name: str = ""
    """One of the endings in `game.plist`; by default its first."""
    results_only: bool = False

    @classmethod
    def from_leg(cls, leg: Leg, progress: Progress) -> Self:
        return cls(progress, leg.name)


@dataclass(frozen=True)
class Night(Request):
    """The Long Night: the run of a `seed` or of the day, the `result` of one, or else its front page."""

    seed: int | None = None
    daily: bool = False
    leader: str = ""
    depth: int = 0
    result: str = ""
    """A run that has just ended, in its scene's own words."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        seed = route.seed if "seed" in route else None
        return cls(seed, "daily" in route, route.get("leader", ""), route.number("depth", 0, 99))


@dataclass(frozen=True)
class PackClosed(Exit):
    """Go back to the game's own files."""


@dataclass(frozen=True)
class PackChosen(Exit):
    """Open a pack from the list of those opened before, or take it off the list."""

    pack: KnownPack
    forget: bool = False


@dataclass(frozen=True)
class Departed(Outcome):
    """The RPG hands the story back, because its itinerary has legs to play."""

    progress: Progress


@dataclass(frozen=True)
class Crossed(Outcome):
    wisps: int
    bonus: float
    centres: int
    falls: int
    medals: tuple[str, ...] = ()
    woken: tuple[tuple[str, int], ...] = ()
    """Each kind that came ashore, wisps first, and how many."""
    assisted: bool = False

    def applied(self, progress: Progress, leg: Leg) -> Progress:
        progress = progress.with_medals(leg, self.medals)
        if leg.again:
            return progress
        tally = progress.tally
        tally = replace(
            tally,
            wisps=tally.wisps + self.wisps,
            centres=tally.centres + self.centres,
            falls=tally.falls + self.falls,
        )
        return replace(progress, bonus=min(self.bonus, GREATEST_BONUS), tally=tally)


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


@dataclass(frozen=True)
class Ended(Outcome):
    """The credits have been seen."""

    def applied(self, progress: Progress, leg: Leg) -> Progress:
        return replace(progress, flags=progress.flags | {ending_flag(leg.name)})


def ending_flag(name: str) -> str:
    """Set once that ending has been reached."""
    return f"seen_ending_{name}".removesuffix("_")
