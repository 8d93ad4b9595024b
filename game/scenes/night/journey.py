"""A run as the director plays it, saved as it goes."""

import json
from dataclasses import dataclass, replace

from game.campaign.journey import Journey
from game.campaign.requests import Night, Outcome, Request
from game.campaign.saves import Checkpoint
from game.campaign.storage import StorageError
from game.core.codec import encode
from game.scenes.night.sim.flow import apply_outcome, next_request
from game.scenes.night.sim.logbook import Logbook, Logged
from game.scenes.night.sim.rules import Rules
from game.scenes.night.sim.run import Run
from game.scenes.night.store import LogbookStore
from game.scenes.night.wording import unlocked_name
from game.services import Services


def store_of(services: Services) -> LogbookStore:
    return LogbookStore(*services.saves.beside("night"))


class RunSaver:
    """Writes one run for as long as no other tab has, and says so once when it cannot."""

    def __init__(self, services: Services, rules: Rules, stored: Logged | None) -> None:
        self.services, self.rules, self._store = services, rules, store_of(services)
        self._serial = stored.serial if stored else None
        self._written: tuple[Run, str] | None = None
        self._told = ""

    def write(self, run: Run, checkpoint: Checkpoint | None) -> None:
        state = replace(run, seconds=0.0), checkpoint.state if checkpoint else ""
        if state == self._written or (self._written and self._written[0].over):
            return
        try:
            before = self._store.read()
            if not self._is_ours(run.seed, before):
                self._tell("night.unsaved.conflict")
                return
            self._store.write(logbook := before.written(run, self.services.shell.today(), checkpoint))
        except StorageError:
            self._tell("night.unsaved.storage")
            return
        self._serial, self._written, self._told = logbook.serial, state, ""
        kit = self.services.kit
        for feat in self.rules.feats:
            if logbook.done(feat) and not before.done(feat):
                kit.toast(kit.text("night.unlocked", name=unlocked_name(kit, self.rules, feat.unlocks)))

    def _is_ours(self, seed: int, logbook: Logbook) -> bool:
        """Not if another tab has since written the run, or ended it."""
        if stored := logbook.find(seed):
            return stored.serial == self._serial
        ended = [each.serial for each in logbook.history if each.run.seed == seed]
        return self._serial is None or max(ended, default=0) < self._serial

    def _tell(self, key: str) -> None:
        if key != self._told:
            self._told = key
            self.services.kit.toast(self.services.kit.text(key))


@dataclass(frozen=True)
class NightJourney(Journey):
    saver: RunSaver
    run: Run
    checkpoint: Checkpoint | None = None

    @property
    def over(self) -> bool:
        return self.run.over

    def request(self) -> Request:
        if self.over:
            return Night(result=json.dumps(encode(self.run)))
        return next_request(self.saver.rules, self.run)

    def after(self, outcome: Outcome, seconds: float) -> "NightJourney":
        run = replace(self.run, assisted=self.run.assisted or self.saver.services.profile.settings.assist)
        return NightJourney(self.saver, apply_outcome(self.saver.rules, run, outcome, seconds))

    def save(self, checkpoint: Checkpoint | None = None) -> None:
        self.saver.write(self.run, checkpoint)
