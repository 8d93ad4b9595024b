"""The chart's picture, lit as far as the story has come, with a pin at each stop."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sin

from pygame import Rect, Surface

from game.campaign.progress import Progress
from game.content.library import Library
from game.core.geometry import Point
from game.formats.theme import DUSK, Ink
from game.scenes.rpg.sim.chart import Chart, ChartStop
from game.scenes.rpg.sim.conditions import holds
from game.ui.interface import Interface
from game.ui.lighting import LightMap
from game.ui.skin import ACCENT, FAINT, STRONG, TEXT
from game.ui.viewport import TARGET
from game.ui.widgets import GAP, Button, Widget

CELL = 2
NIGHT, UNKNOWN = (74, 72, 132), (96, 96, 96)
LIGHT_RADIUS, DUSK_RADIUS = 132, 64
DAYLIGHT = ((1.0, (112, 104, 160)), (0.86, (156, 142, 182)), (0.72, (206, 188, 200)), (0.56, (255, 244, 228)))
PIN_SIZE = TARGET + 12
PLATE_HEIGHT, PLATE_DROP = 28, 26
FLAG_HEIGHT, FLAG_RISE = 36, 16
PIPS = 3


def lit_picture(library: Library, chart: Chart, progress: Progress) -> Surface:
    picture, light = library.pictures.image(chart.image).copy(), LightMap(CELL)
    stops = chart.open_stops(progress)
    if len(stops) < len(chart.stops) or not all(holds(stop.lit, progress) for stop in stops):
        light.darken(picture, NIGHT if library.theme.night == DUSK else UNKNOWN)
        radii = (LIGHT_RADIUS if holds(stop.lit, progress) else DUSK_RADIUS for stop in stops)
        cells = ((stop.position.x / CELL, stop.position.y / CELL) for stop in stops)
        light.stamp(
            [(round(x), round(y), r / CELL) for (x, y), r in zip(cells, radii, strict=True)], DAYLIGHT
        )
        light.shade(picture)
    return picture


@dataclass(eq=False)
class Pin(Button):
    """A plate under its stop, with the stop's name or else its medals, and marks that bob above."""

    position: Point = field(kw_only=True)
    pips: Sequence[Surface] = ()
    marks: Sequence[Surface] = ()
    bob: int = 0

    def plate_width(self, ui: Interface) -> int:
        contents = sum(pip.width for pip in self.pips) or ui.font.width(self.label)
        return contents + 2 * GAP

    def draw(self, screen: Surface, ui: Interface) -> None:
        plate = Rect(0, 0, self.plate_width(ui), PLATE_HEIGHT)
        plate.midbottom = self.rect.centerx, self.rect.bottom + 2 * self.pressed
        ui.skin.box(screen, "plate", plate)
        _in_a_row(screen, self.pips, plate.center)
        if not self.pips:
            ui.write(screen, self.label, STRONG, center=plate.center)
        if self.marks:
            flag = Rect(0, 0, sum(mark.width for mark in self.marks) + 2 * GAP, FLAG_HEIGHT)
            flag.midbottom = self.rect.centerx, self.rect.top - FLAG_RISE + self.bob
            ui.skin.box(screen, "plate", flag)
            _in_a_row(screen, self.marks, flag.center)


def _in_a_row(screen: Surface, pictures: Sequence[Surface], centre: tuple[int, int]) -> None:
    left = centre[0] - sum(picture.width for picture in pictures) // 2
    for picture in pictures:
        screen.blit(picture, picture.get_rect(midleft=(left, centre[1])))
        left += picture.width


class ChartPicture(Widget):
    """As much of the middle of the picture as there is room for."""

    def __init__(self, ui: Interface, picture: Surface, pins: Sequence[Pin]) -> None:
        super().__init__()
        self._ui, self._picture, self.pins = ui, picture, pins

    def height(self, ui: Interface, width: int) -> int:
        return self._picture.height

    def place(self, rect: Rect) -> None:
        self.rect, left = rect, rect.centerx - self._picture.width // 2
        placed: list[Rect] = []
        for pin in self.pins:
            width = max(PIN_SIZE, pin.plate_width(self._ui))
            area = Rect(0, 0, width, PIN_SIZE + GAP)
            area.midbottom = (
                left + round(pin.position.x),
                rect.top + round(pin.position.y) + PLATE_DROP + PLATE_HEIGHT // 2,
            )
            area.clamp_ip(rect)
            # In a narrow window, or with long names, a pin drops beneath any that it would cover.
            while (covered := area.collidelist(placed)) >= 0:
                area.top = placed[covered].bottom
            pin.place(area)
            placed.append(area)

    def leaves(self) -> Iterator[Widget]:
        yield from self.pins

    def animate(self, seconds: float) -> None:
        for pin in self.pins:
            pin.bob = round(1.4 * sin(seconds * 4 + pin.position.y)) * 2

    def draw(self, screen: Surface, ui: Interface) -> None:
        whole = self._picture.get_rect(midtop=self.rect.midtop)
        shown = whole.clip(self.rect)
        screen.blit(self._picture, shown, shown.move(-whole.left, -whole.top))
        for pin in self.pins:
            pin.draw(screen, self._ui)  # At the usual text size, or names would hide the river.


def pin_for(
    library: Library, stop: ChartStop, progress: Progress, marks: Sequence[str], action: Callable[[], None]
) -> Pin:
    held = len(progress.medals_of(stop.trials[0].leg)) if stop.trials else 0
    pips = ["chart_pip" if index < held else "chart_pip_empty" for index in range(PIPS if stop.trials else 0)]
    return Pin(
        library.text(stop.title),
        action,
        position=stop.position,
        pips=[library.pictures.icon(pip) for pip in pips],
        marks=[library.pictures.icon(mark) for mark in marks],
    )


def close_up(picture: Surface, stop: ChartStop, size: tuple[int, int]) -> Surface:
    area = Rect((0, 0), size)
    area.center = round(stop.position.x), round(stop.position.y) - GAP
    return picture.subsurface(area.clamp(picture.get_rect()).clip(picture.get_rect()))


@dataclass(eq=False)
class Keepsake(Widget):
    """A medal or a lantern: its picture beside wrapped words, which are faint until it is won."""

    icon: Surface
    words: str
    won: bool
    heading: str = ""

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.heading, self.words)))

    def height(self, ui: Interface, width: int) -> int:
        return max(self.icon.height, len(self._lines(ui, width)) * ui.font.line_height) + GAP

    def draw(self, screen: Surface, ui: Interface) -> None:
        ui.skin.box(screen, "well", self.rect)
        screen.blit(self.icon, self.icon.get_rect(midleft=(self.rect.left + GAP, self.rect.centery)))
        lines = self._lines(ui, self.rect.width)
        top = self.rect.centery - len(lines) * ui.font.line_height // 2
        for row, (line, colour) in enumerate(lines):
            corner = self.rect.left + self.icon.width + 2 * GAP, top + row * ui.font.line_height
            ui.write(screen, line, colour, topleft=corner)

    def _lines(self, ui: Interface, width: int) -> list[tuple[str, Ink]]:
        parts = ((self.heading, ACCENT), (self.words, TEXT if self.won else FAINT))
        room = width - self.icon.width - 3 * GAP
        return [(line, colour) for text, colour in parts if text for line in ui.lines(text, room)]
