"""The two sides of a fight as they stand: whose turn it is, and whom a move can reach."""

from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.turn_order import TurnOrder
from game.scenes.rpg.party.sim.catalogue import Move


class Sides:
    """Nothing here changes the fight, so the screen and the bots may ask freely."""

    party: list[Fighter]
    enemies: list[Fighter]
    fighters: list[Fighter]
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

    def victims(self, enemy: Fighter, move: Move) -> list[Fighter]:
        """Whom an enemy's move reaches, if it is made now."""
        reach = self.candidates(enemy, move)
        if not (move.picks_target and reach):
            return reach
        if move.hostile:
            sheltering = [each for each in reach if "shelter" in each.statuses]
            return (sheltering or [each for each in reach if each.index == enemy.aimed_at] or reach)[:1]
        if move.shift:
            return reach[:1]
        if move.status == "shield":
            return [min(reach, key=lambda ally: ally.hp)]
        return [max(reach, key=lambda ally: ally.stats.hp - ally.hp)]

    def burst_reach(self, enemy: Fighter) -> list[Fighter]:
        """Whom an enemy would hit if it fell now."""
        others = [each for each in self.fighters if each.standing and each is not enemy]
        bursts = enemy.enemy and enemy.enemy.bursts and not all(each.friendly for each in others)
        return others if bursts else []
