"""The game's own rules and troops, and ways to play them without a picture."""

from dataclasses import replace

from game.campaign.progress import Member, Place, Progress
from game.content.library import Library
from game.content.packs import own_pack
from game.scenes.rpg.battle.load import load_enemies, load_troops
from game.scenes.rpg.battle.sim.commands import Act
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.sim.troops import Troop
from game.scenes.rpg.party.load import load_catalogue

LIBRARY = Library(own_pack().vfs)
CATALOGUE, ENEMIES, TROOPS = load_catalogue(LIBRARY), load_enemies(LIBRARY), load_troops(LIBRARY)
WAITING = ("choosing", "won", "lost")


def party(*names, level=1, **fields):
    return Progress(tuple(Member(name, level) for name in names), Place("yard", "start"), **fields)


def troop(*kinds, hp=200, **fields):
    enemies = (replace(ENEMIES[kind], stats=ENEMIES[kind].stats._replace(hp=hp)) for kind in kinds)
    return Troop("test", tuple(enemies), "landing", **fields)


def begin(progress, foes, seed=1, assist=False):
    """At the first choice. Nobody is lucky, so that every number is the forecast one."""
    battle = Battle(CATALOGUE, foes, progress, seed, assist)
    for fighter in battle.party:
        fighter.stats = fighter.stats._replace(luck=0)
    run(battle)
    return battle


def run(battle, *commands):
    """Step until the player is needed again, and return the events."""
    events = battle.step(commands)
    while battle.phase not in WAITING and battle.result is None:
        events += battle.step(())
    return events


def act(battle, move, target=None):
    target = target or battle.enemies[0]
    return run(battle, Act(move, target.index, supply=move in CATALOGUE.items))


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]
