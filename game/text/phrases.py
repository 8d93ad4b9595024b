"""Text that can be said again in another language, so that a scene need not be rebuilt when that changes."""

from collections.abc import Callable
from typing import Any, Protocol


class Speaking(Protocol):
    @property
    def language(self) -> str: ...


class Phrase(str):
    """An ordinary string, in the language of when it was made. Whatever draws text asks for `current`."""

    source: Speaking
    language: str
    say: Callable[[], str]

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def phrase(source: Speaking, say: Callable[[], str]) -> str:
    text = Phrase(say())
    text.source, text.language, text.say = source, source.language, say
    return text


def current(text: str) -> str:
    if type(text) is Phrase and text.language != text.source.language:
        return text.say()
    return text
