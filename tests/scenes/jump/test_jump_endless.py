from itertools import islice, pairwise, product
from statistics import mean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.scenes.jump.sim.blocks import BEACON, DRIFT_REACH, LOOKS, Block, Habit, Stone
from game.scenes.jump.sim.challenge import LONGEST_LINK, BadLinkError, Challenge
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.endless import endless_stones
from game.scenes.jump.sim.flight import Flight, Place, hold_to_reach
from game.scenes.jump.sim.ghost import final_score
from game.scenes.jump.sim.landing import judge
from game.scenes.jump.sim.leaps import MOST_LEAPS
from game.scenes.jump.sim.messages import Press, Release
from game.scenes.jump.sim.run import Run, Status
from game.scenes.jump.sim.timing import ticks_in
from game.tools.bench.jump import noisy_run

FAIR_WINDOW_MS = 100
FIRST_LINK = (
    "1.AAAAAAcBO1YBQpsBS3ABUmMD-i8BYgwD-owBcoMBeXwBgkMBiI4BkOEBmdsBoj4BqOwBsOABuQcBwHEByR8B0MIB1_oB31UB5r"
    "kB79UB99oD-_MCBkACD1AD-kwCHasCJ6QCLjACNkcCPeACRF0CTLwD-ngCW5wD-20Ca_8CdbwCe-UChH8CjJYCkuYaREb7"
)


def play(seed, moves):
    """Each move is a wait in ticks and an error in milliseconds. The run ends in the river."""
    run = Run(Course(seed))
    for wait, error in [*moves, (0, 2000)]:
        run.run_until(run.tick + wait)
        if not run.over:
            held_ms = run.perfect_hold() + error
            run.obey([Press()])
            run.run_until(run.tick + ticks_in(held_ms))
            run.obey([Release(held_ms)])
            run.run_until(run.jump.end_tick if run.status is Status.JUMP else run.tick)
    return run


def gaps_by_kind():
    """The shortest and longest gap between each kind of pair. One seed in fifty goes deep."""
    extremes = {}
    for seed in range(10_000):
        for before, after in pairwise(islice(endless_stones(seed), 30 if seed % 50 else 300)):
            kind = (before.size, after.size, after.level - before.level, after.look.habit is Habit.DRIFTS)
            shortest, longest = extremes.get(kind, (after.gap, after.gap))
            extremes[kind] = (min(shortest, after.gap), max(longest, after.gap))
    return extremes


def test_over_ten_thousand_seeds_every_gap_has_a_window_that_a_person_can_hit():
    """At its worst: from the corners of a square to a circle, with a leaf at either end of its drift."""
    for (size, next_size, rise, drifts), gaps in gaps_by_kind().items():
        assert 3.2 <= gaps[0] <= gaps[1] <= 9.2
        stone = Stone(LOOKS["stone"], size=size)
        current, corner = Block(0, stone, Place(0, stone.top, 0)), stone.width / 2
        for gap, drift, x, z in product(
            gaps, (-DRIFT_REACH, DRIFT_REACH) if drifts else (0,), (-corner, corner), (0, corner)
        ):
            moored = current.followed_by(Stone(LOOKS["stump"], gap, size=next_size, level=rise))
            target, start = moored.shifted(drift), Place(x, stone.top, z)
            best = hold_to_reach(start, target.centre)
            for held_ms in (best - FAIR_WINDOW_MS / 2, best + FAIR_WINDOW_MS / 2):
                landing = judge(Flight.aimed(start, moored.centre, held_ms), current, target, 0)
                assert landing.outcome.advances, (size, next_size, rise, gap, drift, x, z)


def test_blocks_shrink_and_gaps_grow_and_every_look_turns_up():
    courses = [list(islice(endless_stones(seed), 120)) for seed in range(40)]
    early, late = (
        [stone for course in courses for stone in course[part]] for part in (slice(1, 10), slice(100, 120))
    )
    assert mean(stone.width for stone in late) < 0.6 * mean(stone.width for stone in early)
    assert mean(stone.gap for stone in late) > 1.2 * mean(stone.gap for stone in early)
    assert {stone.look for stone in late} == set(LOOKS.values()) - {BEACON}


def test_a_steadier_thumb_goes_farther():
    steady, fair, shaky = (
        median(noisy_run(seed, noise).stones for seed in range(5)) for noise in (20, 40, 80)
    )
    assert steady > 1.5 * fair > 1.5 * 1.5 * shaky > 0


@given(
    st.integers(0, 2**32 - 1),
    st.lists(st.tuples(st.integers(0, 900), st.integers(-45, 45)), min_size=25, max_size=50),
)
def test_a_link_scores_what_its_run_scored(seed, moves):
    run = play(seed, moves)
    assert final_score(Challenge.decode(Challenge.of(run).encode())) == run.tally.score


def test_links_of_the_first_version_keep_their_score():
    assert final_score(Challenge.decode(FIRST_LINK)) == 145


def test_the_longest_run_still_makes_a_link_that_opens():
    run = play(3, [(0, 0)] * (MOST_LEAPS + 10))
    link = Challenge.of(run).encode()
    assert run.tally.stones > MOST_LEAPS and len(link) == LONGEST_LINK
    assert len(Challenge.decode(link).leaps) == 3 * MOST_LEAPS


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("hello", "damaged"),
        ("1.", "damaged"),
        ("1.é☃", "damaged"),
        (FIRST_LINK[:-4], "damaged"),
        (FIRST_LINK[:20] + FIRST_LINK[24:], "damaged"),
        (Challenge(Course(), b"\xff\xff\xff").encode(), "damaged"),
        ("2" + FIRST_LINK[1:], "too_new"),
        ("1." + "A" * LONGEST_LINK, "too_long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_says_why(link, reason):
    with pytest.raises(BadLinkError) as refusal:
        Challenge.decode(link)
    assert refusal.value.reason == reason
