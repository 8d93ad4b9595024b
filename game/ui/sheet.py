"""A panel: a title, rows that scroll when they do not fit, and a footer that stays put."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from typing import Literal

from pygame import Rect, Surface

from game.core.easing import ease_out
from game.ui.controls import Controls
from game.ui.gestures import Gesture, Tap
from game.ui.interface import Interface
from game.ui.scrolling import ScrollingList
from game.ui.skin import HEADING, OUTLINE, tint
from game.ui.targets import Target
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, Button, Widget, stack

BORDER, CORNER_BORDER = 16, 14
CORNER_WIDTH = 296
"""In landscape."""
SLIDE_SECONDS, SLIDE_PIXELS = 0.16, 40
LEAST_BODY = 104
"""With less than this left for the rows, the footer scrolls along with them."""
GIVE = 16
"""How much narrower it will be made to stand beside the pause button."""
FINGER = 12
DODGES = sorted(range(-96, 97, 4), key=abs)

Dock = Literal["centre", "foot", "corner"]
"""At the foot the last row stays put whatever the height. The corner leaves the scene in view."""


class Sheet:
    """With `on_close` it has a close button, and a tap outside closes it too.

    It takes every gesture, unless it is not `modal`. In landscape it leaves free the
    `spare_right` share of the screen.
    """

    def __init__(
        self,
        ui: Interface,
        title: str,
        rows: Sequence[Widget],
        on_close: Callable[[], object] | None = None,
        footer: Sequence[Widget] = (),
        width: int = 400,
        dim: bool = True,
        *,
        dock: Dock = "centre",
        spare_right: float = 0.0,
        modal: bool = True,
    ) -> None:
        self._ui, self._on_close, self._width, self._dim = ui, on_close, width, dim
        self._close = [close_button(ui, on_close)] if on_close else []
        self.dock, self.modal, self._spare_right = dock, modal, spare_right
        self._border = CORNER_BORDER if dock == "corner" else BORDER
        self._age = 0.0 if dock == "corner" and not ui.reduced_motion else SLIDE_SECONDS
        self._controls = Controls(ui, menu=modal)
        self._list = ScrollingList(ui, self._controls)
        self._viewport: Viewport | None = None
        self.rect = Rect()
        self.opens_at: Widget | None = None
        """The row to scroll to whenever it is laid out anew."""
        self._finger = ui.stray_taps.position
        self._pinned: Sequence[Widget] = ()
        self._head = 0
        self._title, self._rows, self._footer = title, rows, footer
        self._controls.set([*rows, *footer, *self._close])
        self._controls.announce(title)

    def update(self, rows: Sequence[Widget], footer: Sequence[Widget] | None = None, title: str = "") -> None:
        """Show new contents, keeping the scroll and the keyboard's place."""
        dangers = {button.label for button in self._destructive()}
        self._title, self._rows = title or self._title, rows
        self._footer = self._footer if footer is None else footer
        self._controls.set([*self._rows, *self._footer, *self._close])
        if {button.label for button in self._destructive()} - dangers:
            self._finger = self._ui.stray_taps.position
        if self._viewport:
            self.resize(self._viewport)

    def turn_to(self, rows: Sequence[Widget], title: str = "") -> None:
        """Show another page, from its top."""
        self._controls.focus = None
        self._list.rewind()
        self.update(rows, title=title)

    def resize(self, viewport: Viewport) -> None:
        self._viewport, room = viewport, self._room(viewport)
        self._head = self._head_height(room.width - 2 * self._border)
        rect = Rect(room.left, 0, room.width, min(room.height, self._height(room.width)))
        if self.dock == "centre":
            rect.centery = room.centery
            if viewport.portrait:  # Lower, under the thumbs.
                rect.top += (room.bottom - rect.bottom) // 3
        else:
            rect.bottom = room.bottom
        self._place_clear_of_finger(rect, room)
        if self.opens_at:
            self._list.centre_on(self.opens_at)

    def back(self) -> bool:
        """Close, if it can be closed."""
        if self._on_close:
            self._ui.audio.play("ui_back")
            self._on_close()
        return self._on_close is not None

    def handle(self, gesture: Gesture) -> bool:
        """True if the gesture is not for what lies behind."""
        if not self.modal:
            return self._controls.handle(gesture)
        taken = self._list.handle(gesture)
        if not taken and isinstance(gesture, Tap) and not self.rect.collidepoint(gesture.position):
            self.back()
        return True

    def draw(self, screen: Surface, elapsed: float = 0.0) -> None:
        """Given the seconds since the last frame, a flicked list glides on."""
        self._age += elapsed
        if self._age >= SLIDE_SECONDS:
            self._paint(screen, elapsed)
            return
        home = self.rect
        self._place(home.move(0, round(SLIDE_PIXELS * (1 - ease_out(self._age / SLIDE_SECONDS)))))
        self._paint(screen, elapsed)
        self._place(home)

    def targets(self) -> list[Target]:
        """Rows count while wholly in view. A list that scrolls is a target too."""
        return self._list.targets()

    def _room(self, viewport: Viewport) -> Rect:
        """The column in which it stands: under or beside the pause button, if it would reach that."""
        safe = viewport.safe
        if not viewport.portrait:
            safe.width -= ceil(viewport.width * self._spare_right)
        aside = self.dock == "corner" and not viewport.portrait
        room = Rect(0, safe.top, min(CORNER_WIDTH if aside else self._width, safe.width), safe.height)
        room.centerx = safe.centerx
        if aside:
            room.right = safe.right
        short = self.dock == "centre" and self._height(room.width) <= room.height - 2 * (TARGET + GAP)
        if short or room.right <= viewport.pause_corner.left:
            return room
        under = Rect(room.left, room.top + TARGET + GAP, room.width, room.height - TARGET - GAP)
        beside = room.move_to(right=viewport.pause_corner.left - GAP).clip(safe)
        wanted = self.dock == "centre" or self._height(room.width) > under.height
        return beside if wanted and beside.width >= room.width - GIVE else under

    def _height(self, width: int) -> int:
        inner = width - 2 * self._border
        rows = stack(self._ui.large, [*self._rows, *self._footer], 0, 0, inner)
        return self._head_height(inner) + rows + 2 * self._border

    def _head_height(self, inner: int) -> int:
        title = self._ui.large.height(self._title, self._title_width(inner))
        return max(TARGET, title) + GAP if self._title or self._close else 0

    def _destructive(self) -> list[Button]:
        return [each for each in self._controls.controls if isinstance(each, Button) and each.destructive]

    def _place_clear_of_finger(self, rect: Rect, room: Rect) -> None:
        """Moved up or down, and shortened if need be, until no destructive button is where the finger was."""
        for shift in DODGES:
            self._place(rect.move(0, shift).clip(room))
            near = (button.rect.inflate(2 * FINGER, 2 * FINGER) for button in self._destructive())
            if not (self._finger and any(area.collidepoint(self._finger) for area in near)):
                return

    def _place(self, rect: Rect) -> None:
        ui, inside = self._ui, rect.inflate(-2 * self._border, -2 * self._border)
        body = Rect(inside.left, inside.top + self._head, inside.width, max(0, inside.height - self._head))
        foot = stack(ui.large, self._footer, 0, 0, body.width) + GAP * bool(self._rows) if self._footer else 0
        if body.height - foot >= min(LEAST_BODY, stack(ui.large, self._rows, 0, 0, body.width)):
            body.height -= foot
            self._pinned = self._footer
            stack(ui.large, self._footer, body.left, body.bottom + GAP * bool(self._rows), body.width)
            self._list.place(self._rows, body)
        else:
            self._pinned = ()
            self._list.place([*self._rows, *self._footer], body)
        for button in self._close:
            button.place(Rect(inside.right - TARGET, inside.top - 2, TARGET, TARGET))
        self.rect = rect

    def _paint(self, screen: Surface, elapsed: float) -> None:
        ui = self._ui
        if self._dim:
            tint(screen, ui.theme.colour("dim"))
        ui.skin.box(screen, "panel", self.rect)
        self._draw_title(screen)
        self._list.draw(screen, elapsed)
        for widget in (*self._pinned, *self._close):
            widget.draw(screen, ui.large)
        self._controls.draw_focus(screen)

    def _title_width(self, inner: int) -> int:
        """Centred on the sheet if it fits so on one line, or else beside the close button."""
        beside = inner - (TARGET + GAP) * len(self._close)
        centred = inner - 2 * (TARGET + GAP) * len(self._close)
        return centred if self._ui.large.font.width(self._title) <= centred else beside

    def _draw_title(self, screen: Surface) -> None:
        if self._title:
            self._ui.mirror.show(self._title)
            body = self._list.area
            area = Rect(
                body.left, self.rect.top + self._border - 3, self._title_width(body.width), self._head - GAP
            )
            if area.width < body.width - TARGET - GAP:
                area.centerx = body.centerx
            self._ui.large.write_in(screen, self._title, area, HEADING, 2, OUTLINE)


def dock(sheet: Sheet, viewport: Viewport, spare_right: float = 0) -> None:
    """Stand a sheet that is already made on the foot of the screen, clear of `spare_right` pixels."""
    left, top, right, bottom = viewport.insets
    sheet.dock = "foot"
    sheet.resize(replace(viewport, insets=(left, top, right + spare_right, bottom)))


def close_button(ui: Interface, action: Callable[[], object]) -> Button:
    icon = ui.skin.icon("close")
    return Button(ui.text("ui.close"), action, "quiet", icon, icon_only=True, key="back", sound="ui_back")
