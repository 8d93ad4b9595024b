"""Keeps the story that is being played in its slot, and says so once when it cannot."""

from contextlib import suppress

from game.campaign.progress import Progress
from game.campaign.saves import Checkpoint, Save, SaveError
from game.services import Services


class Autosave:
    def __init__(self, services: Services, slot: int, stored: Save | None) -> None:
        """The slot must have been claimed. `stored` is what it holds of this story."""
        self._services, self.slot = services, slot
        self._progress = stored.progress if stored else None
        self._written: tuple[Progress, Checkpoint | None] | None = None
        self._set_aside: Progress | None = None
        self._told = ""

    def holds(self, progress: Progress | None) -> bool:
        return progress == self._progress

    def moved_to(self, services: Services) -> "Autosave":
        services.saves.claim(self.slot)
        return Autosave(services, self.slot, Save(self._progress) if self._progress else None)

    def write(self, progress: Progress, checkpoint: Checkpoint | None) -> None:
        """The first call writes even an unchanged story, which makes it the one that Continue opens."""
        if (progress, checkpoint) == self._written:
            return
        saves, kit, today = self._services.saves, self._services.kit, self._services.shell.today()
        try:
            saves.write(self.slot, progress, today, checkpoint)
            self._progress, self._written, self._told = progress, (progress, checkpoint), ""
        except SaveError as error:
            if error.trouble == "conflict" and not self.holds(progress):
                with suppress(SaveError):
                    saves.keep(Save(progress, date=today), instead_of=self._set_aside)
                    self._set_aside = progress
            if error.trouble != self._told:
                self._told = error.trouble
                kit.toast(kit.text(f"app.unsaved_{error.trouble}"))
