"""The `page` key of data/game.plist: how a game shows itself before it runs, in a browser or on a desktop."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.content.library import Library
from game.core.palette import Colour
from game.formats.manifest import PATH

WORDS_PREFIX = "page."


@dataclass(frozen=True)
class Cover:
    icons: tuple[str, ...]
    """Square images, the smallest first. With none, the build draws the name's first letter."""
    backdrop: str
    """The loading screen's picture, at half size, whose horizon is five eighths of the way down."""
    ground: Colour
    """What is below that horizon."""
    address: str
    """Where the site will be. A link preview has a picture only if this is known."""
    words: Mapping[str, str]
    """The strings whose keys begin `page.`, by the rest of the key, with the game's own in their place."""


def page_words(library: Library) -> dict[str, str]:
    keys = {key.removeprefix(WORDS_PREFIX): key for key in library.strings if key.startswith(WORDS_PREFIX)}
    own = library.manifest.record.record("page", {}).record("words", {}).only(*keys)
    return {name: library.text(own.text(name, key)) for name, key in keys.items()}


def read_cover(library: Library) -> Cover:
    page = library.manifest.record.record("page", {}).only("icons", "backdrop", "ground", "address", "words")
    address = page.text("address", "")
    if address and not address.startswith(("https://", "http://")):
        raise page.error("address", "is not a web address", "Begin it with https://")

    def image(key: str, path: str) -> str:
        return path and library.vfs.resolve(path, PATH, f"page.{key}", folder="")

    return Cover(
        icons=tuple(image("icons", path) for path in page.texts("icons", ())),
        backdrop=image("backdrop", page.text("backdrop", "")),
        ground=page.colour("ground", library.manifest.background),
        address=address,
        words=page_words(library),
    )
