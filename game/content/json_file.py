"""The JSON that Tiled and sprite packers write, within the same limits as XML."""

import json
from typing import Any

from game.content import limits
from game.content.decoding import decoded
from game.content.errors import ContentError
from game.content.markup import too_deep


def read_json(data: bytes, file: str, most_values: int = limits.XML_ELEMENTS) -> Any:
    """A null is as good as no key."""
    text = decoded(data, file)
    if text.count(",") > most_values or text.count(":") + text.count("[") > limits.XML_ELEMENTS:
        raise ContentError(file, f"has too many values; the limit is {limits.XML_ELEMENTS:,}")
    try:
        return json.loads(text, object_hook=_without_nulls)
    except RecursionError:
        raise too_deep(file) from None
    except ValueError as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise ContentError(file, "is not valid JSON", place, "Export it again") from error


def _without_nulls(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value is not None}
