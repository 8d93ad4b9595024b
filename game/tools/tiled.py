"""`tiled`: writes a pack's Tiled project, so that classes, properties and names are picked from lists."""

import argparse
import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.content.entries import reader_for
from game.content.library import Library
from game.content.packs import Pack, open_pack
from game.core.palette import Colour
from game.files.sounds import sound_files
from game.formats.schema import (
    Data,
    Declared,
    keys_of,
    options_of,
)
from game.maps.tiled_project import OUR_CLASSES
from game.maps.tilemap import MapProperties
from game.tools.api import TiledClass, tools_of
from game.tools.errors import ToolError
from game.tools.trust import open_game
from game.tools.writing import left_alone, write_all

OBJECT_TYPES = "templates/objecttypes.xml"
"""Where Tiled 1.8 looks for an object's properties. Later versions read the project's classes."""
EMPTY = {"string": "", "int": 0, "float": 0, "bool": False, "color": ""}


TYPES = {int: "int", float: "float", bool: "bool", Colour: "color"}


class TileProperties(NamedTuple):
    """[File formats](formats.md#where-one-can-walk) has the others that are understood."""

    solid: Annotated[bool, Data("It blocks. If false, it opens what lies under it")] = False
    water: Annotated[bool, Data("If solid, it drowns on a field and floats a puzzle's pieces")] = False
    cost: Annotated[float, Data("How much a field's routes avoid it")] = 1.0
    light: Annotated[int, Data("The radius of its light, in pixels")] = 0
    light_colour: Annotated[Colour | None, Data("Of that light")] = None


MAP_CLASSES = {
    "collision": TiledClass("object", "#e2553f"),
    "map": TiledClass("map", "#a0a0a4", MapProperties),
    "tile": TiledClass("tile", "#a0a0a4", TileProperties),
}
COMMANDS = {
    "Play this map": "play --pack %projectpath --map %mapfile",
    "Check the game": "check %projectpath",
    "Refresh the lists": "tiled %projectpath",
}
"""Tiled puts quotes round each variable itself, and a second pair would undo them."""
AS_MODULE = "-P -m game "
"""With -P, a folder called game where Tiled happens to be is not taken for the package."""

Lists = Mapping[str, Sequence[str]]


def run(arguments: argparse.Namespace) -> int:
    if not arguments.path.is_dir():
        raise ToolError(f"{arguments.path} is not a folder. Name the folder of a pack")
    file = write_project(arguments.path, open_game(arguments.path, arguments.trust))
    print(f"Wrote {file}. If Tiled has it open, open it again.")
    return 0


def project_file(folder: Path) -> Path:
    return min(folder.glob("*.tiled-project"), default=folder / f"{folder.resolve().name}.tiled-project")


def write_project(folder: Path, pack: Pack | None = None) -> Path:
    """Refreshes the lists and commands, and adds what is missing. What the maker added or changed stays."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    file = project_file(folder)
    project = {"folders": ["."], "objectTypesFile": OBJECT_TYPES, **_existing(file)}
    tools = tools_of(library := Library((pack or open_pack(folder)).vfs))
    classes = MAP_CLASSES | tools.tiled_classes
    lists: dict[str, Sequence[str]] = {"Music": sorted(sound_files(library.vfs, "music"))}
    for listed in tools.tiled_lists:
        lists |= listed(library)
    for each in (each for kind in classes.values() for each in keys_of(kind.members).values()):
        if (name := _type_of(each)) not in (*EMPTY, *lists):
            lists[name] = options_of(each.kind) or sorted(reader_for(library).known[each.data.of])
    project["commands"] = _commands(project.get("commands", []))
    project["propertyTypes"] = _merged(project.get("propertyTypes", []), _property_types(lists, classes))
    starting = {
        folder / "templates" / f"{name}.tx": _xml(_template(kind, each, values, lists))
        for kind, each in classes.items()
        for name, values in each.templates.items()
    }
    # Without a session, Tiled 1.8 ignores a project that it is started with.
    starting[file.with_suffix(".tiled-session")] = _json({"project": file.name})
    refreshed = {
        folder / OBJECT_TYPES: _xml(_object_types(folder / OBJECT_TYPES, classes)),
        file: _json(project),
    }
    write_all({path: data for path, data in starting.items() if not path.exists()} | refreshed)
    return file


def _property_types(lists: Lists, kinds: Mapping[str, TiledClass]) -> list[dict[str, Any]]:
    enums = [
        {
            "name": name,
            "type": "enum",
            "storageType": "string",
            "values": list(values),
            "valuesAsFlags": False,
        }
        for name, values in lists.items()
    ]
    classes = [
        {
            "name": name,
            "type": "class",
            "useAs": [kind.used_as],
            "color": kind.colour,
            "members": [_member(name, each) for _, each in sorted(keys_of(kind.members).items())],
        }
        for name, kind in kinds.items()
    ]
    return [*enums, *classes]


def _type_of(each: Declared) -> str:
    """One of Tiled's own, or the name of a list."""
    return each.data.listed or (each.key.title() if options_of(each.kind) else TYPES.get(each.kind, "string"))


