"""Players who read no signal, or answer all alike: each favourite move, aim and reflex, in every mixture."""

from functools import partial
from itertools import product

from game.scenes.rpg.battle.sim import moves
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.party.sim.catalogue import GUARD
from game.scenes.rpg.tools.bot.tactics import Tactic, first_aid, options


def harm(battle, choice):
    reach = [choice.target] if choice.move.picks_target else battle.candidates(battle.actor, choice.move)
    return sum(moves.blow(battle.actor, choice.move, each, False).amount for each in reach)


def guards(alarm, battle):
    foresight = Foresight(battle)
    signals = (signal for enemy in battle.enemies for signal in foresight.signals(enemy))
    if any(getattr(signal.move, alarm) and battle.actor in signal.harms for signal in signals):
        return Tactic(battle.catalogue.moves[GUARD], battle.actor)
    return None


FAVOURITES = {
    "plain attack": lambda battle, choice: -choice.move.cost,
    "dearest skill": lambda battle, choice: choice.move.cost,
    "cheapest skill": lambda battle, choice: (choice.move.cost > 0, -choice.move.cost),
    "biggest number": harm,
    "daze or burn": lambda battle, choice: (choice.move.status is not None, choice.move.cost),
}
AIMS = {
    "weakest": lambda enemy: -enemy.hp,
    "first": lambda enemy: -enemy.index,
    "last": lambda enemy: enemy.index,
    "strongest": lambda enemy: enemy.hp,
}
REFLEXES = {
    "never guards": lambda battle: None,
    "guards on red": partial(guards, "heavy"),
    "guards on every colour": partial(guards, "grave"),
    "heals when low": first_aid,
}


def choose(favourite, aim, reflex, battle):
    def liking(choice):
        return FAVOURITES[favourite](battle, choice), AIMS[aim](choice.target)

    return REFLEXES[reflex](battle) or max(options(battle, harms=True), key=liking)


LAZY = {", ".join(rule): partial(choose, *rule) for rule in product(FAVOURITES, AIMS, REFLEXES)}
