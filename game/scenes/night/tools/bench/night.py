"""How bots fare in the Long Night. The results do not depend on the machine."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from game.content.library import Library
from game.content.packs import own_pack
from game.host.headless import open_display
from game.scenes.night.load import load_rules
from game.scenes.night.sim.logbook import Logbook
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.scenes.night.tools.bot import play_night
from game.scenes.night.tools.strategies import STYLES, Style, play_run
from game.scenes.rts.tools.bench.missions import SCREENS, Seen, share, wins
from game.scenes.rts.tools.tactician import Tactician
from game.tools.bench.measurement import Measurement

DAILIES = 9
FIRST_SEED = 101
"""Only lower ones were used in tuning."""


def measure(seeds: int = 50) -> Iterator[Measurement]:
    open_display()
    library = Library(own_pack().vfs)

    def runs(style: Style) -> list[Run]:
        return [play_run(library, seed, style).run for seed in range(FIRST_SEED, FIRST_SEED + seeds)]

    best, random, idle = (runs(STYLES[name]) for name in ("best", "random-draft", "idle"))
    yield from _results("best", best, at_least=55, at_most=80)
    yield from _results("random-draft", random)
    yield Measurement("wins gained by drafting", _won(best) - _won(random), "points", at_least=30)
    yield from _results("unaimed", runs(STYLES["unaimed"]), at_most=5)
    yield Measurement("idle: nights held, most", max(run.nights for run in idle), "nights", at_most=2)
    yield from _builds(rules := load_rules(library), [run for run in best if run.part == "won"])
    logbook, needed = Logbook().settled(rules), 0
    for run in best:
        needed += bool(logbook.locked(rules))
        logbook = logbook.written(run, 0).with_rewards(rules, set())
    yield Measurement("runs until all is unlocked", needed, "runs", at_least=min(10, seeds))
    minutes = (play_night(seed, daily=True).minutes for seed in range(min(seeds, DAILIES)))
    yield Measurement("a daily run through the pointer, median", median(minutes), "minutes", at_most=6)
    yield from in_view(library, min(seeds, len(SCREENS)))


def in_view(library: Library, runs: int) -> Iterator[Measurement]:
    """The fields of one run for each screen, played again through the pointer."""
    nights = [Seen() for _ in load_rules(library).nights]
    for seed in range(FIRST_SEED, FIRST_SEED + runs):
        for seen, request in zip(nights, play_run(library, seed, Style()).requests, strict=False):
            wins(request, Tactician, seed, seen)
    for night, seen in enumerate(nights, 1):
        yield Measurement(f"night {night}: fighting foes in view", share(seen, "foe"), "%", at_least=95)
    yield Measurement("the hearth in view", share(sum(nights, Seen()), "hearth"), "%", at_least=100)


def _won(runs: list[Run]) -> float:
    return 100 * sum(run.part == "won" for run in runs) / len(runs)


def _results(
    bot: str, runs: list[Run], at_least: float | None = None, at_most: float | None = None
) -> Iterator[Measurement]:
    yield Measurement(f"{bot}: wins, of {len(runs)} seeds", _won(runs), "%", at_least, at_most)
    yield Measurement(f"{bot}: nights held, mean", mean(run.nights for run in runs), "nights")


def _builds(rules: RunRules, wins: list[Run]) -> Iterator[Measurement]:
    """A run's build is the family of which it holds the most charms."""
    builds = Counter(Counter(charm.family for charm in run.held(rules)).most_common(1)[0][0] for run in wins)
    yield Measurement("builds that win", len(builds), "builds", at_least=3)
    for family, count in builds.most_common():
        yield Measurement(f"wins with mostly {family} charms", count, "runs")
    for leader, count in Counter(run.leader for run in wins).most_common():
        yield Measurement(f"wins led by {leader}", count, "runs")
    swarm = rules.kinds[0]
    few = {run.leader for run in wins if run.army[swarm] < 0.3 * sum(run.army.values())}
    yield Measurement("leaders who win with under 30% wisps", len(few), "leaders", at_least=2)
