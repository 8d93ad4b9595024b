"""All that is remembered of a player's runs: those under way, those that are over, and their feats."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.campaign.journey import Checkpoint
from game.scenes.night.sim.rules import Feat, RunRules
from game.scenes.night.sim.run import Run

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

    def find(self, seed: int) -> Logged | None:
        return next((each for each in self.under_way if each.run.seed == seed), None)

    def done(self, feat: Feat) -> bool:
        return self.bests.get(feat.measure, 0) >= feat.count

    def locked(self, rules: RunRules) -> tuple[str, ...]:
        return tuple(feat.unlocks for feat in rules.feats if not self.done(feat))

    def written(self, run: Run, date: int, checkpoint: Checkpoint | None = None) -> "Logbook":
        entry = Logged(run, date, self.serial + 1, checkpoint)
        others = [each for each in self.under_way if each.run.seed != run.seed and _has_begun(each)]
        return Logbook(
            tuple(others) if run.over else (entry, *others),
            (entry, *self.history)[:MOST_REMEMBERED] if run.over else self.history,
            run.reached(self.bests).bests,
            max(self.depth, run.depth + 1) if run.part == "won" else self.depth,
            entry.serial,
        )


def _has_begun(logged: Logged) -> bool:
    return bool(logged.run.nights or logged.run.part != "cross" or logged.checkpoint)
