"""A pad's four directions reach every control of every menu."""

import pytest

from game.ui.controls import Controls
from game.ui.keys import DIRECTIONS
from game.ui.widgets import Slider
from tests.screens.every_screen import SCREENS

EVERYDAY_SCREENS = ("title", "party", "chart")


def unreached(menu):
    reached, edge = set(), [menu._first_choice()]
    while edge:
        menu.focus = control = edge.pop()
        if control and control not in reached:
            reached.add(control)
            edge += map(menu.neighbour, ("up", "down") if isinstance(control, Slider) else DIRECTIONS)
    return [control.label for control in menu.controls if control not in reached]


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[] if name in EVERYDAY_SCREENS else pytest.mark.soak) for name in SCREENS],
)
def test_directions_reach_every_control(name, monkeypatch):
    player, menus, targets = SCREENS[name](), set(), Controls.targets
    monkeypatch.setattr(Controls, "targets", lambda self: menus.add(self) or targets(self))
    for size in ((390, 844), (844, 390)):
        player.host.resize(size)
        player.frame()
        player.targets()
        assert [label for menu in menus if menu._menu for label in unreached(menu)] == []
