"""Bakes the generated files in assets/, or checks that the committed ones match their generators."""

import argparse
import importlib
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np  # noqa: E402
import pygame  # noqa: E402

from art import png  # noqa: E402
from audio.ogg import Recording  # noqa: E402
from game.tools.writing import write_all  # noqa: E402

Baked = pygame.Surface | bytes | Recording

# Each module has `bake()`, which yields (path under assets/, picture, bytes or recording).
GENERATORS: dict[str, str] = {
    # Characters
    "cast": "art.cast.sheets",
    "tricksters": "art.cast.tricksters",
    "title": "art.title.pictures",
    # Interface
    "interface": "art.interface",
    "marks": "art.marks",
    "chart": "art.chart",
    "loading": "art.loading",
    # Font and belongings
    "font": "art.font",
    "icons": "art.icons",
    "hit_effects": "art.hit_effects",
    "backdrops": "art.backdrops",
    # World
    "terrain": "art.terrain",
    "props": "art.props",
    "puzzles": "art.puzzle.sheets",
    # Crossing
    "crossing": "art.crossing",
    # Field
    "field": "art.field.pictures",
    "arenas": "art.field.arenas",
    # The Long Night
    "night": "art.night.pictures",
    "night_maps": "art.night.maps",
    # Sound
    "music": "audio.music",
    "effects": "audio.effects",
    # The games that `new` writes
    "honey": "art.honey",
    "station": "art.station",
    "blank": "art.blank",
}


def generate(name: str) -> Iterator[tuple[str, Baked]]:
    yield from importlib.import_module(GENERATORS[name]).bake()


def matches(file: Path, baked: Baked) -> bool:
    """Pictures are compared by pixel, because PNG bytes vary with the version of zlib."""
    if not file.is_file():
        return False
    if isinstance(baked, bytes):
        return file.read_bytes() == baked
    if isinstance(baked, Recording):
        return baked.matches(file)
    try:
        return np.array_equal(png.rgba(pygame.image.load(file)), png.rgba(baked))
    except pygame.error:
        return False


def stale(names: Iterable[str], assets: Path) -> Iterator[tuple[Path, Baked]]:
    for name in names:
        for path, baked in generate(name):
            if not matches(assets / path, baked):
                yield assets / path, baked


def write(file: Path, baked: Baked) -> None:
    if isinstance(baked, Recording):
        baked = baked.encode()
    write_all({file: baked if isinstance(baked, bytes) else png.encode(baked)})


def main(command_line: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(GENERATORS)}")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any file differs")
    parser.add_argument("--assets", type=Path, default=ROOT / "assets", help="the folder to bake into")
    arguments = parser.parse_args(command_line)
    if unknown := [name for name in arguments.names if name not in GENERATORS]:
        parser.error(f"no generator named {', '.join(unknown)}; choose from {', '.join(GENERATORS)}")
    failed = False
    for file, baked in stale(arguments.names or GENERATORS, arguments.assets):
        if arguments.check:
            failed = True
            print(f"{file} does not match its generator; run python build/bake.py", file=sys.stderr)
        else:
            write(file, baked)
            print(f"wrote {file}")
    return int(failed)


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1))  # Lets generators call convert().
    sys.exit(main())
