"""Tests on a story's progress, written like `met_miller !has:kite | coins_found >= 3`."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.campaign.progress import Progress
from game.campaign.verbs import Test

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}


FLAG = Test("flag", "flag", lambda progress, flag: flag in progress.flags)
FLAGS = Test("flags", "flags", lambda progress, flags: len(progress.flags.intersection(flags.split(","))))
VARIABLE = Test("variable", "variable", lambda progress, name: progress.variables.get(name, 0))
PARTY = Test("party", "character", lambda progress, name: any(each.id == name for each in progress.party))


class Term(NamedTuple):
    test: Test
    name: str = ""
    amount: "Amount" = 1
    wanted: bool = True
    comparison: str = ">="


Amount = int | Term
"""A number, or something to count."""

Condition = tuple[tuple[Term, ...], ...]
"""Alternatives, each of terms that must all hold."""

ALWAYS: Condition = ((),)
CONDITION, TEXT = "condition", "text to show"
"""The forms in which data speaks the language of scripts."""


def holds(condition: Condition, progress: Progress) -> bool:
    return any(all(_is_true(term, progress) == term.wanted for term in terms) for terms in condition)


def amount_of(word: str, tests: Mapping[str, Test]) -> Amount:
    """`7`, `money`, `has:tea`, or the name of a variable."""
    if re.fullmatch(r"[-+]?[0-9]{1,9}", word):
        return int(word)
    kind, colon, name = word.partition(":")
    test = tests.get(kind)
    return Term(test, name) if test and (colon or not test.takes) else Term(VARIABLE, word)


def measure(amount: Amount, progress: Progress) -> int:
    return amount if isinstance(amount, int) else int(amount.test.measure(progress, amount.name))


def _is_true(term: Term, progress: Progress) -> bool:
    return COMPARISONS[term.comparison](measure(term, progress), measure(term.amount, progress))
