"""The line of walkers: a leader, and the others on the trail it left."""

from collections.abc import Sequence

from game.campaign.progress import Facing
from game.core.geometry import Point
from game.scenes.rpg.sim.actor import Actor, travel

SPACING = 0.8


class Party:
    def __init__(self, characters: Sequence[str], position: Point, facing: Facing) -> None:
        self.actors = [Actor(character, position, facing) for character in characters]
        self._trail = [position]
        """Newest first."""

    @property
    def leader(self) -> Actor:
        return self.actors[0]

    def line_up(self, characters: Sequence[str]) -> None:
        """Change who walks where, leaving the line where it stands."""
        if list(characters) == [actor.character for actor in self.actors]:
            return
        places = self._places(len(characters))
        self.actors = [Actor(*pair, self.leader.facing) for pair in zip(characters, places, strict=True)]

    def follow(self, passed: Sequence[Point]) -> None:
        """Move everyone for one tick, in which the leader went through these points."""
        if passed[-1] == self._trail[0]:
            for actor in self.actors:
                actor.go(actor.position)
            return
        self._trail[:0] = reversed(passed)
        # The place past the last follower is kept for whoever joins next.
        for actor, place in zip(self.actors, self._places(len(self.actors) + 1), strict=False):
            actor.go(place)

    def _places(self, count: int) -> list[Point]:
        """Where `count` walkers stand. The trail behind the last is forgotten."""
        places, behind = [self._trail[0]], self._trail[1:]
        for _ in range(count - 1):
            places.append(travel(places[-1], behind, SPACING)[-1])
        del self._trail[len(self._trail) - len(behind) + 1 :]
        return places
