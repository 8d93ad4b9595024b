"""Reads `data/night.plist` and the charms."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import get_args

from game.content.entries import entries, load_all, settings
from game.content.library import Library
from game.files.editions import at_edition, edition_of
from game.formats.record import Record
from game.scenes.night.sim.rules import (
    OIL,
    Charm,
    Depth,
    Feat,
    Ground,
    Leader,
    Measure,
    NightRules,
    Recruit,
    RunRules,
)
from game.scenes.night.sim.run import Run
from game.scenes.rts.request import Modifier

NIGHT, CHARMS = "night", "charms"
KEYS = "nights grounds leaders recruits feats depths visitors winds field_rules field fall_cost charm_price"
CHARM_KEYS = (
    "family needs units rules signs per_centre lamps device centre stone risky arcs discount income dread"
)
NIGHT_KEYS = (
    "title foes twists lanes waves seconds hardness prize pay fury squads ground boss escort hint cue music"
)
MOST = 999


def rules_of(library: Library, run: Run) -> RunRules:
    """Those of the edition that it was played in."""
    if run.edition >= edition_of(library.vfs):
        return load_rules(library)
    return library.derived(
        f"night {run.edition}", lambda: load_rules(Library(at_edition(library.vfs, run.edition)))
    )


def load_rules(library: Library) -> RunRules:
    return library.derived(NIGHT, lambda: _read_rules(library))


def _assisted_foes(library: Library, entry: Record) -> float:
    """The run's own changes to the field lie over the rule set."""
    rule_sets, share = entries(library, "field_rules"), 1.0
    for rules in (rule_sets.get(entry.text("field_rules")), entry.record("field", {}).record("rules", {})):
        share = rules.record("assist", {}).number("foes", share, 0.1, 1) if rules else share
    return share


def _read_rules(library: Library) -> RunRules:
    entry = settings(library, NIGHT).only(*KEYS.split())
    recruits = {name: _read_recruit(name, each) for name, each in _table(entry, "recruits").items()}
    charms = load_all(library, CHARMS, partial(_read_charm, known=entries(library, CHARMS), kinds=recruits))
    grounds = {name: _read_ground(name, each) for name, each in _table(entry, "grounds").items()}
    leaders = {
        name: _read_leader(name, each, {*recruits} - {OIL}, charms)
        for name, each in _table(entry, "leaders").items()
    }
    foes = entries(library, "units")
    nights = tuple(_read_night(night, foes, grounds) for night in entry.records("nights"))
    feats = tuple(
        _read_feat(*feat, [*charms, *leaders]) for feat in entry.record("feats", {}).children().items()
    )
    if not nights:
        raise entry.error("nights", "is empty", "Add a night")
    if leaders.keys() <= {feat.unlocks for feat in feats}:
        raise entry.error("feats", "lock every leader", "Leave one to begin with")
    return RunRules(
        nights,
        grounds,
        leaders,
        recruits,
        charms,
        feats,
        depths=tuple(map(_read_depth, entry.records("depths", ()))),
        visitors=entry.texts("visitors", ()),
        winds=tuple(map(dict, entry.records("winds", ()))) or ({},),
        field_rules=entry.text("field_rules"),
        assisted_foes=_assisted_foes(library, entry),
        modifier=_read_modifier(entry.record("field", {}).only("units", "rules")),
        fall_cost=entry.integer("fall_cost", 0, 0, MOST),
        charm_price=entry.integer("charm_price", None, 1, MOST),
    )


def _table(entry: Record, key: str) -> dict[str, Record]:
    if not (table := entry.record(key).children()):
        raise entry.error(key, "is empty", "Add an entry")
    return table


def _read_modifier(entry: Record, label: str = "", icon: str = "") -> Modifier:
    rules = entry.record("rules", {})
    signs = (*rules.record("reactions", {}), *entry.texts("signs", ()))
    return Modifier(dict(entry.record("units", {})), dict(rules), 1, label, icon, signs)


