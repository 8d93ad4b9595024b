"""A run as it stands between its parts. This is the body of a save: a new field needs a default."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar
from zlib import crc32

from game.core.rng import Rng
from game.scenes.night.sim.rules import Boss, Charm, Counts, Depth, RunRules
from game.scenes.rts.request import Blow

Item = TypeVar("Item")
Part = Literal["cross", "camp", "hold", "won", "lost"]


@dataclass(frozen=True)
class Moment:
    """A blow, and all that a run had as that night's field began."""

    blow: Blow
    nights: int
    army: Counts
    oil: int
    charms: tuple[str, ...]
    centres: int
    dread: int


@dataclass(frozen=True)
class Run:
    seed: int
    leader: str
    depth: int = 0
    daily: bool = False
    locked: tuple[str, ...] = ()
    """Fixed at the start, so that a feat in another tab cannot change what a camp offers."""
    nights: int = 0
    """How many have been held."""
    part: Part = "cross"
    army: Counts = field(default_factory=dict)
    oil: int = 0
    charms: tuple[str, ...] = ()
    centres: int = 0
    """Of tonight's crossing."""
    dread: int = 0
    owed: int = 0
    """Percent more shadows from bargains struck in camp: tonight, and added to that from tomorrow."""
    bests: Mapping[str, int] = field(default_factory=dict)
    """The highest that each measure has been on any night."""
    kills: int = 0
    seconds: float = 0.0
    assisted: bool = False
    flags: frozenset[str] = frozenset()
    """Set by the camp's scripts."""
    edition: int = 2
    """Whose data it is played on, to its end. The first runs to be stored did not say."""
    given_up: bool = False
    blows: tuple[int, ...] = ()
    """The greatest of each night, held or not."""
    moment: Moment | None = None
    """The greatest that can be played again."""
    practice: bool = False
    """A daily run that does not go in the calendar."""
    rival: int | None = None
    """The score of whoever sent it."""

    @property
    def score(self) -> int:
        return sum(self.blows)

    @property
    def over(self) -> bool:
        return self.part in ("won", "lost")

    def rng(self, purpose: str, night: int | None = None) -> Rng:
        """Each purpose of each night has its own numbers, so that no choice disturbs what is to come."""
        salt = crc32(f"{purpose} {self.nights if night is None else night}".encode())
        return Rng(Rng(self.seed).bits() ^ Rng(salt).bits())

    def held(self, rules: RunRules) -> list[Charm]:
        """Its charms, and then the sets that they make."""
        sets = (each for each in rules.charms.values() if 0 < each.set <= len(self.kin(rules, each.family)))
        return [*(rules.charms[name] for name in self.charms), *sets]

    def kin(self, rules: RunRules, family: str) -> list[Charm]:
        return [rules.charms[name] for name in self.charms if rules.charms[name].family == family]

    def boss(self, rules: RunRules) -> Boss | None:
        return self.rng("boss", 0).choice(list(rules.bosses.values())) if rules.bosses else None

    def room(self, rules: RunRules, kind: str) -> int | None:
        """How large that squad may be, if there is a limit."""
        most = rules.recruits[kind].most
        return max(1, most + sum(charm.room.get(kind, 0) for charm in self.held(rules))) if most else None

    def within_room(self, rules: RunRules) -> "Run":
        """Those for whom there is no room become oil."""
        army = {kind: min(count, self.room(rules, kind) or count) for kind, count in self.army.items()}
        spare = sum((count - army[kind]) * rules.recruits[kind].worth for kind, count in self.army.items())
        return replace(self, army=army, oil=self.oil + spare)

    def at(self, moment: Moment) -> "Run":
        had = {name: value for name, value in vars(moment).items() if name != "blow"}
        return replace(self, part="hold", **had)

    def played_by(self, rules: RunRules) -> RunRules:
        """A daily run has nights of its own, and no boss."""
        return replace(rules, nights=rules.daily.nights, bosses={}) if self.daily and rules.daily else rules

    def depths(self, rules: RunRules) -> Sequence[Depth]:
        return rules.depths[: self.depth]

    def reached(self, measures: Mapping[str, int]) -> "Run":
        higher = {name: count for name, count in measures.items() if count > self.bests.get(name, 0)}
        return replace(self, bests={**self.bests, **higher})

    def fits(self, rules: RunRules) -> bool:
        """A save may come from other data, or have been edited."""
        known = self.leader in rules.leaders and all(name in rules.charms for name in self.charms)
        counted = all(kind in rules.kinds and count >= 0 for kind, count in self.army.items())
        in_range = 0 <= self.nights < len(
            self.played_by(rules).nights
        ) + self.over and 0 <= self.depth <= len(rules.depths)
        return known and counted and in_range


def new_run(
    rules: RunRules, seed: int, leader: str, depth: int = 0, daily: bool = False, locked: tuple[str, ...] = ()
) -> Run:
    chosen = rules.leaders[leader]
    army = {kind: chosen.army.get(kind, 0) for kind in rules.kinds}
    return Run(seed, leader, depth, daily, locked, army=army, oil=chosen.oil, charms=(chosen.charm,))


def daily_run(rules: RunRules, date: int) -> Run:
    """Nothing that a player has done or unlocked changes it."""
    rng = Run(date, "").rng("day")
    run = new_run(rules, date, rng.choice(list(rules.leaders)), daily=True)
    twists = rules.daily.twists if rules.daily else ()
    return replace(run, charms=(*run.charms, rng.choice(twists))) if twists else run


def shuffled(items: Sequence[Item], rng: Rng) -> list[Item]:
    left = list(items)
    return [left.pop(rng.below(len(left))) for _ in items]
