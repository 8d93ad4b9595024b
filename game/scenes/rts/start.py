"""From a request to a match, for the scene and for replays."""

from collections import Counter
from dataclasses import replace
from typing import TypeVar, get_args

from game.content.library import Library
from game.core.geometry import clamp
from game.files.errors import ContentError
from game.scenes.rts import checkpoint, load, mission_checks
from game.scenes.rts.planned import planned_setup
from game.scenes.rts.request import Field, thinned
from game.scenes.rts.sim.commands import Command
from game.scenes.rts.sim.kinds import LIGHT, SQUADS, Kinds, roster
from game.scenes.rts.sim.mission import Band, Mission, Setup
from game.scenes.rts.sim.opponent import STYLES
from game.scenes.rts.sim.simulation import Match

COMMANDS = get_args(Command)
MENU_UNITS = 200

SomeBand = TypeVar("SomeBand", bound=Band)


def simulation(request: Field, library: Library) -> Match:
    setup = setup_for(request, library)
    return checkpoint.restore(setup, request.checkpoint) if request.checkpoint else Match(setup)


def setup_for(request: Field, library: Library) -> Setup:
    name = request.mission if request.mission and not request.units else load.SANDBOX
    plan = request.plan
    setup = planned_setup(library, plan) if plan else written_setup(library, name)
    for fault in mission_checks.faults(setup, name):
        raise ContentError(plan.source, fault.cause, fault.place, fault.remedy) if plan else fault
    kinds, mission, assist = _fielded(setup, request), setup.mission, setup.mission.rules.assist
    mission = _mustered(mission, setup.kinds, kinds, request.bonus + assist.army * request.assist)
    mission = _with_veterans(mission, kinds, request.veterans)
    return replace(
        setup,
        kinds=kinds,
        mission=_thinned(mission, assist.foes) if request.assist else mission,
        assisted=request.assist,
        seed=request.seed,
        strength=int(clamp(request.strength, 0, len(STYLES) - 1)),
        units=(request.units or MENU_UNITS) if setup.mission.sandbox else 0,
    )


def written_setup(library: Library, name: str) -> Setup:
    """A mission just as its files have it."""
    mission = load.mission(library, name)
    tilemap = load.map_of(library, mission)
    return Setup(
        mission, load.kinds(library), load.terrain(tilemap), load.places(tilemap), load.sites(tilemap)
    )


def _fielded(setup: Setup, request: Field) -> Kinds:
    """The story fields the squads whose leaders are in the party; a link, those in the army."""
    fielded = {}
    for name, kind in setup.kinds.items():
        called = kind.leader in request.party if request.story else name in setup.mission.army
        needs_leader = kind.leader and kind.team == LIGHT and kind.role in SQUADS[1:]
        if called or not needs_leader or setup.mission.sandbox:
            hardier = request.assist and kind.team == LIGHT
            fielded[name] = (
                replace(kind, health=kind.health * setup.mission.rules.assist.health) if hardier else kind
            )
    return fielded


def _mustered(mission: Mission, kinds: Kinds, fielded: Kinds, bonus: float) -> Mission:
    """A squad with no leader is made up in the swarm, cost for cost, and the bonus comes as more of it."""
    swarm, army = roster(fielded, LIGHT)["swarm"], Counter[str]()
    worth = 0
    for name, count in mission.army.items():
        worth += kinds[name].cost * count
        if name in fielded:
            army[name] += count
        else:
            army[swarm.name] += kinds[name].cost * count // swarm.cost
    extra = round(worth * clamp(bonus, 0, 1))
    army[swarm.name] += extra // swarm.cost

    def of_fielded(bands: tuple[Band, ...]) -> tuple[Band, ...]:
        return tuple(band for band in bands if fielded.keys() >= band.units.keys())

    return replace(
        mission,
        army=army,
        strays=of_fielded(mission.strays),
        stages=tuple(replace(stage, allies=of_fielded(stage.allies)) for stage in mission.stages),
        limit=mission.limit + (0 if mission.skirmish else extra),
    )


def _with_veterans(mission: Mission, kinds: Kinds, survivors: int) -> Mission:
    """They join as allies, of the same kinds as the army and in its proportions, at each place in turn."""
    if not (veterans := mission.veterans):
        return mission
    ranks = list(Counter(mission.army).elements()) or [roster(kinds, LIGHT)["swarm"].name]
    count, ways = int(clamp(survivors, veterans.least, veterans.most)), len(veterans.at)
    names = [ranks[index * len(ranks) // count] for index in range(count)]
    bands = tuple(Band(at, Counter(names[index::ways])) for index, at in enumerate(veterans.at))
    stages = list(mission.stages)
    stages[veterans.stage] = replace(stages[veterans.stage], allies=stages[veterans.stage].allies + bands)
    return replace(mission, stages=tuple(stages))


def _thinned(mission: Mission, share: float) -> Mission:
    def fewer(band: SomeBand) -> SomeBand:
        return replace(band, units=thinned(band.units, share))

    stages = (replace(stage, waves=tuple(map(fewer, stage.waves))) for stage in mission.stages)
    return replace(mission, camps=tuple(map(fewer, mission.camps)), stages=tuple(stages))
