"""Joins the page's JavaScript modules into one classic script, so that the page needs no further request."""

import re
from collections import Counter
from pathlib import Path

IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
FUNCTION = re.compile(r"^(?:async )?function (\w+)", re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)


def link(entry: Path) -> str:
    """The modules share one scope afterwards, so their top-level names must differ."""
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        if module not in sources:
            text = module.read_text(encoding="utf-8")
            for address in IMPORT.findall(text):
                add((module.parent / address).resolve())
            sources[module] = EXPORT.sub("", IMPORT.sub("", text))

    add(entry.resolve())
    functions = Counter(FUNCTION.findall("\n".join(sources.values())))
    if twice := [name for name, count in functions.items() if count > 1]:  # The later would win, silently.
        raise ValueError(f"two of the page's modules have a function named {twice[0]}")
    return "\n".join(["(() => {", '"use strict";', *sources.values(), "})();"])
