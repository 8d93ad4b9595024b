"""Makes placed widgets answer the pointer, keys and a pad."""

from collections.abc import Callable, Iterable
from math import hypot

from pygame import Rect, Surface

from game.core.geometry import Point
from game.text.phrases import current
from game.ui.gestures import Cancel, Drag, Gesture, Hold, Press, Release, Tap
from game.ui.input import Key
from game.ui.interface import Interface
from game.ui.keys import DIRECTIONS, HOPS
from game.ui.skin import ACCENT
from game.ui.targets import PanelTarget, Target
from game.ui.widgets import Button, Control, Slider, Widget

BADGE = 24
SLIDER_STEP = 0.1


class Controls:
    """With `menu` false the scene keeps its keys: only shortcuts work here, and there is no focus."""

    def __init__(self, ui: Interface, widgets: Iterable[Widget] = (), menu: bool = True) -> None:
        self._ui, self._menu = ui, menu
        self._held: Control | None = None
        self._touching = self._sliding = False
        self._identity = object()
        self.focus: Control | None = None
        self.reachable: Callable[[Control, Point], bool] = lambda control, position: True
        self.unrolled: Callable[[Control], Rect] = lambda control: control.rect
        """Where it would be if no list had to scroll, which is what directions go by."""
        self.widgets: list[Widget] = []
        self.controls: list[Control] = []
        self.set(widgets)

    def set(self, widgets: Iterable[Widget]) -> None:
        """Replace the widgets. The focus keeps its place, and a press goes on under its label."""
        place = self.controls.index(self.focus) if self.focus else None
        self.widgets = list(widgets)
        self.controls = [leaf for top in self.widgets for leaf in top.leaves() if isinstance(leaf, Control)]
        keeps_focus = place is not None and self.controls
        self.focus = self.controls[min(place or 0, len(self.controls) - 1)] if keeps_focus else None
        if held := self._held:
            self._held = next((control for control in self.controls if control.label == held.label), None)
            if self._held:
                self._held.pressed = held.pressed

    @property
    def sliding(self) -> bool:
        return self._sliding

    @property
    def shown_focus(self) -> Control | None:
        if not self._menu:
            return None
        return self.focus or (None if self._ui.keys.device == "pointer" else self._first_choice())

    def neighbour(self, direction: str) -> Control | None:
        focus = self.focus or self._first_choice()
        places = {control: self.unrolled(control) for control in self.controls}
        return focus and _nearest(places[focus], places, *DIRECTIONS[direction])

    def handle(self, gesture: Gesture) -> bool:
        """True if the gesture was meant for these controls, and so for nothing under them."""
        if isinstance(gesture, Key):
            return gesture.down and self._key(gesture.name)
        if isinstance(gesture, Press):
            return self._press(gesture.position)
        if not self._touching or not isinstance(gesture, Hold | Drag | Release | Tap | Cancel):
            return False
        if isinstance(gesture, Drag):
            self._drag(gesture)
        elif isinstance(gesture, Cancel):
            self.let_go()
            self._touching = False
            return False
        elif isinstance(gesture, Tap) or (isinstance(gesture, Release) and not gesture.tap_follows):
            self._lift(gesture.position)
        return True

    def let_go(self) -> None:
        """End the press without acting, as when it has become a scroll."""
        if self._held:
            self._held.pressed = False
        self._held, self._sliding = None, False

    def draw(self, screen: Surface) -> None:
        for widget in self.widgets:
            widget.draw(screen, self._ui.large)
        self.draw_focus(screen)

    def draw_focus(self, screen: Surface) -> None:
        """The focus or the shortcuts, and a menu's words for screen readers."""
        if not self._menu:
            self._draw_shortcuts(screen)
            return
        for widget in self.widgets:
            for leaf in widget.leaves():
                self._ui.mirror.show(leaf.spoken())
        if (focus := self.shown_focus) and self.reachable(focus, Point(*focus.rect.center)):
            self._ui.skin.box(screen, "focus", focus.rect.inflate(8, 8))

    def targets(self) -> list[Target]:
        focus = self.shown_focus
        return [self._target(control, control is focus) for control in self.controls if control.enabled]

    def announce(self, heading: str = "") -> None:
        parts = [heading, *(leaf.spoken() for widget in self.widgets for leaf in widget.leaves())]
        self._ui.announce(self._ui.joined("\n", parts))

    def _target(self, control: Control, focused: bool) -> Target:
        if not self._menu:
            return Target(current(control.label), control.rect)
        target = PanelTarget(current(control.label), control.rect)
        target.panel, target.tap_through = self._identity, isinstance(control, Button) and control.tap_through
        target.focused = focused
        return target

    def _press(self, position: Point) -> bool:
        self.let_go()
        self.focus = None
        under = (control for control in self.controls if control.rect.collidepoint(position))
        self._held = next((control for control in under if self.reachable(control, position)), None)
        self._touching = self._held is not None
        if self._held:
            self._ui.audio.play("ui_press")
            self._held.pressed = True
            self._ui.stray_taps.aim_at(self._identity, self._held.label)
        return self._touching

    def _drag(self, drag: Drag) -> None:
        """A slider moves only for a drag that sets off sideways: any other is meant to scroll."""
        if not isinstance(self._held, Slider):
            if self._held:
                self._held.pressed = self._held.rect.collidepoint(drag.position)
        elif self._sliding or abs(drag.position.x - drag.origin.x) > abs(drag.position.y - drag.origin.y):
            self._sliding = True
            self._slide(self._held, drag.position)
        else:
            self.let_go()

    def _slide(self, slider: Slider, position: Point) -> None:
        if slider.slide_to(position):
            self._ui.audio.play("ui_move", pitch=1 + slider.value)

    def _lift(self, position: Point) -> None:
        chosen = self._held if self._held and self._held.pressed else None
        self.let_go()
        self._touching = False
        if isinstance(chosen, Slider):
            self._slide(chosen, position)
        elif chosen:
            self._activate(chosen)

    def _activate(self, control: Control) -> None:
        if not control.enabled:
            self._ui.audio.play("ui_denied")
        elif isinstance(control, Button):
            self._ui.audio.play(control.sound)
            control.action()

    def _key(self, name: str) -> bool:
        buttons = (control for control in self.controls if isinstance(control, Button))
        focus = self.focus or self._first_choice()
        if shortcut := next((button for button in buttons if button.key == name), None):
            self._activate(shortcut)
        elif not (self._menu and focus):
            return False
        elif name == "confirm":
            self._activate(focus)
        elif name in HOPS:
            self._move_focus(self.controls[(self.controls.index(focus) + HOPS[name]) % len(self.controls)])
        elif name not in DIRECTIONS:
            return False
        elif isinstance(focus, Slider) and (across := DIRECTIONS[name][0]):
            if focus.set(focus.value + across * SLIDER_STEP):
                self._move_focus(focus)
        elif neighbour := self.neighbour(name):
            self._move_focus(neighbour)
        return True

    def _first_choice(self) -> Control | None:
        """Where the focus is until it is moved: never on what would lose something."""
        return max(self.controls, key=_appeal, default=None)

    def _draw_shortcuts(self, screen: Surface) -> None:
        for control in self.controls:
            if isinstance(control, Button) and control.key and control.enabled:
                draw_shortcut(screen, self._ui, control.key, control.rect)

    def _move_focus(self, control: Control) -> None:
        self.focus = control
        self._ui.audio.play("ui_move")
        self._ui.announce(control.spoken())


