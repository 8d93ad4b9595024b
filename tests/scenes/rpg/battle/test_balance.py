"""Every troop, met by the weakest party that the story allows and by the strongest."""

from dataclasses import replace

import pytest

from game.scenes.rpg.battle.sim.commands import Act
from game.scenes.rpg.battle.sim.rewards import award
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.bag import give
from game.scenes.rpg.party.sim.commands import Equip, apply
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.tools.bot.battle import GLANCE, THINKING
from game.scenes.rpg.tools.bot.tactics import best_upgrade, careful, reckless
from game.tools.player import TAP_MS
from tests.scenes.rpg.battle.fights import CATALOGUE, TROOPS, party, run
from tests.scenes.rpg.battle.lazy import LAZY

SEEDS = range(10)
HARD = [name for name in TROOPS if name.endswith("_hard") or name == "unlit"]
MAIN_PATH = {name for name in TROOPS if name.endswith("_first")} | set(HARD)
LATER = [name for name in TROOPS if not name.startswith("landing")]
LATE_JOINS = {"market_first": "orla", "marsh_hard": "finch", "gorge_hard": "tam"}
EARLY_JOINS = {"market_first": "orla", "marsh_hard": "finch", "gorge_hard": "tam"}
SECRET_GEAR = {
    "landing": "lucky_float",
    "market": "ember_bead",
    "marsh": "frog_charm",
    "gorge": "tiny_bell",
    "source": "heron_pole",
}


def journey(fought, joins, equipped=False):
    """The party as it meets each troop, with no supplies."""
    progress, met = party("sky", "wick"), {}
    for name, troop in TROOPS.items():
        if name in joins:
            progress = members.join(CATALOGUE, progress, joins[name])
        if equipped:
            progress = with_gear(progress, name.partition("_")[0].replace("unlit", "source"))
        met[name] = progress = replace(progress, bag={})
        if name in fought:
            progress = award(
                CATALOGUE, troop, progress, Battle(CATALOGUE, troop, progress, 1).party, {}
            ).progress
    return met


def with_gear(progress, chapter):
    """The chapter's best for everyone, whatever it costs."""
    items = [CATALOGUE.items[name] for name in (*CATALOGUE.shops[chapter], SECRET_GEAR[chapter])]
    while upgrade := best_upgrade(CATALOGUE, progress, items):
        member, item = upgrade
        progress = apply(CATALOGUE, give(progress, item.id), Equip(member.id, item.id))
    return progress


WEAKEST = journey(MAIN_PATH, LATE_JOINS)
STRONGEST = journey(TROOPS, EARLY_JOINS, equipped=True)


def play(name, progress, choose, seed, assist=False):
    """Whether it was won, and in how many seconds at the pointer bot's pace."""
    battle, choosing = Battle(CATALOGUE, TROOPS[name], progress, seed, assist), 0
    run(battle)
    while battle.phase == "choosing" and battle.tick < 600 * TICK_RATE:
        move, target = choose(battle)
        taps = (
            1
            + (move in battle.actor.skills)
            + (move.picks_target and len(battle.candidates(battle.actor, move)) > 1)
        )
        choosing += THINKING + (taps - 1) * GLANCE + taps * TAP_MS / 1000
        run(battle, Act(move.id, target.index))
    return battle.phase == "won", battle.tick / TICK_RATE + choosing


@pytest.mark.parametrize("name", TROOPS)
def test_reading_the_signals_wins_in_under_90_seconds_with_nothing_bought_and_nothing_optional(name):
    outcomes = [play(name, WEAKEST[name], careful, seed) for seed in SEEDS]
    assert [won for won, _ in outcomes] == [True] * len(SEEDS)
    assert max(seconds for _, seconds in outcomes) < 90


@pytest.mark.parametrize("met", [WEAKEST, STRONGEST], ids=["weakest", "strongest"])
@pytest.mark.parametrize("name", HARD)
def test_only_attacking_loses_the_hard_fights_that_care_wins(name, met):
    assert not any(play(name, met[name], reckless, seed)[0] for seed in SEEDS)
    assert play(name, met[name], careful, 0)[0]


@pytest.mark.parametrize("seeds", [[0], pytest.param(SEEDS, marks=pytest.mark.soak)], ids=["once", "often"])
@pytest.mark.parametrize("rule", LAZY)
def test_after_the_first_chapter_no_one_rule_wins_over_a_third_even_with_the_best_gear(rule, seeds):
    won = [name for name in LATER for seed in seeds if play(name, STRONGEST[name], LAZY[rule], seed)[0]]
    assert len(won) <= len(LATER) * len(seeds) / 3, won


def signals_of(troop):
    moves = [move for enemy in troop.enemies for pattern in enemy.patterns for move in pattern]
    present = {
        "charge": any(move.breaks for move in moves),
        "hunt": any(move.hunts for move in moves),
        "shield": any(move.status == "shield" for move in moves),
        "shift": any(move.shift for move in moves),
        "burst": any(enemy.bursts for enemy in troop.enemies),
    }
    return {signal for signal in present if present[signal]}


def test_each_hard_fight_asks_a_new_question_that_an_unavoidable_fight_has_taught():
    taught, tested = set(), set()
    for name, troop in TROOPS.items():
        if name in HARD:
            assert signals_of(troop) <= taught
            assert signals_of(troop) - tested or name == "unlit"
            tested |= signals_of(troop)
        elif troop.teaches and name in MAIN_PATH:
            taught |= signals_of(troop)
    assert len(tested) == 5


@pytest.mark.parametrize("name", sorted({*MAIN_PATH, *HARD}))
def test_with_assist_even_only_attacking_gets_through(name):
    assert all(play(name, WEAKEST[name], reckless, seed, assist=True)[0] for seed in SEEDS[:3])


def test_the_first_fight_forgives_a_player_who_only_attacks():
    assert all(play("landing_first", WEAKEST["landing_first"], reckless, seed)[0] for seed in SEEDS)
