import pygame
import pytest

from game.scenes.rts.view.baked_map import _mirror_edges

BARE = (255, 0, 255)


@pytest.mark.parametrize("land", [(30, 0, 20, 40), (35, 15, 4, 3), (-10, -10, 60, 30), (0, 0, 80, 40)])
def test_a_window_larger_than_the_map_is_filled_with_its_reflection(land):
    screen, land = pygame.Surface((80, 40)), pygame.Rect(land)
    screen.fill(BARE)
    for x in range(land.left, land.right):
        pygame.draw.line(screen, (x % 256, 99, 0), (x, land.top), (x, land.bottom - 1))
    _mirror_edges(screen, land)
    assert pygame.mask.from_threshold(screen, BARE, (1, 1, 1)).count() == 0
    if land.right < screen.width:
        assert screen.get_at((land.right + 2, 39)) == screen.get_at((land.right - 3, 39))
