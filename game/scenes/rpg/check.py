"""Every fault in a pack's story: its scripts, quests and the people on its maps."""

import posixpath
from collections.abc import Collection, Iterator

from game.content.errors import ContentError, ContentWarning, quoted, suggestion
from game.content.library import Library
from game.content.packs import STORY
from game.content.record import Record
from game.core.geometry import Point
from game.core.navigation import finish
from game.scenes.rpg.battle.check import faults as battle_faults
from game.scenes.rpg.load import quests, story
from game.scenes.rpg.load.people import KEYS, SHORTCUTS, name_of
from game.scenes.rpg.load.story import StoryReader, map_path, npc_objects
from game.scenes.rpg.party.check import faults as party_faults
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.script import Action, Branch, Line, Script, every_action, every_step
from game.scenes.rpg.sim.simulation import ACROSS_A_COUNTER
from game.scenes.rpg.sim.story import Area, Npc
from game.scenes.rpg.sim.terrain import Terrain, cell_of, centre_of
from game.scenes.rpg.sim.verbs import verb_of, words_by_kind

CROSSINGS, MISSIONS = "data/crossings.plist", "data/missions"


def faults(library: Library) -> Iterator[ContentError]:
    found = [*party_faults(library), *battle_faults(library)]
    try:
        _Check(library, found).run()
    except ContentError as fault:
        found.append(fault)
    yield from {str(fault): fault for fault in found}.values()


def _stems(library: Library, folder: str, suffix: str) -> list[str]:
    return [
        posixpath.splitext(path.removeprefix(f"{folder}/"))[0] for path in library.vfs.list(folder, suffix)
    ]


