"""Whose turn it is. Turns go round fastest first, until a move shifts someone."""

from collections.abc import Sequence

from game.scenes.rpg.battle.sim.fighter import Fighter


class TurnOrder:
    def __init__(self, fighters: Sequence[Fighter]) -> None:
        self._ring = sorted(fighters, key=lambda fighter: -fighter.stats.agility)
        self.place = 0
        self.extra: Fighter | None = None
        """Whoever is taking an extra turn now."""
        self._granted: Fighter | None = None

    @property
    def actor(self) -> Fighter:
        return self.extra or self._ring[self.place]

    def upcoming(self) -> list[Fighter]:
        """One round of turns from the present one, with any extra turn that has been granted."""
        first, *rest = self._ring[self.place :] + self._ring[: self.place]
        turns = [self.extra, *rest, first] if self.extra else [first, self._granted, *rest]
        return [fighter for fighter in turns if fighter and fighter.standing]

    def advance(self) -> None:
        """Someone must still be standing."""
        self.extra, self._granted = self._granted if self._granted and self._granted.standing else None, None
        while not self.extra:
            self.place = (self.place + 1) % len(self._ring)
            if self.actor.standing:
                return

    def grant_extra(self, fighter: Fighter) -> bool:
        """An extra turn cannot grant another, or two fighters could pass the turn between them for ever."""
        self._granted = None if self.extra else fighter
        return self._granted is not None

    def put_last(self, fighter: Fighter) -> None:
        """To the end of the round that starts with the present turn."""
        first = self._ring[self.place]
        if fighter is not first:
            self._ring.remove(fighter)
            self._ring.insert(self._ring.index(first), fighter)
            self.place = self._ring.index(first)
