"""Joins the page's JavaScript modules into one classic script, so that the page needs no further request."""

import re
from pathlib import Path

IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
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
    return "\n".join(["(() => {", '"use strict";', *sources.values(), "})();"])
