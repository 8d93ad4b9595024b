"""Rows of small pictures: a run's nights, and its charms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import Surface

from game.content.library import Library
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.ui.interface import Interface
from game.ui.widgets import Widget

SPACING = 2


@dataclass(eq=False)
class IconRow(Widget):
    """Centred, and wrapped like words."""

    icons: Sequence[Surface]
    said: str = ""

    def spoken(self) -> str:
        return self.said

    def height(self, ui: Interface, width: int) -> int:
        return sum(line[0].height + SPACING for line in self._lines(width))

    def draw(self, screen: Surface, ui: Interface) -> None:
        top = self.rect.top
        for line in self._lines(self.rect.width):
            step = line[0].width + SPACING
            left = self.rect.centerx - step * len(line) // 2
            screen.fblits([(icon, (left + step * index, top)) for index, icon in enumerate(line)])
            top += line[0].height + SPACING

    def _lines(self, width: int) -> list[Sequence[Surface]]:
        abreast = max(1, width // (self.icons[0].width + SPACING)) if self.icons else 1
        return [self.icons[start : start + abreast] for start in range(0, len(self.icons), abreast)]


def nights_row(library: Library, rules: RunRules, held: int) -> IconRow:
    """A lantern for each night, lit if it was held."""
    frames = ("night_lit" if night < held else "night_unlit" for night in range(len(rules.nights)))
    return IconRow([library.pictures.icon(frame) for frame in frames])


def charms_row(library: Library, rules: RunRules, run: Run) -> IconRow:
    known = replace(run, charms=tuple(name for name in run.charms if name in rules.charms))
    modifiers = [charm.modifier for charm in known.held(rules)]
    names = library.joined("\n", (library.text(modifier.label) for modifier in modifiers))
    return IconRow([library.pictures.icon(modifier.icon) for modifier in modifiers], names)
