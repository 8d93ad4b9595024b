"""pytmx's own loader, with none of our code, opens the game's maps and reads what we read."""

import pytest
import pytmx

from game.content.library import Library
from game.content.packs import own_pack
from game.maps.tiles import FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN
from game.paths import bundled

MAPS = sorted(bundled("assets").glob("maps/*.tmx"))


def written_gids(theirs):
    """pytmx renumbers tiles; this gives back the gid in the file, with its flips."""
    return {0: 0} | {
        renumbered: gid
        | FLIP_ACROSS * flags.flipped_horizontally
        | FLIP_DOWN * flags.flipped_vertically
        | FLIP_DIAGONAL * flags.flipped_diagonally
        for gid, uses in theirs.gidmap.items()
        for renumbered, flags in uses
    }


@pytest.mark.slow
@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_pytmx_agrees_on_cells_objects_and_properties(path):
    theirs, ours = pytmx.TiledMap(str(path)), Library(own_pack().vfs).map(f"maps/{path.name}")
    gids = written_gids(theirs)
    assert (theirs.width, theirs.height, theirs.properties) == (
        ours.width,
        ours.height,
        dict(ours.properties),
    )

    layers = [layer for layer in theirs.layers if isinstance(layer, pytmx.TiledTileLayer)]
    assert [(layer.name, [gids[gid] for row in layer.data for gid in row]) for layer in layers] == [
        (layer.heading.name, list(layer.cells)) for layer in ours.tile_layers
    ]

    objects = {item.id: item for item in theirs.objects}
    assert sorted(objects) == sorted(item.id for item in ours.objects)
    for item in ours.objects:
        other = objects[item.id]
        assert (other.name or "", gids[other.gid]) == (item.name, item.gid)
        assert (other.x, other.y) == pytest.approx(item.bounds[:2] if item.gid else item.position)
        assert item.gid or (other.type or "") == item.kind
        # pytmx also lists a tile's attributes among the properties of an object that shows it.
        shared = {
            key: value for key, value in other.properties.items() if not item.gid or key in item.properties
        }
        assert shared == dict(item.properties)
