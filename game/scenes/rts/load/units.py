"""Reads the unit kinds of `data/units.plist` and `data/units/`."""

from collections.abc import Collection
from functools import partial
from typing import get_args

from game.content.entries import entries, load_all
from game.content.library import Library
from game.formats.record import Record
from game.scenes.rts.load.parts import (
    MOST_HEALTH,
    SHAPES,
    keys_of,
    optional,
    read_force,
    read_reactions,
    read_shapes,
)
from game.scenes.rts.sim.kinds import SQUADS, TICK, Ability, Guard, Kind, Role, SideName, Weapon
from game.scenes.rts.sim.motion import FLUNG_SPEED

UNITS = "units"
MOST_HASTE = 3
FASTEST = FLUNG_SPEED / MOST_HASTE
"""Anything faster could step over a wall."""


def kinds(library: Library) -> dict[str, Kind]:
    return load_all(library, UNITS, partial(read_kind, known=entries(library, UNITS)))


def read_kind(name: str, entry: Record, known: Collection[str]) -> Kind:
    """`known` are the names of all the kinds, which its reactions may mention."""
    role: Role = entry.only(*keys_of(Kind)).word("role", get_args(Role))
    fixed, squad = role in ("lamp", "hearth"), role in SQUADS
    return Kind(
        name,
        side=entry.word("side", get_args(SideName)),
        role=role,
        health=entry.integer("health", None, 1, MOST_HEALTH),
        mass=entry.number("mass", None, 0.1, 1e6),
        radius=entry.number("radius", None, 2, 96),
        speed=entry.number("speed", 0, 0, 0) if fixed else entry.number("speed", None, 1, FASTEST),
        force=entry.number("force", 0, 0, 1e7) if fixed else entry.number("force", None, 1, 1e7),
        cost=entry.integer("cost", None, 1, 100) if squad else entry.integer("cost", 0, 0, 0),
        weapon=optional(entry, "weapon", _read_weapon),
        ability=optional(entry, "ability", _read_ability),
        beats=entry.word("beats", get_args(Role)) if "beats" in entry else None,
        leader=entry.text("leader", ""),
        flies=entry.flag("flies", False),
        hunts_lamps=entry.flag("hunts_lamps", False),
        guard=optional(entry, "guard", _read_guard),
        reactions=read_reactions(entry, known),
        mustered=entry.flag("mustered", True),
    )


def _read_weapon(entry: Record) -> Weapon:
    entry.only(*keys_of(Weapon))
    return Weapon(
        damage=entry.integer("damage", None, 0, MOST_HEALTH),
        period=entry.number("period", None, TICK, 600),
        reach=entry.number("reach", None, 0, 170),
        knock=entry.number("knock", 0, 0, 1e6),
        shot_speed=entry.number("shot_speed", 0, 0, 1e4) and entry.number("shot_speed", 0, 10, 1e4),
        splash=entry.number("splash", 0, 0, 400),
        windup=entry.number("windup", 0, 0, 60),
    )


def _read_ability(entry: Record) -> Ability:
    entry.only(*keys_of(Ability))
    return Ability(
        seconds=entry.number("seconds", None, 0, 600),
        cooldown=entry.number("cooldown", None, TICK, 600),
        haste=entry.number("haste", 1, 0.1, MOST_HASTE),
        fury=entry.number("fury", 1, 0.1, 10),
        knock=entry.number("knock", 1, 0, 100),
        splash=entry.number("splash", 1, 0, 4),
        force=optional(entry, "force", read_force),
    )


def _read_guard(entry: Record) -> Guard:
    entry.only(*keys_of(Guard))
    return Guard(
        answers=read_shapes(entry, "answers") or SHAPES,
        seconds=entry.number("seconds", None, 0.5, 600),
        damage=entry.integer("damage", 0, 0, MOST_HEALTH),
    )
