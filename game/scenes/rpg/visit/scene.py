"""The RPG scene on a visit: it shows the visit's counters, and is saved by checkpoints like any leg."""

import json
from collections.abc import Callable
from dataclasses import replace

from pygame import Rect, Surface

from game.campaign.exits import Outcome
from game.campaign.progress import Progress
from game.core.codec import decode, encode
from game.formats.theme import Ink
from game.scenes.rpg.modes import Modes
from game.scenes.rpg.request import Walk
from game.scenes.rpg.scene import RpgScene
from game.scenes.rpg.visit.modes import VisitModes
from game.scenes.rpg.visit.sim.simulation import VisitSimulation
from game.services import Services
from game.stage import Frame, Scene
from game.ui.skin import ACCENT, OUTLINE, TEXT
from game.ui.widgets import GAP, row_icon

FLASH_SECONDS = 1.2
PLATE_HEIGHT = 40


class VisitScene(RpgScene):
    sim: VisitSimulation

    def __init__(self, request: Walk, services: Services) -> None:
        super().__init__(request, services)
        self._request, self._services = request, services
        self._counters = [(name, row_icon(services.library, icon)) for name, icon in self.sim.visit.counters]
        self._counted: dict[str, tuple[int, float]] = {}
        """Each counter's value, and when it last changed."""

    def new_modes(self, services: Services, send: Callable[[object], None]) -> Modes:
        return VisitModes(services, self.sim, send)

    def tick(self) -> None:
        """A purchase is saved at once, since its panel stays open."""
        before = self.sim.progress.variables
        super().tick()
        self.wants_save |= self.sim.progress.variables != before and not self.sim.runner

    def draw(self, screen: Surface, frame: Frame) -> None:
        self.explore.draw(screen, frame)
        if not self.modes.sheet:
            self._draw_counters(screen, frame.seconds)
        self.modes.draw(screen, frame)

    def state(self) -> dict[str, object]:
        return {**super().state(), "variables": dict(self.sim.progress.variables)}

    def standing(self) -> Outcome | None:
        """Only leaving ends a visit."""
        return Scene.standing(self)

    def checkpoint(self) -> str:
        return json.dumps(encode(self.sim.saved()))

    def resume(self, checkpoint: str) -> None:
        progress = decode(Progress, json.loads(checkpoint), "checkpoint")
        now = self.sim.progress
        if progress.place.map != now.place.map or progress.party != now.party:
            raise ValueError("the checkpoint is from another visit")
        VisitScene.__init__(self, replace(self._request, progress=progress), self._services)

    def _draw_counters(self, screen: Surface, seconds: float) -> None:
        """In a row under the objective, or in more if that is too narrow."""
        ui, room = self._services.ui, self.explore.hud.room
        left, top = room.topleft
        for name, icon in self._counters:
            value = self.sim.progress.variables.get(name, 0)
            known, since = self._counted.get(name, (value, -FLASH_SECONDS))
            self._counted[name] = value, (since := since if value == known else seconds)
            plate = Rect(left, top, icon.width + ui.font.width(str(value)) + 2 * GAP, PLATE_HEIGHT)
            if plate.right > room.right:
                plate.topleft = room.left, plate.bottom + GAP // 2
            fresh = seconds - since < FLASH_SECONDS
            ui.skin.box(screen, "plate", plate)
            if fresh:
                ui.skin.box(screen, "focus", plate)
            screen.blit(icon, icon.get_rect(midleft=(plate.left + GAP // 2, plate.centery)))
            colour: Ink = ACCENT if fresh else TEXT
            ui.write(screen, str(value), colour, 1, OUTLINE, midright=(plate.right - GAP, plate.centery))
            left, top = plate.right + GAP // 2, plate.top
