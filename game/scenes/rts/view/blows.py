"""How a force looks as it lands: rings and sweeps, splashes and stars, and the count of what it beat."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_out, overshoot
from game.core.geometry import Point
from game.core.palette import LAMP, PLUM, STONE, WATER, Colour
from game.scenes.rts.sim.events import BlowEnded, Event, ForceUsed, Slammed, Struck, UnitFell
from game.scenes.rts.sim.flight import KNOCK, Push
from game.scenes.rts.sim.kinds import LIGHT
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.layout import clear_of, landmarks
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.interface import Interface
from game.ui.skin import OUTLINE, STRONG, WARNING

FORCE_SECONDS, FLASH_SECONDS, POP_SECONDS = 0.6, 0.5, 1.5
MOST_FORCES, MOST_FLASHES, MOST_STARS_A_TICK, MOST_POPS = 6, 48, 5, 4
FLASH_FRAMES, FLASH_SIDE, STREAKS, RAYS = 4, 96, 26, 16
ROUND_SHAPES = ("pull", "shock")
WORTH_COUNTING, GOOD_BLOW, GREAT_BLOW = 3, 8, 16
WHITE = (255, 255, 255)
INKS: dict[str, tuple[Colour, Colour]] = {
    "pull": (LAMP[3], LAMP[1]),
    "shock": (WHITE, (255, 120, 80)),
    "gust": (WHITE, (255, 160, 205)),
    "charge": (WHITE, (120, 190, 255)),
    "roll": (STONE[3], LAMP[0]),
}
FLOOD, HOSTILE = (WHITE, WATER[3]), (PLUM[3], PLUM[2])


@dataclass(slots=True)
class _Shown:
    what: str
    at: Point
    born: float


class _Count:
    """What one of the player's blows has beaten so far. It jumps each time that it grows."""

    def __init__(self, shape: str, at: Point, now: float) -> None:
        self.shape, self.at, self.changed = shape, at, now
        self.felled, self.open = 0, True


class Blows:
    def __init__(self, ui: Interface, match: Match, camera: FieldCamera, sprites: FieldSprites) -> None:
        self._ui, self._match, self._camera, self._sprites = ui, match, camera, sprites
        self._floods = [kind.name for kind in match.rules.devices if kind.force.shape == "gust"]
        """These push with water, not wind."""
        wares, devices = [one.name for one in match.rules.wares], [one.name for one in match.rules.devices]
        self._struck_by_hand = [*match.setup.kinds, *wares, *devices]
        self._numerals = [Numerals(ui, STRONG, OUTLINE, 2), Numerals(ui, WARNING, OUTLINE, 3)]
        self._forces: deque[tuple[Push, tuple[Colour, Colour], float]] = deque(maxlen=MOST_FORCES)
        self._flashes: deque[_Shown] = deque(maxlen=MOST_FLASHES)
        self._counts: deque[_Count] = deque(maxlen=MOST_POPS)
        self._now = 0.0

    @property
    def counting(self) -> bool:
        """Whether a blow that the player struck is still in the air."""
        return any(count.open for count in self._counts)

    def show_events(self, events: Sequence[Event]) -> None:
        now, stars = self._now, 0
        for event in events:
            self._count(event)
            match event:
                case Struck(at, _, by) | Slammed(at, _, by) if by != KNOCK and stars < MOST_STARS_A_TICK:
                    stars += 1
                    self._flashes.append(_Shown("star", at, now))
                case UnitFell(at, _, True):
                    self._flashes.append(_Shown("splash", at, now))
                case ForceUsed(_, push, source):
                    inks = FLOOD if source in self._floods else INKS[push.force.shape]
                    self._forces.append((push, inks if push.team == LIGHT else HOSTILE, now))

    def draw(self, screen: Surface, view: Rect, zoom: float, elapsed: float) -> None:
        self._now = now = self._now + elapsed

        def on_screen(at: Point) -> Point:
            return Point(at.x * zoom - view.x, at.y * zoom - view.y)

        for push, inks, born in self._forces:
            if (age := (now - born) / FORCE_SECONDS) < 1 and _may_show(push, view, zoom):
                paint = _draw_wave if push.force.shape in ROUND_SHAPES else _draw_sweep
                paint(screen, push, on_screen(push.origin), on_screen(push.target), zoom, inks, age)
        while self._flashes and now - self._flashes[0].born >= FLASH_SECONDS:
            self._flashes.popleft()
        near = view.inflate(FLASH_SIDE * zoom, FLASH_SIDE * zoom)
        for flash in self._flashes:
            frame = int((now - flash.born) / FLASH_SECONDS * FLASH_FRAMES * (1 + (flash.what == "star")))
            if frame < FLASH_FRAMES and near.collidepoint(flash.at.x * zoom, flash.at.y * zoom):
                picture = self._sprites.picture(f"{flash.what}_{frame}", zoom, False)
                screen.blit(picture, picture.get_rect(center=on_screen(flash.at)))
        self._draw_counts(screen)

    def _count(self, event: Event) -> None:
        """Charms set off blows of their own, and what those beat goes to the blow that began it."""
        if isinstance(event, ForceUsed) and event.push.team == LIGHT:
            if event.source in self._struck_by_hand:
                self._counts.append(_Count(event.push.force.shape, event.at, self._now))
        elif isinstance(event, UnitFell) and event.kind.team != LIGHT and event.by not in ("", KNOCK):
            going = [count for count in self._counts if count.open]
            for count in ([count for count in going if count.shape == event.by] or going)[-1:]:
                count.felled, count.changed = count.felled + 1, self._now
        elif isinstance(event, BlowEnded):
            for count in self._counts:
                count.open = count.open and (count.at, count.shape) != (event.at, event.by)

    def _draw_counts(self, screen: Surface) -> None:
        camera, ui = self._camera, self._ui
        shown = [
            c for c in self._counts if c.felled >= WORTH_COUNTING and self._now - c.changed < POP_SECONDS
        ]
        taken = landmarks(self._match, camera) if shown else []
        for count in shown:
            x, y = camera.to_screen(count.at)
            if not screen.get_rect().collidepoint(x, y):
                continue
            text, numerals = f"×{count.felled}", self._numerals[count.felled >= GOOD_BLOW]
            praise = ui.text("field.blow.great") if count.felled >= GREAT_BLOW else ""
            size = max(numerals.width(text), ui.font.width(praise)), 60 if praise else 44
            rect = clear_of(taken, size, Point(x, y - 56), camera.stage)
            taken.append(rect)
            jump = 0.0 if ui.reduced_motion else 8 * (1 - overshoot((self._now - count.changed) * 4))
            numerals.draw(screen, text, rect.centerx, rect.top + 18 + jump, 0.5)
            if praise:
                ui.write(screen, praise, STRONG, 1, OUTLINE, midbottom=rect.midbottom)


