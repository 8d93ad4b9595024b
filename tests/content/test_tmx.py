import base64
import gzip
import json
import struct
import sys
import tracemalloc
import zlib

import pytest
import zstandard

from game.files.errors import ContentError
from game.maps.tiles import FLIP_ACROSS
from game.maps.tmx.loader import all_faults
from game.maps.tmx.portable import portable
from tests.content.samples import (
    SHEET,
    animation,
    described,
    layer,
    library,
    loaded,
    objects,
    png,
    tile,
    tileset,
    tmx,
)

GIDS = [FLIP_ACROSS | 1, 0]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
EXTERNAL = '<tileset firstgid="1" source="t.tsx"/>'


def packed(compression, raw=None):
    text = base64.b64encode(PACKERS[compression](raw or struct.pack("<2I", *GIDS))).decode()
    return f'<layer><data encoding="base64" compression="{compression}">\n{text}\n</data></layer>'


def chunk(x, y, gids):
    return f'<chunk x="{x}" y="{y}" width="2" height="1">{gids}</chunk>'


XML_LAYER = f'<layer><data><tile gid="{GIDS[0]}"/><tile/></data></layer>'


@pytest.mark.parametrize(
    "body", [*map(packed, PACKERS), layer(f"\n{GIDS[0]},\n0,\n"), XML_LAYER], ids=range(6)
)
def test_every_layer_encoding(body):
    assert list(loaded(tmx(body)).layers[0].cells) == GIDS


def test_zstd_is_converted_for_a_browser_and_explained_in_one(monkeypatch):
    text = tmx(packed("zstd"))
    converted = portable("m.tmx", text.encode())
    monkeypatch.setitem(sys.modules, "zstandard", None)
    assert list(loaded(converted).layers[0].cells) == GIDS
    with pytest.raises(ContentError, match=r"Zstandard.*Tile Layer Format"):
        loaded(text)


def test_an_infinite_map_is_moved_to_the_origin_with_its_objects():
    body = layer(chunk(-16, -16, "1,0") + chunk(0, 0, "2,0") + chunk(64, 0, "0,0"))
    found = loaded(tmx(body + objects('<object x="1" y="1"/>'), attributes='infinite="1"'))
    cells = found.layers[0].cells
    assert (found.origin, found.width, found.height) == ((-16, -16), 32, 32)
    assert (cells[0], cells[16 * 32 + 16], found.cell_at(*found.objects[0].centre)) == (1, 2, (16, 16))


def test_layers_keep_their_order_and_inherit_from_groups():
    inner = layer("1,1", "inner", 'opacity="0.5" offsetx="2.5" tintcolor="#ff0000"')
    group = f'<group name="g" visible="0" opacity="0.5" offsety="-1.25">{inner}</group>'
    found = loaded(tmx(objects(name="first") + '<imagelayer name="empty"/>' + group + layer("1,1", "last")))
    heading = found.layers[2].heading
    assert [each.heading.name for each in found.layers] == ["first", "empty", "inner", "last"]
    assert (heading.groups, heading.visible, heading.opacity, heading.offset) == (
        ("g",),
        False,
        0.25,
        (2.5, -1.25),
    )


def test_columns_come_from_the_real_image_and_its_margin():
    sets = tileset(
        attributes='margin="1" spacing="1" columns="9"', image='<image source="x.png" width="99"/>'
    )
    found = loaded(tmx(layer("2,3"), tilesets=sets), {"x.png": png(" ".join(["r" * 8] * 7))})
    assert [found.tile(gid).area for gid in (2, 3)] == [(4, 1, 2, 2), (1, 4, 2, 2)]


def test_an_image_that_has_grown_does_not_take_the_next_tilesets_gids():
    found = loaded(
        tmx(layer("2,3"), tilesets=tileset() + tileset(image='<image source="x.png"/>', first=3)),
        {"x.png": SHEET},
    )
    assert (found.tile(3).picture.path, found.tile(3).area) == ("x.png", (0, 0, 2, 2))


def test_collections_load_only_what_is_used_and_honour_sub_rectangles():
    tiles = '<tile id="7" x="1" y="2" width="3" height="1"><image source="t.png"/></tile>'
    found = loaded(
        tmx(layer("8,0"), tilesets=tileset(tiles + tile(9, '<image source="gone.png"/>'), image=""))
    )
    assert found.tile(8).area == (1, 2, 3, 1)


