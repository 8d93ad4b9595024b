"""What grows on each kind of ground, and how a baked map is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from art.tiled import TILE, Properties, add_properties, child, document
from drafting.catalogue import Catalogue
from drafting.sketch import Sketch
from drafting.tmx import Draft

ASSETS = Path(__file__).parents[3] / "assets"

Thing = tuple[str, str, tuple[float, float], Properties]
"""An object's name, class, cell and properties."""


@dataclass(frozen=True)
class Turf:
    path: str
    trees: str
    shrubs: str
    flowers: str
    music: str
    ambient: str = "#ff6468b4"


TURFS = {
    "meadow": Turf("path", "oak oak willow bush", "bush azalea rock", "daisies buttercups grass", "village"),
    "autumn": Turf(
        "path", "maple maple ginkgo sumac", "sumac rock marigolds", "leaves gold_leaves poppies", "market"
    ),
    "fen": Turf("trail", "willow snag bush", "bush glowcaps stump", "bluebells grass", "marsh"),
    "heath": Turf("gravel", "pine pine crag gorse", "gorse boulder rock", "heather pebbles", "gorge"),
    "moss": Turf(
        "gravel", "blossom blossom bamboo azalea", "azalea crystals hydrangea", "petals bluebells", "source"
    ),
}


def drafted(sketch: Sketch, folder: str, layer: str, things: Iterator[Thing]) -> bytes:
    """The draft is aimed at a file that is not there, so that nothing is kept from the last bake."""
    root = ElementTree.fromstring(Draft(sketch, _catalogue(), ASSETS / "maps" / folder / "draft").to_tmx())
    group = root.findall("objectgroup[@name='people']")[0]
    group.set("name", layer)
    for number, (name, kind, (x, y), properties) in enumerate(things, start=1):
        middle = {"x": round((x + 0.5) * TILE), "y": round((y + 0.5) * TILE)}
        add_properties(thing := child(group, "object", id=number, name=name, type=kind, **middle), properties)
        child(thing, "point")
    return document(root)


@cache
def _catalogue() -> Catalogue:
    return Catalogue(ASSETS / "tilesets")
