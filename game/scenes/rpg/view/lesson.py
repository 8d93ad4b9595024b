"""Teaches the two taps that the map is played with, to someone who has yet to make them."""

from pygame import Rect

from game.core.geometry import Point
from game.scenes.rpg.sim.resident import Resident
from game.scenes.rpg.sim.world import World
from game.scenes.rpg.view.scenery import Scenery

NEWCOMER_SECONDS = 60
STRIDE = 2.2
_AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7))


class Lesson:
    def __init__(self, world: World) -> None:
        self._world = world
        self._walked = self._talked = world.progress.tally.seconds > NEWCOMER_SECONDS

    def tick(self) -> None:
        performance = self._world.performance
        if performance and performance.resident.npc.trigger != "enter":
            self._walked = self._talked = True
        elif not performance and self._world.site.leader.moving:
            self._walked = True

    def shown(self, scenery: Scenery, goal: Resident | None, room: Rect) -> tuple[str, Point] | None:
        """A string's key, and the place on the screen to tap."""
        site = scenery.site
        if not self._walked:
            here = site.leader.position
            spots = [Point(here.x + STRIDE * across, here.y + STRIDE * down) for across, down in _AROUND]
            spots = [
                spot
                for spot in spots
                if site.terrain.fits(spot) and room.collidepoint(scenery.to_screen(spot))
            ]
            toward = goal.position if goal else here
            return (
                ("rpg.learn_walk", scenery.to_screen(min(spots, key=toward.distance_to))) if spots else None
            )
        if (
            not self._talked
            and goal
            and site.walker.idle
            and room.collidepoint(at := scenery.to_screen(goal.position))
        ):
            return "rpg.learn_talk" if goal.npc.turns else "rpg.learn_use", at
        return None
