"""Readers for what units and rule sets both hold: forces and reactions."""

from collections.abc import Callable, Collection
from dataclasses import fields
from typing import Any, TypeVar, get_args

from game.formats.record import Record
from game.scenes.rts.sim.flight import FASTEST
from game.scenes.rts.sim.kinds import Force, Reaction, Shape, SideName, Trigger

T = TypeVar("T")

SHAPES: tuple[Shape, ...] = get_args(Shape)
MOST_HEALTH, MOST_OIL, LONGEST = 10**6, 10**5, 3600
MOST_SPAWNED = 20


def keys_of(kind: Any) -> list[str]:
    """A value's keys in data are its fields, less the name that it is listed under."""
    return [field.name for field in fields(kind) if field.name != "name"]


def optional(entry: Record, key: str, read: Callable[[Record], T]) -> T | None:
    return read(entry.record(key)) if key in entry else None


def read_shapes(entry: Record, key: str) -> tuple[Shape, ...]:
    named = entry.names(key, SHAPES)
    return tuple(shape for shape in SHAPES if shape in named)


def read_force(entry: Record) -> Force:
    shape = entry.only(*keys_of(Force)).word("shape", SHAPES)
    hurled, round_ = shape in ("charge", "roll"), shape in ("shock", "pull")
    return Force(
        shape,
        range=entry.number("range", 0 if round_ else None, 0 if round_ else 24, 1500),
        radius=entry.number("radius", 0 if shape == "charge" else None, 4, 48 if shape == "roll" else 600),
        impulse=entry.number("impulse", 0 if hurled else None, 0, 1e6),
        spread=entry.number("spread", 0, 0, 2),
        speed=entry.number("speed", None if hurled else 0, 100, FASTEST),
        mass=entry.number("mass", None if shape == "roll" else 0, 0.1, 1e4),
        damage=entry.integer("damage", 0, 0, MOST_HEALTH),
        friendly=entry.flag("friendly", False),
    )


def read_reaction(name: str, entry: Record, kinds: Collection[str]) -> Reaction:
    """`kinds` are the names of the units that it may mention."""
    entry.only(*keys_of(Reaction))
    spawn, force = entry.counts("spawn", kinds, 1, MOST_SPAWNED), optional(entry, "force", read_force)
    if force and force.shape == "charge":
        raise entry.error("force", "is a charge, which needs a squad", "Use another shape")
    return Reaction(
        name,
        on=entry.word("on", get_args(Trigger)),
        side=entry.choice("side", get_args(SideName), ""),
        kinds=entry.names("kinds", kinds),
        by=entry.names("by", (*SHAPES, "knock", "burn")),
        every=entry.integer("every", 1, 1, 1000),
        damage=entry.integer("damage", 0, 0, MOST_HEALTH),
        burn=entry.number("burn", 0, 0, 60),
        become=entry.name("become", kinds, ""),
        spawn=tuple(kind for kind, count in spawn.items() for _ in range(count)),
        vanish=entry.flag("vanish", False),
        force=force,
        heal=entry.integer("heal", 0, 0, MOST_HEALTH),
        oil=entry.integer("oil", 0, 0, MOST_OIL),
        recharge=entry.number("recharge", 0, 0, 600),
    )


def read_reactions(entry: Record, kinds: Collection[str]) -> tuple[Reaction, ...]:
    """The dict `reactions` of a unit, a rule set or anything else that changes the field's rules."""
    named = entry.record("reactions", {}).children()
    return tuple(read_reaction(name, reaction, kinds) for name, reaction in named.items())
