"""The value of one of Tiled's properties, from its type and its text in XML."""

import math
from collections.abc import Callable
from typing import Any

from game.content.record import FLAGS


def typed(kind: str, text: str) -> Any:
    try:
        return PARSERS[kind](text or "0") if kind in PARSERS else text
    except (ValueError, KeyError):
        # It may be meant for another game. If this one reads it, the fault is reported then.
        return text


def _real(text: str) -> float:
    number = float(text.replace(",", "."))
    if not math.isfinite(number):
        raise ValueError(text)
    return number


def _whole(text: str) -> int:
    return int(_real(text))


PARSERS: dict[str, Callable[[str], Any]] = {
    "bool": lambda text: FLAGS[text.strip().lower()],
    "int": _whole,
    "object": _whole,
    "float": _real,
}
