"""The ground: one Tiled tileset of corner autotiles for each terrain."""

from collections.abc import Iterator

import pygame

from art.terrain import built, land, places, water
from art.terrain.sheet import describe_sheet, draw_sheet


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    for terrain in (*land.TERRAINS, *water.TERRAINS, *built.TERRAINS, *places.TERRAINS):
        sheet = draw_sheet(terrain)
        yield f"tilesets/{terrain.name}.png", sheet
        yield f"tilesets/{terrain.name}.tsx", describe_sheet(terrain, sheet.size)
