"""What other scenes may know of the jump stage: how to ask for it, and what comes of it."""

from dataclasses import dataclass, field, replace
from typing import Self

from game.campaign.exits import Outcome, Request
from game.campaign.progress import Leg, Progress
from game.campaign.route import Route, RouteError
from game.core.codec import SPARSE

GREATEST_BONUS = 0.4

WISP = "wisp"


@dataclass(frozen=True, slots=True)
class Prize:
    """What a special stone wakes when it is first landed on."""

    kind: str = WISP
    count: int = 1
    label: str = ""
    """A string, which may show `{count}`. By default `jump.prize.KIND`."""
    icon: str = ""
    """An atlas frame. By default it looks like a wisp."""


@dataclass(frozen=True)
class CrossingPlan:
    jumps: int = 10
    """It gets more if its forks and prizes need them: four for a fork, and one for a prize."""
    hardness: float = 0.0
    """From 0 to 1."""
    forks: tuple[tuple[Prize | None, Prize | None], ...] = ()
    """What waits on the easy way of each, and on the risky way."""
    prizes: tuple[Prize, ...] = ()
    """On stones that every route lands on."""
    centre_prize: Prize | None = None
    """Woken by each centre landing, as well as its wisps."""
    fall_cost: int = 0
    """Wisps lost with each fall."""
    title: str = ""
    river: str = ""
    music: str = ""
    aimed_jumps: int = 0
    hints: tuple[str, ...] = ()
    """Strings, shown on the first stones in turn."""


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
