"""Every fault in a pack's story: its scripts, quests and the people on its maps."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain

from game.content.checking import attempt, refusal
from game.content.entries import entries
from game.content.library import Library
from game.core.geometry import Point
from game.files.errors import ContentError, ContentWarning, quoted, suggestion
from game.files.sounds import sound_files
from game.formats.aseprite import TaggedSheet, tag_name
from game.formats.record import Record
from game.formats.schema import keys_of
from game.maps.map_files import map_file, map_names
from game.plugins import game_of
from game.scenes.rpg.chart.load import load_chart, stop_entries
from game.scenes.rpg.load import settings
from game.scenes.rpg.load.people import SHORTCUTS, NpcProperties, name_of, npc_objects
from game.scenes.rpg.load.quests import quest_entries, read_quest
from game.scenes.rpg.load.story import StoryReader, map_path
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.effects import verb_of, words_by_kind
from game.scenes.rpg.sim.loaded_map import ACROSS_A_COUNTER
from game.scenes.rpg.sim.script import Action, Branch, Script, every_action, every_step
from game.scenes.rpg.sim.story import BRIGHTEST, Area, Npc, QuestGoal, Task
from game.scenes.rpg.sim.terrain import Terrain, cell_of
from game.scenes.rpg.start import story_reader
from game.scenes.rpg.tools import puzzle_check as puzzle_check
from game.scenes.rpg.tools.battle_check import faults as battle_faults
from game.scenes.rpg.tools.chart_check import picture_faults
from game.scenes.rpg.tools.loop_check import endless_arrivals
from game.scenes.rpg.tools.party_check import faults as party_faults
from game.scenes.rpg.view.cutaway import load_picture
from game.scenes.title.request import ending_flag

Faults = Iterator[ContentError]
Areas = dict[str, Area]


def faults(library: Library) -> Faults:
    found = (*party_faults(library), *battle_faults(library), *attempt(story_faults, library))
    yield from {str(fault): fault for fault in found}.values()


def story_faults(library: Library) -> Faults:
    # A first reading learns which maps and scripts are in play and what they set, so that the second can
    # tell a mistyped flag.
    draft = StoryReader(library, report=lambda fault: None)
    refused: list[ContentError] = []
    in_play = _areas_in_play(library, draft, refused)
    if refused:
        # Without those maps, every flag that they set would seem to be mistyped.
        yield from refused
        return
    written = [npc.script for area in in_play.values() for npc in area.npcs] + _own_scripts(library, draft)
    reported: list[ContentError] = []
    reader = StoryReader(library, _known_names(library, written, in_play), reported.append)
    areas = {name: reader.area(name) for name in in_play}
    _own_scripts(library, reader)
    yield from reported
    reported.clear()
    yield from puzzle_check.data_faults(library, draft.scripts)
    entrances = _entrances(library, areas)
    for area in areas.values():
        yield from attempt(_area_faults, library, reader, areas, area, entrances)
    for check in (_chart_faults, _quest_faults, _beginning_faults, _loop_faults):
        yield from attempt(check, library, reader, areas)
    yield from reported


def _is_own(library: Library, path: str) -> bool:
    return bool(library.vfs.mounts[0].matches(path))


def _areas_in_play(library: Library, reader: StoryReader, refused: list[ContentError]) -> Areas:
    """The pack's own maps, and those of the game that its story can reach."""
    maps = dict.fromkeys(map_names(library.vfs))
    names = [name for name in maps if _is_own(library, map_file(library.vfs, map_path(name)))]
    names.append(settings.setting(library, "map").text("map", ""))
    names += [name for entry in stop_entries(library).values() for name in entry.text("land", "").split()[:1]]
    areas = {}
    for name in names:
        # A map that cannot be read is reported by the check of maps.
        if name not in maps or name in areas or refusal(library.outline, map_path(name)):
            continue
        try:
            areas[name] = reader.area(name)
        except ContentError as fault:
            refused.append(fault)
        else:
            names += [warp.words[0] for npc in areas[name].npcs for warp in every_action(npc.script, "warp")]
    return areas


def _own_scripts(library: Library, reader: StoryReader) -> list[Script]:
    scripts = []
    for name, file in reader.scripts.files.items():
        if _is_own(library, file.file):
            with reader.scripts.blaming(file, name):
                scripts.append(reader.scripts.named(name))
    return scripts


