"""data/story.plist, and the maps that it leads to."""

from collections.abc import Collection, Mapping
from functools import cache, partial

from game.campaign.progress import Place, Progress
from game.content.library import Library
from game.files.errors import ContentError
from game.formats.schema import gathered
from game.maps.map_files import FORMS
from game.scenes.rpg.battle.load import load_troops
from game.scenes.rpg.chart.load import load_chart
from game.scenes.rpg.load.people import SPAWN, People, npc_objects
from game.scenes.rpg.load.quests import read_quests
from game.scenes.rpg.load.scripts import Report, Scripts, stop_at_first
from game.scenes.rpg.load.settings import LARGEST, read_npc_defaults, setting, story_setting, table
from game.scenes.rpg.party.load import load_catalogue
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.puzzle.load import PuzzleReader, marker
from game.scenes.rpg.sim.chart import Chart
from game.scenes.rpg.sim.story import Area, Npc, StoryData
from game.scenes.rpg.sim.terrain import centre_of


def map_path(name: str) -> str:
    return name if name.lower().endswith(FORMS) else f"maps/{name}.tmx"


class StoryReader:
    """`names` adds to what scripts are checked against; `report` hears of each fault."""

    def __init__(
        self, library: Library, names: Mapping[str, Collection[str]] = {}, report: Report = stop_at_first
    ) -> None:
        self._library = library
        self.catalogue, self._troops = load_catalogue(library), load_troops(library)
        known: dict[str, Collection[str]] = {
            "item": self.catalogue.items,
            "shop": self.catalogue.shops,
            "troop": self._troops,
            "character": library.characters,
            "walker": [name for name, character in library.characters.items() if character.walk],
        }
        self.scripts = Scripts(library, {**known, **names}, report)
        self.area = cache(self._area)

    def story(self, with_quests: bool = True) -> StoryData:
        quests = read_quests(self._library, self.scripts) if with_quests else ()
        chart = load_chart(self._library, self.scripts) if with_quests else Chart()
        hero = story_setting(self._library, "hero")
        return StoryData(self.area, self.catalogue, self._troops, quests, chart, hero)

    def beginning(self, seed: int) -> Progress:
        keys, grammar = ("map", "spawn", "facing", "money", "party"), self.scripts.grammar
        first, spawn, facing, money, party = gathered(
            partial(story_setting, self._library, key) for key in keys
        )
        bag = {}
        for item, stock in table(self._library, "bag").items():
            with self.scripts.blaming(stock, item):
                bag[grammar.word("item", item)] = stock.integer(item, None, 1, LARGEST)
        record = setting(self._library, "party")
        progress = Progress((), Place(first, spawn, facing=facing), bag=bag, money=money, seed=seed)
        for character in party:
            with self.scripts.blaming(record, "party"):
                progress = members.join(self.catalogue, progress, grammar.word("walker", character))
        if not progress.party:
            raise record.error("party", "names nobody", "List at least one character")
        return progress

    def _area(self, name: str) -> Area:
        tilemap = self._library.outline(map_path(name))
        if not any(map(any, tilemap.walkable)):
            raise ContentError(tilemap.path, "has nowhere to stand", remedy="Leave at least one tile open")
        marks = (thing for thing in tilemap.objects if thing.kind == SPAWN)
        spawns = {mark.name: centre_of(tilemap.cell_at(*mark.centre)) for mark in marks}
        people = People(self._library, self.scripts, name, tilemap, spawns)
        npcs: list[Npc] = []
        for thing in npc_objects(tilemap):
            with self.scripts.blaming(thing.properties, ""):
                npcs += people.read(thing)
        size, fences = (
            (tilemap.tile_width, tilemap.tile_height),
            tilemap.can_step if tilemap.has_fences else None,
        )
        puzzles = PuzzleReader(self._library, self.scripts, name, tilemap, spawns, npcs).read_all()
        everyone, start = (*npcs, *map(marker, puzzles)), centre_of(tilemap.start)
        defaults = read_npc_defaults(self._library)
        return Area(
            name,
            tilemap.walkable,
            start,
            size,
            spawns,
            everyone,
            fences,
            puzzles,
            defaults.avoid_enemies,
            defaults.wandering_reach,
        )
