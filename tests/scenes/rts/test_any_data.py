"""Whatever the field's loaders and checks let through can be played."""

import copy
import plistlib
import re

import pytest

from game.content.library import Library
from game.core.geometry import Point
from game.core.rng import Rng
from game.files import mounts
from game.files.errors import ContentError
from game.files.vfs import Vfs
from game.scenes.rts import checkpoint, load
from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import Build, BuyWare, MoveUnits, SetOff, Stand, UseAbility
from game.scenes.rts.sim.kinds import SQUADS
from game.scenes.rts.sim.rehearsal import Rehearsal
from game.scenes.rts.start import simulation

UNITS, RULES, MISSION = "data/units.plist", "data/field_rules.plist", "data/missions/any.plist"
FOES = dict.fromkeys(("smudge", "shutter", "murk", "flitter", "douser", "knell", "moth"), 1)
EVERYTHING = {
    "title": "Any",
    "map": "field_landing",
    "rules": "story",
    "army": {"wisp": 4, "bell": 1, "spark": 1, "drum": 1},
    "oil": 200,
    "scale": 1,
    "lamps": ["knoll"],
    "camps": [{"at": "glade", "units": FOES}],
    "wind": {"force": [100, 0], "every": 2, "seconds": 1},
    "veterans": {"at": ["pond"], "least": 2, "most": 4},
    "devices": [{"kind": kind, "at": "home", "toward": "glade"} for kind in ("cask", "sluice", "bell")],
    "stages": [
        {"goal": "hold", "text": "a", "seconds": 1, "waves": [{"at": "glade", "units": FOES, "every": 1}]},
        {"goal": "boss", "text": "b", "places": ["glade"], "boss": "unlit", "keep": ["knoll"]},
    ],
}
NUMBERS = (-1, 0, 0.05, 0.1, 1, 2, 4, 20, 48, 96, 140, 600, 1500, 1e4, 1e6)
ANY_KIND = {
    "flies": True,
    "hunts_lamps": True,
    "mustered": False,
    "leader": "nobody",
    "guard": {"seconds": 1},
}
FORCE = {"shape": "roll", "range": 900, "radius": 40, "speed": 600, "mass": 9, "friendly": True}


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield from places_in(data[key]) if isinstance(data[key], dict | list) else [(data, key)]


def mutated(library, rng):
    files = copy.deepcopy({UNITS: library.plist(UNITS), RULES: library.plist(RULES), MISSION: EVERYTHING})
    del files[RULES]["skirmish"]
    for data in files.values():
        holder, key = rng.choice(
            [place for place in places_in(data) if type(place[0][place[1]]) in (int, float)]
        )
        holder[key] = rng.choice(NUMBERS)
    kind, key = rng.choice(list(files[UNITS].values())), rng.choice(list(ANY_KIND))
    kind[key] = ANY_KIND[key]
    effect = rng.choice(
        [{"force": FORCE}, {"spawn": {"wisp": 2}}, {"vanish": True}, {"become": "flitter"}, {"damage": 99}]
    )
    trigger = rng.choice(["flung", "struck", "slammed", "drowned", "fell", "used"])
    files[RULES]["story"]["reactions"] = {"any": {"on": trigger, **effect}}
    pack = Library(Vfs(mounts.memory({p: plistlib.dumps(d) for p, d in files.items()}), *library.vfs.mounts))
    pack.map = library.map
    return pack


def any_command(match, rng):
    at = Point(rng.uniform(-200, 1400), rng.uniform(900, 1600))
    units, role = tuple(unit.id for unit in match.side.army), rng.choice(SQUADS)
    if role in match.side.roles and (push := match.side.aimed(role, at)):
        Rehearsal(match).preview(push)
    others = [MoveUnits(units, at), Stand(units), Build(units, "knoll"), SetOff(rng.below(3))]
    return rng.choice(
        [UseAbility(role, at), UseAbility(role), BuyWare("home", rng.choice([role, "pulse"])), *others]
    )


@pytest.mark.parametrize(
    "seeds",
    [pytest.param(range(40), marks=pytest.mark.slow), pytest.param(range(40, 200), marks=pytest.mark.soak)],
)
def test_mutated_data_is_refused_or_survives_random_commands(library, seeds):
    played = 0
    for seed in seeds:
        rng = Rng(seed)
        try:
            match = simulation(Field("any", assist=rng.chance(0.3)), mutated(library, rng))
        except ContentError:
            continue
        played += 1
        for tick in range(60):
            match.step([any_command(match, rng)] if tick % 3 == 0 else [])
        checkpoint.restore(match.setup, checkpoint.save(match)).step([])
    assert played > len(seeds) / 8


@pytest.mark.parametrize("tile", [16, 32])
def test_a_map_of_small_tiles_is_the_same_field(library, tile):
    def shrunk(found):
        return f' {found[1]}="{float(found[2]) * tile / 48:g}"'

    text = library.vfs.read("maps/field_landing.tmx").decode()
    text = re.sub(r' (x|y|tilewidth|tileheight)="([\d.]+)"', shrunk, text)
    small = Library(Vfs(mounts.memory({"maps/small.tmx": text.encode()}), *library.vfs.mounts)).map(
        "maps/small.tmx"
    )
    assert small.tile_width == tile
    assert load.places(small) == load.places(library.map("maps/field_landing.tmx"))
