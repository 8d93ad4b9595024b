"""The button that the field's panels share."""

from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.scenes.rts.sim.kinds import Role
from game.ui.interface import Interface
from game.ui.widgets import LIP, Button


@dataclass(eq=False)
class Bare(Button):
    """A button whose face its owner draws."""

    role: Role | None = field(default=None, kw_only=True)

    def draw(self, screen: Surface, ui: Interface) -> None:
        style = self.style if self.enabled else "off"
        ui.skin.box(screen, f"{style}_down" if self.pressed and self.enabled else style, self.rect)

    @property
    def face(self) -> Rect:
        return Rect(
            self.rect.x, self.rect.y + LIP // 2 * self.pressed, self.rect.width, self.rect.height - LIP
        )
