"""From a Tiled map to a `TileMap`."""

import gc
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from types import MappingProxyType

from game.core.geometry import Cell, Point
from game.files import limits
from game.files.errors import ContentError, ContentWarning, MissingFileError, quoted, suggestion
from game.files.vfs import Vfs
from game.maps.layers import BLEND_MODES, NORMAL, ImageLayer, Layer, LayerInfo, ObjectLayer, TileLayer
from game.maps.tiled_project import class_defaults
from game.maps.tilemap import TileMap
from game.maps.tiles import GID_BITS, Tile
from game.maps.tmx.cells import CellBlock, Region, Unpacker, assembled, distinct_gids, painted_region, without
from game.maps.tmx.cutting import cut_tiles
from game.maps.tmx.documents import Documents, Node
from game.maps.tmx.faults import FaultLog
from game.maps.tmx.layer_tree import flattened
from game.maps.tmx.objects import ShapeReader, gid_of
from game.maps.tmx.pictures import Pictures
from game.maps.tmx.properties import properties_of
from game.maps.tmx.templates import MergedObject, Templates
from game.maps.tmx.tilesets import Tilesets

RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A map is a great many small objects, which would set off several collections that free nothing."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def load_map(vfs: Vfs, path: str) -> TileMap:
    return _load(vfs, path, FaultLog())


def all_faults(vfs: Vfs, path: str) -> list[ContentError]:
    """What stops a map from loading, found by reading on past each bad layer and object."""
    faults = FaultLog(thorough=True)
    try:
        _load(vfs, path, faults)
    except ContentError as last:
        return [*faults.found, last]
    return faults.found


def load_map_in_steps(vfs: Vfs, path: str) -> Generator[None, None, TileMap]:
    """Each step is short enough for a frame."""
    return _steps(vfs, path, FaultLog())


@_collector_paused()
def _load(vfs: Vfs, path: str, faults: FaultLog) -> TileMap:
    steps = _steps(vfs, path, faults)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        tilemap: TileMap = end.value
        return tilemap


def _steps(vfs: Vfs, path: str, faults: FaultLog) -> Generator[None, None, TileMap]:
    documents = Documents(vfs)
    root = documents.open(path, "map")
    orientation = root.element.get("orientation") or "orthogonal"
    if orientation.lower() != "orthogonal":
        cause = f"has the orientation {quoted(orientation)}, and the game plays only orthogonal maps"
        raise root.error(cause, "Make it again with Orientation set to Orthogonal")
    loader = _Loader(root, documents, faults)
    yield
    return (yield from loader.tilemap())


