"""`tiled`: writes a pack's Tiled project, so that classes, properties and names are picked from lists."""

import argparse
import json
import os
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, get_args
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.campaign.progress import Facing
from game.content.entries import entries
from game.content.library import Library
from game.content.packs import open_pack
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rts.sim.kinds import SQUADS
from game.tools.errors import ToolError

OBJECT_TYPES = "templates/objecttypes.xml"
"""Where Tiled 1.8 looks for an object's properties. Later versions read the project's classes."""
EMPTY = {"string": "", "int": 0, "float": 0, "bool": False, "color": ""}


class TiledClass(NamedTuple):
    used_as: str
    colour: str
    members: Mapping[str, str]
    """The type of each: one of EMPTY, or the name of a list."""


NPC = {
    **{"character": "Character", "facing": "Facing", "trigger": "Trigger"},
    **{"script": "Script", "shop": "Shop", "battle": "Troop", "door": "Door"},
    **dict.fromkeys(("say", "chest", "if", "at", "offset"), "string"),
    **dict.fromkeys(("wander", "light"), "int"),
    **dict.fromkeys(("once", "solid", "animate"), "bool"),
    **dict.fromkeys(("light_colour", "ambient"), "color"),
}
MAP = {"title": "string", "music": "Music", "ambient": "color", "fireflies": "float", "daylight": "float"}
PUZZLE = {"start": "string", "goal": "string", "title": "string", "hints": "string", "lesson": "string"}
TILE = {"solid": "bool", "water": "bool", "cost": "float", "light": "int", "light_colour": "color"}
CLASSES = {
    "npc": TiledClass("object", "#f7b640", NPC),
    "spawn": TiledClass("object", "#7cc6c0", {}),
    "puzzle": TiledClass("object", "#8a55a8", {**PUZZLE, "wind": "Facing", "flames": "int"}),
    "piece": TiledClass("object", "#c795d6", {"kind": "Piece", "on": "bool", "flag": "string"}),
    "collision": TiledClass("object", "#e2553f", {}),
    "place": TiledClass("object", "#9cc46a", {}),
    "site": TiledClass("object", "#ffe08a", {"role": "Role"}),
    "current": TiledClass("object", "#2f7f96", {"force_x": "float", "force_y": "float"}),
    "map": TiledClass("map", "#a0a0a4", MAP),
    "tile": TiledClass("tile", "#a0a0a4", TILE),
}
COMMANDS = {
    "Play this map": 'play --pack "%projectpath" --map "%mapfile"',
    "Check the game": 'check "%projectpath"',
    "Refresh the lists": 'tiled "%projectpath"',
}


def run(arguments: argparse.Namespace) -> int:
    if not arguments.path.is_dir():
        raise ToolError(f"{arguments.path} is not a folder. Name the folder of a pack")
    print(f"Wrote {write_project(arguments.path)}. If Tiled has it open, open it again.")
    return 0


