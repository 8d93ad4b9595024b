"""A map's tilesets, wherever they are kept, cut down to the tiles that the map uses."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from xml.etree.ElementTree import Element, SubElement

from game.files import limits
from game.files.errors import ContentError, MissingFileError, quoted
from game.maps.tiles import GID_BITS, TilePicture
from game.maps.tmx.documents import Documents, Node
from game.maps.tmx.faults import FaultLog
from game.maps.tmx.pictures import Pictures
from game.maps.tmx.references import BUILT_IN

TEMPLATE_RANGE = limits.TILESET_TILES
PLAIN_TILE = Element("tile")


class Tileset:
    def __init__(self, first_gid: int, node: Node, pictures: Pictures) -> None:
        self.first_gid = first_gid
        self.node = node.at(node.element, f"tileset {quoted(node.element.get('name', ''))}")
        self.used: dict[int, TilePicture] = {}
        """The picture that holds each tile in use, by its id within the tileset."""
        self.animations: dict[int, list[tuple[int, int]]] = {}
        """(tile id, milliseconds) for each frame of the animated tiles in use."""
        self._pictures = pictures

    def tile(self, number: int) -> Node:
        return self.node.at(self._tiles.get(number, PLAIN_TILE), f"{self.node.place}, tile {number}")

    def picture(self, number: int) -> TilePicture | None:
        """None if there is no such tile."""
        own = self._pictures.of(self.tile(number)) if number in self._tiles else None
        return own or (self.sheet if number < self.count else None)

    def frames(self, number: int) -> list[tuple[int, int]]:
        frames = self.tile(number).children("animation/frame") if number in self._tiles else []
        return [(frame.integer("tileid"), frame.integer("duration", 0)) for frame in frames]

    @cached_property
    def sheet(self) -> TilePicture | None:
        return self._pictures.of(self.node)

    @cached_property
    def count(self) -> int:
        """How many tiles the real image holds, whatever the XML claims."""
        if self.sheet is None:
            return 0
        width, height, margin, spacing = self._grid
        columns = max(0, (self.sheet.size[0] - margin + spacing) // (width + spacing))
        return columns * max(0, (self.sheet.size[1] - margin + spacing) // (height + spacing))

    def inlined(self) -> Element:
        """As pytmx can read it: in place, with the image's real size, and without colliders."""
        element = Element("tileset", firstgid=str(self.first_gid))
        if self.sheet:
            width, height, margin, spacing = self._grid
            element.attrib.update(
                tilewidth=str(width), tileheight=str(height), margin=str(margin), spacing=str(spacing)
            )
            # pytmx adds the margin to the size it is given, and so would find a column too many.
            across, down = (str(side - margin) for side in self.sheet.size)
            SubElement(element, "image", source=self.sheet.path, width=across, height=down)
        for number, frames in self.animations.items():
            animation = SubElement(SubElement(element, "tile", id=str(number)), "animation")
            for shown, milliseconds in frames:
                if shown in self.used:
                    SubElement(animation, "frame", tileid=str(shown), duration=str(milliseconds))
        return element

    @cached_property
    def _grid(self) -> tuple[int, int, int, int]:
        attributes = self.node.attributes
        width, height = (
            attributes.integer(name, None, 1, limits.TILE_SIDE) for name in ("tilewidth", "tileheight")
        )
        margin, spacing = (
            attributes.integer(name, 0, 0, limits.IMAGE_SIDE) for name in ("margin", "spacing")
        )
        return width, height, margin, spacing

    @cached_property
    def _tiles(self) -> dict[int, Element]:
        return {tile.integer("id"): tile.element for tile in self.node.children("tile")}