class _Check:
    def __init__(self, library: Library, found: list[ContentError]) -> None:
        self._library, self._found = library, found
        self._maps = _stems(library, "maps", ".tmx")
        # A first reading learns which flags are ever set, so that the second can tell a mistyped one.
        names: dict[str, Collection[str]] = {
            "map": self._maps,
            "string": library.strings,
            "flag": self._flags(),
        }
        names |= {"sound": _stems(library, "sounds", ".ogg"), "music": _stems(library, "music", ".ogg")}
        names |= {"crossing": library.record(CROSSINGS), "mission": _stems(library, MISSIONS, ".plist")}
        self._reader = StoryReader(library, names, found.append)
        self._areas = _areas(self._reader, self._maps)

    def run(self) -> None:
        scripts = self._reader.scripts
        for name, file in scripts.files.items():
            with scripts.blaming(file, name):
                scripts.named(name)
        for area in self._areas.values():
            self._check_area(area)
        self._check_quests()
        self._check_beginning()

    def _flags(self) -> set[str]:
        reader = StoryReader(self._library, report=lambda fault: None)
        scripts = [npc.script for area in _areas(reader, self._maps).values() for npc in area.npcs]
        for name, file in reader.scripts.files.items():
            with reader.scripts.blaming(file, name):
                scripts.append(reader.scripts.named(name))
        actions = (step for script in scripts for step in every_step(script) if isinstance(step, Action))
        return {word for action in actions for kind, word in words_by_kind(action) if kind == "new_flag"}

    def _check_beginning(self) -> None:
        record, scripts = self._library.record(STORY), self._reader.scripts
        self._found += record.unknown(*story.KEYS)
        place = self._reader.beginning(seed=1).place
        with scripts.blaming(record, "map"):
            self._check_warp(record, scripts.grammar.word("map", place.map), place.spawn)
        for table, kind, value_kind in (("lights", "character", "count"), ("fields", "map", "mission")):
            for name in (entries := record.record(table, {})):
                with scripts.blaming(entries, name):
                    scripts.grammar.word(kind, name)
                    scripts.grammar.word(value_kind, entries.text(name))

    def _check_quests(self) -> None:
        for quest in self._reader.story().quests:
            for number, task in enumerate(quest.tasks, 1):
                names = [npc.name for npc in self._areas[task.map].npcs] if task.map in self._areas else None
                if names is not None and task.goal not in names:
                    cause = f"its goal {quoted(task.goal)} is not an NPC of {task.map}"
                    place = f"{quoted(quest.title)}, step {number}"
                    self._found.append(ContentError(quests.PATH, cause, place, suggestion(task.goal, names)))

    def _check_area(self, area: Area) -> None:
        tilemap = self._library.map(map_path(area.name))
        seen: dict[str, Record] = {}
        self._reader.scripts.text(tilemap.properties, "title", "")
        for thing in npc_objects(tilemap):
            self._found += thing.properties.unknown(*KEYS)
            if name_of(thing) in seen:
                self._found.append(
                    thing.properties.error("", "shares its name with another NPC", "Rename one")
                )
            seen[name_of(thing)] = thing.properties
        for npc in area.npcs:
            self._check_npc(area, npc, seen[npc.name])
        self._check_reach(area, seen)

    def _check_reach(self, area: Area, records: dict[str, Record]) -> None:
        """Every NPC must be reachable from some entrance, and every entrance must lead somewhere."""
        entrances = {name: area.spawns[name] for name in self._entrances(area) if _stands(area, name)}
        terrain, npcs = area.terrain(), [npc for npc in area.npcs if npc.script and npc.trigger != "enter"]
        reached = {
            name: [npc for npc in npcs if _reaches(terrain, at, npc)] for name, at in entrances.items()
        }
        for npc in npcs if entrances else ():
            if not any(npc in some for some in reached.values()):
                self._found.append(records[npc.name].error("", "cannot be reached", "Move it, or open a way"))
        for name in (name for name, some in reached.items() if npcs and not some):
            cause = "is walled off from every door and NPC"
            self._found.append(ContentError(map_path(area.name), cause, f"spawn {quoted(name)}", "Move it"))

    def _entrances(self, area: Area) -> list[str]:
        record = self._library.record(STORY)
        npcs = (npc for other in self._areas.values() for npc in other.npcs)
        warps = [warp.words[:2] for npc in npcs for warp in every_action(npc.script, "warp")]
        warps.append((record.text("map", ""), record.text("spawn", "")))
        return [spawn for spawn in area.spawns if (area.name, spawn) in warps]

    def _check_npc(self, area: Area, npc: Npc, record: Record) -> None:
        if not (
            npc.character or npc.solid or npc.light or npc.ambient or any(key in record for key in SHORTCUTS)
        ):
            self._found.append(ContentWarning(record.file, "is invisible and does nothing", record.place))
        self._check_script(record, npc.script, area)

    def _check_script(self, record: Record, script: Script, area: Area) -> Area:
        """Names of actors and places are looked up on the map that the script has reached."""
        for step in script:
            if isinstance(step, Action) and step.verb == "warp":
                area = self._check_warp(record, *step.words[:2]) or area
            elif isinstance(step, Action):
                self._check_staging(record, step, area)
            elif isinstance(step, Branch | Line):
                ways = (
                    [step.then, step.otherwise]
                    if isinstance(step, Branch)
                    else [o.then for o in step.options]
                )
                ends = [self._check_script(record, way, area) for way in ways]
                area = ends[0] if ends and all(end is ends[0] for end in ends) else area
        return area

    def _check_staging(self, record: Record, action: Action, area: Area) -> None:
        movers = ["self", "leader", *(npc.name for npc in area.npcs)]
        actors = [*movers, *self._library.characters]
        places = [*actors, *area.spawns, ""]
        names = {"mover": movers, "actor": actors, "place": places, "toward": [*places, *HEADINGS]}
        self._found += (record.error("script", cause) for cause in verb_of(action).faults(area))
        for kind, word in words_by_kind(action):
            if word not in (known := names.get(kind, [word])):
                cause = f"'{action.verb}' names {quoted(word)}, which is not on {area.name}"
                self._found.append(record.error("script", cause, suggestion(word, filter(None, known))))

    def _check_warp(self, record: Record, name: str, spawn: str) -> Area | None:
        area = self._areas.get(name)
        if area and spawn and spawn not in area.spawns:
            cause = f"leads to the spawn {quoted(spawn)}, which is not on {name}"
            self._found.append(record.error("", cause, suggestion(spawn, area.spawns)))
        elif area and spawn and not _stands(area, spawn):
            self._found.append(
                record.error("", f"leads to the spawn {quoted(spawn)} of {name}, which is in a wall")
            )
        return area


def _stands(area: Area, spawn: str) -> bool:
    return area.is_open(cell_of(area.spawns[spawn]))


def _reaches(terrain: Terrain, start: Point, npc: Npc) -> bool:
    goals = map(centre_of, npc.cells)
    return any(finish(terrain.plan(start, goal))[-1].distance_to(goal) <= ACROSS_A_COUNTER for goal in goals)


def _areas(reader: StoryReader, names: list[str]) -> dict[str, Area]:
    """A map that cannot be read is reported by the check of maps."""
    areas = {}
    for name in names:
        try:
            areas[name] = reader.area(name)
        except ContentError:
            continue
    return areas