def _known_names(library: Library, scripts: Iterable[Script], areas: Areas) -> dict[str, Collection[str]]:
    actions = (step for script in scripts for step in every_step(script) if isinstance(step, Action))
    words = {pair for action in actions for pair in words_by_kind(game_of(library).verbs, action)}
    puzzles = (puzzle for area in areas.values() for puzzle in area.puzzles)
    words |= {("new_flag", flag) for puzzle in puzzles for flag in (puzzle.key, *puzzle.flags)}
    endings = [*library.manifest.endings]
    return {
        "flag": {word for kind, word in words if kind == "new_flag"} | set(map(ending_flag, ["", *endings])),
        "variable": {word for kind, word in words if kind == "new_variable"},
        "string": library.strings,
        "map": dict.fromkeys(map_names(library.vfs)),
        "sound": sound_files(library.vfs, "sounds"),
        "music": sound_files(library.vfs, "music"),
        "mission": library.vfs.stems("data/missions", ".plist"),
        "crossing": entries(library, "crossings"),
        "ending": endings,
        "tag": _Tags(library),
    }


class _Tags(set[str]):
    """Of every character's sheet, each also without its facing."""

    def __init__(self, library: Library) -> None:
        for name, character in library.characters.items():
            with suppress(ContentError):
                if character.walk and isinstance(sheet := library.cast.walk_sheet(name), TaggedSheet):
                    self.update(
                        sheet.tags, (re.sub(r"_(down|up|left|right)$", "", tag) for tag in sheet.tags)
                    )

    def __contains__(self, written: object) -> bool:
        return super().__contains__(tag_name(str(written)))


def _chart_faults(library: Library, reader: StoryReader, areas: Areas) -> Faults:
    chart, records = load_chart(library, reader.scripts), stop_entries(library)
    yield from picture_faults(library, chart)
    for stop in chart.stops.values():
        for warp in every_action(stop.script, "warp"):
            yield from _spawn_faults(records[stop.name], areas.get(warp.words[0]), warp.words[1])


def _quest_faults(library: Library, reader: StoryReader, areas: Areas) -> Faults:
    for entry in quest_entries(library):
        tasks: tuple[Task, ...] = ()
        with reader.scripts.blaming(entry, ""):
            tasks = read_quest(entry, reader.scripts).tasks
        for number, task in enumerate(tasks, 1):
            for goal in task.goals or (QuestGoal(task.map, task.goal),):
                names = [npc.name for npc in areas[goal.map].npcs] if goal.map in areas else [goal.npc]
                if goal.npc not in names:
                    cause = f"its goal {quoted(goal.npc)} is not an NPC of {goal.map}"
                    place = f"{quoted(entry.text('title'))}, step {number}"
                    yield ContentError(entry.file, cause, place, suggestion(goal.npc, names))


def _beginning_faults(library: Library, reader: StoryReader, areas: Areas) -> Faults:
    scripts = reader.scripts
    for file in settings.setting_files(library):
        yield from file.unknown(*keys_of(settings.StorySettings))
    place = reader.beginning(seed=1).place
    with scripts.blaming(settings.setting(library, "map"), "map"):
        scripts.grammar.word("map", place.map)
    yield from _spawn_faults(settings.setting(library, "spawn"), areas.get(place.map), place.spawn)
    for name, lights in settings.table(library, "lights").items():
        with scripts.blaming(lights, name):
            lights.integer(scripts.grammar.word("character", name), None, 0, BRIGHTEST)
    for name, fields in settings.table(library, "fields").items():
        if name in areas or _is_own(library, fields.file):
            with scripts.blaming(fields, name):
                scripts.grammar.word("mission", fields.text(scripts.grammar.word("map", name)))


def _loop_faults(library: Library, reader: StoryReader, areas: Areas) -> Faults:
    for loop in endless_arrivals(areas, reader.story(with_quests=False).catalogue, reader.beginning(seed=1)):
        (name, npc), way = loop[0], " to ".join(name for name, _ in (*loop, loop[0]))
        cause = f"runs on entering and sends the party round in a loop that never ends: {way}"
        remedy = "Give it 'once', an 'if' that its script makes false, or another trigger"
        yield ContentError(map_path(name), cause, f"NPC {quoted(npc)}", remedy)


