"""The pause button, and the menu behind it."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.app.director import Director
from game.campaign.exits import Exit, Outcome, Title
from game.campaign.saves import Save
from game.stage import Scene
from game.ui.controls import Controls, draw_shortcut
from game.ui.gestures import Gesture
from game.ui.input import Key
from game.ui.settings import settings_sheet
from game.ui.sheet import Sheet
from game.ui.targets import Target
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Text, Widget


class Pause:
    _scene: Scene

    def __init__(self, director: Director, on_pause: Callable[[], None]) -> None:
        self._director = director
        self._ui = ui = director.services.ui
        self._button = Button(ui.text("pause.open"), on_pause, "quiet", ui.skin.icon("pause"), icon_only=True)
        self._corner = Controls(ui, [self._button])
        self._viewport = Viewport(1, 1)
        self.sheet: Sheet | None = None

    def attend(self, scene: Scene) -> None:
        self._scene, self.sheet = scene, None

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._button.place(viewport.pause_corner)
        if self.sheet:
            self.sheet.resize(viewport)

    def open(self) -> None:
        text = self._ui.text
        rows: list[Widget] = [
            Button(text("pause.resume"), self.close, "primary"),
            Button(text("settings.title"), self._open_settings),
        ]
        if self._scene.restartable:
            rows.append(Button(text("pause.restart"), self._ask_restart))
        if self._director.journey.can_skip:
            give_up = partial(self._exit, self._scene.outcome or Outcome())
            rows.append(Button(text("chart.give_up"), give_up))
        if self._exportable():
            risk = self._director.services.shell.device().storage_risk
            rows.append(
                Button(text("pause.export"), self._export, note=risk and text(f"device.storage_{risk}"))
            )
        rows.append(Button(text("pause.leave"), partial(self.leave_for, Title()), "quiet"))
        self._show(Sheet(self._ui, text("pause.title"), rows, self.close, width=340))

    def close(self) -> None:
        self.sheet = None

    def handle(self, gesture: Gesture) -> bool:
        """True if the gesture is not for the scene."""
        if self.sheet:
            self.sheet.handle(gesture)
            return True
        return not isinstance(gesture, Key) and self._corner.handle(gesture)

    def draw(self, screen: Surface, elapsed: float) -> None:
        if self.sheet:
            self.sheet.draw(screen, elapsed)
        else:
            self._button.draw(screen, self._ui)
            draw_shortcut(screen, self._ui, "pause", self._button.rect)

    def targets(self) -> list[Target]:
        return (self.sheet or self._corner).targets()

    def _show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        sheet.resize(self._viewport)

    def _open_settings(self) -> None:
        services = self._director.services
        shell = services.shell
        self._show(
            settings_sheet(self._ui, services.profile, shell.toggle_fullscreen, self.open, shell.device())
        )

    def _export(self) -> None:
        if save := self._exportable():
            self._director.services.export(save)

    def _exportable(self) -> Save | None:
        return self._director.standing.exported(self._director.services.shell.today())

    def _ask_restart(self) -> None:
        text = self._ui.text
        rows = [
            Text(text("pause.restart_warning")),
            Button(text("pause.resume"), self.close, "primary"),
            Button(text("pause.restart_now"), self._restart, "chosen", destructive=True),
        ]
        self._show(Sheet(self._ui, text("pause.restart"), rows, self.open, width=340))

    def _restart(self) -> None:
        self.close()
        self._scene.restart()

    def _exit(self, exit: Exit) -> None:
        self._scene.exit = exit

    def leave_for(self, exit: Exit) -> None:
        """At once, unless that would lose the story: then only if the player says so."""
        if not self._director.unsaved:
            self._exit(exit)
            return
        text = self._ui.text
        exportable = self._exportable()
        rows = [
            Text(text("pause.unsaved" if exportable else "app.unsaved_part")),
            Button(text("pause.export"), self._export, "primary")
            if exportable
            else Button(text("pause.resume"), self.close, "primary"),
            Button(text("pause.leave_anyway"), partial(self._exit, exit), "quiet", destructive=True),
        ]
        self._show(Sheet(self._ui, text("pause.title"), rows, self.open, width=340))
