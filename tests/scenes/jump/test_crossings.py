"""Forks, prizes, wind, rides, medals, looks, plans, and picking a crossing up after a reload."""

import json
import plistlib
from dataclasses import replace
from itertools import pairwise

import pytest

from game.app.probe import PageProbe
from game.campaign.progress import Leg, Member, Place, Progress
from game.content.library import Library
from game.content.packs import own_pack
from game.files import mounts
from game.files.vfs import Vfs
from game.scenes.jump.load import load_crossing, planned_crossing
from game.scenes.jump.menus import describe
from game.scenes.jump.request import CrossingPlan, Jump, Prize
from game.scenes.jump.sim.blocks import FARTHEST_GAP, RIDE_TICKS
from game.scenes.jump.sim.challenge import Challenge
from game.scenes.jump.sim.commands import BeginCharge, Choose, ReleaseCharge
from game.scenes.jump.sim.endless import least_gap
from game.scenes.jump.sim.events import Woke
from game.scenes.jump.sim.landing import LandingKind
from game.scenes.jump.sim.medals import medals_won
from game.scenes.jump.sim.simulation import RETURN_TICKS, Attempt, Status
from game.scenes.jump.tools.bench.jump import mean_falls
from game.scenes.jump.tools.bot import play
from game.scenes.jump.tools.check import faults
from game.scenes.jump.view.river import River
from game.scenes.rpg.request import Walk
from game.tools.player import Player
from tests.scenes.jump.test_jump_scene import hop, player_for, settle

LIBRARY = Library(own_pack().vfs)
CHAPTERS = ("landing", "market", "marsh", "gorge", "source")
FORK = ["pier", "fork", "bale left 4.8", "or", "stump right 4.6 size=3 wakes=5", "join", "pier right 4.6"]
BELL, DRUM = Prize("bell", 2), Prize("drum", 1)


def library_with(**topics):
    files = {f"data/{topic}/mine.plist": plistlib.dumps(entries) for topic, entries in topics.items()}
    return Library(Vfs(mounts.memory(files), *own_pack().vfs.mounts))


def run_of(*stones):
    return Attempt(load_crossing(library_with(crossings={"ford": {"stones": list(stones)}}), "ford").course)


def leap(run, error_ms=0):
    run.obey([BeginCharge(), ReleaseCharge(run.perfect_hold() + error_ms)])
    return run.run_until(run.jump.end_tick)


def fall(run):
    leap(run, 900)
    run.run_until(run.tick + RETURN_TICKS)


def test_both_ways_of_a_fork_meet_and_only_the_risky_one_pays():
    easy, risky = run_of(*FORK), run_of(*FORK)
    risky.obey([Choose(leftward=False)])
    assert [risky.route.is_risky(block) for block in risky.targets] == [True, False]
    assert Woke(Prize(count=5)) in leap(risky)
    for run in (risky, easy, easy):
        leap(run)
    assert risky.current.centre == pytest.approx(easy.current.centre)
    assert (easy.tally.wisps, risky.tally.wisps) == (4, 9)
    assert (medals_won(easy, 2), medals_won(risky, 3)) == (("dry", "true"), ("dry", "keen"))


def test_a_fork_stays_open_after_a_fall_until_its_prize_is_won_and_that_pays_once():
    run = run_of(*FORK)
    run.obey([Choose(leftward=False)])
    fall(run)
    assert run.other_target
    leap(run)
    fall(run)
    assert run.other_target is None
    leap(run)
    leap(run)
    assert (run.tally.wisps, medals_won(run, 1)) == (9, ("true", "keen"))


@pytest.mark.parametrize(("wind", "longer"), [(-3, True), (3, False)])
def test_wind_changes_the_press_that_a_gap_needs(wind, longer):
    calm, windy = run_of("pier", "bale left 6 size=3"), run_of("pier", f"bale left 6 size=3 wind={wind}")
    assert (windy.perfect_hold() > calm.perfect_hold()) == longer
    assert not windy.preview(0, calm.perfect_hold()).landing.outcome.advances
    assert windy.preview(0, windy.perfect_hold()).landing.outcome is LandingKind.CENTRE


def test_a_ride_carries_the_piece_and_takes_no_press_on_the_way():
    run = run_of("pier", "turtle right 6 carries=20", "pier left 5")
    leap(run)
    places = [run.standing_at(run.tick + RIDE_TICKS * share).x for share in (0, 0.5, 1)]
    assert places == pytest.approx([6, 16, 26], abs=0.01)
    assert run.obey([BeginCharge()]) == [] and run.status is Status.CARRIED
    run.run_until(run.tick + RIDE_TICKS)
    leap(run)
    assert run.over and run.tally.centres == 2


