import random

import pygame
import pytest

from game.files.errors import ContentError
from game.ui.map_view import MapView
from tests.content.samples import animation, layer, letters, library, objects, png, tile, tileset, tmx


def view_of(text, zoom=1, files=()):
    found = library({"m.tmx": text, **dict(files)})
    return MapView(found, found.map("m.tmx"), zoom)


def drawn(view, camera, seconds=0.0, walker=None):
    """With a white walker as large as the screen, whose foot is this far down the map."""
    camera = pygame.Rect(camera)
    screen, white = pygame.Surface(camera.size), pygame.Surface(camera.size)
    white.fill("white")
    view.draw_ground(screen, camera, seconds)
    sprites = view.props(camera, seconds) + ([] if walker is None else [(walker, white, (0, 0))])
    screen.fblits([sprite[1:] for sprite in sorted(sprites, key=lambda sprite: sprite[0])])
    view.draw_overhead(screen, camera, seconds)
    return screen


def test_the_backdrop_shows_off_the_map_and_through_empty_cells():
    view = view_of(tmx(layer("2,0"), attributes='backgroundcolor="#0000ff"'))
    assert letters(drawn(view, (-1, -1, 6, 4))) == "bbbbbb bggbbb bggbbb bbbbbb"
    assert letters(drawn(view, (50, 50, 2, 1))) == "bb"


def test_a_name_or_a_priority_puts_tiles_over_a_walker():
    sets = tileset(tile(2, priority=2) + tile(3, priority=1))
    view = view_of(tmx(layer("2,3,2") + layer("2,0,4", "Above Player"), (3, 1), sets))
    assert letters(drawn(view, (0, 0, 6, 1), walker=0)) == "ggbbww"


def test_props_sort_with_a_walker_by_their_feet():
    props = objects('<object gid="3" x="2" y="4" height="4"/>', '<object gid="2" y="2"/>', name="props")
    assert letters(drawn(view_of(tmx(layer("4,4,4,4") + props, (2, 2))), (0, 0, 4, 1), walker=3)) == "wwbb"


def test_a_contact_shadow_goes_into_the_ground_and_leaves_a_keyed_prop():
    sets = tileset() + tileset(tile(0, '<image source="x.png"/>', shadow=True), image="", first=9)
    view = view_of(
        tmx(layer("2,2") + objects('<object gid="9" y="1"/>'), tilesets=sets), files={"x.png": png("rs")}
    )
    screen = drawn(view, (0, 0, 3, 1))
    assert (letters(screen), screen.get_at((1, 0)).g) == ("r?g", pytest.approx(127, abs=2))
    assert view.props(screen.get_rect())[0][1].get_colorkey()


def test_an_animation_replaces_its_last_frame_rather_than_piling_on_it():
    text = tmx(layer("1"), (1, 1), tileset(tile(0, animation(0, 1))), 'backgroundcolor="#00ff00"')
    view = view_of(text, files={"t.png": png("r..b r..b")})
    assert [letters(drawn(view, (0, 0, 2, 1), at)) for at in (0, 0.099, 0.1, 0.2)] == ["rg", "rg", "gb", "rg"]


@pytest.mark.parametrize(("zoom", "row"), [(2, "wwrrgggg"), (0.5, "rg"), (0.01, "rg"), (1.4, "wwrggg")])
def test_zoom_keeps_cells_whole(zoom, row):
    view = view_of(tmx(layer("1,2")), zoom)
    assert letters(drawn(view, ((0, 0), view.size))).split()[0] == row


def test_the_overview_is_the_whole_map():
    overview = view_of(tmx(layer("2,2,3,3"), (4, 1))).overview(4)
    assert (overview.size, overview.get_at((0, 0)).g > 240, overview.get_at((3, 0)).b > 240) == (
        (4, 1),
        True,
        True,
    )


def busy_map(side):
    rng = random.Random(side)
    layers = (layer(",".join(rng.choices("01234", k=side * side)), name) for name in ("a", "b", "overhead"))
    sets = tileset(
        '<tileoffset x="1" y="0"/>' + tile(0, animation(0, 1, 2)) + tile(1, animation(3, 0, milliseconds=70))
    )
    return tmx("".join(layers), (side, side), sets)


def test_no_path_of_the_camera_leaves_stale_pixels():
    files = {"t.png": png("w.gg .rg. b.y. .b.y")}
    view, rng, camera = view_of(busy_map(60), 9, files), random.Random(1), pygame.Rect(0, 0, 150, 110)
    for step in range(150):
        reach = rng.choice([5, 40, 400])
        camera.move_ip(rng.randint(-reach, reach), rng.randint(-reach, reach))
        camera.clamp_ip((-50, -50, 1200, 1200))
        camera.size = (260, 90) if step == 100 else camera.size
        # Animations catch up over a few frames, so as never to stall one.
        *_, settled = (drawn(view, camera, step / 23) for _ in range(3))
        if step % 5 == 0:
            fresh = drawn(view_of(busy_map(60), 9, files), camera, step / 23)
            assert pygame.image.tobytes(settled, "RGB") == pygame.image.tobytes(fresh, "RGB"), step


def test_what_is_kept_baked_does_not_grow_with_the_distance_walked():
    view, held = view_of(busy_map(200), 24), []
    for step in range(45):
        drawn(view, (step * 192 + 10, step * 192 + 10, 300, 300), step / 10)
        held.append(view.bytes_baked)
    assert max(held[20:]) <= max(held[:20])


def test_a_released_view_holds_nothing_and_draws_the_same_again():
    view, camera = view_of(busy_map(60), 9), (30, 30, 200, 200)
    before = pygame.image.tobytes(drawn(view, camera), "RGB")
    view.release()
    assert view.bytes_baked == 0
    assert pygame.image.tobytes(drawn(view, camera), "RGB") == before


@pytest.mark.parametrize("size", ['width="9000000" height="1"', 'width="30000" height="30000"'])
def test_an_object_stretched_hugely_is_refused(size):
    with pytest.raises(ContentError, match=r"m\.tmx: .*the limit is"):
        view_of(tmx(objects(f'<object gid="1" {size}/>')))


def test_a_heap_of_huge_tiles_is_refused():
    sets = tileset(tile(0, '<image source="x.png"/>'), image="")
    with pytest.raises(ContentError, match="paints over itself"):
        view_of(
            tmx(layer(",".join("1" * 10_000)), (100, 100), sets),
            files={"x.png": png(pygame.Surface((500, 500)))},
        )