class Tilesets:
    def __init__(self, root: Node, documents: Documents, pictures: Pictures, faults: FaultLog) -> None:
        self._documents, self._pictures, self._faults = documents, pictures, faults
        self._file = root.file
        self._tilesets: list[Tileset] = []
        self._missing: dict[Tileset, MissingFileError] = {}
        """A missing tileset matters only once one of its tiles is used."""
        self._tiles_left = limits.MAP_TILES
        for reference in root.children("tileset"):
            first_gid = reference.integer("firstgid", 1, 1, GID_BITS)
            try:
                self._add(first_gid, self._definition(reference))
            except MissingFileError as fault:
                self._missing[self._add(first_gid, reference)] = fault
                faults.forgive(fault)
        # A missing or empty tileset has no gids, so Tiled gives the next the same first gid.
        self._tilesets.sort(key=lambda tileset: (tileset.first_gid, len(tileset.node.element) > 0))

    def __iter__(self) -> Iterator[Tileset]:
        """The tilesets in use."""
        used = [tileset for tileset in self._tilesets if tileset.used]
        if sum(tileset.count for tileset in used) > limits.TILESET_TILES:
            raise ContentError(
                self._file, f"has too many tiles in its tilesets; the limit is {limits.TILESET_TILES:,}"
            )
        return iter(used)

    def adopt(self, reference: Node) -> int:
        """The first gid, in this map, of a template's tileset, which is added if the map lacks it."""
        definition = self._definition(reference)
        for tileset in self._tilesets:
            if tileset.node.element is definition.element:
                return tileset.first_gid
        last = max((tileset.first_gid for tileset in self._tilesets), default=1)
        return self._add(last + TEMPLATE_RANGE, definition).first_gid

    def use(self, gids: Iterable[int], user: Node) -> set[int]:
        """Returns the strays: gids that name no tile, as happens when a tileset's image shrinks."""
        strays = {gid for gid in gids if not self._use_gid(gid & GID_BITS)}
        if numbers := sorted({gid & GID_BITS for gid in strays} - {0}):
            self._forgive_strays(numbers, user)
        return strays

    def _use_gid(self, gid: int) -> bool:
        index = bisect_right(self._tilesets, gid, key=attrgetter("first_gid")) - 1
        if index < 0:
            self._spend(1)
            return False
        tileset = self._tilesets[index]
        if tileset in self._missing:
            raise self._missing[tileset]
        self._use_tile(tileset, gid - tileset.first_gid)
        return gid - tileset.first_gid in tileset.used

    def _use_tile(self, tileset: Tileset, first: int) -> None:
        """The tile, and all that its animation leads to."""
        wanted = [first]
        for number in wanted:
            if number in tileset.used:
                continue
            self._spend(1)
            if picture := tileset.picture(number):
                tileset.used[number] = picture
                if frames := tileset.frames(number):
                    self._spend(len(frames))
                    tileset.animations[number] = frames
                    wanted += [shown for shown, _ in frames]
            elif number != first:
                self._forgive_strays([tileset.first_gid + number], tileset.tile(first))

    def _forgive_strays(self, gids: list[int], user: Node) -> None:
        others = f" and {len(gids) - 1} more" if gids[1:] else ""
        cause = f"uses gid {gids[0]}{others}, for which no tileset has a tile"
        self._faults.forgive(user.error(cause, "Restore the tileset's image, or erase the tile in Tiled"))

    def _spend(self, tiles: int) -> None:
        self._tiles_left -= tiles
        if self._tiles_left < 0:
            cause = f"uses too many tiles and frames; the limit is {limits.MAP_TILES:,}"
            raise ContentError(self._file, cause)

    def _add(self, first_gid: int, definition: Node) -> Tileset:
        if len(self._tilesets) >= limits.MAP_TILESETS:
            raise ContentError(self._file, f"has too many tilesets; the limit is {limits.MAP_TILESETS}")
        self._tilesets.append(Tileset(first_gid, definition, self._pictures))
        return self._tilesets[-1]

    def _definition(self, reference: Node) -> Node:
        written = reference.element.get("source")
        if not written:
            return reference
        if written.startswith(BUILT_IN):
            return reference.at(Element("tileset", name=written))
        definition = self._documents.open(self._documents.resolve(written, reference), "tileset")
        if definition.element.get("source"):
            raise definition.error(
                "is a tileset that only names another", "Point the map at the real tileset"
            )
        return definition
