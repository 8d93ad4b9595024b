"""The signals that guarding does not answer, and how they are shown."""

import plistlib

import pytest

from game.scenes.rpg.battle.sim.events import Began, ChargeBroken, Cornered, Exploded, Hurt, Marked
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.view.overlays import swept
from game.scenes.rpg.tools.bot.battle import take_turn
from game.scenes.rpg.tools.bot.tactics import careful
from tests.scenes.rpg.battle.fights import ENEMIES, act, begin, of, party, troop
from tests.scenes.rpg.battle.test_battle_check import faults
from tests.screens.catalogue import fight, shop_gear, tap

EVERYONE = ("sky", "orla", "finch", "tam")


def moves_of(fighter, events):
    return [began.move.id for began in of(Began, events) if began.actor == fighter.index]


def test_a_charge_goes_through_a_guard_and_breaks_on_the_harm_that_it_shows():
    guarded, broken = (begin(party("sky", "orla", level=2), troop("swell", hp=72)) for _ in range(2))
    threat = Foresight(guarded).threat(guarded.party[0])
    act(guarded, "guard")
    assert of(Hurt, act(guarded, "guard"))[0].amount == threat
    (swell,) = broken.enemies
    assert swell.left_to_break == 18
    assert not of(ChargeBroken, act(broken, "attack")) and swell.left_to_break == 9
    events = act(broken, "attack")
    assert of(ChargeBroken, events) and moves_of(swell, events) == []


def test_a_charge_cannot_be_dazed_away():
    battle = begin(party("orla", level=2), troop("swell", hp=900))
    assert of(Marked, act(battle, "clang"))[0].resisted


@pytest.mark.parametrize(("answer", "victims"), [("guard", [0]), ("shelter", [1]), ("clang", [])])
def test_a_hunt_finds_the_weakest_unless_it_is_drawn_off_or_interrupted(answer, victims):
    battle = begin(party("sky", "orla", level=9), troop("stalker"))
    act(battle, "guard")
    blows = [hurt for hurt in of(Hurt, act(battle, answer)) if hurt.target < 2]
    assert [hurt.target for hurt in blows] == victims
    assert [hurt.manner for hurt in blows] == {"guard": ["plain"], "shelter": ["guarded"], "clang": []}[
        answer
    ]


def test_a_shield_stops_everything_until_its_keeper_is_dazed():
    battle = begin(party("sky", "orla", level=5), troop("smudge", "shroud"))
    smudge, shroud = battle.enemies
    act(battle, "flare", smudge)
    assert (smudge.hp, list(smudge.statuses)) == (200, ["shield"])
    act(battle, "clang", shroud)
    assert of(Hurt, act(battle, "attack", smudge))[0].amount > 0


def test_a_burst_hits_both_sides_but_not_from_the_last_enemy():
    battle = begin(party("sky", level=12), troop("puff", "puff", "knell"))
    first, second, knell = battle.enemies
    first.hp = 1
    assert of(Exploded, act(battle, "attack", first))[0].targets == (0, second.index, knell.index)
    second.hp, knell.hp = 1, 0
    assert not of(Exploded, act(battle, "attack", second)) and battle.phase == "won"


def test_an_extra_turn_is_signalled_with_its_harm():
    battle = begin(party("sky", level=12), troop("knell", "rattle", hp=900))
    knell = battle.enemies[0]
    signalled, threat = (
        [each.move.id for each in Foresight(battle).signals(knell)],
        Foresight(battle).threat(battle.actor),
    )
    events = act(battle, "attack")
    assert moves_of(knell, events) == signalled == ["toll", "sway"]
    assert sum(hurt.amount for hurt in of(Hurt, events) if hurt.target == 0) == threat


def test_two_that_hasten_each_other_still_give_the_party_its_turn():
    battle = begin(party("sky", level=12), troop("rattle", "rattle", hp=900))
    assert len(of(Began, act(battle, "guard"))) <= 5 and battle.phase == "choosing"


def test_offbeat_puts_an_enemy_behind_those_who_have_acted():
    battle = begin(party(*EVERYONE, level=8), troop("knell", hp=900))
    while battle.actor.id != "tam":
        act(battle, "attack")
    act(battle, "offbeat")
    assert [fighter.id for fighter in battle.upcoming()] == ["orla", "finch", "sky", "knell", "tam"]


def test_phases_come_one_at_a_time_however_hard_the_blow():
    battle = begin(party("orla", level=15), troop("unlit", hp=9000))
    battle.enemies[0].hp = 900
    said = [event.says for _ in range(3) for event in of(Cornered, act(battle, "shelter"))]
    assert said == [phase.says for phase in ENEMIES["unlit"].phases]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"skills": {"attack": {"kind": "strike", "cost": 1}}}, "no move to make"),
        ({"skills": {"attack": {"aim": "self"}}}, "would win no fight"),
        ({"skills": {"dab": {"icon": "claw", "aim": "fallen", "kind": "strike"}}}, "to the fallen"),
        ({"skills": {"dab": {"icon": "claw", "aim": "foes", "shift": "later"}}}, "single target"),
        ({"skills": {"dab": {"icon": "claw", "breaks": 101}}}, "at most 100"),
        ({"skills": {"nip": {"icon": "claw", "status": "daze"}}}, "never gets a turn"),
        ({"enemies": {"moth": {"hp": 3, "pattern": ["nip"], "bursts": "guard"}}}, "must harm everyone"),
        (
            {"enemies": {"moth": {"hp": 3, "pattern": ["nip"], "phases": [{"below": 5, "pattern": []}]}}},
            "is empty",
        ),
        ({"enemies": {"moth": {"hp": 3, "pattern": ["nip"], "fate": "melts"}}}, "'melts' is not known"),
        ({"troops": {"new": {"enemies": ["moth"], "exp": 10**9}}}, "out of range"),
    ],
)
def test_a_combination_that_would_hang_or_mislead_is_named(files, words):
    found = faults({f"data/{topic}/mine.plist": plistlib.dumps(data) for topic, data in files.items()})
    assert found and all(words in fault for fault in found)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(390, 844), (1280, 720)])
def test_no_number_covers_a_signal(size):
    player, battle = fight("source_hard", level=10)
    player.host.resize(size)
    player.wait(0.2)
    mode, seen = player.scene.mode, set()

    def look():
        overlays = mode._view._effects.overlays
        for word in (word for word in overlays._words if word.born == battle.tick):
            seen.add(word.born)
            assert swept(word.rect).collidelist(overlays.signals) < 0

    player.on_frame = look
    for _ in range(8):
        take_turn(player, mode, careful(battle))
        player.until(lambda: battle.phase == "choosing")
    assert len(seen) > 8


@pytest.mark.parametrize("page", ["battle.item", "battle.skill"])
def test_the_health_cards_stay_in_view_over_a_list(page):
    player, _ = fight("gorge_hard")
    mode = tap(player, page).scene.mode
    cards = mode._cards()
    assert len(cards) == 4 and mode._menu.panel.collidelist(cards) < 0


def test_bought_gear_is_said_to_be_put_on_and_the_new_purse_is_read_out():
    player = shop_gear()
    tap(player, "party.buy_for", name="Orla")
    assert "Orla put it on: Reed Coat." in player.host.announced[-1] and "1205" in player.host.announced[-1]
