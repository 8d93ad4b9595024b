"""All that is remembered of a player's runs: those under way, those that are over, and their feats."""

import datetime
from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace

from game.campaign.journey import Checkpoint
from game.scenes.night.sim.rules import Feat, RunRules
from game.scenes.night.sim.run import Run

LOGBOOK = "night"
"""Its name in the store. Every write reads it first, so that two tabs keep each other's runs."""
MOST_REMEMBERED = 30


@dataclass(frozen=True)
class Logged:
    run: Run
    date: int = 0
    serial: int = 0
    """Of the write that left it so. A tab that finds another there has lost the run to another tab."""
    checkpoint: Checkpoint | None = None


@dataclass(frozen=True)
class Logbook:
    """Its lists have the latest first. No two runs under way have one seed."""

    under_way: tuple[Logged, ...] = ()
    history: tuple[Logged, ...] = ()
    bests: Mapping[str, int] = field(default_factory=dict)
    depth: int = 0
    """The hardest nights that are open."""
    serial: int = 0
    unlocked: tuple[str, ...] | None = None
    """It only grows. The first logbooks did not say."""
    rewarded: int = 0
    """The serial of the last run that has had its turn at an unlock."""
    days: Mapping[str, int] = field(default_factory=dict)
    """The score of each day's first daily run, by YYYYMMDD."""

    def find(self, seed: int) -> Logged | None:
        return next((each for each in self.under_way if each.run.seed == seed), None)

    def done(self, feat: Feat) -> bool:
        return self.bests.get(feat.measure, 0) >= feat.count

    def locked(self, rules: RunRules) -> tuple[str, ...]:
        unlocked = self.settled(rules).unlocked or ()
        return tuple(feat.unlocks for feat in rules.feats if feat.unlocks not in unlocked)

    def settled(self, rules: RunRules) -> "Logbook":
        """One that did not list its unlocks has all that its last run had, and all that it has earned."""
        if self.unlocked is not None:
            return self
        last = max((*self.under_way, *self.history), key=lambda each: each.serial, default=None)
        had = (
            feat for feat in rules.feats if last and (self.done(feat) or feat.unlocks not in last.run.locked)
        )
        return replace(self, unlocked=tuple(feat.unlocks for feat in had), rewarded=self.serial)

    def with_rewards(self, rules: RunRules, story: Set[str]) -> "Logbook":
        """One thing that has been earned, if a run has ended since the last; and one from the `story`."""
        logbook, locked = self.settled(rules), self.locked(rules)
        waiting = [feat for feat in rules.feats if feat.unlocks in locked]
        ended = max((each.serial for each in self.history if each.run.nights), default=0)
        told = [feat for feat in waiting if feat.flag in story][:1]
        earned = [feat for feat in waiting if self.done(feat) and feat not in told][
            : ended > logbook.rewarded
        ]
        unlocked = (*(logbook.unlocked or ()), *(feat.unlocks for feat in (*earned, *told)))
        return replace(logbook, unlocked=unlocked, rewarded=max(ended, logbook.rewarded))

    def streak(self, today: int) -> int:
        """Days in a row with a score. It stands until today is over."""
        day, count = today if str(today) in self.days else day_before(today), 0
        while str(day) in self.days:
            day, count = day_before(day), count + 1
        return count

    def written(self, run: Run, date: int, checkpoint: Checkpoint | None = None) -> "Logbook":
        entry = Logged(run, date, self.serial + 1, checkpoint)
        others = [each for each in self.under_way if each.run.seed != run.seed and _has_begun(each)]
        scored = run.over and run.daily and not run.practice
        return replace(
            self,
            under_way=tuple(others) if run.over else (entry, *others),
            history=(entry, *self.history)[:MOST_REMEMBERED] if run.over else self.history,
            bests=run.reached(self.bests).bests,
            depth=max(self.depth, run.depth + 1) if run.part == "won" and not run.daily else self.depth,
            serial=entry.serial,
            days={str(run.seed): run.score, **self.days} if scored else self.days,
        )


def day_before(day: int) -> int:
    return int(
        (datetime.date.fromisoformat(str(day)) - datetime.timedelta(days=1)).isoformat().replace("-", "")
    )


def _has_begun(logged: Logged) -> bool:
    return bool(logged.run.nights or logged.run.part != "cross" or logged.checkpoint)
