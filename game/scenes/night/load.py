"""Reads `data/night.plist` and the charms."""

from dataclasses import replace

from game.content.entries import entries, load_all, reader_for, settings
from game.content.library import Library
from game.files.editions import at_edition, edition_of
from game.formats.record import Record
from game.scenes.night.sim.rules import (
    OIL,
    Charm,
    RunRules,
)
from game.scenes.night.sim.run import Run

NIGHT, CHARMS = "night", "charms"


def rules_of(library: Library, run: Run) -> RunRules:
    """Those that it was played by."""
    return run.played_by(rules_at(library, run.edition))


def rules_at(library: Library, edition: int) -> RunRules:
    if edition >= edition_of(library.vfs):
        return load_rules(library)
    return library.derived(f"night {edition}", lambda: load_rules(Library(at_edition(library.vfs, edition))))


def load_rules(library: Library) -> RunRules:
    return library.derived(NIGHT, lambda: _read_rules(library))


def _assisted_foes(library: Library, entry: Record) -> float:
    """The run's own changes to the field lie over the rule set."""
    rule_sets, share = entries(library, "field_rules"), 1.0
    for rules in (rule_sets.get(entry.text("field_rules")), entry.record("field", {}).record("rules", {})):
        share = rules.record("assist", {}).number("foes", share, 0.1, 1) if rules else share
    return share


def _read_rules(library: Library) -> RunRules:
    entry = settings(library, NIGHT)
    known = {key: [*entry.record(key, {})] for key in ("recruits", "grounds")}
    known["kinds"] = [name for name in known["recruits"] if name != OIL]
    known["unlockables"] = [*entries(library, CHARMS), *entry.record("leaders", {})]
    reader = reader_for(library, known)
    rules = reader.read(RunRules, entry, charms={})
    charms = load_all(library, CHARMS, lambda name, each: reader.read(Charm, each, name))
    return replace(rules, charms=charms, assisted_foes=_assisted_foes(library, entry))
