"""Reads unit kinds, rule sets, missions and their maps into the frozen values that the simulation takes."""

from game.scenes.rts.load.maps import (
    LAYER,
    arena,
    centre,
    daylight,
    map_of,
    marked,
    places,
    scale,
    sites,
    terrain,
)
from game.scenes.rts.load.missions import SANDBOX, mission, mission_names, mission_path
from game.scenes.rts.load.rule_sets import RULES, rules
from game.scenes.rts.load.units import UNITS, kinds

__all__ = [
    "LAYER",
    "RULES",
    "SANDBOX",
    "UNITS",
    "arena",
    "centre",
    "daylight",
    "kinds",
    "map_of",
    "marked",
    "mission",
    "mission_names",
    "mission_path",
    "places",
    "rules",
    "scale",
    "sites",
    "terrain",
]
