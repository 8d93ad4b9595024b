"""Fusion Pixel, which has the Chinese and Japanese glyphs. It is fetched once, into the user's cache."""

from io import BytesIO
from pathlib import Path

from game.tools.errors import ToolError

PACKAGE, VERSION = "fusion-pixel-12px-proportional", "5.3.0"
PINNED = {
    "zh-Hans": ("sc", "51ca20a6606b38fe47f741b67fdb6306cee57722f2767ad353022d35b5626271"),
    "ja": ("jp", "26b30ee07562e2ae77b3e95038290f3e28e6158be3b2554b591433aad3386fb2"),
}
"""By language: the variant that has its own forms, and that package's SHA-256."""
FONT, LICENCE = "fusion-pixel-12px.ttf", "fusion-pixel-licence.txt"


def entry(tag: str) -> str:
    """Its name in the cache."""
    return f"{PACKAGE}-{PINNED[tag][0]}-{VERSION}"


def typeface_folder(tag: str) -> Path | None:
    """It holds `FONT` and `LICENCE`. None for a language that has no such font, or if it cannot be had."""
    if tag not in PINNED:
        return None
    # Slow to import, and the bundler imports `check`, which imports this.
    from fontTools.ttLib import TTFont

    from game.tools.bundle.archives import read_tar
    from game.tools.bundle.cache import cached_folder
    from game.tools.bundle.external import say
    from game.tools.bundle.interpreter import npm_package

    variant, sha256 = PINNED[tag]
    name = f"{PACKAGE}-{variant}"

    def fill(folder: Path) -> None:
        package = read_tar(npm_package(f"@fontsource/{name}", VERSION, sha256))
        font = TTFont(BytesIO(package[f"files/{name}-latin-400-normal.woff"]), recalcTimestamp=False)
        font.flavor = None
        font.save(folder / FONT)
        (folder / LICENCE).write_bytes(package["LICENSE"])

    try:
        return cached_folder(entry(tag), fill)
    except (ToolError, OSError) as error:
        say(f"{error}\nThe font for {tag} could not be fetched")
        return None


def find_typeface(tag: str) -> str:
    folder = typeface_folder(tag)
    return str(folder / FONT) if folder else ""
