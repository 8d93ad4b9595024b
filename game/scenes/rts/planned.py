"""Sets up the field that a `FieldPlan` asks for, through the same readers as a mission's files."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from game.content.entries import entries
from game.content.library import Library
from game.formats.record import Record
from game.scenes.rts import load
from game.scenes.rts.load import read_kind, read_mission, read_rules
from game.scenes.rts.request import FieldEnded, FieldPlan
from game.scenes.rts.sim.mission import Setup
from game.scenes.rts.sim.simulation import Match

MULTIPLIER = re.compile(r"x(\d{1,3}(?:\.\d{1,3})?)")


def planned_setup(library: Library, plan: FieldPlan) -> Setup:
    entry, rule_sets = Record(plan.mission, plan.source), entries(library, load.RULES)
    name = entry.name("rules", rule_sets)
    units: Mapping[str, Any] = entries(library, load.UNITS)
    rules: Mapping[str, Any] = rule_sets[name]
    for modifier in plan.modifiers:
        units, rules = (
            changed(units, modifier.units, modifier.times),
            changed(rules, modifier.rules, modifier.times),
        )
    listed = Record(units, plan.source, "units").children()
    kinds = {kind: read_kind(library, kind, unit, listed) for kind, unit in listed.items()}
    mission = read_mission(entry, read_rules(library, name, Record(rules, plan.source, "rules"), kinds))
    tilemap = load.map_of(library, mission)
    return Setup(mission, kinds, load.terrain(tilemap), load.places(tilemap), load.sites(tilemap))


def field_ended(match: Match) -> FieldEnded:
    army = Counter(unit.kind.name for unit in match.side.army)
    return FieldEnded(bool(match.won), dict(army), match.side.oil, asdict(match.tally), match.setup.assisted)


def changed(data: Mapping[str, Any], changes: Mapping[str, object], times: int = 1) -> dict[str, Any]:
    """A multiplier with no number beneath it is left as it is, for the reader to refuse."""
    merged = dict(data)
    for key, change in changes.items():
        old = data.get(key)
        factor = MULTIPLIER.fullmatch(change) if isinstance(change, str) else None
        if isinstance(old, Mapping) and isinstance(change, Mapping):
            merged[key] = changed(old, change, times)
        elif factor and isinstance(old, int | float):
            merged[key] = type(old)(old * (1 + (float(factor[1]) - 1) * times))
        else:
            merged[key] = change
    return merged
