"""Reads every file that the story can come to, so that a site can carry those and no others."""

from collections.abc import Iterable, Iterator

from game.content.checking import attempt, refusal
from game.content.library import Library
from game.files.errors import ContentError
from game.files.sounds import sound_path
from game.scenes.rpg.load import settings
from game.scenes.rpg.load.story import StoryReader, map_path
from game.scenes.rpg.tools.battle_check import faults as battle_faults
from game.scenes.rpg.tools.chart_check import picture_faults
from game.scenes.rpg.tools.party_check import faults as party_faults
from game.scenes.rpg.tools.puzzle_check import data_faults
from game.scenes.rpg.view.cutaway import load_picture


class _Heard(list[str]):
    """Stands for all the names of a kind, and lists those that scripts use."""

    def __contains__(self, name: object) -> bool:
        if name and not super().__contains__(name):
            self.append(str(name))
        return True


def read_used(library: Library, maps: Iterable[str]) -> None:
    """`maps` are the paths of those that are entered by other ways than the story's own."""
    heard = {kind: _Heard() for kind in ("map", "music", "sound", "picture")}
    reader = StoryReader(library, heard, report=lambda fault: None)
    list(attempt(_read_data, library, reader))
    heard["map"] += [*maps, settings.setting(library, "map").text("map", "")]
    for name in heard["map"]:  # It grows as doors are read.
        if not refusal(library.outline, map_path(name)):
            refusal(reader.area, name)
            heard["music"].append(library.outline(map_path(name)).properties.text("music", ""))
    for name in heard["picture"]:
        refusal(load_picture, library, name)
    for kind, folder in (("music", "music"), ("sound", "sounds")):
        for name in heard[kind]:
            library.vfs.exists(sound_path(library.vfs, folder, name))


def _read_data(library: Library, reader: StoryReader) -> Iterator[ContentError]:
    yield from party_faults(library)
    yield from battle_faults(library)
    yield from data_faults(library, reader.scripts)
    yield from picture_faults(library, reader.story().chart)
