"""Tiled's files as XML elements that remember where they came from."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.files import limits
from game.files.errors import ContentError
from game.files.vfs import Vfs
from game.formats.markup import parse_xml
from game.formats.record import LARGEST, Record

PLAIN_DIGITS = 16
JSON = (".json", ".tmj", ".tsj", ".tj")


class Node(NamedTuple):
    element: Element
    file: str
    place: str = ""

    @property
    def attributes(self) -> Record:
        return Record({key: value for key, value in self.element.items() if value}, self.file, self.place)

    def children(self, tag: str) -> list["Node"]:
        return [self.at(element) for element in self.element.findall(tag)]

    def child(self, tag: str) -> "Node | None":
        element = self.element.find(tag)
        return None if element is None else self.at(element)

    def at(self, element: Element, place: str = "") -> "Node":
        return Node(element, self.file, place or self.place)

    def error(self, cause: str, remedy: str = "") -> ContentError:
        return ContentError(self.file, cause, self.place, remedy)

    def length(self, name: str, default: float = 0) -> float:
        """This and `integer` read a plain number directly: a map has thousands, and a Record is slow."""
        written = self.element.get(name)
        if not written:
            return float(default)
        try:
            if abs(plain := float(written)) <= limits.COORDINATE:
                return plain
        except ValueError:
            pass
        return self.attributes.number(name, default, -limits.COORDINATE, limits.COORDINATE)

    def integer(self, name: str, default: int | None = None, low: int = 0, high: int = LARGEST) -> int:
        written = self.element.get(name, "")
        if not written and default is not None:
            return default
        if written.isdecimal() and len(written) <= PLAIN_DIGITS and low <= int(written) <= high:
            return int(written)
        return self.attributes.integer(name, default, low, high)


class Documents:
    """Opens the files of one map, each once and all within one size limit."""

    def __init__(self, vfs: Vfs) -> None:
        self.vfs = vfs
        self._opened: dict[str, Element] = {}
        self._resolved: dict[tuple[str, str], str] = {}
        self._bytes_left = limits.FILE_BYTES

    def resolve(self, written: str, source: Node) -> str:
        if (written, source.file) not in self._resolved:
            self._resolved[written, source.file] = self.vfs.resolve(written, source.file, source.place)
        return self._resolved[written, source.file]

    def open(self, path: str, tag: str) -> Node:
        if path not in self._opened:
            self._opened[path] = self._parse(path, tag)
        root = self._opened[path]
        if root.tag != tag:
            raise ContentError(path, f"is not a Tiled {tag}: it starts with <{root.tag[:40]}>")
        return Node(root, path)

    def _parse(self, path: str, tag: str) -> Element:
        data = self.vfs.read(path)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            limit = limits.FILE_BYTES // limits.MEGABYTE
            raise ContentError(
                path, f"takes a map with its tilesets and templates past the limit of {limit} MB"
            )
        first = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
        if first == b"<" or not (first == b"{" or path.lower().endswith(JSON)):
            return parse_xml(data, path)
        from game.maps.tmx.from_json import from_json

        return from_json(data, path, tag)
