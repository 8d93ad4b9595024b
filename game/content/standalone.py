"""What a standalone game is given of the game's own files: the engine's, and nothing of the story."""

from collections.abc import Iterator

from game.content.editions import Edition

ENGINE_DATA = ("battle", "blocks", "jump", "jumpers", "npcs", "river_props", "rivers")
"""The topics that hold defaults. A standalone game may replace each, but need not."""
PUZZLE_DATA = ("pieces/standard", "characters/pieces")
"""The kinds of piece and their pictures. The powers that use them are a game's own."""
STORY_STRINGS = ("story_", "names", "places")


def is_engine_file(path: str) -> bool:
    """Pictures, tilesets and sounds may be borrowed by name, and cost nothing if they are not."""
    if path.startswith("data/strings/"):
        return not path.rpartition("/")[2].startswith(STORY_STRINGS)
    if path.startswith("data/"):
        return path.removeprefix("data/").removesuffix(".plist") in (*ENGINE_DATA, *PUZZLE_DATA)
    return not path.startswith("maps/")


class EngineFiles(Edition):
    def matches(self, path: str) -> list[str]:
        return list(filter(is_engine_file, super().matches(path)))

    def names(self, folder: str = "") -> Iterator[str]:
        return filter(is_engine_file, super().names(folder))
