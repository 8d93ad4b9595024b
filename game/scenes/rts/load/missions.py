"""Reads `data/missions/NAME.plist`. `mission_checks` then holds a mission against its map and the kinds."""

from typing import get_args

from game.content.entries import entries
from game.content.library import Library
from game.core.geometry import Point
from game.files.errors import ContentError, quoted, suggestion
from game.formats.record import Record
from game.scenes.rts.load.maps import STRONGEST_DRIFT
from game.scenes.rts.load.parts import LONGEST, MOST_OIL, keys_of, optional
from game.scenes.rts.load.rule_sets import RULES, rules
from game.scenes.rts.sim.mission import (
    Band,
    Cue,
    DevicePlace,
    Feat,
    GoalName,
    Medal,
    Mission,
    Stage,
    Veterans,
    Wave,
    Wind,
)
from game.scenes.rts.sim.rules import RuleSet

MISSIONS = "data/missions"
SANDBOX = "sandbox"
MOST_IN_A_BAND, HIGHEST_LIMIT = 500, 5000


def mission_names(library: Library) -> list[str]:
    return list(library.vfs.stems(MISSIONS, ".plist"))


def mission_path(name: str) -> str:
    return f"{MISSIONS}/{name}.plist"


def mission(library: Library, name: str) -> Mission:
    if name not in (names := mission_names(library)):
        raise ContentError(MISSIONS, f"has no mission {quoted(name)}", remedy=suggestion(name, names))
    entry = library.record(mission_path(name))
    named = entry.name("rules", entries(library, RULES), "")
    return read_mission(entry, rules(library, named) if named else RuleSet())


def read_mission(entry: Record, rules: RuleSet) -> Mission:
    if not entry.only(*keys_of(Mission)).array("stages"):
        raise entry.error("stages", "is empty", "Add a stage")
    devices = [device.name for device in rules.devices]
    return Mission(
        title=entry.text("title"),
        map=entry.text("map"),
        stages=tuple(map(_read_stage, entry.records("stages"))),
        army=_read_counts(entry.record("army", {})),
        oil=entry.integer("oil", 0, 0, MOST_OIL),
        limit=entry.integer("limit", 40, 0, HIGHEST_LIMIT),
        strays=_read_bands(entry, "strays"),
        camps=_read_bands(entry, "camps"),
        glooms=entry.texts("glooms", ()),
        wind=optional(entry, "wind", _read_wind),
        music=entry.text("music", "field"),
        rules=rules,
        lamps=entry.texts("lamps", ()),
        devices=tuple(_read_device(device, devices) for device in entry.records("devices", ())),
        scale=entry.integer("scale", 1, 1, 10),
        shop=entry.flag("shop", True),
        deadline=entry.number("deadline", 0, 10, LONGEST),
        veterans=optional(entry, "veterans", _read_veterans),
        medals=tuple(map(_read_medal, entry.records("medals", ()))),
    )


def _read_stage(entry: Record) -> Stage:
    entry.only(*keys_of(Stage))
    return Stage(
        goal=entry.word("goal", get_args(GoalName)),
        text=entry.text("text"),
        hint=entry.text("hint", ""),
        cue=entry.word("cue", get_args(Cue), ""),
        places=entry.texts("places", ()),
        count=entry.integer("count", 0, 0, MOST_IN_A_BAND),
        waves=tuple(map(_read_wave, entry.records("waves", ()))),
        seconds=entry.number("seconds", 0, 1, LONGEST),
        patience=entry.number("patience", 0, 1, LONGEST),
        keep=entry.texts("keep", ()),
        allies=_read_bands(entry, "allies"),
        boss=entry.text("boss", ""),
    )


def _read_counts(table: Record) -> dict[str, int]:
    return {name: table.integer(name, None, 0, MOST_IN_A_BAND) for name in table}


def _read_bands(entry: Record, key: str) -> tuple[Band, ...]:
    bands = (band.only(*keys_of(Band)) for band in entry.records(key, ()))
    return tuple(Band(band.text("at"), _read_counts(band.record("units"))) for band in bands)


def _read_wave(entry: Record) -> Wave:
    entry.only(*keys_of(Wave))
    return Wave(
        at=entry.text("at"),
        units=_read_counts(entry.record("units")),
        after=entry.number("after", 0, 0, LONGEST),
        every=entry.number("every", 0, 0, LONGEST) and entry.number("every", 0, 1, LONGEST),
        to=entry.text("to", ""),
        lamp=entry.text("lamp", ""),
    )


def _read_wind(entry: Record) -> Wind:
    force = entry.only(*keys_of(Wind)).numbers("force", 2, -STRONGEST_DRIFT, STRONGEST_DRIFT)
    wind = Wind(
        Point(*force), entry.number("every", None, 1, LONGEST), entry.number("seconds", None, 0, LONGEST)
    )
    if not 0 < wind.seconds < wind.every:
        raise entry.error("", "has gusts that do not fit its period", "Make `every` more than `seconds`")
    return wind


def _read_device(entry: Record, known: list[str]) -> DevicePlace:
    entry.only(*keys_of(DevicePlace))
    return DevicePlace(entry.name("kind", known), entry.text("at"), entry.text("toward", ""))


def _read_veterans(entry: Record) -> Veterans:
    least = entry.only(*keys_of(Veterans)).integer("least", 0, 0, MOST_IN_A_BAND)
    if not entry.texts("at"):
        raise entry.error("at", "is empty", "Name a place")
    most = entry.integer("most", None, least, MOST_IN_A_BAND)
    return Veterans(entry.texts("at"), least, most, entry.integer("stage", 0, 0, 99))


def _read_medal(entry: Record) -> Medal:
    entry.only(*keys_of(Medal))
    return Medal(entry.word("feat", get_args(Feat)), entry.integer("count", None, 0, 10**5))
