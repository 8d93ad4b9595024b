"""A crossing: hints on the way, checkpoints, an offer of help, and an army and medals at the far bank."""

import json

from pygame import Surface

from game.core.codec import decode, encode
from game.scenes.jump import menus
from game.scenes.jump.play import JumpScene
from game.scenes.jump.request import Crossed, Jump
from game.scenes.jump.sim import events
from game.scenes.jump.sim.commands import Resume, UseAssist
from game.scenes.jump.sim.medals import medals_won
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.jump.start import crossing_for
from game.scenes.jump.view import hud
from game.scenes.jump.view.themes import SHADES
from game.scenes.jump.view.view import JumpView
from game.services import Services
from game.stage import Frame
from game.ui.assist import AssistOffer, assist_question
from game.ui.skin import GOOD, HEADING
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import Row, Text, stack

FALLS_BEFORE_OFFER = 3
RESULT_TICKS = ticks_in(1000)
SUNRISE_TICKS = ticks_in(3500)
FIRST_LIGHT_SHADES = SHADES // 3
"""The scene after a finale brings on the rest of the day."""
TITLE_SECONDS = 3.5
LOOKS_WIDTH = 76


class StoryCrossing(JumpScene):
    def __init__(self, request: Jump, services: Services) -> None:
        self._crossing = crossing_for(request, services.library)
        super().__init__(request, services)
        if self._crossing.beacon:
            tower = self.scenery.looks[self._crossing.stones[-1].look.name].tower
            self.sprites.replace_tower(tower, services.library.cast.walk_sheet(self._crossing.beacon))
        self._offer = AssistOffer(FALLS_BEFORE_OFFER, again_after=2 * FALLS_BEFORE_OFFER)
        self.ui.audio.music(self._crossing.music)

    def begin(self, request: Jump) -> None:
        super().begin(request)
        self.restartable = self._crossing.centres > 0
        self._unlocked: list[str] = []
        self._set_scene()

    def restart(self) -> None:
        self.begin(self.request)
        self._offer_looks()
        self.wants_save = True

    def checkpoint(self) -> str:
        saved = self.run.saved()
        begun = saved.tally.stones or saved.tally.falls or saved.assisted != self.request.assist
        return json.dumps(encode(saved)) if begun else ""

    def resume(self, checkpoint: str) -> None:
        saved = decode(Resume, json.loads(checkpoint), "checkpoint")
        if not self.run.can_resume(saved):
            raise ValueError("the checkpoint is not on this crossing")
        self.command(saved)
        self._set_scene()

    def resize(self, viewport: Viewport) -> None:
        super().resize(viewport)
        self._offer_looks()

    def react(self, event: events.Event) -> None:
        run = self.run
        match event:
            case events.ChargeBegan():
                self.view.aiming = run.course.assisted or run.current.index < self._crossing.aimed_jumps
                self.card = None
            case events.TookOff():
                self.wants_save |= run.falling
            case events.Landed(landing) if not landing.outcome.advances:
                self._say("jump.hint.longer")
            case events.Landed():
                self._advise()
                self.wants_save |= run.saved().checkpoint == run.current.index
            case events.Docked():
                self._say("")
            case events.Fell():
                self._say(hud.describe_fall(self.ui, run))
                self.wants_save = True
            case events.Returned() if self._offer.make(run.tally.falls, run.course.assisted):
                self._offer_help()
            case events.Arrived():
                self._arrive()

    def tick(self) -> None:
        if self.services.profile.settings.assist and not (self.run.course.assisted or self.run.over):
            self._accept_help()  # Switched on from the pause menu, in mid-river.
        super().tick()
        if isinstance(self.outcome, Crossed):
            waited = self.run.tick - self.run.arrived_tick
            if self._crossing.finale and waited == SUNRISE_TICKS:
                self._leave()
            elif not self._crossing.finale and waited == RESULT_TICKS:
                self._show_result(self.outcome)

    def draw_hud(self, screen: Surface, frame: Frame) -> None:
        ui, safe = self.ui, self.viewport.safe
        if not self._crossing.finale:
            hud.draw_progress(screen, ui, safe, self.run, self.sprites.prize_icon(""))
        if frame.seconds < TITLE_SECONDS:
            title = Text(ui.text(self._crossing.title), HEADING, 2)
            stack(ui, [title], safe.left, safe.top + TARGET + safe.height // 12, safe.width)
            title.draw(screen, ui)
        if self._hint and not self.card:
            leftward = (self.run.target or self.run.current).stone.leftward
            hud.draw_hint(screen, ui, self.viewport, self._hint, leftward)

    def _set_scene(self) -> None:
        self.view = JumpView(self.ui, self.sprites, self.run, self.scenery, self._crossing.river)
        self._advise()

    def _offer_looks(self) -> None:
        """Before the first jump, beside the first hint."""
        fresh = not (self.card or self.run.leaps or self.run.tally.stones or self._crossing.finale)
        if fresh and (button := self.looks_button()):
            hint = Text(self._hint or self.ui.text("jump.hint.hold"))
            self.show_card([Row(hint, *button, widths=(0, LOOKS_WIDTH))], modal=False)

    def _advise(self) -> None:
        self._say(self.run.current.stone.hint or ("jump.hint.fork" if self.run.other_target else ""))

    def _say(self, text: str) -> None:
        self._hint = self.ui.text(text)

    def _offer_help(self) -> None:
        cost = self.run.course.fall_cost
        proviso = self.ui.text("jump.assist.cost", count=cost) if cost else ""
        self.show_card(assist_question(self.ui, "jump.assist", self._accept_help, self._close_offer, proviso))

    def _accept_help(self) -> None:
        self.command(UseAssist())
        self._close_offer()
        self._say("jump.hint.assisted")
        self.wants_save = True

    def _close_offer(self) -> None:
        self.card = None

    def _arrive(self) -> None:
        run, tally, crossing, request = self.run, self.run.tally, self._crossing, self.request
        bonus = 0.0 if crossing.finale or request.plan else run.course.bonus_for(tally.wisps)
        medals = medals_won(run, crossing.centres) if crossing.centres else ()
        woken = run.route.flock(tally.wisps, tally.centres)
        self.outcome = Crossed(
            tally.wisps, bonus, tally.centres, tally.falls, medals, woken, run.course.assisted
        )
        self.restartable = False
        self._unlocked = self.wardrobe.unlock(request.medals + len({*medals} - {*request.held}))
        if crossing.finale:
            self.view.wanted_shade += FIRST_LIGHT_SHADES

    def _show_result(self, outcome: Crossed) -> None:
        ui = self.ui
        rows = menus.summary_rows(ui, self.sprites, self.request, self.run, outcome)
        rows += menus.medal_rows(self.services.library, self._crossing, self.request.held, outcome.medals)
        rows += [Text(ui.text("jump.looks.unlocked", name=name), GOOD) for name in self._unlocked]
        if {*outcome.medals} - {*self.request.held}:
            ui.audio.play("jump_best")
        self.show_card(rows, footer=[menus.onward_button(ui, self._leave)])

    def _leave(self) -> None:
        self.exit = self.outcome
