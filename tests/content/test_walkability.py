import pytest

from game.files.errors import ContentError
from game.maps.connectivity import ConnectedAreas
from game.maps.tiles import FLIP_ACROSS
from tests.content.samples import layer, loaded, objects, png, tile, tileset, tmx

FLOOR = layer("4,4,4")


def row(body, *tiles):
    return loaded(tmx(body, (3, 1), tileset("".join(tiles))))


def plan(tilemap):
    return " ".join("".join("#."[cell] for cell in cells) for cells in tilemap.walkable)


@pytest.mark.parametrize(
    ("body", "tiles", "expected"),
    [
        (FLOOR + layer("0,1,0", "Wall Collisions", 'visible="0"'), "", ".#."),
        (FLOOR + f'<group name="collision">{layer("0,1,0")}</group>', "", ".#."),
        (FLOOR + layer("0,1,2"), tile(0, solid=True) + tile(1, collides="true"), ".##"),
        (FLOOR + layer("0,1,2"), tile(0, walkable=False) + tile(1, collides=False), ".#."),
        (FLOOR + layer("0,1,0"), tile(0, objects('<object width="2" height="0.5"/>')), ".#."),
        (
            FLOOR + layer("1,2,3", "collision"),
            tile(0, priority=0) + tile(1, priority=1) + tile(2, priority=2),
            "#..",
        ),
        (FLOOR + layer("1,0,0", "decoration"), tile(0, priority="0"), "#.."),
        (
            layer("1,1,1") + layer("0,2,3"),
            tile(0, solid=True) + tile(1, solid=False) + tile(2, collides=False),
            "#.#",
        ),
        (layer("1,0,0", "collision") + layer("2,2,2"), tile(1, solid=False), "#.."),
        (layer("1,0,1"), "", ".#."),
        (layer("1,0,1") + layer("0,0,0"), "", "..."),
        (layer("1,0,0", "collision"), "", "#.."),
        (FLOOR + objects('<object x="2" width="4" height="2"/>', name="Collisions"), "", ".##"),
        (
            FLOOR
            + objects(
                '<object type="collision" width="2" height="2"/>', '<object x="4" width="2" height="2"/>'
            ),
            "",
            "#..",
        ),
        (FLOOR + objects('<object gid="1" x="4" y="2"/>'), tile(0, solid=True), "..#"),
        (FLOOR + objects('<object gid="1" x="4" y="2"/>', name="people"), tile(0, solid=True), "..."),
    ],
    ids=range(16),
)
def test_each_way_of_saying_where_one_can_walk(body, tiles, expected):
    assert plan(row(body, tiles)) == expected


def test_a_props_collider_is_flipped_and_scaled_with_it():
    prop = f'<object gid="{FLIP_ACROSS | 1}" x="0" y="2" width="6" height="2"/>'
    assert plan(row(FLOOR + objects(prop), tile(0, objects('<object width="0.6" height="2"/>')))) == "..#"


def test_an_oversized_tiles_collider_reaches_other_cells():
    tall = tile(0, '<image source="x.png"/>' + objects('<object width="4" height="2"/>'))
    text = tmx(layer("0,0,0,1,0,0") + layer("0,0,0,0,0,0"), (3, 2), tileset(tall, image=""))
    assert plan(loaded(text, {"x.png": png("rrrr rrrr rrrr rrrr")})) == "##. ..."


def test_shapes_block_the_cells_whose_centres_they_cover():
    triangle = '<object><polygon points="0,0 7,0 0,7"/></object>'
    assert plan(loaded(tmx(objects(triangle, name="collision"), (4, 3)))) == "###. ##.. #..."


@pytest.mark.parametrize(
    ("body", "tiles"),
    [
        (layer("1,4,4,4"), tile(0, pass_right=False, pass_down=True)),
        (layer("4,1,4,4"), tile(0, pass_left="0")),
        (
            layer("4,4,4,4")
            + objects('<object type="collision-line" x="2"><polyline points="0,0 0,2"/></object>'),
            "",
        ),
    ],
)
def test_a_closed_side_stops_steps_both_ways_and_round_its_corner(body, tiles):
    found = loaded(tmx(body, (2, 2), tileset(tiles)))
    assert (plan(found), found.has_fences) == (".. ..", True)
    steps = [((0, 0), (1, 0)), ((1, 0), (0, 0)), ((0, 0), (1, 1)), ((0, 0), (0, 1)), ((0, 1), (1, 1))]
    assert [found.can_step(*step) for step in steps] == [False, False, False, True, True]


def test_upper_layers_override_a_cells_properties():
    found = row(layer("1,1,4") + layer("0,2,0"), tile(0, cost=3, water=True), tile(1, water=False))
    assert found.properties_at(1, 0) == {"cost": 3, "water": False}
    assert found.property_rows("water", None) == [[True, False, None]]


def test_a_visitor_starts_on_a_spawn_or_in_the_largest_area():
    body = layer("1,1,0,1,0,1,1,1")
    assert loaded(tmx(body, (8, 1))).start == (5, 0)
    assert loaded(tmx(body + objects('<object name="Player Start" x="1" y="1"/>'), (8, 1))).start == (0, 0)
    with pytest.raises(ContentError, match="no cell that one can stand on"):
        _ = row(layer("1,1,1"), tile(0, solid=True)).start


def test_parts_join_round_bends_but_not_across_corners():
    parts = ConnectedAreas([bytes(cell == "." for cell in cells) for cells in (".#.#.", "...#.", "###.#")])
    assert parts.at(0, 0) == parts.at(2, 0) == parts.largest
    assert len({parts.at(0, 0), parts.at(4, 0), parts.at(3, 2), parts.at(1, 0)}) == 4
