"""Frozen dataclasses to JSON values and back, checked against their annotations."""

from collections.abc import Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Value = TypeVar("Value")

_KINDS: dict[Any, str] = {int: "a whole number", float: "a number", str: "text", bool: "true or false"}

SPARSE = {"sparse": True}
"""Metadata for a field that is left out while empty, so that adding it changes no stored digest."""


def stored_as(key: str) -> Mapping[str, str]:
    """Metadata for a field that has been renamed since it was first stored."""
    return {"key": key}


class DecodeError(ValueError):
    """Names the place in the data and what was expected there."""

    def __init__(self, place: str, expected: str) -> None:
        super().__init__(f"{place} should be {expected}")


def encode(value: object) -> Any:
    if type(value) in _KINDS:
        return value
    if isinstance(value, tuple | list):
        return [item if type(item) in _KINDS else encode(item) for item in value]
    if is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in fields(value))
        return {_key(field): encode(item) for field, item in pairs if item or not _is_sparse(field)}
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return sorted(value)
    return value


def _key(field: Field[Any]) -> str:
    return str(field.metadata.get("key", field.name))


def _is_sparse(field: Field[Any]) -> bool:
    return "sparse" in field.metadata


def decode(kind: type[Value], data: object, place: str) -> Value:
    """A missing field takes its default, so adding one with a default keeps old data readable."""
    return cast(Value, _decode(kind, data, place))


def _decode(kind: Any, data: Any, place: str) -> Any:
    if kind is object:
        return data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        (present,) = (option for option in arguments if option is not NoneType)
        return None if data is None else _decode(present, data, place)
    if origin is Literal:
        _require(data in arguments, place, "one of " + ", ".join(map(str, arguments)))
        return data
    if origin in (Mapping, dict):
        _require(isinstance(data, dict), place, "a table")
        return {key: _decode(arguments[1], item, f"{place}.{key}") for key, item in data.items()}
    if origin is frozenset or arguments[1:] == (...,):
        _require(isinstance(data, list), place, "a list")
        return origin(_decode(arguments[0], item, f"{place}[{i}]") for i, item in enumerate(data))
    if origin is tuple:
        return tuple(_decode_row(arguments, data, place))
    if is_dataclass(kind):
        return _decode_record(kind, data, place)
    if hasattr(kind, "_fields"):
        return kind(*_decode_row(tuple(_hints(kind).values()), data, place))
    return _decode_scalar(kind, data, place)


def _decode_scalar(kind: Any, data: Any, place: str) -> Any:
    if kind is float and type(data) in (int, float):
        _require(abs(data) < 1e300 and isfinite(data), place, "a finite number")
    else:
        _require(type(data) is kind, place, _KINDS[kind])
    return data


def _decode_row(kinds: tuple[Any, ...], data: Any, place: str) -> list[Any]:
    _require(isinstance(data, list) and len(data) == len(kinds), place, f"a list of {len(kinds)}")
    return [_decode(kind, item, place) for kind, item in zip(kinds, data, strict=True)]


def _decode_record(kind: Any, data: Any, place: str) -> Any:
    _require(isinstance(data, dict), place, "a table")
    values = {}
    for field in fields(kind):
        inner = f"{place}.{(key := _key(field))}"
        if key in data:
            values[field.name] = _decode(_hints(kind)[field.name], data[key], inner)
        else:
            _require(field.default is not MISSING or field.default_factory is not MISSING, inner, "present")
    return kind(**values)


_hints = cache(get_type_hints)


def _require(holds: bool, place: str, expected: str) -> None:
    if not holds:
        raise DecodeError(place, expected)
