"""Rows that only show something: a member's profile, and a line of icons and amounts."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from pygame import Rect, Surface

from game.campaign.progress import Member
from game.content.library import Library
from game.content.names import named
from game.core.palette import LEAF, RED, WATER, Ramp
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.wording import badge
from game.ui.interface import Interface
from game.ui.skin import ACCENT, FAINT, TEXT
from game.ui.widgets import GAP, Widget

FACE = 72
BAR = 10
FIGURES_WIDTH, LEAST_GAUGE = 72, 40


def health_ramp(fraction: float) -> Ramp:
    return LEAF if fraction > 0.3 else RED


@dataclass(eq=False)
class Amounts(Widget):
    """Icons, each followed by its text, centred on as many lines as they need."""

    pairs: Sequence[tuple[Surface, str]]

    def spoken(self) -> str:
        return ", ".join(text for _, text in self.pairs)

    def height(self, ui: Interface, width: int) -> int:
        return len(self._lines(ui, width)) * self._line_height(ui)

    def widths(self, ui: Interface) -> tuple[int, int]:
        spans = [_span(ui, pair) for pair in self.pairs]
        return max(spans) - 2 * GAP, sum(spans) - 2 * GAP

    def draw(self, screen: Surface, ui: Interface) -> None:
        lines = self._lines(ui, self.rect.width)
        y = self.rect.centery - (len(lines) - 1) * self._line_height(ui) // 2
        for line in lines:
            x = self.rect.centerx - sum(_span(ui, pair) for pair in line) // 2 + GAP
            for icon, text in line:
                screen.blit(icon, icon.get_rect(midleft=(x, y)))
                ui.write(screen, text, ACCENT, midleft=(x + icon.width + 4, y))
                x += _span(ui, (icon, text))
            y += self._line_height(ui)

    def _line_height(self, ui: Interface) -> int:
        return max(ui.font.line_height, *(icon.height for icon, _ in self.pairs))

    def _lines(self, ui: Interface, width: int) -> list[list[tuple[Surface, str]]]:
        lines = [[self.pairs[0]]]
        for pair in self.pairs[1:]:
            if sum(_span(ui, each) for each in (*lines[-1], pair)) - 2 * GAP > width:
                lines.append([])
            lines[-1].append(pair)
        return lines


def _span(ui: Interface, pair: tuple[Surface, str]) -> int:
    return pair[0].width + 4 + ui.font.width(pair[1]) + 2 * GAP


class MemberCard(Widget):
    """Face, level, gauges and stats."""

    def __init__(self, library: Library, catalogue: Catalogue, member: Member) -> None:
        super().__init__()
        face = library.cast.face(member.id, scale=0.5) if library.character(member.id).face else None
        self._face = face if face and face.height <= FACE else badge(library, member.id)
        stats, cost = members.stats(catalogue, member), members.next_cost(catalogue, member)
        hp, mp = max(1, stats.hp - member.hurt), max(0, stats.mp - member.spent)
        self._name = named(library, "name", member.id)
        self._gauges = (
            (library.text("stat.hp"), hp, stats.hp, health_ramp(hp / stats.hp)),
            (library.text("stat.mp"), mp, stats.mp, library.theme.glow),
            (library.text("party.level", level=member.level), member.exp, cost or 0, WATER),
        )
        self._stats = [(library.text(f"stat.{name}"), value) for name, value in stats._asdict().items()][2:]

    def spoken(self) -> str:
        gauges = (f"{label}, {value} / {most}" for label, value, most, _ in self._gauges)
        return ", ".join((self._name, *gauges, *(f"{label} {value}" for label, value in self._stats)))

    def height(self, ui: Interface, width: int) -> int:
        stats = 2 * ui.font.line_height * ceil(len(self._stats) / self._columns(ui, width))
        return self._head(ui) + 2 * GAP + stats

    def _head(self, ui: Interface) -> int:
        """Beside the face, a line and a gauge's worth for each of the three."""
        return max(FACE, len(self._gauges) * (ui.font.line_height + 6) - 6)

    def draw(self, screen: Surface, ui: Interface) -> None:
        frame = Rect(self.rect.topleft, (FACE + GAP, self._head(ui) + 4))
        ui.skin.box(screen, "well", frame)
        screen.blit(self._face, self._face.get_rect(midbottom=(frame.centerx, frame.bottom - 2)))
        left, right = frame.right + GAP, self.rect.right
        names = max(FIGURES_WIDTH, *(ui.font.width(gauge[0]) + GAP for gauge in self._gauges))
        for row, (label, value, most, ramp) in enumerate(self._gauges):
            y = frame.top + ui.font.line_height // 2 + 2 + row * (ui.font.line_height + 6)
            gauge = Rect(left + names, y - BAR // 2, right - left - names - FIGURES_WIDTH * ui.text_size, BAR)
            if gauge.width < LEAST_GAUGE:  # It becomes a line under the words.
                gauge, y = Rect(left, y + ui.font.line_height // 2 - 5, right - left, BAR - 2), y - 3
            ui.skin.bar(screen, gauge, value / most if most else 1, ramp[2], ramp[1])
            ui.write(screen, label, FAINT, midleft=(left, y))
            ui.write(screen, f"{value}/{most}" if most else "", midright=(right, y))
        columns = self._columns(ui, self.rect.width)
        for index, (label, value) in enumerate(self._stats):
            row, column = divmod(index, columns)
            x = self.rect.left + self.rect.width * (2 * column + 1) // (2 * columns)
            top = frame.bottom + GAP + 2 * row * ui.font.line_height
            below = ui.write(screen, label, FAINT, midtop=(x, top)).bottom
            ui.write(screen, str(value), TEXT, midtop=(x, below))

    def _columns(self, ui: Interface, width: int) -> int:
        most = max(1, width // (max(ui.font.width(label) for label, _ in self._stats) + 4))
        return ceil(len(self._stats) / ceil(len(self._stats) / most))
