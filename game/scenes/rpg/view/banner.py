"""The name of a place, unrolled along the foot of the screen, where it hides nothing that is ahead."""

from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.palette import INK, LAMP
from game.scenes.rpg.sim.actor import TICK_RATE
from game.ui.kit import Kit
from game.ui.widgets import GAP

SECONDS, UNROLL_SECONDS = 2.8, 0.4


class Banner:
    def __init__(self, kit: Kit, title: str) -> None:
        self._kit, self._title, self._age = kit, title, 0.0

    def tick(self, shown: bool) -> None:
        """It waits out a scene that plays on arrival. Once seen, it does not come back from being hidden."""
        if shown:
            self._age += 1 / TICK_RATE
        elif self._age:
            self._age = SECONDS

    def draw(self, screen: Surface, row: Rect, blend: float) -> None:
        age = self._age + blend / TICK_RATE
        if not self._title or age >= SECONDS:
            return
        kit, room = self._kit, row.width - 4 * GAP
        scale = 2 if kit.shorten(self._title, room, 2) == self._title else 1
        words = kit.font.render(kit.shorten(self._title, room), LAMP[3], scale, INK[0])
        ribbon = words.get_rect(center=row.center).inflate(4 * GAP, GAP)
        unrolled = 1 if kit.reduced_motion else ease_out(min(age, SECONDS - age) / UNROLL_SECONDS)
        screen.set_clip(ribbon.inflate(-ribbon.width * (1 - unrolled), 0))
        kit.skin.box(screen, "plate", ribbon)
        screen.blit(words, words.get_rect(center=(row.centerx, row.centery - 2)))
        screen.set_clip(None)