@pytest.mark.parametrize(
    ("stones", "words"),
    [
        (FORK[:-1], "is not a whole fork"),
        (["pier", "or", "bale left 5"], "is not a whole fork"),
        ([*FORK[:3], "bale left 5", *FORK[3:]], "unequal length"),
        ([*FORK[:4], "stump left 4.6", *FORK[5:]], "the same side"),
        ([*FORK[:4], "stump right 8", *FORK[5:]], "too far apart"),
        ([*FORK[:4], "stump right 4", *FORK[5:]], "do not meet"),
        ([*FORK[:4], "stump right 4.6 weir", *FORK[5:]], "has a weir"),
        (["pier", "bale left 5 wind=9"], "at most 3"),
        (["pier", "bale left 5 wakes=-1"], "at least 1"),
        (["pier", "turtle left 5 carries=9"], "no place to end"),
        (["pier", "sinking_leaf left 5"], "leaf that sinks"),
        (["pier", "turtle left 5 carries=9 checkpoint", "pier left 5"], "is a ride"),
    ],
)
def test_a_faulty_course_is_named(stones, words):
    (fault,) = faults(library_with(crossings={"ford": {"stones": stones}}))
    assert str(fault).startswith("data/crossings/mine.plist, ford.stones") and words in str(fault)


@pytest.mark.parametrize(
    ("topic", "entry", "words"),
    [
        ("blocks", {}, "'jump_new_0'"),
        ("blocks", {"frames": "bale", "tower": "pine"}, "'jump_pine_unlit'"),
        ("rivers", {**LIBRARY.plist("data/rivers.plist")["marsh"], "woods": ["elm"]}, "'jump_elm'"),
        ("rivers", {**LIBRARY.plist("data/rivers.plist")["marsh"], "next": "styx"}, "'styx' is not known"),
        ("jumpers", {"character": "nobody"}, "has no character"),
        ("jumpers", {"body": "images/icons.png", "head": "head"}, "wrong size"),
    ],
)
def test_faulty_scenery_is_named(topic, entry, words):
    (fault,) = {str(fault) for fault in faults(library_with(**{topic: {"new": entry}}))}
    assert words in fault


@pytest.mark.slow
def test_each_chapter_is_harder_than_the_last_and_its_risky_way_harder_still():
    courses = [load_crossing(LIBRARY, name).course for name in CHAPTERS]
    falls = [mean_falls(course, 30) for course in courses]
    assert falls == sorted(falls) and falls[0] < len(courses[0].stones) / 14 and falls[-1] > 3
    assert sum(mean_falls(course, 30, greedy=True) for course in courses) > sum(falls) + 1


@pytest.mark.parametrize("name", [*CHAPTERS[1:], *(f"{name}_hard" for name in CHAPTERS[1:])])
def test_the_second_ways_stand_in_open_water(name):
    course = load_crossing(LIBRARY, name).course
    river = River(course)
    for block in course.blocks([fork.after for fork in course.forks]):
        assert river.is_water(block.foot) and river.is_water(block.berth.centre), block


@pytest.mark.parametrize("hardness", [0, 0.5, 1])
def test_a_planned_course_is_fair_and_its_ways_meet(hardness):
    plan = CrossingPlan(12, hardness, ((None, BELL), (DRUM, BELL)), (DRUM,))
    for seed in range(15):
        course = planned_crossing(LIBRARY, plan, seed).course
        detours = [fork.after for fork in course.forks]
        assert len(course.stones) == 13 and course == planned_crossing(LIBRARY, plan, seed).course
        assert [*course.blocks()][-1].centre == pytest.approx([*course.blocks(detours)][-1].centre)
        for before, stone in (*pairwise(course.stones), *pairwise(course.stones_by(detours))):
            assert least_gap(before, stone) <= stone.gap <= FARTHEST_GAP


def test_a_planned_crossing_lists_what_was_woken_and_replays():
    plan = CrossingPlan(6, 0, ((DRUM, BELL),), (Prize(count=4),), centre_prize=Prize("spark"))
    player = player_for(Jump(plan=plan, seed=3), draw_every=40)
    scene = player.scene
    while not scene.run.over:
        player.until(lambda: scene.run.status is Status.IDLE)
        if scene.run.other_target:
            scene.command(Choose(scene.run.other_target.stone.leftward))
        player.press(*scene.viewport.safe.center, scene.run.perfect_hold())
        settle(player)
    assert dict(scene.outcome.woken) == {"wisp": 16, "bell": 2, "spark": 6}
    assert json.loads(PageProbe(player.app).replay(player.recording())) == {"digest": scene.run.digest()}


