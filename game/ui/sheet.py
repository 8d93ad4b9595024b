"""A panel: a title, rows that scroll when they do not fit, and a footer that stays put."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from typing import Literal

from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.geometry import Point, clamp
from game.core.palette import INK, LAMP
from game.ui.controls import Controls
from game.ui.gestures import Cancel, Drag, Gesture, Press, Release, Tap
from game.ui.input import Key, Wheel
from game.ui.kit import Kit, Target
from game.ui.skin import ACCENT, tint
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, Button, Control, Widget, stack

BORDER, CORNER_BORDER = 16, 14
CORNER_WIDTH = 296
"""In landscape."""
SLIDE_SECONDS, SLIDE_PIXELS = 0.16, 40
DIM = (104, 100, 140)
WHEEL_STEP = 48
GLIDE_KEPT_A_SECOND = 0.02

Dock = Literal["centre", "foot", "corner"]
"""At the foot the last row stays put whatever the height. The corner leaves the scene in view."""


class Sheet:
    """With `on_close` it has a close button, and a tap outside closes it too.

    It takes every gesture, unless it is not `modal`. In landscape it leaves free the
    `spare_right` share of the screen.
    """

    def __init__(
        self,
        kit: Kit,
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
        self._kit, self._on_close, self._width, self._dim = kit, on_close, width, dim
        self._close = [close_button(kit, on_close)] if on_close else []
        self.dock, self.modal, self._spare_right = dock, modal, spare_right
        self._border = CORNER_BORDER if dock == "corner" else BORDER
        self._age = 0.0 if dock == "corner" and not kit.reduced_motion else SLIDE_SECONDS
        self._controls = Controls(kit, menu=modal)
        self._controls.reachable = self._reachable
        self._viewport: Viewport | None = None
        self.rect, self._body = Rect(), Rect()
        self._scroll = self._overflow = self._glide = self._dragged = 0.0
        self._head = self._foot = 0
        self._dragging = False
        self._title, self._rows, self._footer = title, rows, footer
        self._controls.set([*rows, *footer, *self._close])
        self._controls.announce(title)

    def update(self, rows: Sequence[Widget], footer: Sequence[Widget] | None = None, title: str = "") -> None:
        """Show new contents, keeping the scroll and the keyboard's place."""
        self._title, self._rows = title or self._title, rows
        self._footer = self._footer if footer is None else footer
        self._controls.set([*self._rows, *self._footer, *self._close])
        if self._viewport:
            self.resize(self._viewport)

    def resize(self, viewport: Viewport) -> None:
        self._viewport, room = viewport, self._room(viewport)
        inner = room.width - 2 * self._border
        self._head = TARGET + GAP if self._title or self._close else 0
        self._foot = stack(self._kit, self._footer, 0, 0, inner) + GAP if self._footer else 0
        wanted = self._head + stack(self._kit, self._rows, 0, 0, inner) + self._foot + 2 * self._border
        rect = Rect(room.left, 0, room.width, min(room.height, wanted))
        if self.dock == "centre":
            rect.centery = room.centery
            if viewport.portrait:  # Lower, under the thumbs.
                rect.top += (room.bottom - rect.bottom) // 3
        else:
            rect.bottom = room.bottom
        self._overflow = wanted - rect.height
        self._place(rect)

    def back(self) -> bool:
        """Close, if it can be closed."""
        if self._on_close:
            self._kit.audio.play("ui_back")
            self._on_close()
        return self._on_close is not None

    def handle(self, gesture: Gesture) -> bool:
        """True if the gesture is not for what lies behind."""
        if not self.modal:
            return self._controls.handle(gesture)
        if isinstance(gesture, Wheel):
            self._scroll_by(gesture.notches * WHEEL_STEP)
        elif isinstance(gesture, Drag) and self._overflow and not self._controls.sliding:
            self._controls.let_go()
            self._dragging = True
            self._dragged -= gesture.delta.y
            self._scroll_by(-gesture.delta.y)
        elif self._controls.handle(gesture):
            if isinstance(gesture, Key):
                self._show_focus()
        elif isinstance(gesture, Tap) and not self.rect.collidepoint(gesture.position):
            self.back()
        if isinstance(gesture, Press):
            self._glide = 0
        elif isinstance(gesture, Release | Cancel):
            self._dragging = False
        return True

    def draw(self, screen: Surface, elapsed: float = 0.0) -> None:
        """Given the seconds since the last frame, a flicked list glides on."""
        self._coast(elapsed)
        self._age += elapsed
        if self._age >= SLIDE_SECONDS:
            self._paint(screen)
            return
        home = self.rect
        self._place(home.move(0, round(SLIDE_PIXELS * (1 - ease_out(self._age / SLIDE_SECONDS)))))
        self._paint(screen)
        self._place(home)

    def targets(self) -> list[Target]:
        """Rows count while wholly in view. A list that scrolls is a target too."""
        hidden = {id(leaf.rect) for leaf in self._row_leaves() if not self._body.contains(leaf.rect)}
        shown = [target for target in self._controls.targets() if id(target.rect) not in hidden]
        return [*shown, Target(self._kit.text("ui.list"), self._body)] if self._overflow else shown

    def _room(self, viewport: Viewport) -> Rect:
        """The column in which it stands."""
        safe = viewport.safe
        if not viewport.portrait:
            safe.width -= ceil(viewport.width * self._spare_right)
        aside = self.dock == "corner" and not viewport.portrait
        room = Rect(0, safe.top, min(CORNER_WIDTH if aside else self._width, safe.width), safe.height)
        room.centerx = safe.centerx
        if aside:
            room.right = safe.right
        if self.dock != "centre" and room.right > viewport.pause_corner.left:
            room = Rect(room.left, room.top + TARGET + GAP, room.width, room.height - TARGET - GAP)
        return room

    def _place(self, rect: Rect) -> None:
        self.rect, inside = rect, rect.inflate(-2 * self._border, -2 * self._border)
        height = max(0, inside.height - self._head - self._foot)
        self._body = Rect(inside.left, inside.top + self._head, inside.width, height)
        stack(self._kit, self._footer, inside.left, self._body.bottom + GAP, inside.width)
        for button in self._close:
            button.place(Rect(inside.right - TARGET, inside.top - 2, TARGET, TARGET))
        self._scroll_by(0)

    def _paint(self, screen: Surface) -> None:
        kit = self._kit
        if self._dim:
            tint(screen, DIM)
        kit.skin.box(screen, "panel", self.rect)
        self._draw_title(screen)
        screen.set_clip(self._body.inflate(GAP, 0))
        for row in self._rows:
            if row.rect.colliderect(self._body):
                row.draw(screen, kit)
        screen.set_clip(None)
        for widget in (*self._footer, *self._close):
            widget.draw(screen, kit)
        if self._overflow:
            self._draw_scroll_bar(screen)
        self._controls.draw_focus(screen)

    def _row_leaves(self) -> list[Widget]:
        return [leaf for row in self._rows for leaf in row.leaves()]

    def _reachable(self, control: Control, position: Point) -> bool:
        return self._body.collidepoint(position) or control not in self._row_leaves()

    def _scroll_by(self, distance: float) -> None:
        self._scroll = clamp(self._scroll + distance, 0, self._overflow)
        stack(self._kit, self._rows, self._body.left, self._body.top - round(self._scroll), self._body.width)

    def _show_focus(self) -> None:
        focus = self._controls.focus
        if focus and focus in self._row_leaves():
            self._scroll_by(focus.rect.top - focus.rect.clamp(self._body).top)

    def _coast(self, elapsed: float) -> None:
        if self._dragging and elapsed:
            self._glide, self._dragged = (self._glide + self._dragged / elapsed) / 2, 0
        elif abs(self._glide) > 10:
            self._scroll_by(self._glide * elapsed)
            self._glide *= GLIDE_KEPT_A_SECOND**elapsed

    def _draw_title(self, screen: Surface) -> None:
        if not self._title:
            return
        kit, room = self._kit, self._body.width - 2 * (TARGET + GAP) * len(self._close)
        scale = 2 if kit.shorten(self._title, room, 2) == self._title else 1
        centre = (self.rect.centerx, self.rect.top + self._border + TARGET // 2 - 2)
        kit.write(screen, kit.shorten(self._title, room, scale), ACCENT, scale, INK[0], center=centre)

    def _draw_scroll_bar(self, screen: Surface) -> None:
        body = self._body
        length = body.height * body.height // (body.height + self._overflow)
        top = body.top + (body.height - length) * self._scroll / self._overflow
        screen.fill(INK[0], (body.right + 4, body.top, 4, body.height))
        screen.fill(LAMP[1], (body.right + 4, top, 4, length))


def dock(sheet: Sheet, viewport: Viewport, spare_right: float = 0) -> None:
    """Stand a sheet that is already made on the foot of the screen, clear of `spare_right` pixels."""
    left, top, right, bottom = viewport.insets
    sheet.dock = "foot"
    sheet.resize(replace(viewport, insets=(left, top, right + spare_right, bottom)))


def close_button(kit: Kit, action: Callable[[], object]) -> Button:
    icon = kit.skin.icon("close")
    return Button(kit.text("ui.close"), action, "quiet", icon, icon_only=True, sound="ui_back")
