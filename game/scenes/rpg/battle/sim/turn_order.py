"""Whose turn it is. Turns go round fastest first, until a move shifts someone."""

from collections.abc import Sequence
from copy import copy

from game.scenes.rpg.battle.sim.fighter import Fighter


class TurnOrder:
    def __init__(self, fighters: Sequence[Fighter]) -> None:
        self._ring = sorted(fighters, key=lambda fighter: -fighter.stats.agility)
        self.place = 0
        self.extra: Fighter | None = None
        """Whoever is taking an extra turn now."""
        self.granted: Fighter | None = None

    @property
    def actor(self) -> Fighter:
        return self.extra or self._ring[self.place]

    def among(self, stand_ins: Sequence[Fighter]) -> "TurnOrder":
        """The same order, of other fighters with the same indices."""
        order = copy(self)
        order._ring = [stand_ins[fighter.index] for fighter in self._ring]
        order.extra = self.extra and stand_ins[self.extra.index]
        order.granted = self.granted and stand_ins[self.granted.index]
        return order

    def upcoming(self) -> list[Fighter]:
        """One round of turns from the present one, with any extra turn that has been granted."""
        first, *rest = self._ring[self.place :] + self._ring[: self.place]
        turns = [self.extra, *rest, first] if self.extra else [first, self.granted, *rest]
        return [fighter for fighter in turns if fighter and fighter.standing]

    def advance(self) -> None:
        """Someone must still be standing."""
        self.extra, self.granted = self.granted if self.granted and self.granted.standing else None, None
        while not self.extra:
            self.place = (self.place + 1) % len(self._ring)
            if self.actor.standing:
                return

    def grant_extra(self, fighter: Fighter) -> bool:
        """An extra turn cannot grant another, or two fighters could pass the turn between them for ever."""
        self.granted = None if self.extra else fighter
        return self.granted is not None

    def put_last(self, fighter: Fighter) -> None:
        """To the end of the round that starts with the present turn."""
        first = self._ring[self.place]
        if fighter is not first:
            self._ring.remove(fighter)
            self._ring.insert(self._ring.index(first), fighter)
            self.place = self._ring.index(first)
