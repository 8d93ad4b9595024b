"""Teaches the two taps that the map is played with, at the start of a new story."""

from math import sin

from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import Point
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.view import RpgView
from game.ui.hint import Hint
from game.ui.interface import Interface
from game.ui.skin import ACCENT
from game.ui.viewport import TARGET
from game.ui.widgets import GAP

TILES_AWAY = 1.6
FINGERTIP = 10
_AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7))


class Tutorial:
    def __init__(self, library: Library, ui: Interface, sim: RpgSimulation, wanted: bool) -> None:
        self._ui, self._sim, self._hand = ui, sim, library.pictures.icon("mark_hand")
        self._walked = self._talked = not wanted

    def tick(self) -> None:
        runner = self._sim.runner
        if runner and runner.live_npc.npc.trigger != "enter":
            self._walked = self._talked = True
        elif not runner and self._sim.loaded_map.leader.moving:
            self._walked = True

    def draw(self, screen: Surface, view: RpgView, goal: LiveNpc | None, room: Rect, seconds: float) -> None:
        if not self._walked:
            key, at = "rpg.learn_walk", _open_ground(view, goal, room)
        elif not self._talked and goal and view.loaded_map.walker.idle:
            key, at = (
                "rpg.learn_talk" if goal.npc.turns else "rpg.learn_use",
                view.to_screen(goal.position),
            )
        else:
            return
        if at and room.collidepoint(at):
            draw_hand(screen, self._hand, at, seconds)
            self._draw_caption(
                screen, self._ui.text(key), at, view.to_screen(view.loaded_map.leader.position), room
            )

    def _draw_caption(self, screen: Surface, text: str, at: Point, leader: Point, room: Rect) -> None:
        """Under the hand, or beside it if the leader is there."""
        hint = Hint(text, ACCENT, margin=GAP // 2)
        plate = hint.plate(self._ui, room.width)
        plate.midtop = (round(at.x), round(at.y) + self._hand.height + 2 * GAP)
        if plate.clamp(room).inflate(2 * TARGET, 2 * TARGET).collidepoint(leader):
            side = -1 if at.x > room.centerx else 1
            plate.center = (round(at.x) + side * (plate.width // 2 + self._hand.width), round(at.y))
        hint.draw(screen, self._ui, plate.clamp(room))


def draw_hand(screen: Surface, hand: Surface, at: Point, seconds: float) -> None:
    """Tapping on a place."""
    lift = round(2 + 2 * sin(seconds * 6)) * 2
    screen.blit(hand, (at.x - FINGERTIP + lift // 2, at.y + lift))


def _open_ground(view: RpgView, goal: LiveNpc | None, room: Rect) -> Point | None:
    """On the screen, a few steps toward the goal."""
    loaded_map = view.loaded_map
    here = loaded_map.leader.position
    spots = (Point(here.x + TILES_AWAY * across, here.y + TILES_AWAY * down) for across, down in _AROUND)
    clear = [
        spot for spot in spots if loaded_map.terrain.fits(spot) and room.collidepoint(view.to_screen(spot))
    ]
    return view.to_screen(min(clear, key=(goal.position if goal else here).distance_to)) if clear else None
