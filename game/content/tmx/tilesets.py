"""A map's tilesets, wherever they are kept, cut down to the tiles that the map uses."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.errors import ContentError, quoted
from game.content.tiles import GID_BITS, Picture
from game.content.tmx.documents import Documents, Node
from game.content.tmx.pictures import Pictures
from game.content.tmx.references import BUILT_IN

TEMPLATE_RANGE = limits.TILESET_TILES


class Tileset:
    def __init__(self, first_gid: int, node: Node, pictures: Pictures) -> None:
        self.first_gid = first_gid
        self.node = node.at(node.element, f"tileset {quoted(node.element.get('name', ''))}")
        self.used: dict[int, Picture] = {}
        """The picture that holds each tile in use, by its id within the tileset."""
        self._pictures = pictures

    def tile(self, number: int) -> Node:
        return self.node.at(self._tiles.get(number, Element("tile")), f"{self.node.place}, tile {number}")

    def use(self, number: int) -> bool:
        """Whether there is such a tile."""
        picture = self._pictures.of(self.tile(number)) if number in self._tiles else None
        if picture is None and number < self.count:
            picture = self.sheet
        if picture:
            self.used[number] = picture
        return picture is not None

    def frames(self, number: int) -> list[tuple[int, int]]:
        """(tile id, milliseconds) for each frame of a tile's animation."""
        frames = self.tile(number).children("animation/frame") if number in self._tiles else []
        return [(frame.natural("tileid"), frame.natural("duration", 0)) for frame in frames]

    @cached_property
    def sheet(self) -> Picture | None:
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
        for number in self.used:
            if frames := self.frames(number):
                animation = SubElement(SubElement(element, "tile", id=str(number)), "animation")
                for shown, milliseconds in frames:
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
        return {tile.natural("id"): tile.element for tile in self.node.children("tile")}


class Tilesets:
    def __init__(self, root: Node, documents: Documents, pictures: Pictures) -> None:
        self._documents, self._pictures = documents, pictures
        self._file = root.file
        self._tilesets: list[Tileset] = []
        self._used = 0
        for reference in root.children("tileset"):
            self._add(reference.attributes.integer("firstgid", 1, 1, GID_BITS), self._definition(reference))
        self._tilesets.sort(key=lambda tileset: tileset.first_gid)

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

    def use(self, gids: Iterable[int], user: Node) -> None:
        for gid in gids:
            index = bisect_right(self._tilesets, gid & GID_BITS, key=lambda tileset: tileset.first_gid) - 1
            if index < 0:
                raise user.error(
                    f"uses tile {gid & GID_BITS}, which is in no tileset", "Add the tileset in Tiled"
                )
            self._use(self._tilesets[index], (gid & GID_BITS) - self._tilesets[index].first_gid, user)

    def _use(self, tileset: Tileset, first: int, user: Node) -> None:
        wanted = [(first, user)]
        for number, asker in wanted:
            if number in tileset.used:
                continue
            if not tileset.use(number):
                cause = (
                    f"uses gid {tileset.first_gid + number}, but {tileset.node.place} has no tile {number}"
                )
                raise asker.error(cause, "Restore the tileset's image, or erase the tile in Tiled")
            frames = tileset.frames(number)
            self._used += 1 + len(frames)
            if self._used > limits.MAP_TILES:
                raise user.error(f"uses too many tiles and frames; the limit is {limits.MAP_TILES:,}")
            wanted += [(shown, tileset.tile(number)) for shown, _ in frames]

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