def test_properties_of_every_type():
    entries = """<property name="id" value="chest_7"/><property name="lines">a\nb</property>
        <property name="n" type="int" value="-3"/><property name="target" type="object" value=""/>
        <property name="c" type="class" propertytype="C">{}</property>
        <property name="l" type="list"><item type="bool" value="true"/>
        <item type="list"><item value="x"/></item></property>"""
    item = f'<object id="1" class="npc"><properties>{entries.format(described(f=1.5))}</properties></object>'
    found = loaded(tmx(objects(item))).objects[0]
    assert (found.id, found.kind) == (1, "npc")
    assert found.properties == {
        "id": "chest_7",
        "lines": "a\nb",
        "n": -3,
        "target": 0,
        "c": {"f": 1.5},
        "l": [True, ["x"]],
    }


def test_tile_colliders_are_neither_layers_nor_objects():
    found = loaded(tmx(layer("1,2"), tilesets=tileset(tile(0, objects('<object width="2" height="1"/>')))))
    assert (len(found.layers), found.objects, found.tile(1).colliders[0].bounds) == (1, (), (0, 0, 2, 1))


@pytest.mark.parametrize(
    "sets", ['<tileset firstgid="11" source="t.tsx"/>', tileset()], ids=["shared", "own"]
)
def test_a_template_is_merged_and_its_gid_remapped(sets):
    template = f"""<template><tileset firstgid="5" source="../t.tsx"/>
        <object name="barrel" gid="{FLIP_ACROSS | 7}" width="4" height="4">
        {described(hp=5, ale=1)}</object></template>"""
    items = (
        '<object template="x/b.tx" y="4"/>',
        f'<object template="x/b.tx" name="keg">{described(hp=9)}</object>',
    )
    barrel, keg = loaded(
        tmx(objects(*items), tilesets=sets), {"x/b.tx": template, "t.tsx": tileset()}
    ).objects
    assert (barrel.name, barrel.bounds, barrel.placement.tile.area) == ("barrel", (0, 0, 4, 4), (0, 2, 2, 2))
    assert (keg.name, keg.properties, keg.gid & FLIP_ACROSS) == ("keg", {"hp": 9, "ale": 1}, FLIP_ACROSS)


def test_a_json_tileset_reads_like_its_xml():
    box = {"x": 0, "y": 0, "width": 2, "height": 1}
    first = {
        "id": 0,
        "properties": [{"name": "solid", "type": "bool", "value": True}],
        "animation": [{"tileid": 2, "duration": 100}, {"tileid": 3, "duration": 100}],
        "objectgroup": {"objects": [box]},
    }
    as_json = json.dumps(
        {"name": "t", "image": "t.png", "tilewidth": 2, "tileheight": 2, "properties": None, "tiles": [first]}
    )
    as_xml = tileset(tile(0, animation(2, 3) + objects('<object width="2" height="1"/>'), solid=True))
    left, right = (
        loaded(tmx(layer("1,2"), tilesets=EXTERNAL), {"t.tsx": text}).tiles for text in (as_json, as_xml)
    )
    assert left == right
    assert left[1].frames == ((3, 100), (4, 100))


@pytest.mark.parametrize(("alignment", "bounds"), [("unspecified", (8, 8, 2, 4)), ("center", (7, 6, 2, 4))])
def test_a_tile_object_turns_about_its_anchor(alignment, bounds):
    item = '<object gid="1" x="8" y="8" width="4" height="2" rotation="90"/>'
    assert (
        loaded(tmx(objects(item), tilesets=tileset(attributes=f'objectalignment="{alignment}"')))
        .objects[0]
        .bounds
        == bounds
    )


def test_lights_follow_flips_and_cells():
    sets = tileset(tile(0, light=50, light_x=0, light_y=1, light_colour="#ff0000"))
    found = loaded(
        tmx(
            layer("2,1") + objects(f'<object name="lamp" gid="{FLIP_ACROSS | 1}" x="10" y="10"/>'),
            tilesets=sets,
        )
    )
    assert found.lights == ((12, 9, 50, (255, 0, 0), "lamp"), (2, 1, 50, (255, 0, 0), ""))


