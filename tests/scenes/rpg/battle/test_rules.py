from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaign.progress import Member
from game.scenes.rpg.battle.sim.commands import Act, LeaveBattle, Retry
from game.scenes.rpg.battle.sim.events import Began, Cornered, Healed, Hurt
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.sim.simulation import Battle, BattleResult
from tests.scenes.rpg.battle.fights import CATALOGUE, TROOPS, act, begin, of, party, run, troop

EVERYONE = ("sky", "orla", "finch", "tam")


def harm_to(fighter, events):
    return sum(hurt.amount for hurt in of(Hurt, events) if hurt.target == fighter.index)


def lose(battle):
    while battle.phase != "lost":
        act(battle, "attack")


def test_turns_go_by_speed_and_wick_takes_none():
    battle = Battle(CATALOGUE, troop("smudge", "moth"), party("orla", "wick", "sky"), 1)
    assert [fighter.id for fighter in battle.upcoming()] == ["moth", "sky", "orla", "smudge"]


@pytest.mark.parametrize("kind", ["smudge", "moth", "snuffer", "mire", "knell", "tatter", "unlit"])
def test_a_shadow_does_what_it_signalled_for_the_harm_it_forecast(kind):
    battle = begin(party(*EVERYONE, level=12, bag={"oil": 9}), troop(kind, hp=9000))
    (shadow,) = battle.enemies
    for _ in range(4):
        while battle.upcoming()[1] is not shadow:
            act(battle, "guard")
        move, forecast = shadow.intent, [Foresight(battle).threat(fighter) for fighter in battle.party]
        events = act(battle, "oil", battle.actor)
        assert of(Began, events)[1].move == move
        blows = [hurt for hurt in of(Hurt, events) if hurt.manner != "chill"]
        assert [harm_to(fighter, blows) for fighter in battle.party] == forecast


def test_a_guard_that_will_have_lapsed_does_not_soften_the_forecast():
    battle = begin(party("sky", "orla", level=5), troop("moth"))
    orla, moth = battle.party[1], battle.enemies[0]
    moth.aimed_at = orla.index
    unguarded = Foresight(battle).threat(orla)
    act(battle, "attack")
    act(battle, "guard")
    moth.aimed_at = orla.index
    assert "guard" in orla.statuses
    assert Foresight(battle).threat(orla) == unguarded


def test_guarding_a_pounce_softens_it_hurts_the_smudge_and_emboldens():
    battle = begin(party("sky"), troop("smudge"))
    (sky,), (smudge,) = battle.party, battle.enemies
    plain = harm_to(smudge, act(battle, "attack"))
    unguarded = Foresight(battle).threat(sky)
    events = act(battle, "guard")
    assert harm_to(sky, events) == round(unguarded / 5)
    assert harm_to(smudge, events) > 0
    assert [harm_to(smudge, act(battle, "attack")) for _ in range(2)] == [plain * 1.5, plain]


def test_a_swing_glances_off_a_moth_and_a_skill_does_not():
    battle = begin(party("orla", level=5), troop("moth"))
    swing, skill = (of(Hurt, act(battle, move))[0] for move in ("attack", "clang"))
    assert (swing.manner, skill.manner) == ("glancing", "plain")
    assert skill.amount == 4 * swing.amount


def test_a_snuffer_hushes_skills_and_mends_its_most_hurt_friend():
    battle = begin(party("sky", level=9), troop("snuffer", "moth"))
    moth = battle.enemies[1]
    act(battle, "attack", moth)
    assert act(battle, "flare") == []
    assert [healed.target for healed in of(Healed, act(battle, "attack", moth))] == [moth.index]
    act(battle, "guard")
    assert act(battle, "flare")


def test_a_mire_closes_its_wounds_unless_it_burns():
    battle = begin(party("sky", level=9), troop("mire"))
    assert of(Healed, act(battle, "attack"))
    events = act(battle, "flare")
    assert not of(Healed, events)
    assert "burn" in [hurt.manner for hurt in of(Hurt, events)]


def test_a_guard_keeps_out_the_chill_and_mending_cures_it():
    battle = begin(party("sky", level=9), troop("mire"))
    (sky,) = battle.party
    act(battle, "guard")
    assert "chill" not in sky.statuses
    act(battle, "attack")
    assert "chill" in sky.statuses
    assert "chill" not in [hurt.manner for hurt in of(Hurt, act(battle, "mend", sky))]


@pytest.mark.parametrize(("kind", "stopped"), [("knell", True), ("unlit", False)])
def test_clang_stops_a_heavy_move_except_the_bosses(kind, stopped):
    battle = begin(party("orla", level=12), troop(kind, hp=900))
    while not battle.enemies[0].intent.heavy:
        act(battle, "guard")
    assert (harm_to(battle.party[0], act(battle, "clang")) == 0) is stopped


