"""What a fight announces, against what it then does."""

from collections import Counter

import pytest

from game.core.rng import Rng
from game.scenes.rpg.battle.sim import moves
from game.scenes.rpg.battle.sim.events import Began, FighterFell, Hurt
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.view.captions import situation
from tests.scenes.rpg.battle.fights import CATALOGUE, ENEMIES, LIBRARY, TROOPS, act, begin, of, party, troop

EVERYONE = ("sky", "orla", "finch", "tam")
TROOPS_AND_PAIRS = {**TROOPS, **{f"{kind}+rattle": troop(kind, "rattle", "rattle") for kind in ENEMIES}}


def fight(foes, seed):
    battle = begin(party(*EVERYONE, level=12, bag={"oil": 999}), foes, seed, assist=seed % 3 == 0)
    for enemy in battle.enemies:
        enemy.stats = enemy.stats._replace(luck=0)
    return battle


def made(battle, events):
    """Each enemy's moves, with what each took from whom."""
    moves_made, harms = {enemy: [] for enemy in battle.enemies}, {}
    for event in events:
        if isinstance(event, Began):
            harms = {battle.fighters[index]: 0 for index in event.targets}
            moves_made.get(battle.fighters[event.actor], []).append((event.move, harms))
        elif isinstance(event, Hurt) and event.manner not in ("burn", "chill", "countered", "parried"):
            harms[battle.fighters[event.target]] += event.amount
    return moves_made


def rounds_compared(foes, seed):
    """The party takes turns that change nothing, and now and then someone on either side falls."""
    battle, rng, counted = fight(foes, seed), Rng(seed), Counter()
    for _ in range(5):
        if battle.phase != "choosing":
            break
        for fighter in battle.party:
            fighter.stats = fighter.stats._replace(hp=5000)
            fighter.hp = 5000 * fighter.standing
        if (standing := [each for each in battle.enemies if each.standing])[1:] and rng.chance(0.4):
            rng.choice(standing).hp = 0
            list(battle._aftermath())
        foresight, events = Foresight(battle), []
        for _ in range(len(battle.party) + 1):
            events += act(battle, "oil", battle.actor)
        if of(FighterFell, events):
            continue
        for enemy, done in made(battle, events).items():
            signals = foresight.signals(enemy)
            assert len(done) >= len(signals)
            for signal, (move, harms) in zip(signals, done, strict=False):
                assert move == signal.move
                assert harms == signal.harms if signal.aimed else harms.items() < signal.harms.items()
                counted[signal.aimed] += 1
    return counted


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.soak)])
def test_every_kind_does_what_it_signalled_to_whom_it_named(seeds):
    counted = sum(
        (rounds_compared(foes, seed) for foes in TROOPS_AND_PAIRS.values() for seed in seeds), Counter()
    )
    assert counted[True] > 500 and counted[False] > 10


def test_a_second_bite_names_nobody_until_it_is_aimed():
    battle = fight(troop("moth", "rattle"), 1)
    while len(signals := Foresight(battle).signals(battle.enemies[0])) < 2:
        act(battle, "guard")
    assert [signal.aimed for signal in signals] == [True, False]
    assert "any one of" in situation(LIBRARY, battle)


@pytest.mark.parametrize("kind", ENEMIES)
def test_looking_ahead_changes_nothing_and_an_attack_deals_what_its_button_says(kind):
    battle = fight(troop(kind, "shroud", "rattle", hp=900), 1)
    for _ in range(8):
        before, target = battle.digest(), battle.enemies[0]
        Foresight(battle)
        assert battle.digest() == before
        if battle.phase == "choosing":
            shown = moves.blow(battle.actor, CATALOGUE.moves["attack"], target, battle.assist)
            assert of(Hurt, act(battle, "attack"))[0] == Hurt(target.index, *shown)
