"""Games of any size, for measuring how the tools and the RPG grow."""

import plistlib
from collections.abc import Iterable, Mapping
from math import isqrt
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import pygame

from game.paths import bundled
from game.tools.bundle.archives import write_folder
from game.tools.new import write_game

TILE = 48
Thing = tuple[str, int, int, Mapping[str, object]]
"""A name, a cell and properties. One with none is a spawn."""


def chain_of_maps(folder: Path, count: int, away: int = 30) -> Path:
    """Each is a copy of our first village, with a door to the next. The objective is `away` maps off."""
    village = fromstring((bundled("assets") / "maps/landing.tmx").read_bytes())
    for group in village.iter("objectgroup"):
        group[:] = [each for each in group if each.get("type") not in ("puzzle", "piece")]
    people = next(each for each in village.iter("objectgroup") if each.get("name") == "people")
    spawn = next(each for each in people if each.get("name") == "start")
    x, y = (int(float(spawn.get(axis, 0)) // TILE) for axis in "xy")
    for each in village.findall("properties/property[@name='title']") + village.findall("*/*[@name='music']"):
        village.findall("properties")[0].remove(each)
    files = {}
    for number in range(count):
        things: list[Thing] = [("start", x, y, {}), ("sage", x, y - 1, {"say": f"This is {number}."})]
        for name, step in (("back", -1), ("on", 1)):
            if 0 <= number + step < count:
                things.append((name, x + step, y, {"door": f"m{number + step} start"}))
        _fill(people, things)
        files[f"maps/m{number}.tmx"] = tostring(village)
    task = {
        "objective": "Find the sage",
        "map": f"m{min(away, count - 1)}",
        "goal": "sage",
        "done": "money > 999",
    }
    files["data/quests.plist"] = plistlib.dumps([{"title": "Far", "steps": [task]}])
    return _game(folder, files)


def crowd(folder: Path, count: int, kinds: int = 0) -> Path:
    """One map with so many NPCs, a quarter of whom wander, and a bag with so many `kinds` of thing."""
    row = isqrt(count) + 1
    root = _plain_map(3 * row + 4, "tiles.png")
    someone = {"character": _hero(), "say": "Hello."}
    things = [
        (f"n{n}", 3 + 3 * (n % row), 3 + 3 * (n // row), {**someone, "wander": int(n % 4 == 0)})
        for n in range(count)
    ]
    _fill(SubElement(root, "objectgroup", name="people"), [("start", 1, 1, {}), *things])
    items = {f"thing{n}": {"kind": "key", "icon": "bag"} for n in range(kinds)}
    files = {"maps/m0.tmx": tostring(root), "data/items/many.plist": plistlib.dumps(items)}
    _game(folder, files, bag=dict.fromkeys(items, 1))
    pygame.image.save(pygame.Surface((TILE, TILE)), folder / "maps/tiles.png")
    return folder


def painted_maps(folder: Path, count: int, side: int = 30) -> Path:
    """Each is one large picture of its own."""
    files = {}
    for number in range(count):
        root = _plain_map(side, "tiles.png")
        SubElement(SubElement(root, "imagelayer", name="painting"), "image", source=f"m{number}.png")
        _fill(SubElement(root, "objectgroup", name="people"), [("start", 1, 1, {})])
        files[f"maps/m{number}.tmx"] = tostring(root)
    _game(folder, files)
    pygame.image.save(pygame.Surface((TILE, TILE)), folder / "maps/tiles.png")
    pygame.image.save(pygame.Surface((side * TILE, side * TILE)), folder / "maps/m0.png")
    painting = (folder / "maps/m0.png").read_bytes()
    write_folder(folder, {f"maps/m{number}.png": painting for number in range(count)})
    return folder


def _hero() -> str:
    return str(plistlib.loads((bundled("starters/honey") / "data/story.plist").read_bytes())["party"][0])


def _game(folder: Path, files: Mapping[str, bytes], **story: object) -> Path:
    """The starter, begun on the first of these maps."""
    write_game(folder)
    start = {"map": "m0", "spawn": "start", "party": [_hero()], **story}
    write_folder(folder, {**files, "data/story.plist": plistlib.dumps(start)})
    return folder


def _plain_map(side: int, tiles: str) -> Element:
    size, tile = {"width": str(side), "height": str(side)}, {"tilewidth": str(TILE), "tileheight": str(TILE)}
    root = Element("map", {"orientation": "orthogonal", **size, **tile})
    SubElement(SubElement(root, "tileset", tile, firstgid="1", name="plain"), "image", source=tiles)
    SubElement(SubElement(root, "layer", size, name="ground"), "data", encoding="csv").text = ",".join(
        "1" * side**2
    )
    return root


def _fill(layer: Element, things: Iterable[Thing]) -> None:
    layer[:] = []
    for number, (name, x, y, values) in enumerate(things, 100_000):
        place = {"x": str((x + 0.5) * TILE), "y": str((y + 0.5) * TILE)}
        thing = SubElement(
            layer, "object", place, id=str(number), name=name, type="npc" if values else "spawn"
        )
        SubElement(thing, "point")
        properties = SubElement(thing, "properties")
        for key, value in values.items():
            SubElement(properties, "property", name=key, value=str(value))
