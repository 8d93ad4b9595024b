"""Faults in a pack's units and missions are named with their file and place."""

import copy
import plistlib

import pytest

from game.content.library import Library
from game.files import mounts
from game.files.errors import ContentError
from game.files.vfs import Vfs
from game.scenes.rts import load
from game.scenes.rts.request import Field
from game.scenes.rts.start import simulation
from game.scenes.rts.tools.check import faults

UNITS, RULES, HOLD = "data/units.plist", "data/field_rules.plist", "data/missions/hold.plist"


def edited(library, file, path, value):
    """A pack over the game with one value changed, which shares the game's parsed maps."""
    data = inner = copy.deepcopy(library.plist(file))
    *outer, last = path
    for key in outer:
        inner = inner[key]
    if value is None:
        del inner[last]
    else:
        inner[last] = value
    pack = Library(Vfs(mounts.memory({file: plistlib.dumps(data)}), *library.vfs.mounts))
    pack.map, pack.icon = library.map, library.pictures.icon
    return pack


def test_the_games_own_data_is_sound(library):
    assert list(faults(library)) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "path", "value", "message"),
    [
        (UNITS, ("bell", "mass"), 0, "bell.mass: 0 is out of range"),
        (UNITS, ("bell", "mass"), "heavy", "bell.mass: is 'heavy'"),
        (UNITS, ("wisp", "speed"), 5000, "wisp.speed: 5000 is out of range"),
        (UNITS, ("spark", "weapon", "shot_sped"), 1, "Did you mean 'shot_speed'"),
        (UNITS, ("gloom",), None, "no shadow kind with the role 'lamp'"),
        (HOLD, ("stages",), [], "stages: is empty"),
        (HOLD, ("stages", 0, "goal"), "dance", "stages[0].goal: 'dance' is not known"),
        (HOLD, ("stages", 0, "places"), ["bridge"], "the map has no site 'bridge'"),
        (HOLD, ("stages", 0, "places"), [], "names too few"),
        (HOLD, ("stages", 1, "waves", 0, "at"), "raod", "Did you mean 'road'"),
        (HOLD, ("stages", 1, "waves", 0, "every"), 9, "could never be outlasted"),
        (HOLD, ("army", "smudge"), 3, "'smudge' is not one of this side's squads"),
        (HOLD, ("army", "wisp"), 10**6, "army.wisp: 1000000 is out of range"),
        (HOLD, ("wind",), {"force": [1, 0], "every": 3, "seconds": 5}, "gusts that do not fit"),
        (HOLD, ("oil",), -5, "oil: -5 is out of range"),
        (UNITS, ("wisp", "ability", "force", "radius"), 0, "wisp.ability.force.radius: 0 is out of range"),
        (UNITS, ("murk", "reactions", "burst", "spawn"), {"lair": 1}, "not a squad's kind"),
        (RULES, ("story", "wares", "swarm", "force"), {"shape": "pull"}, "either recruits or a force"),
        (RULES, ("story", "economy", "oil_seconds"), 0, "oil_seconds: 0 is out of range"),
        (HOLD, ("rules",), "stroy", "Did you mean 'story'"),
        (HOLD, ("devices",), [{"kind": "cask", "at": "bridge"}], "faces nowhere"),
        (HOLD, ("stages", 0, "keep"), ["bridge"], "the map has no site 'bridge'"),
        (HOLD, ("camps",), [{"at": "road", "units": {"smudge": 1}}], "outside its arena"),
        (HOLD, ("map",), "chandlery", "has no place 'home'"),
    ],
)
def test_a_fault_is_reported_by_check_and_refused_at_the_start(library, file, path, value, message):
    pack = edited(library, file, path, value)
    assert any(fault.file == file and message in str(fault) for fault in faults(pack))
    with pytest.raises(ContentError, match=file):
        simulation(Field("hold"), pack)


def test_a_new_kind_needs_pictures(library):
    pack = edited(library, UNITS, ("ember",), library.plist(UNITS)["wisp"])
    assert ["'ember_0'" in fault.cause for fault in faults(pack)] == [True]


def test_kinds_merge_from_a_folder(library):
    giant = plistlib.dumps({"wisp": library.plist(UNITS)["wisp"] | {"health": 999}})
    pack = Library(Vfs(mounts.memory({"data/units/mine.plist": giant}), *library.vfs.mounts))
    assert load.kinds(pack).keys() == load.kinds(library).keys()
    assert load.kinds(pack)["wisp"].health == 999
