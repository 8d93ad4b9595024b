"""Whether the story's fields ask for skill: bots with and without it play each one from ten seeds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.content.library import Library
from game.core.rng import Rng
from game.scenes.rts.request import Field
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.tally import FieldTally
from game.scenes.rts.start import simulation
from game.scenes.rts.tools.strategies import Bot, Tapper, play_out
from game.scenes.rts.tools.tactician import Tactician
from game.tools.bench.measurement import Measurement

MISSIONS = ("herd", "hold", "escort", "capture", "boss")
SEEDS = range(101, 111)
"""None of which the missions were tuned on."""
LONGEST_TICKS = ticks(10 * 60)


@dataclass(frozen=True)
class Run:
    mission: str
    won: bool | None
    tally: FieldTally
    spent: int
    unspent: int


def figures(library: Library) -> Iterator[Measurement]:
    """No bot gets a crossing's bonus, or more than the fewest veterans."""

    def play(
        bot: Callable[[Match, Rng], Bot], missions: Sequence[str] = MISSIONS, assist: bool = False
    ) -> list[Run]:
        return [
            _run(library, Field(name, seed=seed, assist=assist), bot) for name in missions for seed in SEEDS
        ]

    skilled = play(Tactician)
    yield Measurement("won by the tactician", _won(skilled), "%", at_least=90)
    yield from _by_mission(skilled)
    kills, by_force = (sum(getattr(run.tally, key) for run in skilled) for key in ("kills", "force_kills"))
    yield Measurement("its kills that come from force", 100 * by_force / kills, "%", at_least=25)
    spent, unspent = sum(run.spent for run in skilled), sum(run.unspent for run in skilled)
    yield Measurement("its oil that is spent", 100 * spent / (spent + unspent), "%", at_least=70)
    for name, least in ((MISSIONS[0], None), (MISSIONS[-1], 600)):
        most = sorted(run.tally.most_units for run in skilled if run.mission == name)
        yield Measurement(
            f"most units at once in {name}, median", most[len(most) // 2], "units", at_least=least
        )

    unaimed = play(lambda match, rng: Tactician(match, rng, aims=False))
    yield Measurement("won by it when forbidden to aim", _won(unaimed), "%", at_most=50)
    yield from _by_mission(unaimed)
    unsplit = play(lambda match, rng: Tactician(match, rng, splits=False))
    yield Measurement("won by it when forbidden to split", _won(unsplit), "%", at_most=50)
    yield from _by_mission(unsplit)

    first, last = play(_tapper, MISSIONS[:1]), play(_tapper, MISSIONS[-3:])
    yield Measurement("first mission won by the tapper", _won(first), "%", at_least=100)
    yield Measurement("last three won by the tapper", _won(last), "%", at_most=100 / 6)
    helped = play(_tapper, assist=True)
    yield Measurement("won by the tapper with assist", _won(helped), "%", at_least=100)
    undecided = sum(run.won is None for run in (*skilled, *unaimed, *unsplit, *first, *last, *helped))
    yield Measurement("runs undecided after ten minutes", undecided, "runs", at_most=0)


def _tapper(match: Match, _: Rng) -> Bot:
    return Tapper(match)


def _run(library: Library, request: Field, bot: Callable[[Match, Rng], Bot]) -> Run:
    match, rng = simulation(request, library), Rng(request.seed)
    play_out(match, bot(match, rng), rng, LONGEST_TICKS)
    return Run(request.mission, match.won, match.tally, match.side.spent, match.side.oil)


def _won(runs: Sequence[Run]) -> float:
    return 100 * sum(bool(run.won) for run in runs) / len(runs)


def _by_mission(runs: Sequence[Run]) -> Iterator[Measurement]:
    for name in MISSIONS:
        yield Measurement(f"  of {name}", _won([run for run in runs if run.mission == name]), "%")