def _may_show(push: Push, view: Rect, zoom: float) -> bool:
    """Charms set off rings all over the field. A ring's rays reach less than twice its radius."""
    if push.force.shape not in ROUND_SHAPES:
        return True
    side = 4 * push.force.radius * zoom
    return view.inflate(side, side).collidepoint(push.target.x * zoom, push.target.y * zoom)


def _draw_wave(
    screen: Surface, push: Push, _: Point, centre: Point, zoom: float, inks: tuple[Colour, Colour], age: float
) -> None:
    """A shock's ring runs out, and a pull's runs in and turns."""
    inward, full = push.force.shape == "pull", push.force.radius * zoom
    radius = full * (1 - ease_out(age) * 0.9 if inward else 0.2 + ease_out(age))
    width = 1 + int(12 * zoom * (1 - age))
    pygame.draw.circle(screen, inks[1], centre, radius, width)
    pygame.draw.circle(screen, inks[0], centre, radius + 1, width // 2 + 1)
    length, twist = full * 0.45 * (1 - age), 0.5 * inward
    for ray in range(RAYS):
        turn, near = ray * tau / RAYS + 4 * twist * age, radius * (0.7 + 0.45 * (ray % 2))
        start = centre.x + near * cos(turn), centre.y + near * sin(turn)
        end = centre.x + (near + length) * cos(turn - twist), centre.y + (near + length) * sin(turn - twist)
        pygame.draw.line(screen, inks[ray % 2], start, end, 3)


def _draw_sweep(
    screen: Surface,
    push: Push,
    origin: Point,
    target: Point,
    zoom: float,
    inks: tuple[Colour, Colour],
    age: float,
) -> None:
    """Streaks that race down the lane, behind a curved front if it is wind or water."""
    force, gap = push.force, origin.distance_to(target)
    x, y = ((target.x - origin.x) / gap, (target.y - origin.y) / gap) if gap else (0.0, -1.0)
    front, flood = force.range * zoom * ease_out(age * 0.9), inks == FLOOD

    def place(ahead: float, share: float) -> tuple[float, float]:
        aside = share * (max(force.radius, 30) * zoom + force.spread * ahead)
        return origin.x + x * ahead - y * aside, origin.y + y * ahead + x * aside

    for streak in range(STREAKS):
        share, head = streak * 0.618 % 1 * 2 - 1, front * (1 - 0.75 * streak / STREAKS)
        tail = max(0.0, head - (130 if flood else 70) * zoom * (1 - age))
        pygame.draw.line(
            screen, inks[streak % 3 > 0], place(tail, share), place(head, share), 9 if flood else 3
        )
    for lag in (0, 22, 44) if force.shape == "gust" else ():
        crest = [place(front - (lag + 26 * share * share) * zoom, share) for share in (-1, -0.5, 0, 0.5, 1)]
        pygame.draw.lines(screen, inks[lag > 0], False, crest, 1 + int(7 * (1 - age)))
