"""The line of walkers: a leader, and the others on the trail it left."""

from collections.abc import Callable, Sequence

from game.campaign.progress import Facing
from game.core.geometry import Point
from game.scenes.rpg.sim.actor import HEADINGS, Actor, travel

SPACING = 0.8
_TRAILS_TRIED = 6


class Party:
    def __init__(self, characters: Sequence[str], trail: Sequence[Point], facing: Facing) -> None:
        """`trail` runs back from the leader. Those for whom it is too short stand at its end."""
        self._trail = list(trail)
        self._stand(characters, facing)

    @property
    def leader(self) -> Actor:
        return self.actors[0]

    def line_up(self, characters: Sequence[str]) -> None:
        """Change who walks where, leaving the line where it stands."""
        if list(characters) != [actor.character for actor in self.actors]:
            self._stand(characters, self.leader.facing)

    def follow(self, passed: Sequence[Point]) -> None:
        """Move everyone for one tick, in which the leader went through these points."""
        if passed[-1] == self._trail[0]:
            for actor in self.actors:
                actor.go(actor.position)
            return
        self._trail[:0] = reversed(passed)
        for actor, place in zip(self.actors, self._places(len(self.actors)), strict=True):
            actor.go(place)

    def _stand(self, characters: Sequence[str], facing: Facing) -> None:
        places = self._places(len(characters))
        self.actors = [Actor(name, place, facing) for name, place in zip(characters, places, strict=True)]

    def _places(self, count: int) -> list[Point]:
        """Where `count` walkers stand. The trail is kept one place further, for whoever joins next."""
        places, behind = [self._trail[0]], self._trail[1:]
        for _ in range(count):
            places.append(travel(places[-1], behind, SPACING)[-1])
        del self._trail[len(self._trail) - len(behind) + 1 :]
        return places[:count]


def trail_behind(
    start: Point, facing: Facing, steps: int, can_go: Callable[[Point, Point], bool]
) -> list[Point]:
    """A trail for a party that has just arrived: straight back where there is room, and otherwise aside."""
    x, y = HEADINGS[facing]
    ways = ((-x, -y), (y, x), (-y, -x))
    trails = [[start]]
    for _ in range(steps):
        longer = [
            [*trail, there]
            for trail in trails
            for there in (Point(trail[-1].x + across, trail[-1].y + down) for across, down in ways)
            if all(there.distance_to(point) > SPACING for point in trail) and can_go(trail[-1], there)
        ]
        trails = longer[:_TRAILS_TRIED] or trails
    return trails[0]
