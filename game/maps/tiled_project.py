"""What a pack's Tiled project adds to its maps: the defaults of classes, which Tiled writes in no map."""

import json
import math
import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from game.files.editions import Edition
from game.files.errors import ContentError
from game.files.vfs import Vfs, normalised
from game.formats.markup import parse_xml, read_json
from game.formats.record import FLAGS, Record

SUFFIX = ".tiled-project"
OUR_CLASSES = ("npc", "puzzle", "piece", "site", "current", "map", "tile")
"""`lantern-ferry tiled` lists their members with empty defaults, which stand for the game's own."""

Classes = dict[str, dict[str, Any]]


def class_defaults(vfs: Vfs, map_path: str) -> Classes:
    """From the project in the nearest folder round the map, among the files that the map came with."""
    layer = next((layer for layer in _packs(vfs) if layer.exists(map_path)), Vfs())
    round_it = [path for path in layer.list(suffix=SUFFIX) if map_path.startswith(_folder(path))]
    if not round_it:
        return {}
    file = max(round_it, key=lambda path: path.count("/"))
    project = _project(layer.read(file), file)
    sources = {file: dict(_classes(project))}
    types = normalised(project.text("objectTypesFile", ""), _folder(file))
    if types and layer.exists(types):
        sources = {types: _object_types(layer.read(types), types), **sources}
    classes: Classes = {}
    for path, kinds in sources.items():
        for name in filter(kinds.get, kinds):
            classes[name] = classes.get(name, {}) | kinds[name]
        if classes:
            vfs.read(path)  # The build publishes what is read through `vfs`: so only what has defaults.
    return classes


def rule_files(vfs: Vfs) -> list[str]:
    """Where Tiled looks for automapping rules: beside a map, and where the project says."""
    found: list[str] = []
    for layer in _packs(vfs):
        for path in layer.list():
            if posixpath.basename(path).lower() == "rules.txt":
                found.append(path)
            elif path.lower().endswith(SUFFIX):
                with suppress(ContentError):  # A map that loads reports it.
                    named = _project(layer.read(path), path).text("automappingRulesFile", "")
                    found += filter(None, [normalised(named, _folder(path))] if named else [])
    return found


def files(vfs: Vfs, project: str) -> list[str]:
    """The project, and its object types if they lie within its folder."""
    with suppress(ContentError):
        types = normalised(_project(vfs.read(project), project).text("objectTypesFile", ""))
        if types and vfs.exists(_folder(project) + types):
            return [project, _folder(project) + types]
    return [project]


def classes_only(data: bytes, file: str) -> bytes:
    """A project without its commands and folders, which are the maker's own business."""
    project = _project(data, file)
    kinds = [
        {"name": name, "members": [{"name": key, "value": value} for key, value in members.items()]}
        for name, members in _classes(project)
        if members
    ]
    types = normalised(project.text("objectTypesFile", ""), _folder(file)) and "objectTypesFile" in project
    where = {"objectTypesFile": project.text("objectTypesFile")} if types else {}
    return json.dumps({"propertyTypes": kinds, **where}).encode()


def _packs(vfs: Vfs) -> list[Vfs]:
    return [Vfs(mount) for mount in vfs.mounts if not isinstance(mount, Edition)]


def _folder(path: str) -> str:
    return path[: path.rfind("/") + 1]


def _project(data: bytes, file: str) -> Record:
    return Record(read_json(data, file), file)


def _classes(project: Record) -> Iterator[tuple[str, dict[str, Any]]]:
    for kind in project.records("propertyTypes", ()):
        yield _class(kind, "members")


def _class(kind: Record, key: str) -> tuple[str, dict[str, Any]]:
    name = kind.text("name")
    return name, _given(name, {each.text("name"): each.get("value") for each in kind.records(key, ())})


def _object_types(data: bytes, file: str) -> Classes:
    """Before Tiled 1.9, classes had a file of their own."""
    if file.lower().endswith(".json"):
        kinds = Record({"types": read_json(data, file)}, file).records("types")
        return dict(_class(kind, "properties") for kind in kinds)
    classes = {}
    for kind in parse_xml(data, file).iter("objecttype"):
        members = {
            each.get("name", ""): typed(each.get("type", ""), each.get("default", ""))
            for each in kind.iter("property")
            if each.get("default")
        }
        classes[kind.get("name", "")] = _given(kind.get("name", ""), members)
    return classes


def _given(name: str, members: dict[str, Any]) -> dict[str, Any]:
    is_ours = name in OUR_CLASSES
    return {key: value for key, value in members.items() if value or not (is_ours or value in ("", None))}


def typed(kind: str, text: str) -> Any:
    try:
        return PARSERS[kind](text or "0") if kind in PARSERS else text
    except (ValueError, KeyError):
        # It may be meant for another game. If this one reads it, the fault is reported then.
        return text


def _real(text: str) -> float:
    number = float(text.replace(",", "."))
    if not math.isfinite(number):
        raise ValueError(text)
    return number


def _whole(text: str) -> int:
    return int(_real(text))


PARSERS: dict[str, Callable[[str], Any]] = {
    "bool": lambda text: FLAGS[text.strip().lower()],
    "int": _whole,
    "object": _whole,
    "float": _real,
}
