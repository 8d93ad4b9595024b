"""A cropped map shows what the whole one does."""

import pygame
import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.maps.cropping import cropped
from game.ui.map_view import MapView

LIBRARY = Library(own_pack().vfs)


def picture(tilemap, area):
    view, screen = MapView(LIBRARY, tilemap), pygame.Surface(area.size)
    view.draw_ground(screen, area, 0.7)
    screen.fblits([sprite[1:] for sprite in view.props(area, 0.7)])
    view.draw_overhead(screen, area, 0.7)
    return pygame.image.tobytes(screen, "RGB")


@pytest.mark.parametrize("name", ["title", "market"])
@pytest.mark.parametrize("area", [(765, 201, 390, 844), (-50, -70, 500, 333), (1500, 1000, 900, 700)])
def test_it_draws_the_same_with_fewer_tiles_and_objects(name, area):
    whole, area = LIBRARY.map(f"maps/{name}.tmx"), pygame.Rect(area)
    part = cropped(whole, area)
    assert picture(part, area) == picture(whole, area)
    assert len(part.objects) < len(whole.objects) / 2
    assert sum(len(layer.gids) for layer in part.tile_layers) < sum(
        len(each.gids) for each in whole.tile_layers
    )
