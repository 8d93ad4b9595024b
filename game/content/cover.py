"""The `page` key of data/game.plist: how a game shows itself before it runs, in a browser or on a desktop."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from game.content.library import Library
from game.core.palette import Colour
from game.formats.manifest import PATH
from game.formats.schema import Data, read

WORDS_PREFIX = "page."


@dataclass(frozen=True)
class Cover:
    ground: Annotated[Colour, Data("What is below the backdrop's horizon", otherwise="the background")]
    icons: Annotated[tuple[str, ...], Data("Square images, the smallest first", otherwise="its initial")] = ()
    backdrop: Annotated[str, Data("The loading screen, at half size, its horizon 5/8 down")] = ""
    address: Annotated[str, Data("Where the site will be. A link preview's picture needs it")] = ""
    words: Annotated[Mapping[str, str], Data("Replace `page.NAME` strings")] = field(default_factory=dict)


def page_words(library: Library) -> dict[str, str]:
    keys = {key.removeprefix(WORDS_PREFIX): key for key in library.strings if key.startswith(WORDS_PREFIX)}
    own = library.manifest.record.record("page", {}).record("words", {}).only(*keys)
    return {name: library.text(own.text(name, key)) for name, key in keys.items()}


def read_cover(library: Library) -> Cover:
    page = library.manifest.record.record("page", {})
    cover = read(Cover, page, defaults={"ground": library.manifest.background}, words=page_words(library))
    if cover.address and not cover.address.startswith(("https://", "http://")):
        raise page.error("address", "is not a web address", "Begin it with https://")

    def image(key: str, path: str) -> str:
        return path and library.vfs.resolve(path, PATH, f"page.{key}", folder="")

    icons = tuple(image("icons", path) for path in cover.icons)
    return replace(cover, icons=icons, backdrop=image("backdrop", cover.backdrop))
