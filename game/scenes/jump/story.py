"""A story crossing: hints on the way, checkpoints, an offer of help, and an army at the far bank."""

import pygame
from pygame import Surface

from game.campaign.requests import Crossed, Jump
from game.core.palette import INK, LAMP
from game.scenes.jump.load import load_crossing
from game.scenes.jump.play import Play
from game.scenes.jump.sim.commands import Assist
from game.scenes.jump.sim.events import Arrived, ChargeBegan, Event, Fell, Landed, Returned
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.jump.view import hud
from game.scenes.jump.view.themes import SHADES
from game.scenes.jump.view.view import JumpView
from game.services import Services
from game.stage import Frame
from game.ui.assist import AssistOffer, assist_question
from game.ui.skin import ACCENT, FAINT
from game.ui.viewport import TARGET
from game.ui.widgets import Button, Text

FALLS_BEFORE_OFFER = 3
RESULT_TICKS = ticks_in(1000)
SUNRISE_TICKS = ticks_in(3500)
FIRST_LIGHT_SHADES = SHADES // 3
"""The scene after a finale brings on the rest of the day."""
TITLE_SECONDS = 3.5


class StoryCrossing(Play):
    def __init__(self, request: Jump, services: Services) -> None:
        super().__init__(request, services)
        self._crossing = load_crossing(services.library, request.crossing)
        if self._crossing.beacon:
            tower = self.scenery.looks[self._crossing.stones[-1].look.name].tower
            self.sprites.replace_tower(tower, services.library.walk_sheet(self._crossing.beacon))
        self.view = JumpView(self.kit, self.sprites, self.run, self.scenery, self._crossing.river)
        self._wisp = pygame.transform.scale_by(self.sprites.sprite("wisp_0"), 3)
        self._offer = AssistOffer(FALLS_BEFORE_OFFER, again_after=2 * FALLS_BEFORE_OFFER)
        self._hint = ""
        self._say(self.run.current.stone.hint)
        self.kit.audio.music(self._crossing.music)

    def react(self, event: Event) -> None:
        run = self.run
        if isinstance(event, ChargeBegan):
            self.view.aiming = run.course.assisted or run.current.index < self._crossing.aimed_jumps
        elif isinstance(event, Landed):
            self._say(run.current.stone.hint if event.landing.outcome.advances else "jump.hint.longer")
        elif isinstance(event, Fell):
            self._say(hud.describe_fall(self.kit, run))
        elif isinstance(event, Returned) and self._offer.make(run.tally.falls, run.course.assisted):
            self.show_card(assist_question(self.kit, "jump.assist", self._accept_help, self._close_offer))
        elif isinstance(event, Arrived) and self._crossing.finale:
            self.view.wanted_shade += FIRST_LIGHT_SHADES

    def tick(self) -> None:
        if self.services.profile.settings.assist and not self.run.course.assisted:
            self._accept_help()  # Switched on from the pause menu, in mid-river.
        super().tick()
        if self.run.target is None:
            waited = self.run.tick - self.run.arrived_tick
            if self._crossing.finale and waited == SUNRISE_TICKS:
                self._leave()
            elif not self._crossing.finale and waited == RESULT_TICKS:
                self._show_result()

    def draw_hud(self, screen: Surface, frame: Frame) -> None:
        kit, safe = self.kit, self.viewport.safe
        if not self._crossing.finale:
            hud.draw_progress(screen, kit, safe, self.run, self._wisp)
        if frame.seconds < TITLE_SECONDS:
            title = kit.shorten(kit.text(self._crossing.title), safe.width, 2)
            top = safe.top + TARGET + safe.height // 12
            kit.write(screen, title, LAMP[2], 2, INK[0], midtop=(safe.centerx, top))
        if self._hint and not self.card:
            leftward = (self.run.target or self.run.current).stone.leftward
            hud.draw_hint(screen, kit, self.viewport, self._hint, leftward)

    def _say(self, text: str) -> None:
        self._hint = self.kit.text(text)
        if text:
            self.kit.announce(self._hint)

    def _accept_help(self) -> None:
        self.command(Assist())
        self._close_offer()
        self._say("jump.hint.assisted")

    def _close_offer(self) -> None:
        self.card = None

    def _show_result(self) -> None:
        text, tally = self.kit.text, self.run.tally
        percent = round(100 * self.run.course.bonus_for(tally.wisps))
        rows = [
            Text(text("jump.across", wisps=tally.wisps), ACCENT, 2),
            Text(text("jump.army", percent=percent) if percent else text("jump.army.plain")),
            Text(text("jump.centres", centres=tally.centres, stones=tally.stones), FAINT),
            Button(text("jump.onward"), self._leave, "primary"),
        ]
        self.show_card(rows)

    def _leave(self) -> None:
        tally = self.run.tally
        bonus = 0.0 if self._crossing.finale else self.run.course.bonus_for(tally.wisps)
        self.exit = Crossed(tally.wisps, bonus, tally.centres, tally.falls)
