"""What a night holds. The seed fixes it, and only a run's own bargains add to it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.scenes.night.sim.rules import Counts, Ground, NightRules, RunRules
from game.scenes.night.sim.run import Run, shuffled
from game.scenes.rts.request import thinned

LEAST_PERCENT, MOST_PERCENT = 50, 220


class ForecastWave(NamedTuple):
    second: float
    lane: str
    units: dict[str, int]


@dataclass(frozen=True)
class Forecast:
    night: NightRules
    ground: Ground
    flooded: bool
    lanes: tuple[str, ...]
    wind: Mapping[str, object]
    """Empty on a still night."""
    foes: Counts

    @property
    def total(self) -> int:
        return sum(self.foes.values())

    @property
    def waves(self) -> list[ForecastWave]:
        """Each is larger than the last, and uses more of the lanes. Together they are exactly `foes`."""
        times, lanes = self.night.waves, self.lanes
        bands = []
        for turn, second in enumerate(times):
            ways = -(-len(lanes) * (turn + 1) // len(times))
            bands += [
                (second, lanes[(turn + way) % len(lanes)], (turn + 2) * 60 // ways) for way in range(ways)
            ]
        whole, sent = sum(weight for _, _, weight in bands), 0
        waves = []
        for second, lane, weight in bands:
            before, sent = sent, sent + weight
            shares = {kind: n * sent // whole - n * before // whole for kind, n in self.foes.items()}
            if units := {kind: count for kind, count in shares.items() if count}:
                waves.append(ForecastWave(second, lane, units))
        return waves

    def assisted(self, rules: RunRules) -> Counter[str]:
        """The foes that come with assist, which thins each wave by itself."""
        return sum((Counter(thinned(wave.units, rules.assisted_foes)) for wave in self.waves), Counter())


def forecast(rules: RunRules, run: Run, ahead: int = 0) -> Forecast:
    """Of tonight, or of the night so many after it."""
    index = run.nights + ahead
    night, rng, depths = rules.nights[index], run.rng("field", index), run.depths(rules)
    ground = _ground(rules, run, index)
    flooded, wind = rng.chance(0.5), rng.choice(rules.winds)
    foes = Counter(night.foes) + Counter(rng.choice(night.twists) if night.twists else {})
    if index + 1 == len(rules.nights) and (boss := run.boss(rules)):
        night, foes = replace(night, boss=boss.name), foes + Counter(boss.foes)
    lanes = shuffled(ground.lanes, rng)[: night.lanes + sum(depth.lanes for depth in depths)]
    dread = run.dread + run.owed * bool(ahead) + sum(depth.dread for depth in depths)
    dread += sum(charm.dread for charm in run.held(rules))
    percent = min(max(100 + dread, LEAST_PERCENT), MOST_PERCENT)
    grown = {kind: max(1, count * percent // 100) for kind, count in foes.items()}
    return Forecast(night, ground, flooded, tuple(lanes), wind if index else {}, grown)


def _ground(rules: RunRules, run: Run, index: int) -> Ground:
    """Every ground comes once before any comes again."""
    if named := rules.nights[index].ground:
        return rules.grounds[named]
    kept = [night.ground for night in rules.nights]
    free = [name for name in rules.grounds if name not in kept] or list(rules.grounds)
    return rules.grounds[shuffled(free, run.rng("grounds", 0))[index % len(free)]]