class _Loader:
    """Two passes over the layers: the first finds which tiles are used, the second places them."""

    def __init__(self, root: Node, documents: Documents, faults: FaultLog) -> None:
        self._root, self._faults = root, faults
        try:
            self._classes = class_defaults(documents.vfs, root.file)
        except ContentError as fault:
            self._classes = {}
            cause = f"{fault.cause}, so the defaults of its classes are not read"
            faults.forgive(ContentWarning(fault.file, cause, fault.place, "Save it again from Tiled"))
        self._pictures = Pictures(documents)
        self._tilesets = Tilesets(root, documents, self._pictures, faults)
        self._templates = Templates(documents, self._tilesets)
        self._shapes = ShapeReader(self._classes)
        self._layers = list(islice(flattened(root, self._classes), limits.MAP_LAYERS + 1))
        if len(self._layers) > limits.MAP_LAYERS:
            raise root.error(f"has too many layers; the limit is {limits.MAP_LAYERS:,}")
        if len(root.element.findall(".//object")) > limits.MAP_OBJECTS:
            raise root.error(f"has too many objects; the limit is {limits.MAP_OBJECTS:,}")
        self._tile_width, self._tile_height = (
            root.attributes.integer(name, None, 1, limits.TILE_SIDE) for name in ("tilewidth", "tileheight")
        )
        self._region, self._blocks = self._unpack()

    def tilemap(self) -> Generator[None, None, TileMap]:
        attributes = self._root.attributes
        layers: dict[Node, Layer] = {}
        for node, heading in self._layers:
            if heading.blend not in (NORMAL, *BLEND_MODES):
                cause = f"has the blend mode {quoted(heading.blend)}, which is drawn as normal"
                remedy = suggestion("", BLEND_MODES)
                self._faults.forgive(ContentWarning(node.file, cause, node.place, remedy))
            with self._faults.skipping():
                if node in self._blocks:
                    layers[node] = self._tile_layer(node, heading)
                elif node.element.tag == "imagelayer":
                    layers[node] = self._image_layer(node, heading)
        yield
        placed = {node: self._merged_objects(node) for node, _ in self._of_kind("objectgroup")}
        yield
        tiles = cut_tiles(self._root.file, self._tilesets, self._shapes, self._classes)
        yield
        for node, heading in self._of_kind("objectgroup"):
            layers[node] = self._object_layer(node, heading, placed[node], tiles)
        yield
        return TileMap(
            path=self._root.file,
            width=self._region.width,
            height=self._region.height,
            tile_width=self._tile_width,
            tile_height=self._tile_height,
            origin=Cell(self._region.x, self._region.y),
            render_order=attributes.choice("renderorder", RENDER_ORDERS, RENDER_ORDERS[0]),
            background=attributes.colour("backgroundcolor") if "backgroundcolor" in attributes else None,
            properties=properties_of(self._root, self._classes),
            tiles=MappingProxyType(tiles),
            layers=tuple(layers[node] for node, _ in self._layers if node in layers),
            faults=tuple(self._faults.found),
        )

    def _of_kind(self, tag: str) -> list[tuple[Node, LayerInfo]]:
        return [(node, heading) for node, heading in self._layers if node.element.tag == tag]

    def _unpack(self) -> tuple[Region, dict[Node, list[CellBlock]]]:
        attributes = self._root.attributes
        infinite = attributes.flag("infinite", False)
        width, height = (0 if infinite else attributes.integer(name, low=1) for name in ("width", "height"))
        region = self._within_limits(Region(0, 0, width, height))
        unpacker, blocks = Unpacker(), {}
        for node, _ in self._of_kind("layer"):
            with self._faults.skipping():
                blocks[node] = unpacker.blocks(node, width, height)
        if infinite:
            region = self._within_limits(
                painted_region([block for layer in blocks.values() for block in layer])
            )
        return region, blocks

    def _within_limits(self, region: Region) -> Region:
        cells, layers = region.width * region.height, len(self._of_kind("layer"))
        most_cells = min(limits.MAP_CELLS, limits.LAYER_CELLS // (layers or 1))
        if max(region.width, region.height) > limits.MAP_SIDE or cells > most_cells:
            limit = (
                f"{limits.MAP_SIDE:,} a side, {limits.MAP_CELLS:,} a layer and {limits.LAYER_CELLS:,} in all"
            )
            cause = f"is {region.width}x{region.height} cells in {layers} layers; the limit is {limit}"
            raise self._root.error(cause, "Split it into smaller maps")
        return region

    def _tile_layer(self, node: Node, heading: LayerInfo) -> TileLayer:
        cells = assembled(self._blocks.pop(node), self._region)
        gids = distinct_gids(cells, node)
        strays = self._tilesets.use(gids, node)
        cells, gids = without(cells, strays), tuple(gid for gid in gids if gid not in strays)
        return TileLayer(heading, memoryview(cells).toreadonly(), gids)

    def _merged_objects(self, layer: Node) -> list[MergedObject]:
        merged = []
        for element in layer.element.findall("object"):
            label = quoted(element.get("name")) if element.get("name") else element.get("id", "")[:20]
            with self._faults.skipping():
                merged.append(self._merged(layer.at(element, f"{layer.place}, object {label}")))
        return merged

    def _merged(self, node: Node) -> MergedObject:
        item = self._templates.merged(node)
        if (gid := gid_of(item.node) & GID_BITS) and self._tilesets.use([gid], item.node):
            # It may still be a door or a spawn, so it stays as a point.
            item.node.element.attrib.update(gid="", width="", height="")
        return item

    def _object_layer(
        self, node: Node, heading: LayerInfo, merged: list[MergedObject], tiles: Mapping[int, Tile]
    ) -> ObjectLayer:
        shift, objects = self._shift(heading), []
        for item in merged:
            with self._faults.skipping():
                objects.append(self._shapes.map_object(item, heading, shift, tiles))
        return ObjectLayer(heading, tuple(objects), node.element.get("draworder") != "index")

    def _image_layer(self, node: Node, heading: LayerInfo) -> ImageLayer:
        repeat = (node.attributes.flag("repeatx", False), node.attributes.flag("repeaty", False))
        try:
            picture = self._pictures.of(node)
        except MissingFileError as fault:
            # A hidden image is a sketch to trace over, and is seldom shipped with the map.
            if heading.visible:
                raise
            picture = None
            self._faults.forgive(fault)
        return ImageLayer(heading, picture, self._shift(heading), repeat)

    def _shift(self, heading: LayerInfo) -> Point:
        """From a layer's own pixels to the map's."""
        x, y = heading.offset
        return Point(x - self._region.x * self._tile_width, y - self._region.y * self._tile_height)
