"""A boon's icon and name rise from the place where it acts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.content.library import Library
from game.core.easing import ease_out
from game.core.geometry import Point
from game.core.palette import INK, LAMP
from game.scenes.rts.request import Modifier
from game.scenes.rts.sim.events import Event, ForceUsed, Reacted
from game.scenes.rts.sim.kinds import LIGHT
from game.ui.interface import Interface

SECONDS, REST_SECONDS = 1.8, 2.2
"""For which a sign shows, and then stays away."""
COUNT_SECONDS = 0.25
"""Between changes of a sign's count, each of which is new text to paint."""
MOST_AT_ONCE = 3
HEIGHT, RISE = 44, 26


@dataclass
class _Sign:
    at: Point
    age: float = 0.0
    count: int = 1
    text: str = ""
    width: int = 0
    worded_at: float = -COUNT_SECONDS


class BoonSigns:
    def __init__(self, ui: Interface, library: Library, boons: Sequence[Modifier], home: Point) -> None:
        self._ui, self._boons = ui, [boon for boon in boons if boon.label]
        self._icons = [library.pictures.icon(boon.icon) for boon in self._boons]
        self._by_source: dict[str, list[int]] = {}
        for index, boon in enumerate(self._boons):
            for source in boon.signs:
                self._by_source.setdefault(source, []).append(index)
        self._signs = {index: _Sign(home) for index, boon in enumerate(self._boons) if not boon.signs}
        """By boon. Those past the first few wait their turn."""
        self.shown: set[str] = set()
        """The labels that have been on screen."""

    def show_events(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Reacted):
                self._note(event.name, event.at, 1)
            elif isinstance(event, ForceUsed) and event.push.team == LIGHT:
                self._note(event.source, event.at, 0)

    def draw(
        self,
        screen: Surface,
        to_screen: Callable[[Point], Point],
        room: Rect,
        plates: Sequence[Rect],
        elapsed: float,
    ) -> None:
        """Within `room`, and clear of the `plates` that lie over it."""
        taken = list(plates)
        for index, sign in list(self._signs.items()):
            if sign.age < SECONDS:
                if len(taken) == len(plates) + MOST_AT_ONCE:
                    continue
                taken.append(self._draw_sign(screen, index, to_screen(sign.at), room, taken))
            sign.age += elapsed
            if sign.age > SECONDS + REST_SECONDS:
                del self._signs[index]

    def _note(self, source: str, at: Point, count: int) -> None:
        for index in self._by_source.get(source, ()):
            if sign := self._signs.get(index):
                sign.count += count
            else:
                self._signs[index] = _Sign(at)

    def _draw_sign(self, screen: Surface, index: int, at: Point, room: Rect, taken: list[Rect]) -> Rect:
        ui, icon, sign = self._ui, self._icons[index], self._signs[index]
        if sign.age >= sign.worded_at + COUNT_SECONDS:
            self.shown.add(label := self._boons[index].label)
            name, sign.worded_at = ui.text(label), sign.age
            sign.text = ui.text("field.boon.times", name=name, count=sign.count) if sign.count > 1 else name
            sign.width = icon.width + ui.font.width(sign.text) + 4
        rise = 0 if ui.reduced_motion else RISE * ease_out(sign.age / SECONDS)
        rect = Rect(0, 0, sign.width, icon.height)
        rect.center = (round(at.x), round(at.y - HEIGHT - rise))
        rect.clamp_ip(room)
        step = rect.height if rect.centery < room.centery else -rect.height
        while rect.collidelist(taken) >= 0:
            rect.y += step
        screen.blit(icon, rect)
        ui.write(screen, sign.text, LAMP[3], 1, INK[0], midright=rect.midright)
        return rect
