"""How a tick's cost grows with the crowd, and whether counters, opponents and bots rank as they should."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from game.content.library import Library
from game.content.packs import own_pack
from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts import load
from game.scenes.rts.request import Field
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.kinds import LIGHT, SQUADS, Kind, roster, ticks
from game.scenes.rts.sim.opponent import STYLES, Opponent
from game.scenes.rts.sim.sandbox import FLANKS, GROUND_A_UNIT, LEAST_DEPTH
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.terrain import TILE, FieldTerrain
from game.scenes.rts.start import setup_for, simulation
from game.tools.bench.measurement import Measurement, best_ms

FEW, MANY = 200, 2000
WARM_UP_TICKS, SAMPLES, TICKS_A_SAMPLE = 120, 15, 4
DUEL_COST, DUELS = 32, 3
SKIRMISHES = 12
LONGEST_TICKS = ticks(15 * 60)


def measure() -> Iterator[Measurement]:
    library = Library(own_pack().vfs)
    few, many = _tick_costs(library)
    yield Measurement(f"field tick, {FEW} units", few, "ms")
    yield Measurement(f"field tick, {MANY} units", many, "ms")
    yield Measurement(f"field tick, {MANY} units against {FEW}", many / few, "times", at_most=12)
    yield Measurement(
        "equal-cost fights won by the counter", 100 * _counters_share(library), "%", at_least=100
    )
    yield Measurement(
        "skirmishes won by the strongest opponent", 100 * _strongest_share(library), "%", at_least=90
    )


def counter_holds(hunter: Kind, prey: Kind, seed: int) -> bool:
    """Whether hunters wipe out prey of the same cost, on open ground."""
    battlefield, rng = Battlefield(FieldTerrain([[1.0] * 22] * 14)), Rng(seed)
    middle = Point(11 * TILE, 7 * TILE)
    for kind, way in ((hunter, -1), (prey, 1)):
        start = Point(middle.x + way * rng.uniform(250, 330), middle.y + rng.uniform(-90, 90))
        battlefield.send(battlefield.add_group([kind] * (DUEL_COST // kind.cost), start), middle, "attack")
    while len(teams := {unit.team for unit in battlefield.units.values()}) == 2 and battlefield.tick < ticks(
        120
    ):
        battlefield.step()
    return teams == {hunter.team}


def skirmish(library: Library, name: str, player: int | None, opponent: int, seed: int) -> Match:
    """Played out with an opponent of one strength in the player's place, or with nobody there."""
    match = simulation(Field(name, strength=opponent, seed=seed), library)
    stand_in = None if player is None else Opponent(match.state, LIGHT, player)
    while match.won is None and match.tick < LONGEST_TICKS:
        match.step(list(stand_in.commands()) if stand_in else [])
    return match


def _front(library: Library, units: int) -> Match:
    """On a map cut to fit, so that only the length of the front differs, and not its depth or density."""
    columns = 1 + int(units / 2 * GROUND_A_UNIT / LEAST_DEPTH / TILE) + FLANKS
    match = Match(
        replace(setup_for(Field(units=units), library), terrain=FieldTerrain([[1.0] * columns] * 24))
    )
    for _ in range(WARM_UP_TICKS):
        match.step([])
    return match


def _tick_costs(library: Library) -> tuple[float, float]:
    """Sampled turn and turn about, so that whatever else the machine does falls on both alike."""
    matches = _front(library, FEW), _front(library, MANY)

    def sample(match: Match) -> float:
        return best_ms(lambda: [match.step([]) for _ in range(TICKS_A_SAMPLE)], 1) / TICKS_A_SAMPLE

    few, many = zip(*([sample(match) for match in matches] for _ in range(SAMPLES)), strict=True)
    return median(few), median(many)


def _counters_share(library: Library) -> float:
    kinds = load.kinds(library)
    results = [
        counter_holds(hunter, roster(kinds, 1 - hunter.team)[hunter.beats], seed)
        for hunter in kinds.values()
        if hunter.role in SQUADS and hunter.beats in SQUADS
        for seed in range(100, 100 + DUELS)
    ]
    return sum(results) / len(results)


def _strongest_share(library: Library) -> float:
    """On every map, and from either side."""
    names = [name for name in load.mission_names(library) if load.mission(library, name).skirmish]
    wins = 0
    for game in range(SKIRMISHES):
        player, opponent = (len(STYLES) - 1, 0) if game % 2 else (0, len(STYLES) - 1)
        match = skirmish(library, names[game // 2 % len(names)], player, opponent, seed=100 + game)
        wins += match.won is (player > opponent)
    return wins / SKIRMISHES
