"""A column of widgets that scrolls, by drag, wheel or keyboard, when it is taller than its place."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.geometry import Point, clamp
from game.ui.controls import Controls
from game.ui.gestures import DRAG_DISTANCE, Cancel, Drag, Gesture, Press, Release
from game.ui.input import Key, Wheel
from game.ui.interface import Interface
from game.ui.targets import ListTarget, Target
from game.ui.widgets import GAP, Control, Widget, stack

WHEEL_STEP = 48
GLIDE_KEPT_A_SECOND = 0.02
BAR_WIDTH = 4


class ScrollingList:
    """`controls` holds its rows, and may hold other widgets that stay put."""

    def __init__(self, ui: Interface, controls: Controls) -> None:
        self._ui, self._controls = ui, controls
        controls.reachable, controls.unrolled = self._reachable, self._unrolled
        self._rows: Sequence[Widget] = ()
        self.area = Rect()
        self.overflow = 0
        self._scroll = self._glide = self._dragged = 0.0
        self._dragging = False

    def place(self, rows: Sequence[Widget], area: Rect) -> None:
        self._rows, self.area = rows, area
        self.overflow = max(0, stack(self._ui.large, rows, 0, 0, area.width) - area.height)
        self._scroll_by(0)

    def rewind(self) -> None:
        self._scroll = self._glide = 0.0

    def centre_on(self, widget: Widget) -> None:
        self._scroll_by(widget.rect.centery - self.area.centery)

    def handle(self, gesture: Gesture) -> bool:
        """True if the list or one of the controls took it."""
        if isinstance(gesture, Press):
            self._glide = 0
        elif isinstance(gesture, Release | Cancel):
            self._dragging = False
        if isinstance(gesture, Wheel):
            self._scroll_by(gesture.notches * WHEEL_STEP)
        elif isinstance(gesture, Drag) and self._scrolls(gesture):
            self._controls.let_go()
            self._dragging = True
            self._dragged -= gesture.delta.y
            self._scroll_by(-gesture.delta.y)
        elif isinstance(gesture, Key) and gesture.down and (step := self._reading_step(gesture.name)):
            self._scroll_by(step)
        elif not self._controls.handle(gesture):
            return False
        elif isinstance(gesture, Key):
            self._show_focus()
        return True

    def draw(self, screen: Surface, elapsed: float) -> None:
        """Given the seconds since the last frame, a flicked list glides on."""
        self._coast(elapsed)
        screen.set_clip(self.area.inflate(GAP, 0))
        for row in self._rows:
            if row.rect.colliderect(self.area):
                row.draw(screen, self._ui.large)
        screen.set_clip(None)
        if self.overflow:
            self._draw_bar(screen)

    def targets(self) -> list[Target]:
        """Rows count while wholly in view. A list that scrolls is a target too."""
        hidden = {id(leaf.rect) for leaf in self._leaves() if not self.area.contains(leaf.rect)}
        shown = [target for target in self._controls.targets() if id(target.rect) not in hidden]
        return [*shown, ListTarget(self._ui.text("ui.list"), self.area)] if self.overflow else shown

    def _scrolls(self, drag: Drag) -> bool:
        """A finger that slips sideways keeps its button."""
        (x, y), (from_x, from_y) = drag.position, drag.origin
        upright = abs(y - from_y) >= max(DRAG_DISTANCE, abs(x - from_x))
        return bool(self.overflow) and not self._controls.sliding and (self._dragging or upright)

    def _reading_step(self, direction: str) -> int:
        """Up and down scroll through words that lie before the next control, so that none are skipped."""
        step = {"up": -WHEEL_STEP, "down": WHEEL_STEP}.get(direction, 0)
        if not step or clamp(self._scroll + step, 0, self.overflow) == self._scroll:
            return 0
        beyond = self._controls.neighbour(direction)
        near = self.area.inflate(0, self.area.height)
        return 0 if beyond and beyond in self._leaves() and near.colliderect(beyond.rect) else step

    def _leaves(self) -> list[Widget]:
        return [leaf for row in self._rows for leaf in row.leaves()]

    def _reachable(self, control: Control, position: Point) -> bool:
        return self.area.collidepoint(position) or control not in self._leaves()

    def _unrolled(self, control: Control) -> Rect:
        if control in self._leaves():
            return control.rect.move(0, round(self._scroll))
        return control.rect.move(0, self.overflow * (control.rect.top >= self.area.bottom))

    def _scroll_by(self, distance: float) -> None:
        self._scroll = clamp(self._scroll + distance, 0, self.overflow)
        stack(
            self._ui.large, self._rows, self.area.left, self.area.top - round(self._scroll), self.area.width
        )

    def _show_focus(self) -> None:
        focus = self._controls.focus
        if focus and focus in self._leaves():
            self._scroll_by(focus.rect.top - focus.rect.clamp(self.area).top)

    def _coast(self, elapsed: float) -> None:
        if self._dragging and elapsed:
            self._glide, self._dragged = (self._glide + self._dragged / elapsed) / 2, 0
        elif abs(self._glide) > 10:
            self._scroll_by(self._glide * elapsed)
            self._glide *= GLIDE_KEPT_A_SECOND**elapsed

    def _draw_bar(self, screen: Surface) -> None:
        area, colours = self.area, self._ui.theme.colours
        length = area.height * area.height // (area.height + self.overflow)
        top = area.top + (area.height - length) * self._scroll / self.overflow
        screen.fill(
            colours.get("track", colours["outline"]),
            (area.right + BAR_WIDTH, area.top, BAR_WIDTH, area.height),
        )
        screen.fill(colours["bar"], (area.right + BAR_WIDTH, top, BAR_WIDTH, length))
