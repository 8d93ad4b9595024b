"""Text that can be said again in another language, so that a scene need not be rebuilt when that changes."""

from collections.abc import Callable
from typing import Any, Protocol


class Speaking(Protocol):
    @property
    def wording(self) -> object:
        """It changes whenever a string might be said differently."""


class Phrase(str):
    """An ordinary string, in the language of when it was made. Whatever draws text asks for `current`."""

    source: Speaking
    wording: object
    say: Callable[[], str]

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def phrase(source: Speaking, say: Callable[[], str]) -> str:
    text = Phrase(say())
    text.source, text.wording, text.say = source, source.wording, say
    return text


def current(text: str) -> str:
    if type(text) is Phrase and text.wording != text.source.wording:
        return text.say()
    return text
