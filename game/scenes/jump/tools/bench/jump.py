"""The jump stage: what timing noise does to a player, and what a long run does to memory."""

import gc
import random
import statistics
import sys
from collections.abc import Iterator

from game.content.entries import entries
from game.content.library import Library
from game.content.packs import own_pack
from game.scenes.jump.load import load_crossing
from game.scenes.jump.request import Jump
from game.scenes.jump.sim.commands import BeginCharge, Choose, ReleaseCharge
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.score import Score
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.sim.timing import ticks_in
from game.tools.bench.measurement import Measurement
from game.tools.player import Player

NOISES_MS = (20, 40, 80)
RUNS = 25
CROSSING_NOISE_MS, CROSSING_RUNS = 80, 200
LOOKING_TICKS = ticks_in(1000)
LONG_RUN = 2000
WARM_UP = 500
"""Jumps before the first count, in which the caches of pictures and text fill."""


def measure() -> Iterator[Measurement]:
    for noise in NOISES_MS:
        tallies = [noisy_run(seed, noise) for seed in range(RUNS)]
        who = f"{noise} ms of timing noise:"
        yield Measurement(
            f"{who} median stones", statistics.median(tally.stones for tally in tallies), "stones"
        )
        yield Measurement(
            f"{who} median score", statistics.median(tally.score for tally in tallies), "points"
        )
        centres = sum(tally.centres for tally in tallies) / sum(tally.stones for tally in tallies)
        yield Measurement(f"{who} landings on the centre", 100 * centres, "%")
    yield from _crossings()
    yield from _memory()


def noisy_run(seed: int, noise_ms: float) -> Score:
    """An endless run by a player who judges every gap exactly, and whose thumb errs on a bell curve."""
    return noisy_crossing(Course(seed), seed, noise_ms).tally


def noisy_crossing(course: Course, seed: int, noise_ms: float, greedy: bool = False) -> Attempt:
    """At a fork it takes the easy way or, if `greedy`, the risky one."""
    run, thumb = Attempt(course), random.Random(seed)
    while not run.over:
        if run.status is not Status.IDLE:
            run.run_until(run.tick + LOOKING_TICKS)
            continue
        if run.other_target and run.route.is_risky(run.other_target) == greedy:
            run.obey([Choose(run.other_target.stone.leftward)])
        held_ms = round(thumb.gauss(run.perfect_hold(), noise_ms))
        run.obey([BeginCharge()])
        run.run_until(run.tick + ticks_in(held_ms))
        run.obey([ReleaseCharge(held_ms)])
        run.run_until((run.jump.end_tick if run.jump else run.tick) + LOOKING_TICKS)
    return run


def mean_falls(course: Course, runs: int, greedy: bool = False) -> float:
    return statistics.mean(
        noisy_crossing(course, seed, CROSSING_NOISE_MS, greedy).tally.falls for seed in range(runs)
    )


def _crossings() -> Iterator[Measurement]:
    library = Library(own_pack().vfs)
    for name in entries(library, "crossings"):
        course = load_crossing(library, name).course
        for greedy in (False, True)[: 1 + bool(course.forks)]:
            label = (
                f"{name}, {'risky' if greedy else 'easy'} ways, {CROSSING_NOISE_MS} ms of noise: mean falls"
            )
            yield Measurement(label, mean_falls(course, CROSSING_RUNS, greedy), "falls")


def _memory() -> Iterator[Measurement]:
    player = Player(Jump(seed=7), fps=10, draw_every=20)
    _play_to(player, WARM_UP)
    warm = _live_allocations()
    _play_to(player, LONG_RUN)
    growth = _live_allocations() / warm
    yield Measurement(f"live allocations, jump {LONG_RUN:,} over jump {WARM_UP}", growth, "x", at_most=1.02)


def _play_to(player: Player, stones: int) -> None:
    run, (x, y) = player.scene.run, player.scene.viewport.safe.center
    while run.current.index < stones:
        player.press(x, y, run.perfect_hold())
        player.until(lambda: run.status is Status.IDLE)


def _live_allocations() -> int:
    gc.collect()
    return sys.getallocatedblocks()