def _area_faults(
    library: Library, reader: StoryReader, areas: Areas, area: Area, entrances: set[tuple[str, ...]]
) -> Faults:
    tilemap = library.outline(map_path(area.name))
    records: dict[str, Record] = {}
    reader.scripts.text(tilemap.properties, "title", "")
    yield from refusal(settings.fireflies_of, tilemap.properties)
    yield from refusal(tilemap.properties.text, "music", "")
    for thing in npc_objects(tilemap):
        yield from thing.properties.unknown(*keys_of(NpcProperties))
        if name_of(thing) in records:
            yield thing.properties.error("", "shares its name with another NPC", "Rename one")
        records[name_of(thing)] = thing.properties
    yield from puzzle_check.map_faults(tilemap, area)
    for npc in (npc for npc in area.npcs if not npc.marks_puzzle):
        record = records[npc.name]
        if not (
            npc.character or npc.solid or npc.light or npc.ambient or any(k in record for k in SHORTCUTS)
        ):
            yield ContentWarning(record.file, "is invisible and does nothing", record.place)
        for action, where in _actions_by_map(npc.script, area, areas)[0]:
            yield from _action_faults(library, record, action, where, areas)
    spawns = [spawn for spawn in area.spawns if (area.name, spawn) in entrances and _stands(area, spawn)]
    yield from _reach_faults(area, spawns, records)


def _actions_by_map(script: Script, area: Area, areas: Areas) -> tuple[list[tuple[Action, Area]], Area]:
    """Each action with the map that the script has reached by then, and the map that it ends on."""
    found = []
    for step in script:
        if isinstance(step, Action):
            found.append((step, area))
            area = areas.get(step.words[0], area) if step.verb == "warp" else area
        else:
            ways = [step.then, step.otherwise] if isinstance(step, Branch) else [o.then for o in step.options]
            ends = [_actions_by_map(way, area, areas) for way in ways]
            found += [pair for actions, _ in ends for pair in actions]
            area = ends[0][1] if ends and all(end is ends[0][1] for _, end in ends) else area
    return found, area


def _action_faults(library: Library, npc: Record, action: Action, area: Area, areas: Areas) -> Faults:
    record, key = (Record({}, *action.source), "") if action.source else (npc, "script")
    if action.verb == "warp":
        yield from _spawn_faults(record, areas.get(action.words[0]), action.words[1])
    yield from (
        record.error(key, cause) for cause in verb_of(story_reader(library).catalogue, action).faults()
    )
    movers = (("self", "leader"), area.npc_names)
    places = (*movers, library.characters, area.spawns, ("",))
    names = {"mover": movers, "actor": places[:3], "place": places, "toward": (*places, HEADINGS)}
    for kind, word in words_by_kind(game_of(library).verbs, action):
        if kind in names and not any(word in group for group in names[kind]):
            known = chain(*names[kind])
            cause = f"'{action.verb}' names {quoted(word)}, which is not on {area.name}"
            yield record.error(key, cause, suggestion(word, filter(None, known)))
        if kind == "picture" and word and refusal(load_picture, library, word):
            yield record.error(key, f"there is no picture {quoted(word)}", f"Add images/{word}.png")


def _spawn_faults(record: Record, area: Area | None, spawn: str) -> Faults:
    if area and spawn and spawn not in area.spawns:
        cause = f"leads to the spawn {quoted(spawn)}, which is not on {area.name}"
        yield record.error("", cause, suggestion(spawn, area.spawns))
    elif area and spawn and not _stands(area, spawn):
        yield record.error("", f"leads to the spawn {quoted(spawn)} of {area.name}, which is in a wall")


def _entrances(library: Library, areas: Areas) -> set[tuple[str, ...]]:
    """Each map and spawn that the party can arrive at."""
    npcs = (npc for other in areas.values() for npc in other.npcs)
    warps = [warp.words[:2] for npc in npcs for warp in every_action(npc.script, "warp")]
    warps.append(tuple(settings.setting(library, key).text(key, "") for key in ("map", "spawn")))
    return set(warps)


def _reach_faults(area: Area, entrances: list[str], records: dict[str, Record]) -> Faults:
    """Every NPC must be reachable from some entrance, and every entrance must lead somewhere."""
    terrain, npcs = area.terrain(), [npc for npc in area.npcs if npc.script and npc.trigger != "enter"]
    for npc in npcs if entrances else ():
        if not any(_reaches(terrain, area.spawns[name], npc) for name in entrances):
            yield records[npc.name].error("", "cannot be reached", "Move it, or open a way")
    for name in entrances if npcs else ():
        if any(_reaches(terrain, area.spawns[name], npc) for npc in npcs):
            continue
        cause = "is walled off from every door and NPC"
        yield ContentError(map_path(area.name), cause, f"spawn {quoted(name)}", "Move it")


def _stands(area: Area, spawn: str) -> bool:
    return area.is_open(cell_of(area.spawns[spawn]))


def _reaches(terrain: Terrain, start: Point, npc: Npc) -> bool:
    return any(terrain.comes_within(start, cell, ACROSS_A_COUNTER) for cell in npc.cells)
