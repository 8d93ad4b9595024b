"""The title screen."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.campaign.requests import Ending, Exit, Field, Jump, PackClosed, Title
from game.scenes.title.backdrop import TitleBackdrop
from game.scenes.title.slots import SlotMenus
from game.stage import Frame, Scene, Services
from game.ui.controls import Controls
from game.ui.gestures import Gesture
from game.ui.kit import Target
from game.ui.settings import settings_sheet
from game.ui.sheet import Sheet
from game.ui.viewport import Viewport
from game.ui.widgets import GAP, Button, Row, Text, Widget, stack

MENU_WIDTH = 320
LOW_WINDOW = 560
"""Under this height the menu goes beside the logo instead of below it."""


def open_scene(request: Title | Ending, services: Services) -> Scene:
    if isinstance(request, Ending):
        from game.scenes.title.ending import EndingScene

        return EndingScene(request.progress, services)
    return TitleScene(request, services)


class TitleScene(Scene):
    name = "title"
    tick_rate = 30
    pausable = False

    def __init__(self, request: Title, services: Services) -> None:
        self._services, self._kit = services, services.kit
        self._river = TitleBackdrop(services.library)
        self._logo = services.library.image("images/logo.png")
        self._logo_rect = self._logo.get_rect()
        self._viewport = Viewport(1, 1)
        self._sheet: Sheet | None = None
        self._slots = SlotMenus(services, self._show, self._leave)
        self._menu = Controls(self._kit, self._rows())
        self._menu.announce(self._kit.text("title.name"))
        self._kit.audio.music("title")
        if request.imported:
            self._slots.place_import(request.imported)
        elif request.notice:
            self._notice(request.notice)

    def resize(self, viewport: Viewport) -> None:
        self._viewport, safe = viewport, viewport.safe
        width = min(MENU_WIDTH, safe.width)
        height = stack(self._kit, self._menu.widgets, 0, 0, width)
        if safe.height < LOW_WINDOW and safe.width > width + self._logo.width:
            menu = Rect(safe.right - width - 2 * GAP, safe.centery - height // 2, width, height)
            self._logo_rect.midtop = ((safe.left + menu.left) // 2, safe.top)
            ferry = (self._logo_rect.centerx, (self._logo_rect.bottom + safe.bottom) // 2 + 4 * GAP)
        else:
            menu = Rect(safe.centerx - width // 2, safe.bottom - height - safe.height // 24, width, height)
            self._logo_rect.midtop = (safe.centerx, safe.top + (menu.top - self._logo.height) // 7)
            ferry = (safe.centerx, (self._logo_rect.bottom + menu.top) // 2 + 5 * GAP)
        stack(self._kit, self._menu.widgets, menu.left, menu.top, width)
        self._river.frame(viewport.size, ferry)
        if self._sheet:
            self._sheet.resize(viewport)

    def handle(self, gesture: Gesture) -> None:
        (self._sheet or self._menu).handle(gesture)

    def back(self) -> bool:
        return self._sheet is not None and self._sheet.back()

    def tick(self) -> None:
        """Nothing here has rules."""

    def draw(self, screen: Surface, frame: Frame) -> None:
        self._river.draw(screen, frame.seconds, still=self._kit.reduced_motion)
        screen.blit(self._logo, self._logo_rect)
        if self._sheet:
            self._sheet.draw(screen, frame.elapsed)
        else:
            self._menu.draw(screen)

    def targets(self) -> Sequence[Target]:
        return (self._sheet or self._menu).targets()

    def _rows(self) -> list[Widget]:
        services, text = self._services, self._kit.text
        rows: list[Widget] = []
        if latest := services.saves.latest():
            rows.append(Button(text("title.continue"), lambda: self._slots.play(latest), "primary"))
        rows += [
            Button(text("title.new_game"), self._slots.new_game, "plain" if latest else "primary"),
            Row(
                Button(text("title.jump"), lambda: self._leave(Jump(seed=services.fresh_seed()))),
                Button(text("title.skirmish"), lambda: self._leave(Field(seed=services.fresh_seed()))),
            ),
            Row(
                Button(text("title.saves"), self._slots.show_all, "quiet"),
                Button(text("title.packs"), self._packs, "quiet"),
                Button(text("settings.title"), self._settings, "quiet"),
            ),
        ]
        return rows

    def _show(self, sheet: Sheet | None = None) -> None:
        self._sheet = sheet
        self._menu.set(self._rows())
        self.resize(self._viewport)

    def _leave(self, exit: Exit) -> None:
        self.exit = exit

    def _notice(self, message: str) -> None:
        accept = Button(self._kit.text("ui.ok"), self._show, "primary")
        self._show(Sheet(self._kit, self._kit.text("title.notice"), [Text(message)], self._show, [accept]))

    def _settings(self) -> None:
        services = self._services
        shell = services.shell
        self._show(
            settings_sheet(self._kit, services.profile, shell.toggle_fullscreen, self._show, shell.device())
        )

    def _packs(self) -> None:
        services, text = self._services, self._kit.text
        rows: list[Widget] = [
            Text(text("title.packs_about")),
            Button(text("title.open_pack"), lambda: services.pick_file(".zip,.tmx,.tsx,.tx,.png"), "primary"),
        ]
        if services.pack_name:
            rows += [
                Text(text("title.playing_pack", name=services.pack_name)),
                Button(text("title.close_pack"), lambda: self._leave(PackClosed())),
            ]
        self._show(Sheet(self._kit, text("title.packs"), rows, self._show))
