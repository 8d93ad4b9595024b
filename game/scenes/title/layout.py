"""Where the logo, the menu and the boat go on the title screen."""

from typing import NamedTuple

from pygame import Rect

from game.ui.widgets import GAP

MENU_WIDTH = 320
LOW_WINDOW = 560
"""Under this height the menu goes beside the logo instead of below it, where there is the width."""
LEAST_BESIDE, NARROWEST_MENU = 172, 280
BOAT_ROOM = 150


class Layout(NamedTuple):
    menu: Rect
    room: Rect
    """What the menu leaves for the logo, and under that the boat."""
    beside: bool

    def logo_top(self, height: int) -> int:
        spare = max(0, self.room.height - height)
        return self.room.top + (
            max(0, spare - BOAT_ROOM) // 3 if self.beside else min(spare, (self.room.top + spare) // 7)
        )

    def boat(self, logo_bottom: int) -> tuple[int, int]:
        return self.room.centerx, (logo_bottom + self.room.bottom) // 2 + (4 if self.beside else 5) * GAP


def menu_width(safe: Rect) -> int:
    return min(MENU_WIDTH, safe.width - LEAST_BESIDE * _beside(safe))


def _beside(safe: Rect) -> bool:
    return safe.height < LOW_WINDOW and safe.width >= max(safe.height, NARROWEST_MENU + LEAST_BESIDE)


def arrange(safe: Rect, menu_height: int) -> Layout:
    menu = Rect(0, 0, menu_width(safe), menu_height)
    if _beside(safe):
        menu.midright = (safe.right - (safe.width - menu.width - LEAST_BESIDE) // 12, safe.centery)
        return Layout(menu, Rect(safe.topleft, (menu.left - safe.left, safe.height)), beside=True)
    menu.midbottom = (safe.centerx, safe.bottom - safe.height // 24)
    return Layout(menu, Rect(safe.topleft, (safe.width, menu.top - safe.top)), beside=False)
