"""Tests on a story's progress, written like `met_miller !has:kite | coins_found >= 3`."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from game.campaign.progress import Progress

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}


class Test(NamedTuple):
    """Something that a condition can count, written `NAME:WORD`. A yes or no counts as 1 or 0."""

    name: str
    takes: str
    """The kind of its word, or empty if it takes none."""
    measure: Callable[[Progress, str], int]


TESTS = {
    "flag": Test("flag", "flag", lambda progress, flag: flag in progress.flags),
    "flags": Test(
        "flags", "flags", lambda progress, flags: len(progress.flags.intersection(flags.split(",")))
    ),
    "variable": Test("variable", "variable", lambda progress, name: progress.variables.get(name, 0)),
}
"""The rest are registered with the verbs that they belong to."""


class Term(NamedTuple):
    kind: str
    """A key of `TESTS`."""
    name: str = ""
    amount: "Amount" = 1
    wanted: bool = True
    comparison: str = ">="


Amount = int | Term
"""A number, or something to count."""

Condition = tuple[tuple[Term, ...], ...]
"""Alternatives, each of terms that must all hold."""

ALWAYS: Condition = ((),)


def holds(condition: Condition, progress: Progress) -> bool:
    return any(all(_is_true(term, progress) == term.wanted for term in terms) for terms in condition)


def amount_of(word: str) -> Amount:
    """`7`, `money`, `has:tea`, or the name of a variable."""
    if re.fullmatch(r"[-+]?[0-9]{1,9}", word):
        return int(word)
    kind, colon, name = word.partition(":")
    return Term(kind, name) if kind in TESTS and (colon or not TESTS[kind].takes) else Term("variable", word)


def measure(amount: Amount, progress: Progress) -> int:
    return amount if isinstance(amount, int) else int(TESTS[amount.kind].measure(progress, amount.name))


def _is_true(term: Term, progress: Progress) -> bool:
    return COMPARISONS[term.comparison](measure(term, progress), measure(term.amount, progress))
