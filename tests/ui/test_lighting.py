import pygame

from game.content.library import Library
from game.content.packs import own_pack
from game.core.palette import LEAF
from game.formats.theme import DUSK
from game.ui.lighting import MARGIN, Light, Lighting


def lit_grass(origin):
    screen = pygame.Surface((301, 201))
    screen.fill(LEAF[2])
    Lighting(Library(own_pack().vfs).theme).apply(screen, origin, [Light(100, 100, 80)], DUSK)
    return screen


def test_lamplight_on_grass_is_brighter_and_warmer_than_the_night(host):
    screen = lit_grass((0, 0))
    lamp, night = screen.get_at((100, 100)), screen.get_at((300, 200))
    assert night.g < LEAF[2][1] * 0.6 < lamp.g
    assert lamp.r / lamp.g > 1.15 * LEAF[2][0] / LEAF[2][1]


def test_bands_hold_still_in_the_world_as_the_camera_moves(host):
    still, moved = lit_grass((0, 0)).subsurface(3, 1, 298, 200), lit_grass((3, 1)).subsurface(0, 0, 298, 200)
    assert pygame.image.tobytes(still, "RGB") == pygame.image.tobytes(moved, "RGB")


def test_the_last_light_serves_again_until_the_camera_has_left_it(host):
    lighting, screen = Lighting(Library(own_pack().vfs).theme), pygame.Surface((301, 201))
    assert not lighting.apply_again(screen, (0, 0))
    lighting.apply(screen, (0, 0), [Light(100, 100, 80)], DUSK)
    screen.fill(LEAF[2])
    assert lighting.apply_again(screen, (5, -3))
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(lit_grass((5, -3)), "RGB")
    assert not lighting.apply_again(screen, (MARGIN + 1, 0))
