"""A game's strings, in the player's language."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from game.files.vfs import Vfs
from game.text.phrases import current, phrase
from game.text.strings import SINGULAR, count_in, filled, read_strings
from game.text.translation import Translation


class Words:
    def __init__(self, vfs: Vfs) -> None:
        self._vfs, self.translation = vfs, Translation()

    def turn_to(self, vfs: Vfs) -> None:
        self._vfs = vfs
        vars(self).pop("strings", None)

    @cached_property
    def strings(self) -> Mapping[str, str]:
        """As they were written, whatever the language. Show them through `text`."""
        return read_strings(self._vfs)

    @property
    def language(self) -> str:
        return self.translation.tag

    def text(self, key: str, /, **fields: object) -> str:
        """The string with this key, in the player's language. What is not a key stands for itself."""
        return phrase(self, lambda: self._translated(key, fields))

    def text_if_any(self, key: str, /, **fields: object) -> str:
        return self.text(key, **fields) if key in self.strings else ""

    def joined(self, separator: str, texts: Iterable[str]) -> str:
        """A list, or lines, without those that are empty. The separator may be the key of a string."""
        parts = list(filter(None, texts))
        return phrase(self, lambda: self.text(separator).join(map(current, parts)))

    def _translated(self, key: str, fields: Mapping[str, object]) -> str:
        english = self.strings.get(key)
        if english is None:
            text = self.translation.of("", current(key))
        elif one := self.strings.get(key + SINGULAR):
            text = self.translation.counted(key, one, english, count_in(english, fields))
        else:
            text = self.translation.of(key, english)
        return filled(text, fields)
