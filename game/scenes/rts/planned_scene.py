"""A field that another scene has planned: its boons are shown at work, and there is no second try."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.scenes.rts.planned import field_ended
from game.scenes.rts.request import Field, FieldEnded, FieldPlan
from game.scenes.rts.scene import FieldScene
from game.scenes.rts.sim.events import Event
from game.scenes.rts.sim.mission import HOME
from game.scenes.rts.view.boons import BoonSigns
from game.services import Services
from game.stage import Frame
from game.ui.sheet import Sheet
from game.ui.widgets import Button, Text


class PlannedField(FieldScene):
    def __init__(self, request: Field, plan: FieldPlan, services: Services) -> None:
        super().__init__(request, services)
        self._plan, self._profile, self.restartable = plan, services.profile, False
        self.signs = BoonSigns(services.ui, services.library, plan.modifiers, self.match.state.places[HOME])

    def restart(self) -> None:
        """Never, even if the rule set offers it to an army that is all but gone."""

    def tick(self) -> None:
        super().tick()
        if self.match.won is not None and self.outcome is None:
            self.outcome = field_ended(self.match)

    def draw(self, screen: Surface, frame: Frame) -> None:
        super().draw(screen, frame)
        if self.match.won is None and not self.sheet:
            taken = [*self.hud.plates, *self.hud.omens.badges]
            self.signs.draw(screen, self.camera.to_screen, self.camera.stage, taken, frame.elapsed)

    def _show_events(self, events: Sequence[Event]) -> None:
        super()._show_events(events)
        self.signs.show_events(events)

    def _result_sheet(self) -> Sheet:
        plan, match = self._plan, self.match
        outcome = self.outcome if isinstance(self.outcome, FieldEnded) else field_ended(match)
        values = {
            **outcome.tally,
            **plan.values,
            **(plan.assisted_values if self._profile.settings.assist else {}),
        }
        lines = (plan.won if match.won else plan.lost) or ("field.won" if match.won else "field.lost",)
        title, *rows = (self._ui.text(line, **values) for line in lines)
        onward = Button(self._ui.text("field.continue"), partial(setattr, self, "exit", outcome), "primary")
        return Sheet(self._ui, title, [Text(row) for row in rows], footer=[onward], width=340, dim=False)
