"""What the tilesets offer: terrains by their corners, and props and details by name."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from drafting.sketch import unknown

# Whether the terrain holds the top right, bottom right, bottom left and top left corners.
Corners = tuple[bool, ...]


@dataclass(frozen=True)
class Stamp:
    """A prop, or a flat detail that belongs in a tile layer."""

    tileset: str
    tile_id: int
    width: int
    height: int


class Catalogue:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.terrains: dict[str, dict[Corners, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._stamps: dict[str, list[Stamp]] = defaultdict(list)
        for path in sorted(folder.glob("*.tsx")):
            tileset = ElementTree.parse(path).getroot()
            for tile in tileset.iter("wangtile"):
                corners = tuple(colour != "0" for colour in tile.attrib["wangid"].split(",")[1::2])
                self.terrains[path.stem][corners].append(int(tile.attrib["tileid"]))
            for tile in tileset.iterfind("tile[image]"):
                self._add_stamp(path.stem, int(tile.attrib["id"]), tile.findall("image")[0].attrib)

    def _add_stamp(self, tileset: str, tile_id: int, image: dict[str, str]) -> None:
        stamp = Stamp(tileset, tile_id, int(image["width"]), int(image["height"]))
        name = Path(image["source"]).stem
        self._stamps[name].append(stamp)
        family, _, number = name.rpartition("_")
        if number.isdigit():
            self._stamps[family].append(stamp)

    @property
    def floors(self) -> list[str]:
        return [name.removesuffix("_edge") for name in self._stamps if name.endswith("_edge")]

    def stamps(self, name: str) -> list[Stamp]:
        """`oak_2` names one picture, and `oak` all of its numbered variants."""
        if name not in self._stamps:
            raise unknown("prop", name, self._stamps)
        return self._stamps[name]
