"""A game's strings, in the player's language."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from game.content.translation import Translation
from game.files.vfs import Vfs
from game.text.phrases import current, phrase
from game.text.strings import NOUN, PLAIN, SINGULAR, count_in, filled, read_strings

GAME = "noun.game"


class Words:
    def __init__(self, vfs: Vfs, name: Callable[[], str]) -> None:
        """`name` gives the game's."""
        self._vfs, self._name, self.translation = vfs, name, Translation()
        self._variants: tuple[str, ...] = ()
        self._key_names: dict[str, str] = {}

    def turn_to(self, vfs: Vfs) -> None:
        self._vfs = vfs
        vars(self).pop("strings", None)
        vars(self).pop("_written", None)

    @cached_property
    def strings(self) -> Mapping[str, str]:
        """As they were written, whatever the language. Show them through `text`."""
        written = self._written
        plain = ((key.removeprefix(PLAIN), text) for key, text in written.items() if key.startswith(PLAIN))
        return {**{key: text for key, text in plain if key.removesuffix(SINGULAR) not in written}, **written}

    def source(self, key: str) -> str:
        """The key that a string is written and translated under."""
        return PLAIN + key if key in self.strings and key not in self._written else key

    @cached_property
    def _written(self) -> Mapping[str, str]:
        return read_strings(self._vfs)

    @property
    def language(self) -> str:
        return self.translation.tag

    @property
    def wording(self) -> object:
        return self.translation.tag, self._variants, self._key_names

    def suit_controls(self, variants: tuple[str, ...], key_names: dict[str, str]) -> None:
        """From now on `KEY.VARIANT` is said in place of `KEY`, with each action's key as a field."""
        self._variants, self._key_names = variants, key_names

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
        for variant in self._variants:
            if key + variant in self.strings:
                key, fields = key + variant, {**self._key_names, **fields}
                break
        text = self._unfilled(key, fields)
        return filled(NOUN.sub(self._noun, text) if "{noun." in text else text, fields)

    def _unfilled(self, key: str, fields: Mapping[str, object]) -> str:
        english = self.strings.get(key)
        if english is None:
            return self.translation.of("", current(key))
        if one := self.strings.get(key + SINGULAR):
            return self.translation.counted(self.source(key), one, english, count_in(english, fields))
        return self.translation.of(self.source(key), english)

    def _noun(self, match: re.Match[str]) -> str:
        key = f"noun.{match[1].lower()}"
        if key == GAME and key not in self.strings:
            return self._unfilled(self._name(), {})
        word = self._unfilled(key, {}) if key in self.strings else match[0]
        return word[:1].upper() + word[1:] if match[1][0].isupper() else word
