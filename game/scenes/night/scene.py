"""The Long Night's own pages. A run itself is played in the other scenes, as a `NightJourney`."""

import json
from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.campaign.exits import Exit
from game.core.codec import decode
from game.scenes.night.challenge import Challenge
from game.scenes.night.load import load_rules, rules_of
from game.scenes.night.menus import NightMenus
from game.scenes.night.pages import Pages
from game.scenes.night.request import Night
from game.scenes.night.sim.run import Run
from game.scenes.night.view.backdrop import backdrop_for
from game.services import Services
from game.stage import Frame, Scene
from game.ui.gestures import Gesture
from game.ui.sheet import Sheet
from game.ui.targets import Target
from game.ui.viewport import Viewport


class NightScene(Scene):
    name = "night"
    tick_rate = 30
    pausable = False

    _sheet: Sheet

    def __init__(self, request: Night, services: Services) -> None:
        self._ui, rules = services.ui, load_rules(services.library)
        self._viewport = Viewport(1, 1)
        ended = decode(Run, json.loads(request.result), "result") if request.result else None
        self._backdrop = backdrop_for(
            services.library, rules_of(services.library, ended) if ended else rules, ended
        )
        self._pages = Pages(services, rules, self._show, self._leave)
        self.menus = NightMenus(self._pages)
        self.ended = ended
        if ended:
            self.menus.with_rewards(partial(self.menus.result, ended))
        elif request.run:
            self.menus.starting.answer(Challenge.read(request.run))
        elif request.seed is not None or request.daily:
            self.menus.front()
            self.menus.starting.open(request)
        else:
            self.menus.with_rewards(self.menus.front)
        self._ui.audio.music(
            "dawn" if ended and ended.part == "won" else services.library.manifest.title.music
        )

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._sheet.resize(viewport)

    def handle(self, gesture: Gesture) -> None:
        self._sheet.handle(gesture)

    def back(self) -> bool:
        return self._sheet.back()

    def storage_changed(self) -> None:
        if self._pages.page == "front":
            self.menus.front()

    def tick(self) -> None:
        """Nothing here has rules."""

    def draw(self, screen: Surface, frame: Frame) -> None:
        self._backdrop.draw(screen, 0.0 if self._ui.reduced_motion else frame.seconds)
        if self.exit is None:
            self._sheet.draw(screen, frame.elapsed)

    def targets(self) -> Sequence[Target]:
        return self._sheet.targets()

    def is_waiting(self) -> bool:
        return True

    def state(self) -> dict[str, object]:
        return {"page": self._pages.page}

    def _show(self, sheet: Sheet) -> None:
        self._sheet = sheet
        sheet.resize(self._viewport)

    def _leave(self, exit: Exit) -> None:
        self.exit = exit
