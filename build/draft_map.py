"""Draft a TMX map from a text sketch. See docs/maps.md."""

import argparse
import sys
from pathlib import Path

from drafting.catalogue import Catalogue
from drafting.sketch import SketchError, read_sketch
from drafting.tmx import Draft
from game.tools.errors import ToolError
from game.tools.writing import write_all

TILESETS = Path(__file__).resolve().parent.parent / "assets" / "tilesets"


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sketch", type=Path, help="the TOML sketch to read")
    parser.add_argument(
        "map", type=Path, help="the TMX to write; its object layers, other than props, are kept"
    )
    arguments = parser.parse_args(argv)
    try:
        tmx = Draft(read_sketch(arguments.sketch), Catalogue(TILESETS), arguments.map.resolve()).to_tmx()
        write_all({arguments.map: tmx})
    except (SketchError, ToolError, OSError, ValueError) as error:
        print(f"{arguments.sketch}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