def _read_charm(name: str, entry: Record, known: Collection[str], kinds: Collection[str]) -> Charm:
    entry.only(*CHARM_KEYS.split())
    return Charm(
        name,
        entry.text("family"),
        _read_modifier(entry, f"night.charm.{name}", f"charm_{name}"),
        needs=entry.names("needs", known),
        per_centre=entry.flag("per_centre", False),
        lamps=entry.flag("lamps", False),
        device=entry.text("device", ""),
        centre=entry.counts("centre", kinds, 1, MOST),
        stone=entry.counts("stone", kinds, 1, MOST),
        risky=entry.integer("risky", 1, 1, 5),
        arcs=entry.flag("arcs", False),
        discount=entry.integer("discount", 0, 0, 90),
        income=entry.integer("income", 0, 0, MOST),
        dread=entry.integer("dread", 0, -50, 100),
    )


def _read_recruit(name: str, entry: Record) -> Recruit:
    entry.only("worth", "count", "price")
    unsold = 0 if name == OIL else None
    count, price = (entry.integer(key, unsold, 1, MOST) for key in ("count", "price"))
    return Recruit(entry.integer("worth", None, 1, MOST), count, price)


def _read_leader(name: str, entry: Record, kinds: Collection[str], charms: Collection[str]) -> Leader:
    army = entry.only("army", "oil", "charm").counts("army", kinds, 0, 200)
    return Leader(name, army, entry.integer("oil", 0, 0, MOST), entry.name("charm", charms))


def _read_ground(name: str, entry: Record) -> Ground:
    entry.only("maps", "lanes", "lamps", "camp", "river")
    for key in ("maps", "lanes"):
        if not entry.texts(key):
            raise entry.error(key, "is empty", "Name one")
    lists = entry.texts("maps"), entry.texts("lanes"), entry.texts("lamps", ())
    return Ground(name, *lists, entry.text("camp"), entry.text("river", ""))


def _counts(table: Record, known: Collection[str]) -> Mapping[str, int]:
    return Record({"": dict(table)}, table.file, table.place).counts("", known, 1, MOST)


def _read_night(entry: Record, foes: Collection[str], grounds: Collection[str]) -> NightRules:
    seconds = entry.only(*NIGHT_KEYS.split()).integer("seconds", None, 5, 600)
    waves = entry.numbers("waves", max(1, len(entry.array("waves"))), 0, seconds)
    return NightRules(
        entry.text("title"),
        entry.counts("foes", foes, 1, MOST),
        tuple(_counts(twist, foes) for twist in entry.records("twists", ())),
        lanes=entry.integer("lanes", 1, 1, 6),
        waves=tuple(map(int, waves)),
        seconds=seconds,
        hardness=entry.number("hardness", 0, 0, 1),
        prize=entry.integer("prize", None, 1, 100),
        pay=entry.integer("pay", 0, 0, MOST),
        fury=entry.integer("fury", 0, 0, 400),
        squads=entry.integer("squads", 0, 1, 4),
        ground=entry.name("ground", grounds, ""),
        boss=entry.name("boss", foes, ""),
        escort=entry.counts("escort", foes, 1, 200),
        hint=entry.text("hint", ""),
        cue=entry.text("cue", ""),
        music=entry.text("music", "field"),
    )


def _read_depth(entry: Record) -> Depth:
    entry.only("text", "dread", "hardness", "fall_cost", "markup", "lanes")
    return Depth(
        entry.text("text"),
        entry.integer("dread", 0, 0, 100),
        entry.number("hardness", 0, 0, 1),
        entry.integer("fall_cost", 0, 0, MOST),
        entry.integer("markup", 0, 0, 200),
        entry.integer("lanes", 0, 0, 3),
    )


def _read_feat(name: str, entry: Record, known: Collection[str]) -> Feat:
    measure = entry.only("measure", "count", "unlocks").word("measure", get_args(Measure))
    return Feat(name, measure, entry.integer("count", None, 1, 10**5), entry.name("unlocks", known))