def _default(owner: str, each: Declared) -> object:
    """Empty text leaves the game's own default in force, as do 0 and false in our classes."""
    is_plain = owner not in OUR_CLASSES and isinstance(each.default, int | float)
    return each.default if is_plain else EMPTY.get(_type_of(each), "")


def _member(owner: str, each: Declared) -> dict[str, Any]:
    return {**_typed(each, "propertyType"), "value": _default(owner, each)}


def _merged(theirs: list[dict[str, Any]], ours: list[dict[str, Any]]) -> list[dict[str, Any]]:
    types = list(theirs)
    ids = (number for number in count(1) if all(entry.get("id") != number for entry in types))
    for fresh in ours:
        entry = next((entry for entry in types if entry.get("name") == fresh["name"]), None)
        if entry is None:
            types.append(fresh)
        elif entry.get("type") == fresh["type"] == "class":
            entry.update(
                fresh | entry | {"members": _with_missing(entry.get("members", []), fresh["members"])}
            )
        elif entry.get("type") == fresh["type"] and entry.get("storageType", "string") == "string":
            entry["values"] = fresh["values"]
    for entry in types:
        if "id" not in entry:
            entry["id"] = next(ids)
    return types


def _with_missing(theirs: list[dict[str, Any]], ours: list[dict[str, Any]]) -> list[dict[str, Any]]:
    names = [entry.get("name") for entry in theirs]
    return [*theirs, *(entry for entry in ours if entry["name"] not in names)]


def _commands(theirs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Any that runs this tool now runs this installation of it, which need not be on Tiled's PATH."""
    common = {"command": "lantern-ferry", "enabled": True, "saveBeforeExecute": True, "showOutput": True}
    ours = [{"name": name, "arguments": arguments, **common} for name, arguments in COMMANDS.items()]
    commands = _with_missing(theirs, ours)
    for command in commands:
        arguments = str(command.get("arguments", ""))
        is_script = re.search(r'(^|[/\\"])lantern-ferry(\.exe)?"?$', str(command.get("command", "")).strip())
        if is_script or arguments.startswith(AS_MODULE):
            command["command"] = f'"{sys.executable}"' if " " in sys.executable else sys.executable
            # A quoted argument that begins with a variable needs quotes only round what follows it.
            bare = re.sub(r'"(%[a-z]+)([^"]*)"', _unquoted, arguments.removeprefix(AS_MODULE))
            command["arguments"] = AS_MODULE + bare
    return commands


def _unquoted(match: re.Match[str]) -> str:
    variable, rest = match.groups()
    return variable + (rest[0] + f'"{rest[1:]}"' if " " in rest else rest)


def _existing(file: Path) -> dict[str, Any]:
    try:
        project = json.loads(file.read_bytes() or b"{}") if file.exists() else {}
        types = project.get("propertyTypes", [])
        lists = [types, project.get("commands", []), *(entry.get("members", []) for entry in types)]
        if all(isinstance(each, list) and all(isinstance(entry, dict) for entry in each) for each in lists):
            return dict(project)
    except (ValueError, AttributeError, TypeError):
        pass
    raise left_alone(file, "it is not a Tiled project", "Mend or delete it")


def _object_types(file: Path, kinds: Mapping[str, TiledClass]) -> Element:
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    try:
        root = ElementTree.fromstring((file.exists() and file.read_bytes()) or b"<objecttypes/>", parser)
    except (ElementTree.ParseError, ValueError, LookupError):
        root = None
    if root is None or root.tag != "objecttypes":
        raise left_alone(file, "it is not a file of object types", "Mend or delete it")
    for name, kind in kinds.items():
        if kind.used_as == "object":
            entry = _child(root, "objecttype", {"name": name, "color": kind.colour})
            for each in keys_of(kind.members).values():
                _child(entry, "property", _typed(each) | {"default": _text(_default(name, each))})
    return root


def _child(parent: Element, tag: str, attributes: dict[str, str]) -> Element:
    """The one of that name, which is added if it is missing."""
    found = parent.find(f"{tag}[@name='{attributes['name']}']")
    return SubElement(parent, tag, attributes) if found is None else found


def _template(name: str, kind: TiledClass, values: Mapping[str, object], lists: Lists) -> Element:
    """It works as it is dropped, in a game that has anything of its kind."""
    root = Element("template")
    item = SubElement(root, "object", type=name)
    properties = SubElement(item, "properties") if values else item
    for key, value in values.items():
        each = keys_of(kind.members)[key]
        given = next(iter(lists[_type_of(each)]), "") if value is ... else value
        SubElement(properties, "property", _typed(each), value=_text(given))
    SubElement(item, "point")
    return root


def _typed(each: Declared, list_key: str = "propertytype") -> dict[str, str]:
    kind = _type_of(each)
    return {"name": each.key} | ({"type": kind} if kind in EMPTY else {"type": "string", list_key: kind})


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _xml(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def _json(value: object) -> bytes:
    return f"{json.dumps(value, indent=4, ensure_ascii=False)}\n".encode(errors="backslashreplace")
