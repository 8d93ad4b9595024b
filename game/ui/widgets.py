"""Buttons, sliders, text and pictures. `Controls` makes them answer input; a `Sheet` also lays them out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import Point, clamp
from game.formats.theme import Ink
from game.ui.interface import Interface
from game.ui.skin import ACCENT, FAINT, OUTLINE, TEXT
from game.ui.viewport import TARGET

GAP = 8
PADDING = 12
BUTTON_HEIGHT = 48
LEAST_TRACK = 60
LIP = 4
"""The edge under a button, into which it sinks."""

Style = Literal["plain", "primary", "quiet", "chosen"]

# The colours of a button's label and of its lesser text.
BUTTON_INKS: dict[str, tuple[Ink, Ink]] = {
    "plain": ("button_text", "button_note"),
    "primary": ("primary_text", "primary_note"),
    "quiet": (TEXT, FAINT),
    "chosen": ("chosen_text", "chosen_note"),
    "off": ("disabled", "disabled"),
}


@dataclass(eq=False, kw_only=True)
class Widget(ABC):
    rect: Rect = field(default_factory=Rect)

    @abstractmethod
    def height(self, ui: Interface, width: int) -> int: ...

    @abstractmethod
    def draw(self, screen: Surface, ui: Interface) -> None: ...

    def widths(self, ui: Interface) -> tuple[int, int]:
        """The least width at which no word is broken, and the least at which no line is."""
        return 0, 0

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def leaves(self) -> Iterator["Widget"]:
        yield self

    def spoken(self) -> str:
        return ""


@dataclass(eq=False)
class Entry(Widget):
    """An icon, a label with a detail at its right (or under it, if they do not fit), and a note below."""

    icon: Surface | None
    label: str
    note: str = ""
    detail: str = ""

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.label, self.detail, self.note)))

    def height(self, ui: Interface, width: int) -> int:
        return max(self.icon.height if self.icon else 0, self.text_height(ui, width)) + GAP

    def widths(self, ui: Interface) -> tuple[int, int]:
        edges, detail = 2 * PADDING + self._indent, ui.font.width(self.detail) + GAP if self.detail else 0
        least = max(map(ui.least_width, (self.label, self.detail, self.note)))
        return edges + least, edges + max(least, ui.font.width(self.label) + detail)

    def text_height(self, ui: Interface, width: int) -> int:
        return sum(map(len, self._lines(ui, width))) * ui.font.line_height

    def draw(self, screen: Surface, ui: Interface) -> None:
        ui.skin.box(screen, "well", self.rect)
        self.write(screen, ui, self.rect, TEXT, FAINT, ACCENT)

    def write(self, screen: Surface, ui: Interface, box: Rect, ink: Ink, faint: Ink, accent: Ink) -> None:
        """The contents alone, into a box that is already drawn."""
        area = box.inflate(-2 * PADDING, 0)
        if self.icon:
            screen.blit(self.icon, self.icon.get_rect(midleft=area.midleft))
        left, top = area.left + self._indent, area.centery - self.text_height(ui, box.width) // 2
        label, detail, note = self._lines(ui, box.width)
        if self.detail and not detail:
            ui.write(screen, self.detail, accent, topright=(area.right, top))
        for lines, colour in ((label, ink), (detail, accent), (note, faint)):
            for line in lines:
                top = ui.write(screen, line, colour, topleft=(left, top)).bottom

    @property
    def _indent(self) -> int:
        return self.icon.width + GAP if self.icon else 0

    def _lines(self, ui: Interface, width: int) -> tuple[list[str], list[str], list[str]]:
        """Of the label, of a detail that has no room beside it, and of the note."""
        room = width - 2 * PADDING - self._indent
        beside = room - ui.font.width(self.detail) - GAP if self.detail else room
        note = ui.lines(self.note, room) if self.note else []
        if not self.detail or beside >= max(ui.least_width(self.label), ui.font.width(self.label) // 2):
            return ui.lines(self.label, beside), [], note
        return ui.lines(self.label, room), ui.lines(self.detail, room), note


@dataclass(eq=False)
class Control(Widget):
    label: str
    enabled: bool = field(default=True, kw_only=True)
    pressed: bool = field(default=False, init=False)

    def spoken(self) -> str:
        return self.label


@dataclass(eq=False)
class Button(Control):
    action: Callable[[], object]
    style: Style = "plain"
    icon: Surface | None = None
    detail: str = ""
    """At the right, such as a price."""
    note: str = ""
    """Under the label, wrapped."""
    icon_only: bool = False
    key: str = ""
    """A shortcut: one of the actions in `keys.py`, or a key that has none."""
    sound: str = "ui_confirm"
    destructive: bool = field(default=False, kw_only=True)
    """It loses something for good, so its `Sheet` never opens with it under the finger."""
    tap_through: bool = field(default=False, kw_only=True)
    """It is the harmless next step of the button before it, so taps that keep coming reach it."""

    def spoken(self) -> str:
        return self._entry.spoken()

    def height(self, ui: Interface, width: int) -> int:
        if self.detail or self.note:
            text = self._entry.text_height(ui, width) + 2 * GAP
        else:
            room = width - GAP - self._icon_room(ui, width - GAP)
            text = 0 if self.icon_only else ui.height(self.label, room) + GAP
        return max(BUTTON_HEIGHT, text + LIP, self.icon.height + GAP + LIP if self.icon else 0)

    def widths(self, ui: Interface) -> tuple[int, int]:
        if self.icon_only:
            return TARGET, TARGET
        if self.detail or self.note:
            return self._entry.widths(ui)
        line = ui.font.width(self.label) + (self.icon.width + GAP if self.icon else 0)
        return max(TARGET, ui.least_width(self.label) + GAP), max(TARGET, line + GAP)

    def draw(self, screen: Surface, ui: Interface) -> None:
        style = self.style if self.enabled else "off"
        down = self.pressed and self.enabled
        ui.skin.box(screen, f"{style}_down" if down else style, self.rect)
        face = Rect(self.rect.x, self.rect.y + LIP // 2 * down, self.rect.width, self.rect.height - LIP)
        if self.icon and self.icon_only:
            screen.blit(self.icon, self.icon.get_rect(center=face.center))
        elif self.detail or self.note:
            ink, lesser = BUTTON_INKS[style]
            self._entry.write(screen, ui, face, ink, lesser, lesser)
        else:
            self._draw_centred(screen, ui, face.inflate(-GAP, 0), BUTTON_INKS[style][0])

    @property
    def _entry(self) -> Entry:
        return Entry(self.icon, self.label, self.note, self.detail)

    def _icon_room(self, ui: Interface, width: int) -> int:
        """The icon gives way to a label that would not fit beside it in two lines."""
        indent = self.icon.width + GAP if self.icon else 0
        fits = ui.least_width(self.label) <= width - indent and len(ui.lines(self.label, width - indent)) <= 2
        return indent if fits else 0

    def _draw_centred(self, screen: Surface, ui: Interface, area: Rect, ink: Ink) -> None:
        indent = self._icon_room(ui, area.width)
        width = max(map(ui.font.width, ui.lines(self.label, area.width - indent)))
        words = Rect(0, 0, width, area.height).move_to(center=(area.centerx + indent // 2, area.centery))
        ui.write_in(screen, self.label, words, ink)
        if self.icon and indent:
            screen.blit(self.icon, self.icon.get_rect(midright=(words.left - GAP, area.centery)))


@dataclass(eq=False)
class Slider(Control):
    """A value from 0 to 1, in tenths."""

    value: float
    on_change: Callable[[float], object]
    _label_width: int = field(default=0, init=False)

    def spoken(self) -> str:
        return f"{self.label}, {self.value:.0%}"

    def height(self, ui: Interface, width: int) -> int:
        """The track gives up some of its length to a long word."""
        usual = width - width * 11 // 20 - 3 * PADDING
        self._label_width = min(max(usual, ui.least_width(self.label)), width - 3 * PADDING - LEAST_TRACK)
        return max(BUTTON_HEIGHT, ui.height(self.label, self._label_width))

    def set(self, value: float) -> bool:
        """Say whether it moved."""
        before, self.value = self.value, round(clamp(value, 0, 1), 1)
        if self.value != before:
            self.on_change(self.value)
        return self.value != before

    def slide_to(self, position: Point) -> bool:
        track = self._track()
        return position.x > track.left - 2 * PADDING and self.set((position.x - track.left) / track.width)

    def draw(self, screen: Surface, ui: Interface) -> None:
        track, left = self._track(), self.rect.left + PADDING
        words = Rect(left, self.rect.top, track.left - left - PADDING, self.rect.height)
        ui.write_in(screen, self.label, words, centred=False)
        ui.skin.bar(screen, track, self.value)
        knob = ui.skin.icon("knob")
        screen.blit(knob, knob.get_rect(center=(track.left + track.width * self.value, track.centery)))

    def _track(self) -> Rect:
        width = (
            self.rect.width - 3 * PADDING - self._label_width if self._label_width else self.rect.width // 2
        )
        return Rect(self.rect.right - width - PADDING, self.rect.centery - 6, width, 12)


@dataclass(eq=False)
class Text(Widget):
    text: str
    colour: Ink = TEXT
    scale: int = 1
    centred: bool = True

    def spoken(self) -> str:
        return self.text

    def height(self, ui: Interface, width: int) -> int:
        return ui.height(self.text, width, ui.scale_for(self.text, width, self.scale))

    def widths(self, ui: Interface) -> tuple[int, int]:
        return ui.least_width(self.text), ui.least_width(self.text)

    def draw(self, screen: Surface, ui: Interface) -> None:
        outline = OUTLINE if self.scale > 1 else None
        ui.mirror.show(self.text)
        ui.write_in(screen, self.text, self.rect, self.colour, self.scale, outline, self.centred)


@dataclass(eq=False)
class Picture(Widget):
    surface: Surface

    def height(self, ui: Interface, width: int) -> int:
        return self.surface.height

    def draw(self, screen: Surface, ui: Interface) -> None:
        screen.blit(self.surface, self.surface.get_rect(center=self.rect.center))


class Row(Widget):
    """Widgets side by side, of one width unless `widths` fixes some of them (0 for a share of the rest).

    One whose words need more takes it from the others. If they cannot all fit, they go one under another.
    """

    def __init__(self, *widgets: Widget, widths: tuple[int, ...] = (), least_height: int = 0) -> None:
        super().__init__()
        self._widgets, self._fixed = widgets, widths or (0,) * len(widgets)
        self._least_height = least_height
        self._ui: Interface | None = None

    def height(self, ui: Interface, width: int) -> int:
        self._ui = ui
        if shares := self._shares(width):
            heights = (each.height(ui, share) for each, share in zip(self._widgets, shares, strict=True))
            return max(self._least_height, *heights)
        return sum(each.height(ui, width) + GAP for each in self._widgets) - GAP

    def place(self, rect: Rect) -> None:
        self.rect, left = rect, rect.left
        shares = self._shares(rect.width)
        if self._ui and not shares:
            stack(self._ui, self._widgets, rect.left, rect.top, rect.width)
        for widget, share in zip(self._widgets, shares, strict=False):
            widget.place(Rect(left, rect.top, share, rect.height))
            left += share + GAP

    def draw(self, screen: Surface, ui: Interface) -> None:
        for widget in self._widgets:
            widget.draw(screen, ui)

    def leaves(self) -> Iterator[Widget]:
        for widget in self._widgets:
            yield from widget.leaves()

    def _shares(self, width: int) -> list[int]:
        """Whole lines for all if there is room, or else whole words. Empty if there is room for neither."""
        room = width - GAP * (len(self._widgets) - 1)
        if self._ui is None:
            return _share_out(room, self._fixed, self._fixed)
        words, lines = zip(*(widget.widths(self._ui) for widget in self._widgets), strict=True)
        for needs in (tuple(map(max, lines, self._fixed)), tuple(map(max, words, self._fixed)), words):
            if sum(needs) <= room:
                return _share_out(room, needs, self._fixed)
        return []


def _share_out(room: int, needs: Sequence[int], fixed: Sequence[int]) -> list[int]:
    """Each gets what it needs, and those that are not fixed are as nearly equal as that allows."""
    shares = list(needs)
    free = sorted((index for index, width in enumerate(fixed) if not width), key=lambda index: -needs[index])
    room -= sum(need for need, width in zip(needs, fixed, strict=True) if width)
    for done, index in enumerate(free):
        shares[index] = max(needs[index], room // (len(free) - done))
        room -= shares[index]
    return shares


def stack(ui: Interface, widgets: Iterable[Widget], left: int, top: int, width: int) -> int:
    """Place widgets down a column, and return its height."""
    y = top
    for widget in widgets:
        widget.place(Rect(left, y, width, widget.height(ui, width)))
        y = widget.rect.bottom + GAP
    return max(0, y - top - GAP)


SIDE = 32


def row_icon(library: Library, frame: str) -> Surface:
    """Without the clear margin that a sprite has for its movements."""
    picture = library.pictures.icon(frame)
    drawn = picture.get_bounding_rect()
    square = Rect(0, 0, SIDE, SIDE).move_to(center=drawn.center)
    return picture.subsurface(square.union(drawn).clamp(picture.get_rect()).clip(picture.get_rect()))
