"""A fight in words: names, the caption, tips, and what screen readers are told."""

from game.content.library import Library
from game.content.names import named
from game.scenes.rpg.battle.load import load_fates, troop_fate
from game.scenes.rpg.battle.sim import moves
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim.catalogue import Move
from game.scenes.rpg.wording import about


def letter(battle: Battle, fighter: Fighter) -> str:
    """Tells enemies of one kind apart."""
    twins = [other for other in battle.enemies if other.id == fighter.id]
    return "ABC"[twins.index(fighter)] if len(twins) > 1 and fighter in twins else ""


def name_of(library: Library, battle: Battle, fighter: Fighter) -> str:
    name = named(library, "name" if fighter.friendly else "enemy", fighter.id)
    twin = letter(battle, fighter)
    return library.text("battle.twin", name=name, letter=twin) if twin else name


def topic(battle: Battle, move: Move) -> str:
    return "move" if battle.catalogue.moves.get(move.id) == move else "item"


def move_name(library: Library, battle: Battle, move: Move) -> str:
    return named(library, topic(battle, move), move.id)


def tip(library: Library, battle: Battle) -> str:
    """About the most dangerous signal, in a fight that teaches or has been lost."""
    if not (battle.troop.teaches or battle.losses):
        return ""
    foresight = Foresight(battle)
    signalled = [signal.move for enemy in battle.enemies for signal in foresight.signals(enemy)]
    bursts = [
        each.enemy.bursts
        for each in battle.enemies
        if each.standing and each.enemy and battle.burst_reach(each)
    ]
    # What guarding does not answer comes first, since that is what a player has yet to learn.
    unusual = [
        move for move in signalled if move.pierces or move.breaks or move.shift or move.status == "shield"
    ]
    ranked = [*unusual, *filter(None, bursts), *sorted(signalled, key=lambda move: not move.heavy)]
    return next(filter(None, (library.text_if_any(f"move.{move.id}.tip") for move in ranked)), "")


def whose_turn(library: Library, battle: Battle) -> str:
    """With a word on the latest thing to have come over them."""
    turn = library.text("battle.turn", name=name_of(library, battle, battle.actor))
    latest = [about(library, "status", status) for status in battle.actor.statuses][-1:]
    return library.joined("\n", (turn, *latest))


def last_word(library: Library, battle: Battle, won: bool) -> str:
    if not won:
        return library.text("battle.fading")
    return library.text(troop_fate(library, battle.troop).caption)


def prospect(library: Library, battle: Battle, move: Move, target: Fighter) -> str:
    """What picking this target would come to."""
    if not move.harms:
        return f"{target.hp}/{target.stats.hp}"
    amount, manner = moves.blow(battle.actor, move, target, battle.assist)
    if moves.provokes(move, target):
        return library.text("battle.provokes", amount=moves.counter(target, battle.actor, battle.assist))
    if manner == "shielded":
        return library.text("battle.shielded")
    if amount >= target.hp and battle.burst_reach(target):
        return library.text("battle.would_burst")
    if target.hp > amount >= (target.left_to_break or target.hp):
        return library.text("battle.breaks")
    if amount >= target.hp and target.enemy:
        return library.text(load_fates(library)[target.enemy.fate].prospect)
    if move.status == "daze" and target.shrugs_off_daze:
        return library.text("battle.unshaken", amount=amount)
    return library.text(
        "battle.glances" if manner == "glancing" else "battle.deals", amount=amount, hp=target.hp
    )


def situation(library: Library, battle: Battle) -> str:
    """Everything that the picture shows at the start of a turn."""
    lines, foresight = [], Foresight(battle)
    for fighter in dict.fromkeys(battle.upcoming()):
        line = [name_of(library, battle, fighter), f"{fighter.hp}/{fighter.stats.hp}"]
        line += [library.text(f"status.{status}") for status in fighter.statuses]
        for signal in foresight.signals(fighter):
            victims = (name_of(library, battle, victim) for victim in signal.harms)
            targets, move = (
                library.joined("ui.list_separator", victims),
                move_name(library, battle, signal.move),
            )
            key = "battle.signal" if signal.aimed else "battle.signal_unaimed"
            line.append(library.text(key, move=move, targets=targets))
        if left := fighter.left_to_break:
            line.append(library.text("battle.break", amount=left))
        if battle.burst_reach(fighter):
            line.append(library.text("battle.would_burst"))
        lines.append(library.joined("ui.list_separator", line))
    return "\n".join(lines)
