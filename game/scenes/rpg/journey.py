"""The story as a journey: which scene comes next, and what an outcome changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from game.campaign.exits import Outcome, Request, Title
from game.campaign.journey import Alone, Journey
from game.campaign.progress import Progress
from game.campaign.saves import Save, Saves
from game.content.library import Library
from game.files.errors import ContentError
from game.plugins import game_of
from game.scenes.rpg.request import LATEST, Departed, Walk
from game.scenes.title.request import Ended
from game.services import Services


@dataclass(frozen=True)
class Story(Journey):
    notices: ClassVar = {"unavailable": "app.unsaved_unavailable", "conflict": "app.unsaved_conflict"}
    kept_despite: ClassVar = ("conflict",)

    progress: Progress | None = None
    """None until a new story's first scene has made it."""
    saves: Saves | None = field(default=None, compare=False)
    """None for a story that a route opened, which leaves the saves alone."""
    slot: int = 0
    start: Walk = field(default_factory=Walk)
    """How the map is walked: its seed, and any lone map."""
    ended: bool = False

    @property
    def can_skip(self) -> bool:
        return bool(self.progress and self.progress.itinerary and self.progress.itinerary[0].again)

    def request(self, library: Library) -> Request:
        if self.ended:
            return Title()
        if not (progress := self.progress):
            return self.start
        if not progress.itinerary:
            return Walk(progress, self.start.map, progress.seed)
        return game_of(library).leg_request(progress.itinerary[0], progress)

    def after(self, outcome: Outcome, seconds: float, library: Library) -> "Story":
        progress = apply_outcome(self.progress, outcome, seconds)
        return replace(self, progress=progress, ended=isinstance(outcome, Ended), checkpoint=None)

    def keep(self, library: Library, date: int) -> Sequence[str]:
        if self.saves and self.progress:
            self.saves.write(self.slot, self.progress, date, self.checkpoint)
        return ()

    def exported(self, date: int) -> Save | None:
        return Save(self.progress, date=date, checkpoint=self.checkpoint) if self.progress else None


def begun_by(request: Walk, services: Services) -> Journey:
    if request.visit:
        return Alone(request)
    start, saves = Walk(map=services.pack.lone_map), services.saves
    if not request.slot or not services.pack.keeps_progress:
        return Story(start=start if request.slot else request)
    latest = saves.latest() if request.slot == LATEST else None
    slot = saves.claim(latest.number if latest else max(1, request.slot))
    if (save := request.imported or slot.save) is None:
        return Story(None, saves, slot.number, start)
    if latest:
        try:
            game_of(services.library).simulation(replace(start, progress=save.progress))
        except ContentError as error:  # The pack has changed since, but its title can still start afresh.
            return Alone(Title(services.ui.text("app.fault", fault=error)))
    return Story(save.progress, saves, slot.number, start, checkpoint=save.checkpoint)


def apply_outcome(progress: Progress | None, outcome: Outcome, seconds: float = 0.0) -> Progress:
    """`seconds` is how long the leg took; the RPG keeps its own time."""
    if isinstance(outcome, Departed):
        return outcome.progress
    assert progress is not None
    tally = replace(progress.tally, seconds=progress.tally.seconds + seconds)
    return outcome.applied(
        replace(progress, itinerary=progress.itinerary[1:], tally=tally), progress.itinerary[0]
    )
