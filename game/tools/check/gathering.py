"""Turns the error that stops a reader into one more fault to report."""

from collections.abc import Callable, Iterable, Iterator
from typing import ParamSpec

from game.content.errors import ContentError

P = ParamSpec("P")


def attempt(
    check: Callable[P, Iterable[ContentError]], *args: P.args, **kwargs: P.kwargs
) -> Iterator[ContentError]:
    """The faults that a check yields, and then the one it raises, if it does."""
    try:
        yield from check(*args, **kwargs)
    except ContentError as fault:
        yield fault


def refusal(read: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> list[ContentError]:
    """The error that a reader raises, if it does."""
    try:
        read(*args, **kwargs)
    except ContentError as fault:
        return [fault]
    return []
