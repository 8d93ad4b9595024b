from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.scenes.jump.sim import events, piece
from game.scenes.jump.sim.blocks import (
    BLOCK_HEIGHT,
    LEAF_LEVEL,
    SINK_TICKS,
    WIDTHS,
    Stone,
)
from game.scenes.jump.sim.commands import BeginCharge, CancelCharge, ReleaseCharge, UseAssist
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.endless import BONUS_LOOKS, LOOKS, PLAIN_LOOKS
from game.scenes.jump.sim.flight import GRAVITY, JumpArc, Point3, hold_to_reach
from game.scenes.jump.sim.landing import LandingKind
from game.scenes.jump.sim.simulation import RETURN_TICKS, Attempt, Status

SQUARE, ROUND = LOOKS["stone"], LOOKS["stump"]


def crossing(*stones):
    return Attempt(Course(stones=(Stone(SQUARE), *stones)))


def straight(count):
    return crossing(*[Stone(SQUARE, gap=6)] * count)


def leap(run, held_ms=None):
    run.obey([BeginCharge(), ReleaseCharge(run.perfect_hold() if held_ms is None else held_ms)])
    return run.run_until(run.jump.end_tick)


def test_the_piece_and_blocks_have_their_fixed_proportions():
    assert (piece.HEAD_RADIUS, piece.HEAD_HEIGHT) == (0.3, 1.6)
    assert piece.Cone(0.34, 0.2, 0.67, 0.34) == piece.SKIRT
    assert piece.Cone(0.2, 0.27, 0.43, 0.77) == piece.CHEST
    assert piece.FlattenedSphere(0.27, 0.54, 1) == piece.SHOULDERS
    assert (WIDTHS[0], BLOCK_HEIGHT) == (8 / 3, 5 / 3)
    assert len(PLAIN_LOOKS) >= 12 and {look.round for look in PLAIN_LOOKS} == {True, False}


@pytest.mark.parametrize(
    ("held_ms", "shape"),
    [(0, (1, 1, 1.6)), (1000, (1.4, 0.9, 1.425)), (2000, (1.8, 0.8, 1.25)), (9000, (1.8, 0.8, 1.25))],
)
def test_a_charge_squashes_the_piece_and_is_full_at_two_seconds(held_ms, shape):
    squash = piece.squash_at(piece.charge_of(held_ms))
    assert (squash.body_width, squash.body_height, squash.head_height) == pytest.approx(shape)


@pytest.mark.parametrize(
    ("held_ms", "outcome"),
    [
        (100, LandingKind.SAME_BLOCK),
        (190, LandingKind.TOPPLE_FORWARD),
        (400, LandingKind.MISS),
        (560, LandingKind.TOPPLE_BACK),
        (600, LandingKind.SAFE),
        (750, LandingKind.CENTRE),
        (900, LandingKind.SAFE),
        (940, LandingKind.TOPPLE_FORWARD),
        (1000, LandingKind.MISS),
    ],
)
def test_each_length_of_press_has_its_outcome(held_ms, outcome):
    run = straight(2)
    (event,) = leap(run, held_ms)
    assert event.landing.outcome is outcome
    assert run.current.index == outcome.advances
    assert (run.status is Status.DEAD) == (outcome.topples or outcome is LandingKind.MISS)


@given(st.integers(1, 2000))
def test_a_level_jump_is_as_long_as_its_press(held_ms):
    flight = JumpArc.aimed(Point3(0, 1, 0), Point3(3, 1, -4), held_ms)
    assert flight.place_down_at(1) == pytest.approx((0.0048 * held_ms, 1, -0.0064 * held_ms))


@pytest.mark.parametrize("rise", [-1.2, -0.6, 0.6, 1.2])
def test_landings_above_and_below_match_the_closed_form(rise):
    start, target = Point3(0, 2, 0), Point3(6, 2 + rise, 0)
    held_ms = hold_to_reach(start, target)
    flight = JumpArc.aimed(start, target, held_ms)
    seconds = (flight.lift + sqrt(flight.lift**2 + 2 * GRAVITY * (start.y - target.y))) / GRAVITY
    assert flight.seconds_to(target.y) == pytest.approx(seconds)
    assert flight.place_at(seconds) == pytest.approx(target, abs=1e-4)
    assert (held_ms > 750) == (rise > 0)


@pytest.mark.parametrize(("start", "end"), [(0, 2), (2, 0)])
def test_no_miss_drops_through_a_block(start, end):
    stones = (Stone(SQUARE, level=start), Stone(SQUARE, gap=4.2, level=end))
    run = Attempt(Course(stones=stones))
    misses = [
        jump.landing for ms in range(2000) if (jump := run.preview(0, ms)).landing.outcome is LandingKind.MISS
    ]
    assert misses
    assert all(block.overhang(miss.place) > 0 for miss in misses for block in (run.current, run.target))


