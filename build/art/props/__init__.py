"""Everything that stands on the ground, as Tiled image collections: one picture a prop.

A prop's tile id follows from its place in its module's list, and maps hold those ids: add new props last.
"""

from collections.abc import Iterator

import pygame

from art.props import buildings, details, floors, furniture, lamps, nature, places, riverside, trees, village
from art.props.collection import bake_collection
from art.props.prop import draw

MODELLED = {
    "trees": trees.props,
    "nature": nature.props,
    "lamps": lamps.props,
    "village": village.props,
    "riverside": riverside.props,
    "buildings": buildings.props,
    "furniture": furniture.props,
    "places": places.props,
}


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    yield from bake_collection("details", details.tiles())
    yield from bake_collection("floors", floors.tiles())
    for name, props in MODELLED.items():
        yield from bake_collection(name, map(draw, props()))
