"""The title screen."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.campaign.exits import Exit, PackClosed, Title
from game.campaign.route import Route, RouteError
from game.formats.manifest import MenuEntry
from game.plugins import game_of
from game.scenes.title.backdrop import TitleBackdrop
from game.scenes.title.layout import arrange, menu_width
from game.scenes.title.logo import logo
from game.scenes.title.packs import packs_sheet
from game.scenes.title.slots import SlotMenus
from game.services import Services
from game.stage import Frame, Scene
from game.ui.controls import Controls
from game.ui.gestures import Gesture
from game.ui.settings import settings_sheet
from game.ui.sheet import Sheet
from game.ui.targets import Target
from game.ui.viewport import Viewport
from game.ui.widgets import GAP, Button, Row, Text, Widget, stack


class TitleScene(Scene):
    name = "title"
    tick_rate = 30
    pausable = False

    def __init__(self, request: Title, services: Services) -> None:
        self._services, self._ui, self._manifest = services, services.ui, services.library.manifest
        self._backdrop = TitleBackdrop(services.library, self._manifest.title)
        self._logo, self._logo_rect = Surface((0, 0)), Rect()
        self._viewport = Viewport(1, 1)
        self._sheet: Sheet | None = None
        self._packs_sheet: Sheet | None = None
        self._slots = SlotMenus(services, self._show, self._leave)
        self._menu = Controls(self._ui, self._rows(compact=False))
        self._menu.announce(services.library.game_name)
        self._ui.audio.music(self._manifest.title.music)
        if request.imported:
            self._slots.place(request.imported)
        elif request.notice:
            self._notice(request.notice)

    def resize(self, viewport: Viewport) -> None:
        self._viewport, safe = viewport, viewport.safe
        for compact in (False, True):
            self._menu.set(self._rows(compact))
            layout = arrange(safe, stack(self._ui.large, self._menu.widgets, 0, 0, menu_width(safe)))
            if layout.menu.height <= (safe.height if layout.beside else safe.height * 3 // 5):
                break
        stack(self._ui.large, self._menu.widgets, *layout.menu.topleft, layout.menu.width)
        self._logo = logo(
            self._services.library, self._ui, layout.room.inflate(2 * GAP * (not layout.beside), 0).size
        )
        self._logo_rect = self._logo.get_rect(
            midtop=(layout.room.centerx, layout.logo_top(self._logo.height))
        )
        self._backdrop.frame(viewport.size, layout.boat(self._logo_rect.bottom))
        if self._sheet:
            self._sheet.resize(viewport)

    def handle(self, gesture: Gesture) -> None:
        (self._sheet or self._menu).handle(gesture)

    def back(self) -> bool:
        return self._sheet is not None and self._sheet.back()

    def storage_changed(self) -> None:
        if self._sheet and self._sheet is self._packs_sheet:
            self._packs()
        self.resize(self._viewport)

    def tick(self) -> None:
        """Nothing here has rules."""

    def draw(self, screen: Surface, frame: Frame) -> None:
        self._backdrop.draw(screen, frame.seconds, still=self._ui.reduced_motion)
        screen.blit(self._logo, self._logo_rect)
        if self._sheet:
            self._sheet.draw(screen, frame.elapsed)
        else:
            self._menu.draw(screen)

    def targets(self) -> Sequence[Target]:
        return (self._sheet or self._menu).targets()

    def is_waiting(self) -> bool:
        return True

    def state(self) -> dict[str, object]:
        return {"pack": self._services.pack_name}

    def _rows(self, compact: bool) -> list[Widget]:
        services, text = self._services, self._ui.text
        story = (
            [Button(text("title.continue"), self._slots.resume, "primary")] if services.saves.latest() else []
        )
        story.append(Button(text("title.new_game"), self._slots.new_game, "plain" if story else "primary"))
        rows: list[Widget] = [Row(*story)] if compact else [*story]
        if services.way_back:
            note = text("title.close_pack", game=services.way_back)
            playing = text("title.playing_pack", name=services.pack_name)
            rows.insert(0, Button(note, partial(self._leave, PackClosed()), "quiet", note=playing))
        rows += [Row(*shown) for entries in self._manifest.menu if (shown := self._buttons(entries))]
        settings = Button(text("settings.title"), self._settings, "quiet")
        if self._buttons([entry for entry in self._manifest.buttons if entry.more]):
            return [*rows, Row(Button(text("title.more"), self._more, "quiet"), settings)]
        return [*rows, Row(*self._files(), settings)]

    def _buttons(self, entries: Sequence[MenuEntry]) -> list[Widget]:
        game, text = game_of(self._services.library), self._ui.text
        return [
            Button(text(entry.label), partial(self._follow, entry.route), note=self._news(entry.route))
            for entry in entries
            if text(entry.label) and game.offers(Route.parse(entry.route).get("scene", ""))
        ]

    def _news(self, route: str) -> str:
        game = game_of(self._services.library)
        try:
            request = game.route_request(route)
        except RouteError:  # Following it will say so.
            return ""
        return game.plugin_for(request).news(request, self._services)

    def _files(self) -> list[Widget]:
        text = self._ui.text
        packs = [Button(text("title.packs"), self._packs, "quiet")] if self._manifest.packs else []
        return [Button(text("title.saves"), self._slots.show_all, "quiet"), *packs]

    def _more(self) -> None:
        rows = self._buttons([entry for entry in self._manifest.buttons if entry.more])
        self._show(Sheet(self._ui, self._ui.text("title.more"), [*rows, Row(*self._files())], self._show))

    def _show(self, sheet: Sheet | None = None) -> None:
        self._sheet = sheet
        self.resize(self._viewport)

    def _leave(self, exit: Exit) -> None:
        self.exit = exit

    def _follow(self, route: str) -> None:
        try:
            self.exit = game_of(self._services.library).route_request(
                f"fresh={self._services.fresh_seed()}&{route}"
            )
        except RouteError as error:
            self._notice(self._ui.text("app.bad_route", part=error))

    def _notice(self, message: str) -> None:
        accept = Button(self._ui.text("ui.ok"), self._show, "primary")
        self._show(Sheet(self._ui, self._ui.text("title.notice"), [Text(message)], self._show, [accept]))

    def _settings(self) -> None:
        services, shell = self._services, self._services.shell
        self._show(
            settings_sheet(self._ui, services.profile, shell.toggle_fullscreen, self._show, shell.device())
        )

    def _packs(self) -> None:
        self._packs_sheet = packs_sheet(self._services, self._leave, self._show)
        self._show(self._packs_sheet)
