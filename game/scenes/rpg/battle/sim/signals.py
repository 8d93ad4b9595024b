"""What the enemies' signals foretell, found by playing the coming round on a copy of the fight.

In that round the party does nothing, nobody is lucky, and none of the party falls: a signal says whom a
move is meant for, which is what a player needs in order to save them.
"""

from copy import copy
from dataclasses import dataclass, replace
from itertools import takewhile

from game.core.rng import Rng
from game.scenes.rpg.battle.sim.events import Exploded, Hurt, Shifted
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim.catalogue import Move

SPARE_HEALTH = 10**9
MOST_TURNS = 40
"""Enemies that keep putting each other last could draw a round out for ever."""


@dataclass(frozen=True)
class Signal:
    move: Move
    harms: dict[Fighter, int]
    """Everyone that it will reach, and what it will take from each."""
    hastens: Fighter | None = None
    aimed: bool = True
    """A second move is aimed only after the first. Till then, any one of `harms` may get it."""


class Foresight:
    """As things stand when it is made."""

    def __init__(self, battle: Battle) -> None:
        first = _Rehearsal(battle, 0)
        picks = range(1, sum(each.standing for each in battle.party)) if first.aimed_anew else ()
        self._rounds = [first.signals, *(_Rehearsal(battle, pick).signals for pick in picks)]

    def signals(self, enemy: Fighter) -> list[Signal]:
        """Its moves in the coming round: more than one, if it is to have an extra turn."""
        return [_merged(*ways) for ways in zip(*(each[enemy] for each in self._rounds), strict=False)]

    def threat(self, fighter: Fighter) -> int:
        """The harm that is sure to come to one of the party."""
        return min(
            sum(signal.harms.get(fighter, 0) for signals in each.values() for signal in signals)
            for each in self._rounds
        )

    def hastened_by(self, enemy: Fighter) -> Fighter | None:
        return next((signal.hastens for signal in self._rounds[0][enemy] if signal.hastens), None)


def _merged(first: Signal, *others: Signal) -> Signal:
    harms = dict(first.harms)
    for other in others:
        harms |= {fighter: max(harm, harms.get(fighter, 0)) for fighter, harm in other.harms.items()}
    return replace(first, harms=harms, aimed=len(harms) == len(first.harms))


class _LoadedDice(Rng):
    def bits(self) -> int:
        return self.state


class _Rehearsal(Battle):
    """From the start of the present turn. Each aim that is yet to be drawn falls on the same `pick`."""

    def __init__(self, battle: Battle, pick: int) -> None:
        vars(self).update(vars(battle))
        self._real, self._rng = battle.fighters, _LoadedDice(pick)
        self.fighters = [_stand_in(fighter) for fighter in battle.fighters]
        self.party, self.enemies = self.fighters[: len(battle.party)], self.fighters[len(battle.party) :]
        self._order = self._order.among(self.fighters)
        self._unburst = [self.fighters[each.index] for each in self._unburst]
        self.signals: dict[Fighter, list[Signal]] = {fighter: [] for fighter in battle.fighters}
        self.aimed_anew = False
        if not self._decided():
            self._play_round()

    def _play_round(self) -> None:
        list(self._next_turn() if self.phase in ("opening", "upkeep") else self._open_turn())
        waiting, moved = list(self.enemies), []
        for _ in range(MOST_TURNS):
            actor = self.actor
            if self.phase == "windup" and self._under_way:
                self.aimed_anew |= actor in moved
                self._note(actor, *self._under_way)
            moved.append(actor)
            self._end_turn()
            waiting = [each for each in waiting if each.standing and (each is not actor or self._order.extra)]
            if self._decided() or not (waiting or self._order.granted):
                return
            list(self._next_turn())

    def _note(self, actor: Fighter, move: Move, targets: list[Fighter]) -> None:
        real, events = self._real, list(self._land(move, targets))
        harms, hastens = {real[target.index]: 0 for target in targets}, None
        for event in takewhile(lambda event: not isinstance(event, Exploded), events):
            if isinstance(event, Hurt) and real[event.target] in harms:
                harms[real[event.target]] += event.amount
            elif isinstance(event, Shifted) and event.shift == "sooner":
                hastens = real[event.target]
        self.signals[real[actor.index]].append(Signal(move, harms, hastens))


def _stand_in(fighter: Fighter) -> Fighter:
    double = copy(fighter)
    double.stats, double.statuses = fighter.stats._replace(luck=0), dict(fighter.statuses)
    double.hp += SPARE_HEALTH * (fighter.friendly and fighter.standing)
    return double
