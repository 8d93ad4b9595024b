"""How bots fare in the Long Night. The results do not depend on the machine."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from game.content.library import Library
from game.content.packs import own_pack
from game.host.headless import open_display
from game.scenes.night.load import load_rules
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.scenes.night.tools.strategies import Style, play_run
from game.scenes.rts.tools.bench.missions import SCREENS, Seen, share, wins
from game.scenes.rts.tools.tactician import Tactician
from game.tools.bench.measurement import Measurement

FIRST_SEED = 101
"""Only lower ones were used in tuning."""


def measure(seeds: int = 50) -> Iterator[Measurement]:
    open_display()
    library = Library(own_pack().vfs)

    def runs(style: Style) -> list[Run]:
        return [play_run(library, seed, style).run for seed in range(FIRST_SEED, FIRST_SEED + seeds)]

    good = runs(Style(noise_ms=20))
    yield from _results("good bot, 20 ms", good, at_least=40, at_most=70)
    yield from _builds(load_rules(library), [run for run in good if run.part == "won"])
    last = [run.bests["most_units"] for run in good if run.nights >= 6]
    yield Measurement("most units at once, median of runs that reach the boss", median(last or [0]), "units")
    yield from _results("good bot, 80 ms", shaky := runs(Style(noise_ms=80)))
    gain = mean(run.nights for run in good) - mean(run.nights for run in shaky)
    yield Measurement("nights gained by jumping with 20 ms and not 80", gain, "nights", at_least=0.25)
    yield from _results("random bot, 80 ms", runs(Style(noise_ms=80, thinks=False)), at_most=4.9)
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


def _results(
    bot: str, runs: list[Run], at_least: float | None = None, at_most: float | None = None
) -> Iterator[Measurement]:
    won = 100 * sum(run.part == "won" for run in runs) / len(runs)
    yield Measurement(f"{bot}: wins, of {len(runs)} seeds", won, "%", at_least, at_most)
    yield Measurement(f"{bot}: nights held, mean", mean(run.nights for run in runs), "nights")


def _builds(rules: RunRules, wins: list[Run]) -> Iterator[Measurement]:
    """A run's build is the family of which it holds the most charms."""
    builds = Counter(Counter(charm.family for charm in run.held(rules)).most_common(1)[0][0] for run in wins)
    yield Measurement("builds that win", len(builds), "builds", at_least=4)
    for family, count in builds.most_common():
        yield Measurement(f"wins with mostly {family} charms", count, "runs")
    for leader, count in Counter(run.leader for run in wins).most_common():
        yield Measurement(f"wins led by {leader}", count, "runs")
    for charm, count in Counter(name for run in wins for name in run.charms).most_common(1):
        yield Measurement(
            f"wins that hold the commonest charm, {charm}", 100 * count / len(wins), "%", at_most=60
        )
