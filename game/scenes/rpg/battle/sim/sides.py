"""The two sides of a fight as they stand: whom a move can reach, and what the enemies' signals foretell."""

from dataclasses import replace

from game.scenes.rpg.battle.sim import moves
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.turn_order import TurnOrder
from game.scenes.rpg.party.sim.catalogue import Move


class Sides:
    """Nothing here changes the fight, so the screen and the bots may ask freely."""

    party: list[Fighter]
    enemies: list[Fighter]
    fighters: list[Fighter]
    assist: bool
    _order: TurnOrder

    @property
    def actor(self) -> Fighter:
        return self._order.actor

    def upcoming(self) -> list[Fighter]:
        """One round of turns, starting with the present one."""
        return self._order.upcoming()

    def candidates(self, actor: Fighter, move: Move) -> list[Fighter]:
        """Everyone that a move could reach."""
        if move.aim == "self":
            return [actor]
        side = self.party if actor.friendly != move.hostile else self.enemies
        reach = [fighter for fighter in side if fighter.standing != (move.aim == "fallen")]
        only_others = move.shift or (move.status == "shield" and move.picks_target)
        return [fighter for fighter in reach if fighter is not actor] if only_others else reach

    def victims(self, enemy: Fighter, move: Move | None = None) -> list[Fighter]:
        """Whom an enemy's move, by default its next, will reach as things stand."""
        move = move or enemy.intent
        reach = self.candidates(enemy, move) if move else []
        if not (move and move.picks_target and reach):
            return reach
        if move.hostile:
            sheltering = [each for each in reach if "shelter" in self._as_met(each, enemy).statuses]
            return (sheltering or [each for each in reach if each.index == enemy.aimed_at] or reach)[:1]
        if move.shift:
            return reach[:1]
        if move.status == "shield":
            return [min(reach, key=lambda ally: ally.hp)]
        return [max(reach, key=lambda ally: ally.stats.hp - ally.hp)]

    def hastened_by(self, enemy: Fighter) -> Fighter | None:
        """The ally whose next move will give an enemy an extra turn."""
        move = enemy.intent
        return next(iter(self.victims(enemy)), None) if move and move.shift == "sooner" else None

    def signals(self, enemy: Fighter) -> list[Move]:
        """What an enemy will do in the coming round: a second move too, if it is to have an extra turn."""
        twice = any(self.hastened_by(other) is enemy for other in self.enemies)
        return [move for move in (enemy.intent, enemy.planned(1) if twice else None) if move]

    def harm(self, enemy: Fighter, move: Move, fighter: Fighter) -> int:
        """What one of an enemy's signalled moves will do to someone."""
        if move.harms and fighter.standing and fighter in self.victims(enemy, move):
            return moves.blow(enemy, move, self._as_met(fighter, enemy), self.assist).amount
        return 0

    def forecast(self, enemy: Fighter, fighter: Fighter) -> int:
        """The harm that all an enemy signals will do to one of the party."""
        return sum(self.harm(enemy, move, fighter) for move in self.signals(enemy))

    def threat(self, fighter: Fighter) -> int:
        return sum(self.forecast(enemy, fighter) for enemy in self.enemies)

    def burst_reach(self, enemy: Fighter) -> list[Fighter]:
        """Whom an enemy would hit if it fell now."""
        others = [each for each in self.fighters if each.standing and each is not enemy]
        bursts = enemy.enemy and enemy.enemy.bursts and not all(each.friendly for each in others)
        return others if bursts else []

    def _as_met(self, fighter: Fighter, enemy: Fighter) -> Fighter:
        """A fighter whose turn comes before the enemy's will have dropped any stance by then."""
        order = self.upcoming()
        if fighter in order[1 : order.index(enemy)]:
            return replace(fighter, statuses=moves.at_ease(fighter))
        return fighter