def test_squares_are_judged_as_squares_and_rounds_as_circles():
    corner = Point3(7.2, BLOCK_HEIGHT, 1.2)
    assert crossing(Stone(SQUARE, gap=6)).target.overhang(corner) < 0
    assert crossing(Stone(ROUND, gap=6)).target.overhang(corner) > 0


@pytest.mark.parametrize(
    ("run", "window_ms"),
    [(Attempt(Course(seed=7)), 47), (Attempt(Course(seed=7, assisted=True)), 90), (straight(1), 90)],
)
def test_the_centre_window(run, window_ms):
    centred = sum(run.preview(0, ms).landing.outcome is LandingKind.CENTRE for ms in range(2000))
    assert centred == pytest.approx(window_ms, abs=1)


def test_centres_in_a_row_climb_to_32_and_a_plain_landing_starts_again():
    run = straight(21)
    assert [leap(run)[0].points for _ in range(18)] == [*range(2, 33, 2), 32, 32]
    assert leap(run, 850)[0].points == 1
    assert leap(run)[0].points == 2


@pytest.mark.parametrize(("look", "bonus"), list(zip(BONUS_LOOKS, (5, 10, 15, 30), strict=True)))
def test_resting_two_seconds_pays_once(look, bonus):
    run = crossing(Stone(look, gap=6), Stone(SQUARE, gap=6))
    leap(run)
    assert run.run_until(run.tick + 119) == []
    assert [event.points for event in run.step([])] == [bonus]
    leap(run, 10)
    run.run_until(run.tick + 1000)
    assert run.tally.score == 2 + bonus


def test_input_counts_only_in_its_own_state():
    run = straight(2)
    assert run.obey([ReleaseCharge(750), CancelCharge()]) == []
    assert run.obey([BeginCharge(), BeginCharge(), CancelCharge(), ReleaseCharge(750)]) == [
        events.ChargeBegan(),
        events.ChargeCancelled(),
    ]
    run.obey([BeginCharge(), ReleaseCharge(400)])
    assert (run.status, run.obey([BeginCharge(), ReleaseCharge(750), CancelCharge()])) == (Status.JUMP, [])
    run.run_until(run.jump.end_tick)
    assert (run.status, run.obey([BeginCharge(), ReleaseCharge(750), CancelCharge()])) == (Status.DEAD, [])


def test_a_fall_in_the_story_costs_the_combo_and_returns_to_the_checkpoint():
    run = crossing(Stone(SQUARE, gap=6, checkpoint=True), Stone(SQUARE, gap=6), Stone(SQUARE, gap=6))
    leap(run), leap(run), leap(run, 400)
    assert run.run_until(run.tick + RETURN_TICKS) == [events.Returned()]
    assert (run.current.index, run.tally.combo, run.tally.falls, run.tally.score) == (1, 0, 1, 6)
    assert leap(run)[0].points == 0
    assert leap(run)[-1] == events.Arrived() and run.over


def test_with_assist_every_stone_is_a_checkpoint():
    run = straight(4)
    run.obey([UseAssist()])
    leap(run), leap(run), leap(run, 400)
    run.run_until(run.tick + RETURN_TICKS)
    assert run.current.index == 2


def test_a_sinking_leaf_goes_down_even_under_a_press():
    run = crossing(Stone(LOOKS["sinking_leaf"], gap=6, level=LEAF_LEVEL), Stone(SQUARE, gap=6))
    leap(run)
    run.obey([BeginCharge()])
    assert run.run_until(run.tick + SINK_TICKS - 1) == []
    assert run.step([])[0].landing.outcome is LandingKind.SUNK


def test_a_drifting_leaf_must_be_led():
    run = crossing(Stone(LOOKS["drifting_leaf"], gap=6, level=LEAF_LEVEL))
    holds = []
    for tick in range(0, 264, 12):
        run.run_until(tick)
        holds.append(held_ms := run.perfect_hold())
        assert run.preview(tick + held_ms * 60 // 1000, held_ms).landing.outcome is LandingKind.CENTRE
    assert max(holds) - min(holds) > 200


def test_the_bonus_runs_from_nothing_to_forty_per_cent():
    course = straight(10).course
    assert [course.bonus_for(wisps) for wisps in (10, 17, 20)] == pytest.approx([0, 0.4, 0.4])
    assert 0 < course.bonus_for(11) < course.bonus_for(16) < 0.4