@pytest.mark.parametrize(("move", "provoked"), [("attack", True), ("dive", True), ("sparks", False)])
def test_a_bristling_tatter_strikes_back_at_single_blows(move, provoked):
    battle = begin(party("finch", level=9), troop("tatter"))
    assert ("countered" in [hurt.manner for hurt in of(Hurt, act(battle, move))]) is provoked


def test_shelter_draws_a_blow_meant_for_another():
    battle = begin(party("sky", "orla", level=5), troop("smudge"))
    sky, orla = battle.party
    battle.enemies[0].aimed_at = sky.index
    act(battle, "attack")
    events = act(battle, "shelter")
    assert harm_to(sky, events) == 0 < harm_to(orla, events)


def test_the_boss_keeps_its_signal_and_only_then_turns_desperate():
    battle = begin(party("orla", level=12), troop("unlit", hp=40))
    (boss,) = battle.enemies
    signalled = boss.intent
    events = act(battle, "attack")
    assert of(Began, events)[1].move == signalled
    assert of(Cornered, events) == [Cornered(boss.index, boss.enemy.phases[0].says)]
    assert boss.intent == boss.enemy.phases[0].pattern[0]


def test_a_match_wakes_the_fallen_and_is_spent():
    battle = begin(party("sky", "orla", level=5, bag={"match": 1}), troop("knell"))
    orla = battle.party[1]
    assert act(battle, "match", orla) == []
    orla.hp = 0
    act(battle, "match", orla)
    assert (orla.hp, battle.supplies(), battle.actor) == (40, [], orla)


@pytest.mark.parametrize(
    "command",
    [
        Act("anvil", 1),
        Act("attack", 0),
        Act("attack", 9),
        Act("attack", -1),
        Act("tea", 0, True),
        Act("", 1),
        Retry(),
    ],
)
def test_an_impossible_command_changes_nothing(command):
    refused, idle = (begin(party("sky"), troop("smudge")) for _ in range(2))
    assert refused.step([command]) == idle.step([]) == []
    assert refused.digest() == idle.digest()


def test_fleeing_gives_back_the_story_as_it_was():
    before = party("sky", bag={"tea": 1})
    battle = begin(before, troop("smudge"))
    act(battle, "tea", battle.party[0])
    run(battle, LeaveBattle())
    assert battle.result == BattleResult(False, before)


def test_a_retry_starts_rested_with_the_supplies_back():
    battle = begin(replace(party(bag={"tea": 1}), party=(Member("sky", hurt=20, spent=3),)), troop("smudge"))
    act(battle, "tea", battle.party[0])
    lose(battle)
    run(battle, Retry())
    (sky,) = battle.party
    assert (sky.hp, sky.mp, battle.bag, battle.enemies[0].hp) == (sky.stats.hp, sky.stats.mp, {"tea": 1}, 200)


def test_assist_is_offered_from_the_second_loss_and_softens_blows():
    battle = begin(party("sky"), troop("smudge"))
    threats = []
    for _ in range(2):
        lose(battle)
        offered = battle.offers_assist
        run(battle, Retry(assist=True))
        assert battle.assist == offered
        threats.append(Foresight(battle).threat(battle.party[0]))
    assert battle.assist
    assert threats[1] < threats[0] / 2


def test_a_win_pays_and_keeps_half_the_wounds():
    battle = begin(party("sky", "wick", bag={"oil": 1}), troop("smudge", hp=8, exp=3, coins=7, loot=("tea",)))
    battle.party[0].hp -= 10
    act(battle, "oil", battle.party[0])
    act(battle, "attack")
    run(battle, LeaveBattle())
    after = battle.result.progress
    assert (battle.result.won, after.money, after.bag) == (True, 7, {"tea": 1})
    assert after.party == (Member("sky", exp=3, hurt=7), Member("wick"))


def test_a_win_brings_a_party_that_skipped_fights_up_to_the_troops_level():
    battle = begin(party("sky"), troop("smudge", hp=1, exp=1, level=6))
    act(battle, "attack")
    assert battle.rewards.progress.party == (Member("sky", 6),)


MOVES = st.sampled_from(sorted({*CATALOGUE.moves, *CATALOGUE.items}))
ORDERS = st.lists(st.builds(Act, MOVES | st.just("attack"), st.integers(-1, 7), st.booleans()), max_size=60)


@given(st.sampled_from(sorted(TROOPS)), st.integers(1, 15), st.integers(0, 99), ORDERS)
def test_any_orders_keep_gauges_in_range_and_replay_alike(name, level, seed, orders):
    progress = party(*EVERYONE, level=level, bag=dict.fromkeys(CATALOGUE.items, 1))
    battle, twin = (Battle(CATALOGUE, TROOPS[name], progress, seed) for _ in range(2))
    for order in orders:
        assert run(battle, order, Retry()) == run(twin, order, Retry())
        assert all(
            0 <= each.hp <= each.stats.hp and 0 <= each.mp <= each.stats.mp for each in battle.fighters
        )
        assert all(Foresight(battle).threat(each) >= 0 for each in battle.party)
    assert min(battle.bag.values()) >= 0
    assert battle.digest() == twin.digest()
