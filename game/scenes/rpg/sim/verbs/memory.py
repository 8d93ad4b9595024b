"""Verbs for what the story remembers, and for the course of a script."""

import operator
import re
from collections.abc import Callable
from dataclasses import replace
from types import MappingProxyType

from game.campaign.progress import Progress
from game.campaign.verbs import Verb
from game.core.rng import Rng

SIGNS: dict[str, Callable[[int, int], int]] = {
    "=": lambda old, new: new,
    "+=": operator.add,
    "-=": operator.sub,
    "*=": operator.mul,
}
LARGEST = 999_999_999
ROLLS = "_rolls"


class Set(Verb):
    name, takes = "set", "new_flag..."

    def change(self, progress: Progress) -> Progress:
        return replace(progress, flags=progress.flags.union(self.words))


class Clear(Verb):
    name, takes = "clear", "flag..."

    def change(self, progress: Progress) -> Progress:
        return replace(progress, flags=progress.flags.difference(self.words))


class Let(Verb):
    name, takes = "let", "new_variable sign value"
    choices = MappingProxyType({"sign": SIGNS})

    @classmethod
    def split(cls, written: str) -> list[str]:
        return re.sub(r"([-+*/]?=)", r" \1 ", written).split()

    def change(self, progress: Progress) -> Progress:
        name, sign, value = self.words
        result = SIGNS[sign](progress.variables.get(name, 0), int(value))
        return _with(progress, {name: max(-LARGEST, min(LARGEST, result))})


class Roll(Verb):
    """The story's seed and the number of rolls so far decide it, so that reloading changes nothing."""

    name, takes = "roll", "new_variable count"

    def change(self, progress: Progress) -> Progress:
        (name, sides), rolls = self.words, progress.variables.get(ROLLS, 0)
        rng = Rng(Rng(progress.seed).bits() + rolls)
        return _with(progress, {ROLLS: rolls + 1, name: 1 + rng.below(int(sides))})


class Call(Verb):
    """The loader writes the other script out in its place."""

    name, takes = "call", "script"


class StopScript(Verb):
    """`effects.unfold` drops whatever follows it."""

    name = "stop"


def _with(progress: Progress, values: dict[str, int]) -> Progress:
    variables = {**progress.variables, **values}
    return replace(progress, variables={name: value for name, value in variables.items() if value})


WORDS = (Set, Clear, Let, Roll, Call, StopScript)
