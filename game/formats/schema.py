"""Data is declared once, on the frozen class that the rules use:

    @dataclass(frozen=True)
    class Die:
        name: Name
        sides: Annotated[int, Data("How many faces it has", 2, 20)] = 6

That gives the loader, `check`'s messages, a class in Tiled and a table in the reference. A key with no
default is required, and a field with no `Data` is not in the file. What a declaration cannot say goes in a
method `checked(self, entry)`, which raises `entry.error(...)` or returns the value to use.

A field may hold a `str`, `int`, `float`, `bool`, `Colour`, `Point`, `Literal`, `Enum` or another such class,
any of those `| None`, or a `tuple[X, ...]` or `Mapping[str, X]` of them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import MISSING, is_dataclass
from enum import Enum
from functools import cache, partial
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from game.core.geometry import Point
from game.core.palette import Colour
from game.files.errors import ContentError, quoted
from game.formats.plist import within
from game.formats.record import LARGEST, Record

T = TypeVar("T")

REQUIRED: Any = MISSING
ITS_NAME = "its name"


class Data(NamedTuple):
    """Marks a field as a key of a data file."""

    help: str
    low: float = -LARGEST
    high: float = LARGEST
    """Both are allowed, and so is the default. In an array or a dict they hold for each number."""
    key: str = ""
    """How it is written, if not as the field's name."""
    of: str = ""
    """It names entries of this table. Where the field's type is not text, it gets the entries themselves."""
    form: str = ""
    """It is read by the loader's function of this name."""
    filled: bool = False
    """An array or a dict that may not be empty."""
    needed: tuple[str, tuple[str, ...]] | None = None
    """It is required after all, when this earlier field has one of these values."""
    otherwise: str = ""
    """In words, the default that the loader supplies. `ITS_NAME` needs no loader."""
    listed: str = ""
    """The list from which Tiled offers it."""


INLINE, NAME = Data("Its keys stand among those of the class that holds it"), Data("The entry's own name")
Name = Annotated[str, NAME]


class Declared(NamedTuple):
    field: str
    key: str
    kind: Any
    """Less any `| None`."""
    data: Data
    default: Any


@cache
def declared(kind: Any) -> tuple[Declared, ...]:
    """The fields that come from data. A plain type has none."""
    if not (is_dataclass(kind) or hasattr(kind, "_fields")):
        return ()
    found = []
    for name, hint in _hints(kind).items():
        if isinstance(data := getattr(hint, "__metadata__", [None])[0], Data):
            held = hint.__origin__
            if get_args(held)[1:] == (NoneType,):
                held = get_args(held)[0]
            found.append(Declared(name, data.key or name, held, data, _default(kind, name)))
    return tuple(found)


@cache
def keys_of(kind: Any) -> dict[str, Declared]:
    """As they are written, with those of any class that stands inline."""
    keys: dict[str, Declared] = {}
    for each in declared(kind):
        if each.data is not NAME:
            keys |= keys_of(each.kind) if each.data is INLINE else {each.key: each}
    return keys


def is_named(kind: Any) -> bool:
    """Several of such a class are written as a dict by name, and not as an array."""
    return any(each.data is NAME for each in declared(kind))


def options_of(kind: Any) -> list[str]:
    """The words that a `Literal` or an `Enum` allows."""
    if get_origin(kind) is Literal:
        return list(filter(None, get_args(kind)))
    return [each.value for each in kind] if isinstance(kind, type) and issubclass(kind, Enum) else []


def gathered(reads: Iterable[Callable[[], T]]) -> list[T]:
    """Every result, or else every fault at once."""
    values, faults = [], list[ContentError]()
    for attempt in reads:
        try:
            values.append(attempt())
        except ContentError as fault:
            faults += fault.each()
    _refuse(faults)
    return values


