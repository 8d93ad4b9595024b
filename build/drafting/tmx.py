"""Assembles the TMX document from a sketch's ground, details, props and spawns."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from art.tiled import TILE, Properties, add_properties, child, document, element
from drafting.catalogue import Catalogue, Stamp
from drafting.edits import RECORD, digests, edited, is_kept
from drafting.ground import CELLS_FOR_A_CORNER, ground_layers
from drafting.sketch import Cell, Placement, Sketch, SketchError

FLIPPED = 0x80000000
DETAILS, FLOORS = "details", "floors"
WATERS = ("river", "pool")
# Room for a tileset to grow without running into the next one's ids.
IDS_FOR_A_TILESET = 1000
# Props keep clear of the people layer's ids, which outlive a redraft.
FIRST_PROP_ID = 1000
JITTER = 0.17


class Draft:
    def __init__(self, sketch: Sketch, catalogue: Catalogue, target: Path) -> None:
        self._sketch = sketch
        self._catalogue = catalogue
        self._target = target
        self._first_ids: dict[str, int] = {}

    def to_tmx(self) -> bytes:
        """The whole map. The target's own object layers are kept, and its `people` replace the spawns."""
        old = self._old_map()
        kept = self._kept_layers(old)
        taken_ids = {int(thing.attrib["id"]) for layer in kept for thing in layer.iter("object")}
        if all(layer.get("name") != "people" for layer in kept):
            kept.append(self._spawn_layer(taken_ids))
        layers = [
            self._tile_layer(terrain, {cell: self._gid(terrain, tile) for cell, tile in tiles.items()})
            for terrain, tiles in ground_layers(self._sketch, self._catalogue)
        ]
        if floors := dict(self._floors()):
            layers.append(self._tile_layer(FLOORS, floors))
        layers += [*self._stamp_layers(taken_ids), *kept]
        for layer_id, layer in enumerate(layers, start=1):
            layer.set("id", str(layer_id))
        root = self._map(layers, self._sketch.properties)
        if changed := edited(old, root):
            cause = f"a redraft would lose what was done by hand to its {', '.join(changed)}"
            raise SketchError(f"{self._target} is left alone: {cause}. Delete that, or draft to another file")
        root = self._map(layers, {**self._sketch.properties, RECORD: " ".join(digests(root))})
        root.attrib = {**root.attrib, **{key: value for key, value in old.items() if key not in root.attrib}}
        root[:0] = old.findall("editorsettings")
        return document(root)

    def _map(self, layers: list[Element], properties: Properties) -> Element:
        object_ids = [int(thing.attrib["id"]) for layer in layers for thing in layer.iter("object")]
        root = element(
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder="right-down",
            width=self._sketch.width,
            height=self._sketch.height,
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
            nextlayerid=len(layers) + 1,
            nextobjectid=max(object_ids, default=0) + 1,
        )
        add_properties(root, properties)
        for tileset, first_id in self._first_ids.items():
            source = os.path.relpath(self._catalogue.folder / f"{tileset}.tsx", self._target.parent)
            child(root, "tileset", firstgid=first_id, source=Path(source).as_posix())
        root.extend(layers)
        return root

    def _gid(self, tileset: str, tile_id: int) -> int:
        return self._first_ids.setdefault(tileset, 1 + len(self._first_ids) * IDS_FOR_A_TILESET) + tile_id

    def _tile_layer(self, name: str, gids: dict[Cell, int]) -> Element:
        width, height = self._sketch.width, self._sketch.height
        layer = element("layer", name=name, width=width, height=height)
        rows = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
        child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        return layer

    def _floors(self) -> Iterator[tuple[Cell, int]]:
        """Square tiles, each with its edge on the water below it."""
        words, known = self._sketch.words, self._catalogue.floors
        floors = {cell: word for cell in words for word in words[cell] if word in known}
        for (x, y), name in floors.items():
            yield (
                (x, y),
                self._gid(FLOORS, Random(f"floor {x} {y}").choice(self._catalogue.stamps(name)).tile_id),
            )
            if (x, y + 1) not in floors and any(word in WATERS for word in words.get((x, y + 1), ())):
                yield (x, y + 1), self._gid(FLOORS, self._catalogue.stamps(f"{name}_edge")[0].tile_id)

    def _stamps(self) -> Iterator[tuple[Stamp, Placement]]:
        """Whatever the grid scatters gives way to what is placed by name."""
        placed = {(round(place.x), round(place.y)) for place in self._sketch.props + self._sketch.spawns}
        for (x, y), words in self._sketch.words.items():
            random = Random(f"scatter {x} {y}")
            names = [word for word in words if word not in (*CELLS_FOR_A_CORNER, *self._catalogue.floors)]
            if names and (name := random.choice(names)) != "-" and (x, y) not in placed:
                variants = self._catalogue.stamps(name)
                # What comes in variants grew there; what does not was built, and stays in line.
                reach = JITTER if len(variants) > 1 else 0
                nudge_x, nudge_y = random.uniform(-reach, reach), random.uniform(-reach, reach)
                yield random.choice(variants), Placement(name, x + nudge_x, y + nudge_y)
        for place in self._sketch.props:
            yield Random(f"{place.x} {place.y}").choice(self._catalogue.stamps(place.name)), place

    def _stamp_layers(self, taken_ids: set[int]) -> list[Element]:
        details = {}
        props = element("objectgroup", name="props")
        ids = _free_ids(FIRST_PROP_ID, taken_ids)
        for stamp, place in sorted(self._stamps(), key=lambda pair: pair[1].y):
            gid = self._gid(stamp.tileset, stamp.tile_id) | (FLIPPED if place.flipped else 0)
            if stamp.tileset == DETAILS:
                details[round(place.x), round(place.y)] = gid
                continue
            # Even positions keep every prop on the doubled pixel grid.
            x = round(((place.x + 0.5) * TILE - stamp.width / 2) / 2) * 2
            y = round((place.y + 1) * TILE / 2) * 2
            child(props, "object", id=next(ids), gid=gid, x=x, y=y, width=stamp.width, height=stamp.height)
        return [self._tile_layer(DETAILS, details), props] if details else [props]

    def _spawn_layer(self, taken_ids: set[int]) -> Element:
        people = element("objectgroup", name="people")
        for spawn, object_id in zip(self._sketch.spawns, _free_ids(1, taken_ids), strict=False):
            x, y = round((spawn.x + 0.5) * TILE), round((spawn.y + 0.5) * TILE)
            child(child(people, "object", id=object_id, name=spawn.name, type="spawn", x=x, y=y), "point")
        return people

    def _old_map(self) -> Element:
        data = self._target.read_bytes() if self._target.exists() else b""
        try:
            root = ElementTree.fromstring(data or b"<map/>")
        except ElementTree.ParseError as error:
            raise SketchError(f"{self._target} is left alone, as it is not a map: {error}") from error
        if root.tag != "map":
            raise SketchError(f"{self._target} is left alone, as it is not a map")
        return root

    def _kept_layers(self, old: Element) -> list[Element]:
        kept = list(filter(is_kept, old))
        for group in kept:
            if group.find("object[@gid]") is not None:
                cause = f"a redraft would renumber the tiles in its layer {group.get('name')!r}"
                raise SketchError(f"{self._target} is left alone: {cause}")
        return kept


def _free_ids(first: int, taken: set[int]) -> Iterator[int]:
    """Each id handed out is added to `taken`."""
    for object_id in count(first):
        if object_id not in taken:
            taken.add(object_id)
            yield object_id
