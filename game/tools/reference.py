"""Writes docs/reference.md: a table of the keys of each kind of data that is registered."""

import inspect
from collections.abc import Iterator, Mapping
from enum import Enum
from pathlib import Path
from typing import Any, get_args, get_origin

from game.content.library import Library
from game.content.packs import own_pack
from game.core.geometry import Point
from game.core.palette import Colour
from game.formats.record import LARGEST
from game.formats.schema import REQUIRED, Data, Declared, is_named, keys_of, options_of
from game.tools.api import tools_of
from game.tools.tiled import MAP_CLASSES

PAGE = Path(__file__).parents[2] / "docs/reference.md"
OPENING = """# Reference

The keys of each file in `data/`, and the properties of each class in Tiled. Keys match in any letter case.
`python -m game.tools.reference` writes this page from the declarations by which the game loads them.
"""
PLAIN = {str: "text", int: "whole number", float: "number", bool: "true or false", object: "anything"}
SHAPED = {Colour: "colour", Point: "`[x, y]`"}


def reference(library: Library) -> str:
    tools = tools_of(library)
    classes = {f"Tiled: {name}": each.members for name, each in (tools.tiled_classes | MAP_CLASSES).items()}
    page = _Page({kind: title for title, kind in (tools.data | classes).items() if keys_of(kind)})
    return "\n".join([OPENING, *page.lines()])


class _Page:
    """A class that is found within another gets its table after that one's, where it is first met."""

    def __init__(self, titles: Mapping[type, str]) -> None:
        self._tops, self._titles = list(titles), dict(titles)
        self._met: list[type] = []

    def lines(self) -> Iterator[str]:
        for top in self._tops:
            self._met = [top]
            for kind in self._met:  # It grows as rows are written.
                yield f"{'##' if kind is top else '###'} {self._titles[kind]}\n"
                # A class with no docstring is given its signature for one.
                if (about := inspect.getdoc(kind)) and not about.startswith(f"{kind.__name__}("):
                    yield f"{about}\n"
                yield "| Key | Holds | Default | Meaning |\n|---|---|---|---|"
                for key, each in keys_of(kind).items():
                    holds = each.data.form or self._holds(each.kind, each.data, f"{self._titles[kind]} {key}")
                    yield f"| `{key}` | {holds} | {_default(each)} | {each.data.help} |"
                yield ""

    def _holds(self, kind: Any, data: Data, title: str) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if kind in SHAPED:
            return SHAPED[kind] + _limits(data)
        if origin is Mapping or (origin is tuple and is_named(arguments[0]) and not data.of):
            held = self._holds(arguments[origin is Mapping], data._replace(of=""), title)
            return f"dict by name{f' in `{data.of}`' if data.of else ''}: {held}"
        if origin is tuple:
            return f"array{', not empty' if data.filled else ''}: {self._holds(arguments[0], data, title)}"
        if options := options_of(kind):
            return _words(options)
        if data.of:
            return f"name in `{data.of}`"
        if kind in PLAIN:
            return PLAIN[kind] + _limits(data)
        if kind not in self._titles:
            self._titles[kind] = title
            self._met.append(kind)
        title = self._titles[kind]
        anchor = "".join(each for each in title.lower() if each.isalnum() or each in " _-").replace(" ", "-")
        return f"[dict](#{anchor})"


def _limits(data: Data) -> str:
    low, high = (f"{limit:,.10g}" for limit in (data.low, data.high))
    return "" if data.low == -LARGEST else f", from {low}" if data.high == LARGEST else f", {low} to {high}"


def _words(words: Any) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _default(each: Declared) -> str:
    data, default = each.data, each.default
    if data.needed:
        return f"required if `{data.needed[0]}` is {_words(data.needed[1])}"
    if data.otherwise or default is REQUIRED:
        return data.otherwise or "required"
    if each.kind == Colour and default:
        return f"`#{bytes(default).hex()}`"
    if isinstance(default, int | float):
        return str(default).lower() if isinstance(default, bool) else f"{default:g}"
    words = (
        default if isinstance(default, tuple) else [default.value if isinstance(default, Enum) else default]
    )
    return _words(word for word in words if word and isinstance(word, str))


if __name__ == "__main__":
    PAGE.write_bytes(reference(Library(own_pack().vfs)).encode())