class Reader:
    """`known` holds each table that an `of` names, and each function `(entry, key)` that a `form` does."""

    def __init__(self, known: Mapping[str, Any] = {}, strict: bool = True) -> None:
        self.known, self._strict = known, strict

    def read(
        self,
        kind: Callable[..., T],
        entry: Record,
        name: str = "",
        /,
        defaults: Mapping[str, Any] = {},
        **given: Any,
    ) -> T:
        """`defaults` go before the class's own, and may be `REQUIRED`. What is `given` is not read."""
        unknown = list(entry.unknown(*keys_of(kind))) if self._strict else []
        try:
            value: T = self._built(kind, entry, name, defaults, given)
        except ContentError as fault:
            # A mistyped key is not reported as missing too.
            meant = {
                f"Add the key {each.remedy.removeprefix('Did you mean ').rstrip('?')}" for each in unknown
            }
            unknown += [each for each in fault.each() if each.remedy not in meant]
        _refuse(unknown)
        return value

    def key(self, kind: type, entry: Record, key: str, default: Any = REQUIRED) -> Any:
        """One key alone, whatever else the entry holds."""
        each = keys_of(kind)[key]
        return self._field(each, entry, each.default if default is REQUIRED else default)

    def _built(
        self, kind: Any, entry: Record, name: str, defaults: Mapping[str, Any], given: Mapping[str, Any]
    ) -> Any:
        values = {field: value for field, value in given.items() if field in _hints(kind)}
        faults: list[ContentError] = []
        written = {key.strip().lower() for key in entry}
        for each in declared(kind):
            field, data = each.field, each.data
            if field in values:
                continue
            default = defaults.get(field, name if data.otherwise == ITS_NAME else each.default)
            if data.needed and values.get(data.needed[0]) in data.needed[1]:
                default = REQUIRED
            try:
                if data is INLINE:
                    values[field] = self._built(each.kind, entry, name, defaults, given)
                elif data is NAME:
                    values[field] = name
                elif default is REQUIRED or each.key.lower() in written:
                    values[field] = self._field(each, entry, default)
                else:
                    values[field] = default
            except ContentError as fault:
                faults += fault.each()
        _refuse(faults)
        value = kind(**values)
        return value.checked(entry) if hasattr(kind, "checked") else value

    def _field(self, each: Declared, entry: Record, default: Any) -> Any:
        key, data = each.key, each.data
        if key not in entry:
            if default is REQUIRED:
                raise entry.error(key, "is missing", f"Add the key {quoted(key)}")
            return default
        if data.form:
            try:
                return self.known[data.form](entry.source(key), key)
            except ValueError as error:
                raise entry.error(key, str(error)) from None
        value = self._value(each.kind, data, entry.source(key), key, default)
        if data.filled and not value:
            raise entry.error(key, "is empty", "Add at least one")
        return value

    def _value(self, kind: Any, data: Data, entry: Record, key: str, default: Any = REQUIRED) -> Any:
        if kind is int or kind is float:
            if (number := entry[key]) == default and not isinstance(number, bool):
                return default
            return (entry.integer if kind is int else entry.number)(key, None, data.low, data.high)
        if kind is bool:
            return entry.flag(key)
        if kind is str:
            usual = default if isinstance(default, str) else None
            return entry.name(key, self.known[data.of], usual) if data.of else entry.text(key)
        if kind == Colour:
            return entry.colour(key) if entry[key] or default is REQUIRED else default
        if kind is Point:
            return Point(*entry.numbers(key, 2, data.low, data.high))
        if get_origin(kind) is tuple:
            return self._several(get_args(kind)[0], data, entry, key)
        if get_origin(kind) is Mapping:
            return self._by_name(get_args(kind)[1], data, entry, key)
        if options := options_of(kind):
            word = entry.choice(key, options, "" if default == "" else None)
            return word if get_origin(kind) is Literal else kind(word)
        if data.of:
            return self.known[data.of][entry.name(key, self.known[data.of])]
        if kind is not object and not declared(kind):
            raise TypeError(f"{key} is declared as {kind}, which data cannot hold. Use a tuple or a Mapping")
        return entry[key] if kind is object else self.read(kind, entry.record(key), key)

    def _several(self, kind: Any, data: Data, entry: Record, key: str) -> tuple[Any, ...]:
        if options := options_of(kind):
            return entry.names(key, options)
        if data.of and get_origin(kind) is not Mapping:
            names = entry.names(key, table := self.known[data.of])
            return names if kind is str else tuple(table[name] for name in names)
        if kind is str:
            return entry.texts(key)
        if is_named(kind):
            return tuple(self._by_name(kind, data, entry, key).values())
        items = {within(key, index): item for index, item in enumerate(entry.array(key))}
        return tuple(gathered(self._reads(kind, data, Record(items, entry.file, entry.place))))

    def _by_name(self, kind: Any, data: Data, entry: Record, key: str) -> dict[str, Any]:
        table = entry.record(key)
        for name in table if data.of else ():
            entry.among(key, name, self.known[data.of])
        return dict(zip(table, gathered(self._reads(kind, data._replace(of=""), table)), strict=True))

    def _reads(self, kind: Any, data: Data, items: Record) -> Iterator[Callable[[], Any]]:
        return (partial(self._value, kind, data, items, key) for key in items)


read, read_key = Reader().read, Reader().key


@cache
def _hints(kind: Any) -> dict[str, Any]:
    """Only compiled classes, whose annotations are text, need the slow `get_type_hints`."""
    hints = {
        name: hint
        for base in kind.__mro__[::-1]
        for name, hint in getattr(base, "__annotations__", {}).items()
    }
    return get_type_hints(kind, include_extras=True) if str in map(type, hints.values()) else hints


def _default(kind: Any, name: str) -> Any:
    if not is_dataclass(kind):
        return kind._field_defaults.get(name, REQUIRED)
    field = kind.__dataclass_fields__[name]
    return field.default if field.default_factory is MISSING else field.default_factory()


def _refuse(faults: list[ContentError]) -> None:
    if faults:
        raise faults[0].with_others(faults[1:])
