"""A modal panel: a title, rows that scroll when they do not fit, and a footer that stays put."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.core.geometry import Point, clamp
from game.core.palette import INK, LAMP
from game.ui.controls import Controls
from game.ui.gestures import Cancel, Drag, Gesture, Press, Release, Tap
from game.ui.input import Key, Wheel
from game.ui.kit import Kit, Target
from game.ui.skin import ACCENT, tint
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, Button, Control, Widget, stack

BORDER = 16
DIM = (104, 100, 140)
WHEEL_STEP = 48
GLIDE_KEPT_A_SECOND = 0.02


class Sheet:
    """It takes every gesture. With `on_close` it has a close button, and a tap outside closes it too."""

    def __init__(
        self,
        kit: Kit,
        title: str,
        rows: Sequence[Widget],
        on_close: Callable[[], object] | None = None,
        footer: Sequence[Widget] = (),
        width: int = 400,
        dim: bool = True,
    ) -> None:
        self._kit, self._on_close, self._width, self._dim = kit, on_close, width, dim
        self._close = [close_button(kit, on_close)] if on_close else []
        self._controls = Controls(kit)
        self._controls.reachable = self._reachable
        self._viewport: Viewport | None = None
        self.rect, self._body = Rect(), Rect()
        self._scroll = self._overflow = self._glide = self._dragged = 0.0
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
        self._viewport, safe = viewport, viewport.safe
        width = min(self._width, safe.width)
        inner = width - 2 * BORDER
        head = TARGET + GAP if self._title or self._close else 0
        rows = stack(self._kit, self._rows, 0, 0, inner)
        foot = stack(self._kit, self._footer, 0, 0, inner) + GAP if self._footer else 0
        self.rect = Rect(0, 0, width, min(safe.height, head + rows + foot + 2 * BORDER))
        self.rect.center = safe.center
        if viewport.portrait:  # Lower, under the thumbs.
            self.rect.top += (safe.bottom - self.rect.bottom) // 3
        inside = self.rect.inflate(-2 * BORDER, -2 * BORDER)
        self._body = Rect(inside.left, inside.top + head, inner, max(0, inside.height - head - foot))
        self._overflow = max(0, rows - self._body.height)
        stack(self._kit, self._footer, inside.left, self._body.bottom + GAP, inner)
        for button in self._close:
            button.place(Rect(inside.right - TARGET, inside.top - 2, TARGET, TARGET))
        self._scroll_by(0)

    def back(self) -> bool:
        """Close, if it can be closed."""
        if self._on_close:
            self._kit.audio.play("ui_back")
            self._on_close()
        return self._on_close is not None

    def handle(self, gesture: Gesture) -> None:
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

    def draw(self, screen: Surface, elapsed: float = 0.0) -> None:
        """Given the seconds since the last frame, a flicked list glides on."""
        self._coast(elapsed)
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

    def targets(self) -> list[Target]:
        """Rows count while wholly in view. A list that scrolls is a target too."""
        hidden = {id(leaf.rect) for leaf in self._row_leaves() if not self._body.contains(leaf.rect)}
        shown = [target for target in self._controls.targets() if id(target.rect) not in hidden]
        return [*shown, Target(self._kit.text("ui.list"), self._body)] if self._overflow else shown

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
        centre = (self.rect.centerx, self.rect.top + BORDER + TARGET // 2 - 2)
        kit.write(screen, kit.shorten(self._title, room, scale), ACCENT, scale, INK[0], center=centre)

    def _draw_scroll_bar(self, screen: Surface) -> None:
        body = self._body
        length = body.height * body.height // (body.height + self._overflow)
        top = body.top + (body.height - length) * self._scroll / self._overflow
        screen.fill(INK[0], (body.right + 4, body.top, 4, body.height))
        screen.fill(LAMP[1], (body.right + 4, top, 4, length))


def close_button(kit: Kit, action: Callable[[], object]) -> Button:
    icon = kit.skin.icon("close")
    return Button(kit.text("ui.close"), action, "quiet", icon, icon_only=True, sound="ui_back")
