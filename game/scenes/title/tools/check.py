"""Faults in data/game.plist, and in what it names."""

from collections.abc import Iterator

from game.campaign.route import RouteError
from game.content.checking import attempt, missing_music, missing_string, refusal
from game.content.cover import read_cover
from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.formats.manifest import Backdrop
from game.plugins import game_of
from game.scenes.title.backdrop import TitleBackdrop


def faults(library: Library) -> Iterator[ContentError]:
    manifest = library.manifest
    record, endings = manifest.record, manifest.endings.values()
    if manifest.title.logo:
        yield from refusal(
            library.vfs.resolve, manifest.title.logo, record.file, "title.logo", ""
        ) or refusal(library.pictures.image, manifest.title.logo)
    yield from attempt(_cover_faults, library)
    yield from attempt(_backdrop_faults, library, "title", manifest.title)
    for name, ending in manifest.endings.items():
        if not vars(ending.backdrop).items() <= vars(manifest.title).items():
            yield from attempt(_backdrop_faults, library, f"endings.{name}", ending.backdrop)
    for entry in manifest.buttons:
        try:
            game_of(library).route_request(entry.route)
        except RouteError as error:
            cause = f"the route {quoted(entry.route)} has a {error} that the game cannot use"
            yield record.error("menu", cause, "Write it as a link's ending, such as scene=jump")
    texts = {
        "name": [manifest.name],
        "description": [manifest.description],
        "menu": [entry.label for entry in manifest.buttons],
        "credits": [text for card in manifest.credits for text in (card.heading, card.body)],
        "endings": [
            *(text for ending in endings for text in (ending.heading, ending.boast, *ending.results)),
            *(text for ending in endings for card in ending.cards for text in (card.heading, card.body)),
        ],
    }
    for key, written in texts.items():
        for text in written:
            yield from missing_string(library, record, key, text)


def _cover_faults(library: Library) -> Iterator[ContentError]:
    cover = read_cover(library)
    for path in filter(None, (*cover.icons, cover.backdrop)):
        yield from refusal(library.pictures.pixels, path)


def _backdrop_faults(library: Library, place: str, backdrop: Backdrop) -> Iterator[ContentError]:
    record = library.manifest.record
    yield from missing_music(library, record, f"{place}.music", backdrop.music)
    for key, path in (("map", backdrop.map), ("atlas", backdrop.atlas)):
        if path:
            library.vfs.resolve(path, record.file, f"{place}.{key}", "")
    TitleBackdrop(library, backdrop).load_whole()
