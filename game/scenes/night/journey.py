"""A run as the director plays it, saved in the logbook as it goes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from game.campaign.exits import Outcome, Request
from game.campaign.journey import Alone, Checkpoint, Journey
from game.campaign.store import SaveError, Store
from game.content.library import Library
from game.core.codec import encode
from game.files.errors import ContentError
from game.scenes.night import wording
from game.scenes.night.load import load_rules
from game.scenes.night.request import Night
from game.scenes.night.sim import hold
from game.scenes.night.sim.flow import apply_outcome, next_request
from game.scenes.night.sim.logbook import LOGBOOK, Logbook, Logged
from game.scenes.night.sim.run import Moment, Run
from game.scenes.rts.request import Encore


class RunClaim:
    """Writes one run for as long as no other tab has."""

    def __init__(self, store: Store, stored: Logged | None) -> None:
        self._store, self._serial = store, stored.serial if stored else None
        self._ended = False

    def write(self, run: Run, date: int, checkpoint: Checkpoint | None) -> None:
        before = self._store.load(LOGBOOK, Logbook)
        if not self._ended:
            if not self._is_ours(run.seed, before):
                raise SaveError("conflict")
            self._store.save(LOGBOOK, after := before.written(run, date, checkpoint))
            self._serial, self._ended = after.serial, run.over

    def _is_ours(self, seed: int, logbook: Logbook) -> bool:
        """Not if another tab has since written the run, or ended it."""
        if stored := logbook.find(seed):
            return stored.serial == self._serial
        ended = [each.serial for each in logbook.history if each.run.seed == seed]
        return self._serial is None or max(ended, default=0) < self._serial


@dataclass(frozen=True)
class NightJourney(Journey):
    notices: ClassVar = {"unavailable": "night.unsaved.storage", "conflict": "night.unsaved.conflict"}
    run: Run
    claim: RunClaim = field(compare=False)

    @property
    def edition(self) -> int | None:
        return None if self.run.over else self.run.edition

    @property
    def route(self) -> str:
        return "scene=night" if self.run.over else wording.route_of(self.run)

    def request(self, library: Library) -> Request:
        if self.run.over:
            return Night(result=json.dumps(encode(self.run)))
        if not self.run.fits(rules := load_rules(library)):
            raise ContentError(library.text("app.this_save"), library.text("app.run_does_not_fit"))
        return next_request(rules, self.run)

    def after(self, outcome: Outcome, seconds: float, library: Library) -> "NightJourney":
        run = apply_outcome(load_rules(library), self.run, outcome, seconds)
        return replace(self, run=run, checkpoint=None)

    def keep(self, library: Library, date: int) -> Sequence[str]:
        self.claim.write(self.run, date, self.checkpoint)
        return ()


@dataclass(frozen=True)
class Watching(Journey):
    """A run's greatest blow, on the data that it was struck on, and then a page."""

    is_kept: ClassVar[bool] = False
    run: Run
    moment: Moment
    encore: Encore
    then: Night

    @property
    def edition(self) -> int | None:
        return self.run.edition

    def request(self, library: Library) -> Request:
        rules = self.run.played_by(load_rules(library))
        return replace(hold.request(rules, self.run.at(self.moment)), encore=self.encore)

    def after(self, outcome: Outcome, seconds: float, library: Library) -> Journey:
        return Alone(self.then)
