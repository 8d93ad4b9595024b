"""Reads the rule sets of `data/field_rules.plist` and `data/field_rules/`."""

from collections.abc import Collection
from functools import partial

from game.content.entries import entries, load_one
from game.content.library import Library
from game.formats.record import Record
from game.scenes.rts.load.parts import LONGEST, MOST_OIL, keys_of, optional, read_force, read_reactions
from game.scenes.rts.load.units import UNITS
from game.scenes.rts.sim.kinds import SQUADS, Force
from game.scenes.rts.sim.rules import AssistRules, DeviceKind, Economy, Momentum, RuleSet, Ware

RULES = "field_rules"


def rules(library: Library, name: str) -> RuleSet:
    return load_one(library, RULES, name, partial(read_rules, kinds=entries(library, UNITS)))


def read_rules(name: str, entry: Record, kinds: Collection[str]) -> RuleSet:
    entry.only(*keys_of(RuleSet))
    wares, devices = (entry.record(key, {}).children() for key in ("wares", "devices"))
    return RuleSet(
        momentum=optional(entry, "momentum", _read_momentum),
        economy=_read_economy(entry.record("economy", {})),
        assist=_read_assist(entry.record("assist", {})),
        wares=tuple(_read_ware(*ware) for ware in wares.items()),
        devices=tuple(_read_device(*device) for device in devices.items()),
        reactions=read_reactions(entry, kinds),
        warning=entry.number("warning", RuleSet().warning, 0, 60),
        brink=entry.number("brink", 0, 0, 24),
        leash=entry.number("leash", 0, 0, 400),
        apart=entry.number("apart", 0, 0, 400),
        stand_in_place=entry.flag("stand_in_place", False),
        keep_pace=entry.flag("keep_pace", False),
        hopeless_seconds=entry.number("hopeless_seconds", 0, 0, LONGEST),
        finale=entry.flag("finale", False),
        full_digest=entry.flag("full_digest", False),
    )


def _read_momentum(entry: Record) -> Momentum:
    entry.only(*keys_of(Momentum))
    return Momentum(
        harm=entry.number("harm", None, 0, 10),
        wall_harm=entry.number("wall_harm", None, 0, 10),
        fling_speed=entry.number("fling_speed", None, 80, 600),
        brink_speed=entry.number("brink_speed", 0, 0, 1000),
    )


def _read_economy(entry: Record) -> Economy:
    usual = Economy()
    entry.only(*keys_of(Economy))
    return Economy(
        oil_seconds=entry.number("oil_seconds", usual.oil_seconds, 0.05, LONGEST),
        muster_seconds=entry.number("muster_seconds", usual.muster_seconds, 0.25, LONGEST),
        group=entry.integer("group", usual.group, 0, 20),
        first_price=entry.integer("first_price", usual.first_price, 0, 999),
        price_rise=entry.integer("price_rise", usual.price_rise, 0, 999),
        limit_a_lamp=entry.integer("limit_a_lamp", usual.limit_a_lamp, 0, 100),
        spoils=entry.integer("spoils", usual.spoils, 0, MOST_OIL),
    )


def _read_assist(entry: Record) -> AssistRules:
    usual = AssistRules()
    entry.only(*keys_of(AssistRules))
    return AssistRules(
        army=entry.number("army", usual.army, 0, 1),
        health=entry.integer("health", usual.health, 1, 10),
        foes=entry.number("foes", usual.foes, 0.1, 1),
        buys=entry.flag("buys", usual.buys),
        forgives=entry.flag("forgives", usual.forgives),
    )


def _read_ware(name: str, entry: Record) -> Ware:
    entry.only(*keys_of(Ware))
    if ("role" in entry) == ("force" in entry):
        raise entry.error("", "must sell either recruits or a force", "Give it one of `role` and `force`")
    return Ware(
        name,
        price=entry.integer("price", None, 1, 999),
        role=entry.word("role", SQUADS) if "role" in entry else None,
        count=entry.integer("count", None if "role" in entry else 0, 1, 20),
        force=_read_fixed_force(entry) if "force" in entry else None,
        cooldown=entry.number("cooldown", 0, 0, 600),
    )


def _read_device(name: str, entry: Record) -> DeviceKind:
    entry.only(*keys_of(DeviceKind))
    return DeviceKind(
        name,
        force=_read_fixed_force(entry),
        cooldown=entry.number("cooldown", None, 1, LONGEST),
        reach=entry.number("reach", None, 48, 1000),
    )


def _read_fixed_force(entry: Record) -> Force:
    force = read_force(entry.record("force"))
    if force.shape == "charge":
        raise entry.error("force", "is a charge, which needs a squad", "Use another shape")
    return force
