"""From a request to a match, for the scene and for replays."""

from collections import Counter
from dataclasses import replace
from typing import get_args

from game.campaign.requests import Field
from game.content.library import Library
from game.core.geometry import clamp
from game.scenes.rts import load, mission_checks
from game.scenes.rts.sim.commands import Command
from game.scenes.rts.sim.kinds import LIGHT, Kinds, roster
from game.scenes.rts.sim.mission import Mission, Setup
from game.scenes.rts.sim.opponent import STYLES
from game.scenes.rts.sim.simulation import Match

COMMANDS = get_args(Command)
MENU_UNITS = 200
ASSIST_BONUS, ASSIST_HEALTH = 0.4, 2


def simulation(request: Field, library: Library) -> Match:
    return Match(setup_for(request, library))


def setup_for(request: Field, library: Library) -> Setup:
    name = request.mission if request.mission and not request.units else load.SANDBOX
    setup = written_setup(library, name)
    for fault in mission_checks.faults(setup, name):
        raise fault
    kinds = _fielded(setup, request)
    return replace(
        setup,
        kinds=kinds,
        mission=_mustered(setup.mission, setup.kinds, kinds, request.bonus + ASSIST_BONUS * request.assist),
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
        if called or kind.role == "swarm" or not kind.leader or setup.mission.sandbox:
            hardier = request.assist and kind.team == LIGHT
            fielded[name] = replace(kind, health=kind.health * ASSIST_HEALTH) if hardier else kind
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
    strays = tuple(band for band in mission.strays if fielded.keys() >= band.units.keys())
    return replace(
        mission, army=army, strays=strays, limit=mission.limit + (0 if mission.skirmish else extra)
    )
