"""A field's greatest blow, played again by the simulation from the commands that led to it."""

from collections import defaultdict
from dataclasses import replace

from pygame import Rect, Surface

from game.core.codec import DecodeError, decode
from game.core.replay import stored_name
from game.files.errors import ContentError
from game.scenes.rts.request import Encore, Field, Watched
from game.scenes.rts.scene import FieldScene
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.events import Event
from game.scenes.rts.sim.kinds import SHADOW, ticks
from game.scenes.rts.start import COMMANDS
from game.services import Services
from game.stage import Frame
from game.ui.gestures import Gesture
from game.ui.png import png_of
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, HEADING, OUTLINE, tint
from game.ui.targets import Target
from game.ui.viewport import Viewport
from game.ui.widgets import GAP, PADDING, Button, Row, Text, Widget

LEAD_IN, LINGERING = ticks(3.5), ticks(1)
LONGEST_BLOW, AT_ITS_HEIGHT = ticks(2), ticks(0.15)
"""The picture is taken just after the most have been flung."""
WINDING_TICKS = 12
"""Played unseen in each frame until the lead-in."""
SLOW, CENTRING = 0.5, 0.7
PICTURE, CAPTION = (720, 840), 96


class EncoreScene(FieldScene):
    pausable = False
    own_keys = ()

    def __init__(self, request: Field, encore: Encore, services: Services) -> None:
        super().__init__(replace(request, assist=encore.blow.assisted, encore=None), services)
        self._encore, self._blow, self._commands = encore, encore.blow, defaultdict(list)
        known = {stored_name(kind): kind for kind in COMMANDS}
        try:
            for tick, name, values in encore.blow.commands:
                self._commands[tick].append(decode(known[name], values, name))
        except (KeyError, DecodeError):
            raise ContentError(encore.heading, services.ui.text("field.encore.bad")) from None
        self._picture: Surface | None = None
        self._keeping = False
        self._most_flung, self._picture_due, self._focus = 0, encore.blow.tick, self.camera.centre
        self._panel()

    def resize(self, viewport: Viewport) -> None:
        self._viewport, stage = viewport, viewport.safe
        self._card.resize(viewport)
        if viewport.portrait:
            stage.height = max(stage.height // 2, self._card.rect.top - stage.top)
        else:
            stage.width = max(stage.width // 2, self._card.rect.left - stage.left)
        self.camera.resize(stage)

    def handle(self, gesture: Gesture) -> None:
        self._card.handle(gesture)

    def work(self, blend: float) -> None:
        for _ in range(min(WINDING_TICKS, self._blow.tick - LEAD_IN - self.match.tick)):
            self._step()

    def tick(self) -> None:
        left = self._blow.tick - self.match.tick
        if left > -LINGERING:
            self._view.show_events(self._step(), audible=left <= LEAD_IN)
            self.hud.leaders.tick()
            flung = [
                unit for unit in self.match.battlefield.units.values() if unit.flying and unit.team == SHADOW
            ]
            if 0 < left <= LONGEST_BLOW and len(flung) > self._most_flung:
                self._most_flung, self._focus, self._picture = len(flung), heart_of(flung), None
                self._picture_due = self.match.tick + AT_ITS_HEIGHT
        self.camera.tick(None)
        self.time_scale = SLOW if 0 < left < LINGERING else 1.0

    def draw(self, screen: Surface, frame: Frame) -> None:
        left = self._blow.tick - self.match.tick
        if self._picture is None and self.match.tick >= self._picture_due and self._encore.picture:
            self._picture = self._pictured(frame)
        if self._picture and self._keeping and left <= 0:
            self._keeping = False
            self._services.offer_file(self._encore.picture, png_of(self._picture))
        self._view.draw(screen, replace(frame, blend=0.0) if left <= -LINGERING else frame, 1.0, False)
        if left > LEAD_IN:
            tint(screen, self._ui.theme.colour("dim"))
            bar = Rect(0, 0, 160, 12).move_to(center=self.camera.stage.center)
            self._ui.skin.bar(screen, bar, self.match.tick / (self._blow.tick - LEAD_IN))
        self._card.draw(screen, frame.elapsed)

    def targets(self) -> list[Target]:
        return self._card.targets()

    def back(self) -> bool:
        self._leave(Watched())
        return True

    def state(self) -> dict[str, object]:
        seen = self.match.tick >= self._blow.tick
        return {
            **super().state(),
            "status": "seen" if seen else "watching",
            "blow": self.match.tally.best_blow,
        }

    def _step(self) -> list[Event]:
        for command in self._commands.get(self.match.tick, ()):
            self._recorder.send(command)
        return list(self._recorder.step())

    def _panel(self) -> None:
        text, encore = self._ui.text, self._encore
        rows: list[Widget] = [Text(text("field.encore.blow", count=self._blow.felled), ACCENT)]
        rows += map(Text, encore.lines)
        lesser = [Button(text("field.encore.again"), self._again, "quiet")]
        lesser += [Button(text("ending.picture"), self._keep, "quiet")] if encore.picture else []
        footer = [Row(*lesser), Button(encore.onward, self.back, "primary")]
        self._card = Sheet(self._ui, encore.heading, rows, None, footer, dim=False, dock="corner")

    def _again(self) -> None:
        self._begin(self.request)

    def _keep(self) -> None:
        """It is handed over once the blow has been seen."""
        self._keeping = True

    def _pictured(self, frame: Frame) -> Surface:
        """The same size whatever the screen, over a caption."""
        picture, stage, ui = Surface(PICTURE).convert(), self.camera.stage.copy(), self._ui
        field = Rect(0, 0, picture.width, picture.height - CAPTION)
        self.camera.resize(field)
        x, y = self.camera.to_screen(self._focus)
        self.camera.resize(field.move((field.centerx - x) * CENTRING, (field.centery - y) * CENTRING))
        self._view.draw(picture, replace(frame, elapsed=0.0), 1.0, False)
        self.camera.resize(stage)
        plate = Rect(GAP, picture.height - CAPTION - GAP, picture.width - 2 * GAP, CAPTION)
        ui.skin.box(picture, "panel", plate)
        top, bottom = plate.inflate(-2 * PADDING, 0), plate.inflate(-2 * PADDING, 0)
        top.height, bottom.height = CAPTION * 2 // 3, CAPTION // 3
        bottom.top = top.bottom - GAP
        ui.write_in(picture, ui.text("field.encore.blow", count=self._blow.felled), top, HEADING, 2, OUTLINE)
        caption = (self._services.library.game_name, *self._encore.lines[:1], self._encore.heading)
        ui.write_in(picture, " · ".join(caption), bottom)
        return picture
