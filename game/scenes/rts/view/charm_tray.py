"""A row of the charms that change this field. Each lights up as it acts, and is named the first time."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import LAMP
from game.scenes.rts.request import Modifier
from game.scenes.rts.sim.events import Event, ForceUsed, Reacted
from game.scenes.rts.sim.kinds import LIGHT
from game.scenes.rts.view.layout import TRAY_HEIGHT
from game.scenes.rts.view.notices import Notices
from game.ui.interface import Interface

PULSE_SECONDS, HOP, STEP = 0.7, 5, 38


class CharmTray:
    def __init__(self, ui: Interface, library: Library, charms: Sequence[Modifier], notices: Notices) -> None:
        self._ui, self._notices, self.charms = ui, notices, [charm for charm in charms if charm.label]
        self._icons = [library.pictures.icon(charm.icon) for charm in self.charms]
        self.glows = [0.0 if charm.signs else 1.0 for charm in self.charms]
        """From 1, as each acts, to 0. One that is always at work glows as the field opens."""
        self.slots: list[Rect] = []
        self._named: set[str] = set()

    def place(self, area: Rect) -> None:
        """They close up when there are too many for its rows."""
        rows, count = max(1, area.height // TRAY_HEIGHT), len(self.charms)
        across = max(1, area.width // STEP, -(-count // rows))
        step, last_row = min(STEP, area.width // across), (count - 1) // across
        self.slots = [
            Rect(
                area.left + n % across * step,
                area.bottom - (last_row - n // across + 1) * TRAY_HEIGHT,
                TRAY_HEIGHT,
                TRAY_HEIGHT,
            )
            for n in range(count)
        ]

    def show_events(self, events: Sequence[Event]) -> None:
        acted = {event.name for event in events if isinstance(event, Reacted)}
        acted |= {
            event.source for event in events if isinstance(event, ForceUsed) and event.push.team == LIGHT
        }
        for index, charm in enumerate(self.charms):
            if not acted.isdisjoint(charm.signs):
                self.glows[index] = 1.0
                if charm.label not in self._named and self._notices.mention(charm.label, self._icons[index]):
                    self._named.add(charm.label)

    def draw(self, screen: Surface, elapsed: float) -> None:
        for index, (icon, slot) in enumerate(zip(self._icons, self.slots, strict=True)):
            glow = self.glows[index] = max(0.0, self.glows[index] - elapsed / PULSE_SECONDS)
            slot = slot.move(0, 0 if self._ui.reduced_motion else -round(HOP * 4 * glow * (1 - glow)))
            if glow:
                pygame.draw.circle(screen, LAMP[3], slot.center, icon.width / 2 + 4 * glow)
            screen.blit(icon, icon.get_rect(center=slot.center))
