"""A word or a number that rises from where something happened, and is gone."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.core.easing import ease_out
from game.formats.theme import Ink
from game.ui.interface import Interface
from game.ui.skin import OUTLINE


@dataclass(eq=False)
class FloatingLabel:
    """Its owner keeps its `age`, in the same unit as its `life`, and says where it starts."""

    picture: Surface
    life: float
    rise: float
    age: float = 0.0

    @property
    def done(self) -> bool:
        return self.age >= self.life

    def draw(self, screen: Surface, ui: Interface, start: Rect) -> None:
        """It leaps, then drifts, and stays on the screen."""
        share = self.age / self.life
        risen = 0 if ui.reduced_motion else self.rise * (2 * ease_out(4 * share) + ease_out(share)) / 3
        screen.blit(self.picture, start.move(0, -risen).clamp(screen.get_rect()))


def words(ui: Interface, text: str, colour: Ink, scale: int = 1) -> Surface:
    """Outlined, to be read over anything."""
    return ui.font.render(text, colour, scale, OUTLINE)