def _nearest(here: Rect, places: dict[Control, Rect], across: int, down: int) -> Control | None:
    """The closest control in a direction, by the gap between edges, preferring one straight ahead."""
    distances = {}
    for control, there in places.items():
        if (there.centerx - here.centerx) * across + (there.centery - here.centery) * down > 0:
            gap_x = max(there.left - here.right, here.left - there.right)
            gap_y = max(there.top - here.bottom, here.top - there.bottom)
            ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
            if ahead >= 0:
                distances[control] = hypot(ahead, 3 * max(0, aside))
    return min(distances, key=distances.__getitem__, default=None)


def _appeal(control: Control) -> tuple[bool, ...]:
    button = control if isinstance(control, Button) else None
    safe = not (button and button.destructive)
    return (
        safe,
        control.enabled,
        bool(button and button.style == "primary"),
        not (button and button.key == "back"),
    )


def draw_shortcut(screen: Surface, ui: Interface, action: str, button: Rect) -> None:
    """On the corner of a button, the key that presses it, if keys or a pad are in use."""
    if name := ui.keys.device != "pointer" and ui.key_name(action):
        plate = Rect(0, 0, max(BADGE, ui.font.width(name) + 12), max(BADGE, ui.font.line_height + 2))
        plate = plate.move_to(midright=(button.right + 2, button.bottom)).clamp(screen.get_rect())
        ui.skin.box(screen, "plate", plate)
        ui.write(screen, name, ACCENT, center=plate.center)