def test_tiles_that_no_tileset_has_are_left_out_and_reported():
    body = layer(f"1,9,10,{FLIP_ACROSS}") + objects('<object name="door" gid="9" x="3" y="2" width="2"/>')
    found = loaded(tmx(body, (4, 1), tileset(tile(0, animation(1, 7)))))
    assert (list(found.layers[0].cells), found.layers[0].gids) == ([1, 0, 0, 0], (1,))
    assert (found.tile(1).frames, found.objects[0].bounds) == (((2, 100),), (3, 2, 0, 0))
    assert [(fault.place, fault.cause.partition(",")[0]) for fault in found.faults] == [
        ("tileset 't', tile 0", "uses gid 8"),
        ("layer 'ground'", "uses gid 9 and 1 more"),
        ("layer 'things', object 'door'", "uses gid 9"),
    ]


def test_a_missing_file_that_would_not_be_drawn_is_forgiven():
    sketch = '<imagelayer visible="0"><image source="sketch.png"/></imagelayer>'
    text = tmx(layer("1,2") + sketch, tilesets=tileset() + '<tileset firstgid="9" source="old.tsx"/>')
    assert [fault.cause.split("'")[1] for fault in loaded(text).faults] == ["old.tsx", "sketch.png"]
    with pytest.raises(ContentError, match=r"sketch\.png"):
        loaded(text.replace('visible="0"', ""))


def test_a_property_that_is_not_of_its_type_stays_text():
    assert loaded(tmx(described(far=float("inf")))).properties == {"far": "inf"}


def test_every_bad_layer_and_object_is_found():
    items = objects('<object id="1" x="left"/>', '<object id="2" template="gone.tx"/>', name="c")
    found = library({"m.tmx": tmx(layer("1", "a") + layer("1,x", "b") + items)})
    places = sorted(fault.place for fault in all_faults(found.vfs, "m.tmx"))
    assert places == ["layer 'a'", "layer 'b'", "layer 'c', object 1.x", "layer 'c', object 2"]


CYCLE = {
    "a.tx": '<template><object template="b.tx"/></template>',
    "b.tx": '<template><object template="a.tx"/></template>',
}
FAULTS = {
    r"m\.tmx: .*'isometric'": tmx("").replace("orthogonal", "isometric"),
    r"m\.tmx, layer 'ground': needs 2 cells for 2x1 but has 1": tmx(layer("1")),
    r"m\.tmx, layer 'ground': has damaged tile data": tmx(layer("1,x")),
    r"m\.tmx.*names 't\.tsx', which is missing": tmx(layer("1,1"), tilesets=EXTERNAL),
    r"m\.tmx.*leaves the pack": tmx(layer("1,1"), tilesets=tileset(image='<image source="../t.png"/>')),
    r"a\.tx: is in a cycle of templates": tmx(objects('<object template="a.tx"/>')),
    r"m\.tmx: is 100000x100000 cells": tmx("", (100_000, 100_000)),
    r"m\.tmx: is 9000016x16 cells": tmx(
        layer(chunk(0, 0, "1,1") + chunk(9_000_000, 0, "1,1")), attributes='infinite="1"'
    ),
    r"m\.tmx: is nested too deeply": tmx("<group>" * 2000 + "</group>" * 2000),
    r"m\.tmx: is not a Tiled map: it has no layers": "{}",
    r"m\.tmx: is not a Tiled map": tileset(),
}


@pytest.mark.parametrize(("message", "text"), FAULTS.items(), ids=range(len(FAULTS)))
def test_faults_name_the_file_and_cause(message, text):
    with pytest.raises(ContentError, match=message):
        loaded(text, CYCLE)


@pytest.mark.parametrize("compression", ["zlib", "zstd"])
def test_a_layer_that_expands_hugely_is_never_expanded(compression):
    text = tmx(packed(compression, bytes(20 << 20)))
    loaded(tmx(packed(compression)))
    tracemalloc.start()
    with pytest.raises(ContentError, match="needs 2 cells for 2x1 but has more"):
        loaded(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 << 20
