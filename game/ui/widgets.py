"""Buttons, sliders, text and pictures. `Controls` makes them answer input; a `Sheet` also lays them out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from pygame import Rect, Surface

from game.core.geometry import Point, clamp
from game.core.palette import INK, LAMP, STONE, WOOD, Colour
from game.ui.kit import Kit
from game.ui.skin import ACCENT, FAINT, TEXT

GAP = 8
PADDING = 12
BUTTON_HEIGHT = 48
LIP = 4
"""The edge under a button, into which it sinks."""

Style = Literal["plain", "primary", "quiet", "chosen"]

# The colours of a button's label and of its lesser text.
_INKS: dict[str, tuple[Colour, Colour]] = {
    "plain": (LAMP[3], ACCENT),
    "primary": (WOOD[0], WOOD[1]),
    "quiet": (TEXT, FAINT),
    "chosen": (LAMP[3], ACCENT),
    "off": (STONE[1], STONE[1]),
}


@dataclass(eq=False, kw_only=True)
class Widget(ABC):
    rect: Rect = field(default_factory=Rect)

    @abstractmethod
    def height(self, kit: Kit, width: int) -> int: ...

    @abstractmethod
    def draw(self, screen: Surface, kit: Kit) -> None: ...

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def leaves(self) -> Iterator["Widget"]:
        yield self

    def spoken(self) -> str:
        return ""


@dataclass(eq=False)
class Entry(Widget):
    """An icon, a label with a detail at its right, and a wrapped note under them."""

    icon: Surface | None
    label: str
    note: str = ""
    detail: str = ""

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.label, self.detail, self.note)))

    def height(self, kit: Kit, width: int) -> int:
        return max(self.icon.height if self.icon else 0, self.text_height(kit, width)) + GAP

    def text_height(self, kit: Kit, width: int) -> int:
        return (1 + len(self._notes(kit, width))) * kit.font.line_height

    def draw(self, screen: Surface, kit: Kit) -> None:
        kit.skin.box(screen, "well", self.rect)
        self.write(screen, kit, self.rect, TEXT, FAINT, ACCENT)

    def write(self, screen: Surface, kit: Kit, box: Rect, ink: Colour, faint: Colour, accent: Colour) -> None:
        """The contents alone, into a box that is already drawn."""
        area = box.inflate(-2 * PADDING, 0)
        if self.icon:
            screen.blit(self.icon, self.icon.get_rect(midleft=area.midleft))
        left, right = area.left + self._indent, area.right
        top = area.centery - self.text_height(kit, box.width) // 2
        if self.detail:
            right = kit.write(screen, self.detail, accent, topright=(right, top)).left - GAP
        kit.write(screen, kit.shorten(self.label, right - left), ink, topleft=(left, top))
        for row, line in enumerate(self._notes(kit, box.width), 1):
            kit.write(screen, line, faint, topleft=(left, top + row * kit.font.line_height))

    @property
    def _indent(self) -> int:
        return self.icon.width + GAP if self.icon else 0

    def _notes(self, kit: Kit, width: int) -> list[str]:
        return kit.lines(self.note, width - 2 * PADDING - self._indent) if self.note else []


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
    """A keyboard shortcut."""
    sound: str = "ui_confirm"

    def spoken(self) -> str:
        return self._entry.spoken()

    def height(self, kit: Kit, width: int) -> int:
        text = self._entry.text_height(kit, width)
        return max(BUTTON_HEIGHT, text + 2 * GAP + LIP, self.icon.height + GAP + LIP if self.icon else 0)

    def draw(self, screen: Surface, kit: Kit) -> None:
        style = self.style if self.enabled else "off"
        down = self.pressed and self.enabled
        kit.skin.box(screen, f"{style}_down" if down else style, self.rect)
        face = Rect(self.rect.x, self.rect.y + LIP // 2 * down, self.rect.width, self.rect.height - LIP)
        if self.icon and self.icon_only:
            screen.blit(self.icon, self.icon.get_rect(center=face.center))
        elif self.detail or self.note:
            ink, lesser = _INKS[style]
            self._entry.write(screen, kit, face, ink, lesser, lesser)
        else:
            self._draw_centred(screen, kit, face.inflate(-GAP, 0), _INKS[style][0])

    @property
    def _entry(self) -> Entry:
        return Entry(self.icon, self.label, self.note, self.detail)

    def _draw_centred(self, screen: Surface, kit: Kit, area: Rect, ink: Colour) -> None:
        indent = self.icon.width + GAP if self.icon else 0
        label = kit.shorten(self.label, area.width - indent)
        written = kit.write(screen, label, ink, center=(area.centerx + indent // 2, area.centery))
        if self.icon:
            screen.blit(self.icon, self.icon.get_rect(midright=(written.left - GAP, area.centery)))


@dataclass(eq=False)
class Slider(Control):
    """A value from 0 to 1, in tenths."""

    value: float
    on_change: Callable[[float], object]

    def spoken(self) -> str:
        return f"{self.label}, {self.value:.0%}"

    def height(self, kit: Kit, width: int) -> int:
        return BUTTON_HEIGHT

    def set(self, value: float) -> bool:
        """Say whether it moved."""
        before, self.value = self.value, round(clamp(value, 0, 1), 1)
        if self.value != before:
            self.on_change(self.value)
        return self.value != before

    def slide_to(self, position: Point) -> bool:
        track = self._track()
        return position.x > track.left - 2 * PADDING and self.set((position.x - track.left) / track.width)

    def draw(self, screen: Surface, kit: Kit) -> None:
        track, left = self._track(), self.rect.left + PADDING
        kit.write(screen, kit.shorten(self.label, track.left - left - PADDING), midleft=(left, track.centery))
        kit.skin.bar(screen, track, self.value, LAMP[1], LAMP[0])
        knob = kit.skin.icon("knob")
        screen.blit(knob, knob.get_rect(center=(track.left + track.width * self.value, track.centery)))

    def _track(self) -> Rect:
        width = self.rect.width * 11 // 20
        return Rect(self.rect.right - width - PADDING, self.rect.centery - 6, width, 12)


@dataclass(eq=False)
class Text(Widget):
    text: str
    colour: Colour = TEXT
    scale: int = 1
    centred: bool = True

    def spoken(self) -> str:
        return self.text

    def height(self, kit: Kit, width: int) -> int:
        return len(kit.lines(self.text, width, self.scale)) * kit.font.line_height * self.scale

    def draw(self, screen: Surface, kit: Kit) -> None:
        top = self.rect.centery - self.height(kit, self.rect.width) // 2
        outline = INK[0] if self.scale > 1 else None
        for line in kit.lines(self.text, self.rect.width, self.scale):
            anchor = {"midtop": (self.rect.centerx, top)} if self.centred else {"topleft": (self.rect.x, top)}
            kit.write(screen, line, self.colour, self.scale, outline, **anchor)
            top += kit.font.line_height * self.scale


@dataclass(eq=False)
class Picture(Widget):
    surface: Surface

    def height(self, kit: Kit, width: int) -> int:
        return self.surface.height

    def draw(self, screen: Surface, kit: Kit) -> None:
        screen.blit(self.surface, self.surface.get_rect(center=self.rect.center))


class Row(Widget):
    """Widgets side by side, of one width unless `widths` fixes some of them (0 for a share of the rest)."""

    def __init__(self, *widgets: Widget, widths: tuple[int, ...] = ()) -> None:
        super().__init__()
        self._widgets, self._fixed = widgets, widths or (0,) * len(widgets)

    def height(self, kit: Kit, width: int) -> int:
        return max(widget.height(kit, share) for widget, share in self._shares(width))

    def place(self, rect: Rect) -> None:
        self.rect, left = rect, rect.left
        for widget, share in self._shares(rect.width):
            widget.place(Rect(left, rect.top, share, rect.height))
            left += share + GAP

    def draw(self, screen: Surface, kit: Kit) -> None:
        for widget in self._widgets:
            widget.draw(screen, kit)

    def leaves(self) -> Iterator[Widget]:
        for widget in self._widgets:
            yield from widget.leaves()

    def _shares(self, width: int) -> list[tuple[Widget, int]]:
        spare = width - sum(self._fixed) - GAP * (len(self._widgets) - 1)
        share = spare // max(1, self._fixed.count(0))
        return [(widget, fixed or share) for widget, fixed in zip(self._widgets, self._fixed, strict=True)]


def stack(kit: Kit, widgets: Iterable[Widget], left: int, top: int, width: int) -> int:
    """Place widgets down a column, and return its height."""
    y = top
    for widget in widgets:
        widget.place(Rect(left, y, width, widget.height(kit, width)))
        y = widget.rect.bottom + GAP
    return max(0, y - top - GAP)