def test_a_fall_costs_a_plans_wisps_but_never_more_than_there_are():
    run = Attempt(planned_crossing(LIBRARY, CrossingPlan(fall_cost=3), 1).course)
    leap(run)
    leap(run)
    fall(run)
    assert run.tally.wisps == 1
    fall(run)
    assert run.tally.wisps == 0


@pytest.mark.parametrize(("by", "leftward"), [(40, True), (350, False), ("left", True), ("right", False)])
def test_a_way_is_chosen_by_the_side_that_is_held(by, leftward):
    player = player_for(Jump(plan=CrossingPlan(5, forks=((None, BELL),))))
    hop(player)
    settle(player)
    if isinstance(by, str):
        player.key(by)
        player.key("space", 590)
    else:
        player.press(by, 600, 590)
    settle(player)
    assert (player.state()["stones"], player.scene.run.current.stone.leftward) == (2, leftward)


def story_at(crossing):
    player = player_for(None, draw_every=50)
    saves = player.services.saves
    saves.claim(1)
    start = Progress((Member("sky"),), Place("maps/landing.tmx", "start"))
    saves.write(1, replace(start, itinerary=(Leg("crossing", crossing),)))
    return reloaded(player)


def reloaded(player):
    player.restart()
    player.scene.exit = Walk(slot=1)
    player.until(lambda: player.scene.name != "title")
    return player


def test_a_reload_resumes_at_the_last_lamp_with_its_falls_and_still_replays():
    player = story_at("market")
    for error_ms in (0, 0, 0, 0, 0, 0, 900):
        hop(player, error_ms)
    settle(player)
    player.wait(0.2)
    before = player.scene.run.tally
    run = reloaded(player).scene.run
    assert (run.current.index, run.tally.wisps, run.tally.falls) == (5, before.wisps, 1)
    hop(player)
    settle(player)
    assert run.tally.wisps == before.wisps
    assert json.loads(PageProbe(player.app).replay(player.recording())) == {"digest": run.digest()}


@pytest.mark.parametrize("change", [{"checkpoint": 99}, {"checkpoint": 2}, {"woken": [-4]}, {"tally": 3}])
def test_a_checkpoint_that_does_not_fit_is_refused(change):
    player = player_for(Jump(crossing="marsh"))
    hop(player)
    settle(player)
    with pytest.raises(ValueError, match="checkpoint"):
        player.scene.resume(json.dumps(json.loads(player.scene.checkpoint()) | change))


@pytest.mark.slow
def test_a_win_and_its_medals_are_saved_before_the_card_and_unlock_a_look():
    player = story_at("landing")
    for _ in load_crossing(LIBRARY, "landing").stones[1:]:
        hop(player)
    settle(player)
    player.frame()
    progress = reloaded(player).scene.sim.saved()
    assert progress.medals_of(Leg("crossing", "landing")) == ("dry", "keen", "true")
    player.restart(Jump())
    player.tap_target("Looks")
    assert player.target("Moon Lamp") is None
    player.tap_target("Marsh Light")
    player.restart(Jump(crossing="market"))
    assert player.scene.sprites.jumper.head == "head_jade"


@pytest.mark.slow
@pytest.mark.parametrize("name", CHAPTERS[1:])
def test_every_medal_of_a_hard_crossing_can_be_won(name):
    player = Player(Jump(crossing=f"{name}_hard"), fps=10, draw_every=20)
    scene = player.scene
    play(player)
    assert scene.exit.medals == tuple(describe(LIBRARY, f"{name}_hard"))


def test_an_assisted_run_and_its_link_say_so():
    player = player_for(Jump(seed=7, assist=True))
    hop(player, 900)
    player.until(lambda: player.target("Challenge"))
    assert "with assist" in player.host.announced[-1]
    rival = player_for(Jump(run=Challenge.of(player.scene.run).encode()))
    assert "with assist" in rival.host.announced[-1]


def test_springs_throw_the_piece_on_until_a_stone_that_keeps_still():
    run = run_of("pier", "awning left 5 springs", "awning right 9 springs", "stone left 8", "pier left 5")
    leap(run, 60)
    run.run_until(run.tick + 300)
    assert (run.current.index, run.status, run.tally.centres) == (3, Status.IDLE, 2)


def test_a_crossing_that_no_field_follows_promises_no_army():
    assert [load_crossing(LIBRARY, name).course.bonus_for(999) for name in ("market_race", "market")] == [
        0,
        0.4,
    ]
