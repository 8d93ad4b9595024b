"""A pointer that is worked by keys or a pad, so that they can do whatever a finger can, in any scene.

Directions move it, `next` and `previous` hop between the scene's targets, and `confirm` is the finger.
A menu has its own focus, and a scene keeps the actions that it names in `own_keys`.
"""

from collections.abc import Callable, Collection, Sequence
from math import hypot
from typing import Literal

from pygame import Rect, Surface, draw

from game.core.geometry import Point, clamp
from game.formats.theme import Theme
from game.ui.input import Key, Pointer
from game.ui.keys import DIRECTIONS, HOPS, Keys
from game.ui.skin import ACCENT, OUTLINE, Skin
from game.ui.targets import Target, takes_keys

FINGER = -2
SLOW, FAST = 0.18, 0.7
"""Pixels a millisecond."""
SLOW_MS = 160
"""A key moves it slowly at first, so that a tap is a nudge."""
RADIUS = 11


class Cursor:
    def __init__(
        self,
        keys: Keys,
        targets: Callable[[], Sequence[Target]] = tuple,
        point: Callable[[Pointer], None] = lambda event: None,
    ) -> None:
        self._keys, self._targets, self._point = keys, targets, point
        self._own: Collection[str] = ()
        self._screen = Rect()
        self.position = Point(0, 0)
        self.on: Target | None = None
        """The target that it has hopped to, and follows."""
        self.shown = self._pressed = False
        self._moving_ms = 0.0

    def attend(self, own_keys: Collection[str], size: tuple[int, int]) -> None:
        """For a new scene."""
        self._own, self._screen = own_keys, Rect((0, 0), size)
        self.position = Point(*self._screen.center)
        self.let_go()

    def let_go(self) -> None:
        self.on, self.shown, self._pressed = None, False, False

    def resize(self, size: tuple[int, int]) -> None:
        self._screen.size = size
        self.move_to(self.position)

    def move_to(self, position: Point) -> None:
        self.position = Point(
            clamp(position.x, 0, self._screen.width - 1), clamp(position.y, 0, self._screen.height - 1)
        )

    def take(self, key: Key) -> bool:
        """True if the key is not for the scene."""
        if not key.down:
            lifted = key.name == "confirm" and self._pressed
            if lifted:
                self._touch("up", key.time)
            return lifted or (key.name in DIRECTIONS and self.shown and self.roams)
        targets = self._follow()
        if takes_keys(targets):
            return False
        if key.name in HOPS and key.name not in self._own:
            self._hop(targets, HOPS[key.name])
        elif key.name == "confirm" and self.shown:
            self._touch("down", key.time)
        elif key.name == "back" and self.on and not self.roams:
            self.let_go()
        else:
            return key.name in DIRECTIONS and self.roams
        return True

    def pass_time(self, milliseconds: float, now: float) -> None:
        keys = self._keys
        if keys.device == "pointer":
            self.let_go()
            return
        heading, slow_for = keys.heading, clamp(SLOW_MS - self._moving_ms, 0, milliseconds)
        self._moving_ms = self._moving_ms + milliseconds if any(heading) else 0
        if any(heading):
            self.on = None
        if self.on or self.shown or self.roams:
            self._follow()
        if self.shown and self.roams and any(heading):
            by_keys = SLOW * slow_for + FAST * (milliseconds - slow_for)
            step = FAST * milliseconds * min(1, hypot(*heading)) if keys.tilted else by_keys
            self.move_to(Point(self.position.x + heading.x * step, self.position.y + heading.y * step))
            if self._pressed:
                self._touch("move", now)

    def draw(self, screen: Surface, skin: Skin, theme: Theme) -> None:
        if self.on:
            skin.box(screen, "focus", self.on.rect.inflate(8, 8))
        elif self.shown:
            (x, y), radius = map(round, self.position), RADIUS - 3 * self._pressed
            for ink, edge in ((OUTLINE, 2), (ACCENT, 0)):
                colour = theme.colour(ink)
                draw.circle(screen, colour, (x, y), radius + edge, 2 + 2 * edge)
                for across, down in DIRECTIONS.values():
                    tick = Rect(0, 0, 2 + 6 * abs(across), 2 + 6 * abs(down)).inflate(2 * edge, 2 * edge)
                    screen.fill(
                        colour, tick.move_to(center=(x + across * (radius + 3), y + down * (radius + 3)))
                    )

    @property
    def roams(self) -> bool:
        return "up" not in self._own

    def _follow(self) -> Sequence[Target]:
        """It keeps to its target, and is put away while a menu is open."""
        targets = self._targets()
        if self.on and not self._pressed:
            namesakes = (target for target in targets if self.on and target.label == self.on.label)
            self._settle(min(namesakes, key=lambda target: _gap(target, self.position), default=None))
        self.shown = bool(self.on or (self.roams and "confirm" not in self._own)) and not takes_keys(targets)
        self.on = self.on if self.shown else None
        return targets

    def _hop(self, targets: Sequence[Target], step: int) -> None:
        """From the middle of the screen outward, since that is where the player is looking."""
        if order := hop_order(targets, self._screen):
            place = order.index(self.on) + step if self.on in order else min(step, 0)
            self._settle(order[place % len(order)])
            self.shown = True

    def _settle(self, target: Target | None) -> None:
        self.on = target
        if target:
            self.move_to(Point(*target.rect.center))

    def _touch(self, phase: Literal["down", "move", "up"], time: float) -> None:
        self._pressed = phase != "up"
        self._point(Pointer(phase, self.position, time, FINGER))
        if phase == "up" and not self.roams:
            self.let_go()


def hop_order(targets: Sequence[Target], screen: Rect) -> list[Target]:
    return sorted(targets, key=lambda target: _gap(target, Point(*screen.center)))


def _gap(target: Target, point: Point) -> float:
    return point.distance_to(Point(*target.rect.center))
