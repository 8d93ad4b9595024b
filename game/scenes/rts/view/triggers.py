"""A gold button beside each sluice, cask, bell or lamp, for as long as setting it off would strike a foe."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import Surface

from game.core.geometry import Point
from game.core.palette import INK, LAMP
from game.scenes.rts.commander import Commander, can_afford
from game.scenes.rts.sim.commands import BuyWare, Command, SetOff
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import SHADOW, ticks
from game.scenes.rts.sim.rehearsal import Rehearsal
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.layout import clear_of, landmarks
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.preview import draw_area
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.interface import Interface
from game.ui.skin import OUTLINE, STRONG
from game.ui.viewport import TARGET
from game.ui.widgets import Button

SURVEY_TICKS, LINGER_TICKS = 3, ticks(1.5)
"""One is tried in each survey. Its button outlasts its foes a little, for the finger that is on its way."""
WORTH_A_BUTTON, MOST_SHOWN, LIFT, FACE = 3, 3, 34, 36


@dataclass(eq=False)
class Trigger(Button):
    push: Push = field(kw_only=True)
    price: int = field(default=0, kw_only=True)
    foes: int = field(default=0, kw_only=True)
    until: int = field(default=0, kw_only=True)


class Triggers:
    def __init__(
        self, ui: Interface, match: Match, camera: FieldCamera, commander: Commander, sprites: FieldSprites
    ) -> None:
        self._ui, self._match, self._camera, self._commander = ui, match, camera, commander
        self._sprites, self._rehearsal = sprites, Rehearsal(match)
        self._numerals = Numerals(ui, STRONG, OUTLINE)
        self.shown: dict[Command, Trigger] = {}

    def tick(self) -> None:
        match, usable = self._match, dict(self._usable())
        self.shown = {key: one for key, one in self.shown.items() if key in usable and match.tick < one.until}
        if usable and match.tick % SURVEY_TICKS == 0:
            command = list(usable)[match.tick // SURVEY_TICKS % len(usable)]
            foes = self._foes_struck(usable[command][0])
            if foes >= WORTH_A_BUTTON and (command in self.shown or len(self.shown) < MOST_SHOWN):
                trigger = self.shown.setdefault(command, self._button(command, *usable[command]))
                trigger.foes, trigger.until = foes, match.tick + LINGER_TICKS + SURVEY_TICKS * len(usable)
        self.place()

    def place(self) -> None:
        camera, taken = self._camera, landmarks(self._match, self._camera) if self.shown else []
        best = max(self.shown.values(), key=lambda trigger: (not trigger.price, trigger.foes), default=None)
        for trigger in self.shown.values():
            trigger.key = "trigger" if trigger is best else ""
            x, y = camera.to_screen(trigger.push.origin)
            if not trigger.pressed:
                trigger.place(clear_of(taken, (TARGET, TARGET), Point(x, y - LIFT), camera.stage))
            taken.append(trigger.rect)

    def draw(self, screen: Surface, blend: float, seconds: float) -> None:
        for trigger in self.shown.values():
            draw_area(screen, self._camera, trigger.push, LAMP[1], blend, seconds, faint=True)
        for trigger in self.shown.values():
            face = trigger.rect.inflate(FACE - TARGET, FACE - TARGET)
            self._ui.skin.box(screen, "primary_down" if trigger.pressed else "primary", face)
            screen.fill(INK[1], face.inflate(-10, -12).move(0, -2))
            if icon := trigger.icon:
                screen.blit(icon, icon.get_rect(center=face.center).move(0, -2))
            if trigger.price:
                oil = self._sprites.picture("field_oil", 0.5)
                screen.blit(oil, oil.get_rect(midright=(face.centerx - 4, face.bottom - 3)))
                self._numerals.draw(screen, str(trigger.price), face.centerx - 3, face.bottom - 3)

    def _usable(self) -> Iterator[tuple[Command, tuple[Push, str, int]]]:
        match, text = self._match, self._ui.text
        for number, device in enumerate(match.state.devices):
            if device.ready and device.manned:
                yield SetOff(number), (device.push, text(f"field.device.{device.kind.name}"), 0)
        for site in match.side.lamps:
            for ware in match.shop.offers(site):
                if (push := match.shop.push(site, ware)) and can_afford(match, site, ware):
                    name = text("field.shop.ware", ware=text(f"field.ware.{ware.name}"), price=ware.price)
                    yield BuyWare(site.name, ware.name), (push, name, ware.price)

    def _foes_struck(self, push: Push) -> int:
        """A boss counts as a crowd."""
        near = self._match.battlefield.near.within(*push.origin, push.force.range + push.force.radius)
        if not any(unit.team == SHADOW for unit in near):
            return 0
        units = [path.unit for path in self._rehearsal.preview(push) if path.unit]
        return sum(unit.kind.cost or WORTH_A_BUTTON for unit in units if unit.team == SHADOW)

    def _button(self, command: Command, push: Push, label: str, price: int) -> Trigger:
        icon = self._sprites.picture("field_pulse" if price else f"field_force_{push.force.shape}", 1.0)
        send = partial(self._commander.send, command)
        return Trigger(label, send, icon=icon, sound="ui_press", push=push, price=price)
