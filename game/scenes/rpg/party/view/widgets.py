"""Rows that only show something: a member's profile, and a line of icons and amounts."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.campaign.progress import Member
from game.content.library import Library
from game.core.palette import LAMP, LEAF, RED, WATER, Ramp
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.wording import badge, named
from game.ui.kit import Kit
from game.ui.skin import ACCENT, FAINT, TEXT
from game.ui.widgets import GAP, Widget

FACE = 72
BAR = 10


def health_ramp(fraction: float) -> Ramp:
    return LEAF if fraction > 0.3 else RED


@dataclass(eq=False)
class Amounts(Widget):
    """Icons, each followed by its text, centred on one line."""

    pairs: Sequence[tuple[Surface, str]]

    def spoken(self) -> str:
        return ", ".join(text for _, text in self.pairs)

    def height(self, kit: Kit, width: int) -> int:
        return max(icon.height for icon, _ in self.pairs)

    def draw(self, screen: Surface, kit: Kit) -> None:
        widths = [icon.width + 4 + kit.font.width(text) + 2 * GAP for icon, text in self.pairs]
        x, y = self.rect.centerx - sum(widths) // 2 + GAP, self.rect.centery
        for (icon, text), width in zip(self.pairs, widths, strict=True):
            screen.blit(icon, icon.get_rect(midleft=(x, y)))
            kit.write(screen, text, ACCENT, midleft=(x + icon.width + 4, y))
            x += width


class MemberCard(Widget):
    """Face, level, gauges and stats."""

    def __init__(self, library: Library, catalogue: Catalogue, member: Member) -> None:
        super().__init__()
        face = library.face(member.id, scale=0.5) if library.character(member.id).face else None
        self._face = face if face and face.height <= FACE else badge(library, member.id)
        stats, cost = members.stats(catalogue, member), members.next_cost(catalogue, member)
        hp, mp = max(1, stats.hp - member.hurt), max(0, stats.mp - member.spent)
        self._name = named(library, "name", member.id)
        self._gauges = (
            (library.text("stat.hp"), hp, stats.hp, health_ramp(hp / stats.hp)),
            (library.text("stat.mp"), mp, stats.mp, LAMP),
            (library.text("party.level", level=member.level), member.exp, cost or 0, WATER),
        )
        self._stats = [(library.text(f"stat.{name}"), value) for name, value in stats._asdict().items()][2:]

    def spoken(self) -> str:
        gauges = (f"{label}, {value} / {most}" for label, value, most, _ in self._gauges)
        return ", ".join((self._name, *gauges, *(f"{label} {value}" for label, value in self._stats)))

    def height(self, kit: Kit, width: int) -> int:
        return FACE + 2 * GAP + 2 * kit.font.line_height

    def draw(self, screen: Surface, kit: Kit) -> None:
        frame = Rect(self.rect.topleft, (FACE + GAP, FACE + 4))
        kit.skin.box(screen, "well", frame)
        screen.blit(self._face, self._face.get_rect(midbottom=(frame.centerx, frame.bottom - 2)))
        left, right = frame.right + GAP, self.rect.right
        for row, (label, value, most, ramp) in enumerate(self._gauges):
            y = frame.top + 12 + row * 26
            kit.write(screen, label, FAINT, midleft=(left, y))
            kit.write(screen, f"{value}/{most}" if most else "", midright=(right, y))
            gauge = Rect(left + 72, y - BAR // 2, right - left - 144, BAR)
            kit.skin.bar(screen, gauge, value / most if most else 1, ramp[2], ramp[1])
        column = self.rect.width // len(self._stats)
        for index, (label, value) in enumerate(self._stats):
            x = self.rect.left + column * index + column // 2
            below = kit.write(
                screen, kit.shorten(label, column), FAINT, midtop=(x, frame.bottom + GAP)
            ).bottom
            kit.write(screen, str(value), TEXT, midtop=(x, below))
