"""The objective line and the bag button."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.content.library import Library
from game.scenes.rpg.sim.actor import TICK_RATE
from game.ui.controls import Controls
from game.ui.interface import Interface
from game.ui.skin import ACCENT, TEXT
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, PADDING, Button

BAG_SIZE = 56
WIDEST_OBJECTIVE = 460
MARK_ROOM = 24
NEWS_SECONDS = 1.6


class Objective(Button):
    """A plate that grows to hold its words."""

    news = 0.0

    def lines(self, ui: Interface, width: int) -> list[str]:
        return ui.lines(self.label, width - MARK_ROOM - 2 * PADDING)

    def height(self, ui: Interface, width: int) -> int:
        return max(TARGET, len(self.lines(ui, width)) * ui.font.line_height + 2 * GAP)

    def draw(self, screen: Surface, ui: Interface) -> None:
        rect, lines = self.rect.move(0, 2 * self.pressed), self.lines(ui, self.rect.width)
        ui.mirror.show(self.label)
        ui.skin.box(screen, "plate", rect)
        if self.news > 0:
            ui.skin.box(screen, "focus", rect)
        if self.icon:
            screen.blit(self.icon, self.icon.get_rect(midleft=(rect.left + PADDING, rect.centery)))
        top, colour = rect.centery - len(lines) * ui.font.line_height // 2, ACCENT if self.news > 0 else TEXT
        for row, line in enumerate(lines):
            corner = (rect.left + PADDING + MARK_ROOM, top + row * ui.font.line_height)
            ui.write(screen, line, colour, topleft=corner)


class MapHud:
    def __init__(
        self, library: Library, ui: Interface, open_journal: Callable[[], None], open_bag: Callable[[], None]
    ) -> None:
        self._ui = ui
        self._objective = Objective(
            "", open_journal, icon=library.pictures.icon("mark_quest"), key="objective"
        )
        self._bag = Button(
            ui.text("rpg.bag"), open_bag, "quiet", library.pictures.icon("bag"), icon_only=True, key="bag"
        )
        self.controls = Controls(ui, [self._bag], menu=False)
        self._viewport = Viewport(1, 1)
        self._hidden = False
        self.room = Rect()
        """The part of the screen between the top and bottom controls."""
        self.foot = Rect()
        """The middle of the bottom row, clear of the bag."""

    def resize(self, viewport: Viewport) -> None:
        self._viewport, safe, ui = viewport, viewport.safe, self._ui.large
        self._bag.place(Rect(safe.right - BAG_SIZE, safe.bottom - BAG_SIZE, BAG_SIZE, BAG_SIZE))
        wanted = ui.font.width(self._objective.label) + MARK_ROOM + 2 * PADDING + GAP
        width = max(2 * TARGET, min(wanted, WIDEST_OBJECTIVE, viewport.pause_corner.left - GAP - safe.left))
        self._objective.place(Rect(safe.topleft, (width, self._objective.height(ui, width))))
        top = self._objective.rect.bottom + GAP
        self.room = Rect(safe.left, top, safe.width, self._bag.rect.top - GAP - top)
        self.foot = Rect(safe.left, self._bag.rect.top, safe.width, BAG_SIZE).inflate(
            -2 * (BAG_SIZE + GAP), 0
        )

    def set_objective(self, text: str) -> None:
        if text != self._objective.label:
            self._objective.label, self._objective.news = text, NEWS_SECONDS
            self._list_controls()
            self.resize(self._viewport)
            if text:
                self._ui.audio.play("rpg_objective")

    def keep_clear(self, size: tuple[int, int] | None) -> None:
        """The objective gives way to something of this size in the middle of the screen, such as a puzzle."""
        middle = Rect((0, 0), self._viewport.size).center
        hidden = size is not None and Rect((0, 0), size).move_to(center=middle).colliderect(
            self._objective.rect
        )
        if hidden != self._hidden:
            self._hidden = hidden
            self._list_controls()

    def _list_controls(self) -> None:
        shown = self._objective.label and not self._hidden
        self.controls.set([self._objective, self._bag] if shown else [self._bag])

    def tick(self) -> None:
        self._objective.news -= 1 / TICK_RATE