def write_project(folder: Path) -> Path:
    """Keeps whatever else a project holds, and any template that is already there."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    lists = _lists(Library(open_pack(folder).vfs))
    file = min(folder.glob("*.tiled-project"), default=folder / f"{folder.resolve().name}.tiled-project")
    project = {"folders": ["."], "objectTypesFile": OBJECT_TYPES, "commands": _commands(), **_existing(file)}
    project["propertyTypes"] = _merged(project.get("propertyTypes", []), _property_types(lists))
    file.write_text(json.dumps(project, indent=4, ensure_ascii=False) + "\n", encoding="utf-8")
    if not (session := file.with_suffix(".tiled-session")).exists():
        # Without one, Tiled 1.8 ignores a project that it is started with.
        session.write_text(json.dumps({"project": file.name}) + "\n", encoding="utf-8")
    _write_xml(folder / OBJECT_TYPES, _object_types())
    for name, (kind, values) in _templates(lists).items():
        if not (path := folder / "templates" / f"{name}.tx").exists():
            _write_xml(path, _template(kind, values))
    return file


def _lists(library: Library) -> dict[str, list[str]]:
    reader = StoryReader(library, report=lambda fault: None)
    maps = [path[len("maps/") : -len(".tmx")] for path in library.vfs.list("maps", ".tmx")]
    names: dict[str, Iterable[str]] = {
        "Character": (name for name, character in library.characters.items() if character.walk),
        "Script": reader.scripts.files,
        "Shop": entries(library, "shops"),
        "Piece": entries(library, "pieces"),
        "Troop": entries(library, "troops"),
        "Door": (f"{name} {spawn}" for name in maps for spawn in reader.area(name).spawns),
        "Music": (path[len("music/") : -len(".ogg")] for path in library.vfs.list("music", ".ogg")),
    }
    fixed = {"Facing": get_args(Facing), "Trigger": ("tap", "touch", "enter"), "Role": SQUADS}
    return {name: sorted(values) for name, values in names.items()} | {k: list(v) for k, v in fixed.items()}


def _templates(lists: Mapping[str, list[str]]) -> dict[str, tuple[str, dict[str, Any]]]:
    """Each works as it is dropped, in a game that has anything of its kind."""

    def first(name: str) -> str:
        return next(iter(lists[name]), "")

    someone = {"character": first("Character")}
    return {
        "spawn": ("spawn", {}),
        "villager": ("npc", {**someone, "say": "Hello!", "wander": 2}),
        "scripted": ("npc", {**someone, "script": first("Script")}),
        "merchant": ("npc", {**someone, "shop": first("Shop")}),
        "enemy": ("npc", {**someone, "battle": first("Troop")}),
        "chest": ("npc", {"chest": "money 10"}),
        "door": ("npc", {"door": first("Door")}),
        "cutscene": ("npc", {"trigger": "enter", "once": True, "say": "Something happens."}),
        "piece": ("piece", {"kind": first("Piece")}),
        "place": ("place", {}),
        "site": ("site", {"role": first("Role")}),
    }


def _property_types(lists: Mapping[str, list[str]]) -> list[dict[str, Any]]:
    enums = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in lists.items()
    ]
    classes = [
        {
            "name": name,
            "type": "class",
            "useAs": [kind.used_as],
            "color": kind.colour,
            "members": [_member(key, value) for key, value in sorted(kind.members.items())],
        }
        for name, kind in CLASSES.items()
    ]
    return [*enums, *classes]


def _member(name: str, kind: str) -> dict[str, Any]:
    """Its default is empty: Tiled leaves defaults out of a map, so the game never sees them."""
    if kind in EMPTY:
        return {"name": name, "type": kind, "value": EMPTY[kind]}
    return {"name": name, "type": "string", "propertyType": kind, "value": ""}


def _merged(theirs: list[dict[str, Any]], ours: list[dict[str, Any]]) -> list[dict[str, Any]]:
    types = {entry.get("name"): entry for entry in (*theirs, *ours)}
    return [{**entry, "id": number} for number, entry in zip(count(1), types.values(), strict=False)]


def _commands() -> list[dict[str, Any]]:
    common = {"command": "lantern-ferry", "enabled": True, "saveBeforeExecute": True, "showOutput": True}
    return [{"name": name, "arguments": arguments, **common} for name, arguments in COMMANDS.items()]


def _existing(file: Path) -> dict[str, Any]:
    try:
        project = json.loads(file.read_bytes()) if file.exists() else {}
        if all(isinstance(entry, dict) for entry in project.get("propertyTypes", [])):
            return dict(project)
    except (ValueError, AttributeError, TypeError):
        pass
    raise ToolError(f"{file} is not a Tiled project, and has been left as it is. Mend or delete it")


def _object_types() -> Element:
    root = Element("objecttypes")
    for name, kind in CLASSES.items():
        if kind.used_as == "object":
            entry = SubElement(root, "objecttype", name=name, color=kind.colour)
            for key, value in kind.members.items():
                SubElement(entry, "property", _typed(key, value), default=_text(EMPTY.get(value, "")))
    return root


def _template(kind: str, values: Mapping[str, Any]) -> Element:
    root = Element("template")
    item = SubElement(root, "object", type=kind)
    properties = SubElement(item, "properties") if values else item
    for key, value in values.items():
        SubElement(properties, "property", _typed(key, CLASSES[kind].members[key]), value=_text(value))
    SubElement(item, "point")
    return root


def _typed(name: str, kind: str) -> dict[str, str]:
    return (
        {"name": name, "type": kind}
        if kind in EMPTY
        else {"name": name, "type": "string", "propertytype": kind}
    )


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _write_xml(file: Path, root: Element) -> None:
    ElementTree.indent(root, " ")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
