"""Typed access to a plist dict or a set of Tiled properties, with errors that name the file and key."""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

from game.core.palette import Colour
from game.files.errors import ContentError, quoted, suggestion
from game.formats.numerals import readings
from game.formats.plist import within

LARGEST = 1 << 53
FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Record(Mapping[str, Any]):
    """A read-only mapping whose keys also match in another letter case.

    Each getter takes a default; without one the key is required. Give every number its `low` and `high`,
    both of which are allowed. A default need not lie between them.
    """

    __slots__ = ("_entries", "_folded", "file", "place")

    def __init__(self, entries: Any, file: str, place: str = "") -> None:
        if not isinstance(entries, (dict, Mapping)):
            raise ContentError(file, f"is {_kind(entries)}, not a dict", place, "Write it as a <dict>")
        self._entries: Mapping[str, Any] = entries
        self._folded: dict[str, str] | None = None
        self.file, self.place = file, place

    def __getitem__(self, key: str) -> Any:
        return self._entries[self._spelling(key)]

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and self._spelling(key) in self._entries

    def get(self, key: str, default: Any = None) -> Any:
        return self._entries.get(self._spelling(key), default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"Record({dict(self._entries)!r}, {self.file!r}, {self.place!r})"

    def error(self, key: str, cause: str, remedy: str = "") -> ContentError:
        """A fault at `key`, or in the record as a whole if that is empty."""
        return ContentError(self.file, cause, within(self.place, key) if key else self.place, remedy)

    def source(self, key: str) -> "Record":
        """The record in which `key` was written. Only one that merges several files is not that itself."""
        return self

    def unknown(self, *known: str) -> Iterator[ContentError]:
        """A fault for each key that is not one of `known`."""
        for key in self:
            if key not in known and _fold(key) not in map(_fold, known):
                yield self.error(key, "is an unknown key", suggestion(key, known))

    def only(self, *known: str) -> "Record":
        """This record, unless it has an unknown key."""
        for fault in self.unknown(*known):
            raise fault
        return self

    def text(self, key: str, default: str | None = None) -> str:
        value = self._value(key, default)
        if isinstance(value, bool) or not isinstance(value, (str, int, float)):
            raise self._wrong(key, "text")
        return str(value)

    def choice(self, key: str, options: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default)
        for option in (value, *options):
            if _fold(option) == _fold(value) and (option in options or option == default):
                return option
        raise self.error(key, f"{quoted(value)} is not known", suggestion(value, options))

    def name(self, key: str, known: Collection[str], default: str | None = None) -> str:
        """The exact name of something that is defined elsewhere."""
        name = self.text(key, default)
        return name if name == default else self.among(key, name, known)

    def names(self, key: str, known: Collection[str]) -> tuple[str, ...]:
        """An array of names, empty by default."""
        return tuple(self.among(key, name, known) for name in self.texts(key, ()))

    def numbers(self, key: str, length: int, low: float, high: float) -> tuple[float, ...]:
        """An array of just so many numbers, such as a point."""
        values = self.array(key)
        if len(values) != length:
            raise self.error(key, f"has {len(values)} values", f"List {length} numbers")
        row = Record({within(key, index): value for index, value in enumerate(values)}, self.file, self.place)
        return tuple(row.number(place, None, low, high) for place in row)

    def number(
        self, key: str, default: float | None = None, low: float = -LARGEST, high: float = LARGEST
    ) -> float:
        value = self._value(key, default)
        if isinstance(value, str):
            value = _parsed(value)
        if isinstance(value, bool) or not isinstance(value, (int, float)):
            raise self._wrong(key, "a number")
        if not low <= value <= high and key in self:
            bound = f"at least {_plain(low)}" if value < low else f"at most {_plain(high)}"
            bound = "smaller" if min(abs(value), abs(low if value < low else high)) >= LARGEST else bound
            raise self.error(key, f"{_plain(value)} is out of range", f"Make it {bound}")
        return float(value)

    def integer(
        self, key: str, default: int | None = None, low: float = -LARGEST, high: float = LARGEST
    ) -> int:
        value = self.number(key, default, low, high)
        if not value.is_integer():
            raise self._wrong(key, "a whole number")
        return int(value)

    def flag(self, key: str, default: bool | None = None) -> bool:
        value = FLAGS.get(_fold(str(self._value(key, default))))
        if value is None:
            raise self._wrong(key, "true or false")
        return value

    def colour(self, key: str, default: Colour | None = None) -> Colour:
        """`#rrggbb`, or Tiled's `#aarrggbb` less its alpha."""
        if default is not None and not self.get(key):
            return default
        match = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", _fold(self.text(key)))
        if match is None:
            raise self._wrong(key, "a colour such as #ffcc66")
        red, green, blue = bytes.fromhex(match[1])
        return red, green, blue

    def array(self, key: str, default: Collection[Any] | None = None) -> tuple[Any, ...]:
        value = self._value(key, default)
        if key in self and not isinstance(value, list | tuple):
            raise self._wrong(key, "an array")
        return tuple(value)

    def texts(self, key: str, default: Collection[str] | None = None) -> tuple[str, ...]:
        values = self.array(key, default)
        if not all(isinstance(value, str) for value in values):
            raise self.error(key, "holds something that is not a string", "Use only <string> in this array")
        return values

    def record(self, key: str, default: Mapping[str, Any] | None = None) -> "Record":
        return Record(self._value(key, default), self.file, within(self.place, key))

    def records(self, key: str, default: Collection[Any] | None = None) -> tuple["Record", ...]:
        """An array of dicts."""
        return records(self.array(key, default), self.file, within(self.place, key))

    def children(self) -> dict[str, "Record"]:
        """Every entry, each of which must be a dict."""
        return {key: self.record(key) for key in self}

    def among(self, key: str, name: str, known: Collection[str]) -> str:
        if name not in known:
            raise self.error(key, f"{quoted(name)} is not known", suggestion(name, known))
        return name

    def _spelling(self, key: str) -> str:
        if key in self._entries:
            return key
        if self._folded is None:
            self._folded = {_fold(name): name for name in self._entries}
        return self._folded.get(_fold(key), key)

    def _value(self, key: str, default: Any) -> Any:
        value = self._entries[key] if key in self._entries else self.get(key, default)
        if value is None:
            raise self.error(key, "is missing", f"Add the key {quoted(key)}")
        return value

    def _wrong(self, key: str, wanted: str) -> ContentError:
        return self.error(key, f"is {_kind(self.get(key))}", f"Make it {wanted}")


def records(values: Any, file: str, place: str = "") -> tuple[Record, ...]:
    if not isinstance(values, list | tuple):
        raise ContentError(file, f"is {_kind(values)}, not an array", place, "Write it as an <array>")
    return tuple(Record(value, file, within(place, index)) for index, value in enumerate(values))


def _plain(number: float) -> str:
    """A million as 1000000, where `:g` would write 1e+06."""
    if abs(number) >= 1e15:
        return "a number of over 15 digits"
    return f"{number:.12f}".rstrip("0").rstrip(".") if abs(number) < 1e-4 else f"{number:.15g}"


def _parsed(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        meanings = set(readings(text.removesuffix("f")).values())
        return meanings.pop() if len(meanings) == 1 else None
    return number if math.isfinite(number) else None


@lru_cache(maxsize=512)
def _fold(key: str) -> str:
    return key.strip().lower()


def _kind(value: Any) -> str:
    if isinstance(value, Mapping):
        return "a dict"
    return "an array" if isinstance(value, list | tuple) else quoted(value)
