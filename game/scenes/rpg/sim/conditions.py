"""Tests on a story's progress, written like `met_pip !has:kite | won:herd`."""

from typing import NamedTuple

from game.campaign.progress import Progress
from game.scenes.rpg.party.sim.bag import owned


class Term(NamedTuple):
    kind: str
    """flag, has, money, party, won or level."""
    name: str = ""
    amount: int = 1
    wanted: bool = True


Condition = tuple[tuple[Term, ...], ...]
"""Alternatives, each of terms that must all hold."""

ALWAYS: Condition = ((),)


def holds(condition: Condition, progress: Progress) -> bool:
    return any(all(_is_true(term, progress) == term.wanted for term in terms) for terms in condition)


def _is_true(term: Term, progress: Progress) -> bool:
    match term.kind:
        case "has":
            return owned(progress, term.name) >= term.amount
        case "money":
            return progress.money >= term.amount
        case "party":
            return any(member.id == term.name for member in progress.party)
        case "won":
            return term.name in progress.survivors
        case "level":
            return any(member.level >= term.amount for member in progress.party)
    return term.name in progress.flags
