"""What Tiled and the sprite packers write besides TMX and plists."""

import base64
import json
import struct
import zlib

import pygame
import pytest
import zstandard

from game.__main__ import main
from game.content.library import Library
from game.content.packs import open_files, open_map
from game.files.errors import ContentWarning
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.maps.map_files import map_names
from game.maps.tmx.portable import portable
from game.tools.bundle.stripping import stripped
from game.tools.show import described
from game.ui.map_view import MapView
from tests.content import samples
from tests.content.samples import SHEET, layer, letters, library, map_picture, objects, png, tileset, tmx

TILESET = {"firstgid": 1, "name": "t", "tilewidth": 2, "tileheight": 2, "image": "t.png"}
CELLS = struct.pack("<2I", 1, 0x80000002)
DATA = {
    "array": {"data": [1, 0x80000002]},
    "base64": {"encoding": "base64", "compression": "", "data": base64.b64encode(CELLS).decode()},
    **{
        name: {"encoding": "base64", "compression": name, "data": base64.b64encode(pack(CELLS)).decode()}
        for name, pack in (("zlib", zlib.compress), ("zstd", zstandard.compress))
    },
}


def tmj(*layers, **more):
    grid = {"width": 2, "height": 1, "tilewidth": 2, "tileheight": 2, "infinite": False, "type": "map"}
    return json.dumps({**grid, "tilesets": [TILESET], "layers": list(layers), **more})


def tiles(**more):
    return {"type": "tilelayer", "name": "ground", "width": 2, "height": 1, "x": 0, "y": 0, **more}


@pytest.mark.parametrize("form", DATA)
def test_a_json_map_reads_as_its_tmx_does_and_so_does_the_copy_in_a_site(form):
    say = [{"name": "say", "type": "string", "value": "hi"}]
    pip = {"id": 1, "name": "Pip", "type": "npc", "x": 1, "y": 1, "point": True, "properties": say}
    inner = [
        {"type": "objectgroup", "name": "things", "objects": [pip], "draworder": "topdown"},
        {"type": "imagelayer", "name": "sky", "image": "t.png", "repeatx": True, "mode": "add"},
    ]
    group = {"type": "group", "name": "g", "visible": False, "offsetx": 3, "opacity": 0.5, "layers": inner}
    source = tmj(tiles(**DATA[form]), group, properties=say).encode()
    hello = samples.described(say="hi")
    xml = tmx(
        f'{hello}{layer("1,2147483650")}<group name="g" visible="0" offsetx="3" opacity="0.5">'
        + objects(f'<object id="1" name="Pip" type="npc" x="1" y="1">{hello}<point/></object>')
        + '<imagelayer name="sky" repeatx="1" mode="add"><image source="t.png"/></imagelayer></group>'
    )
    for data in (source, shipped := portable("m.tmj", source)):
        assert described(library({"m.tmj": data}).map("m.tmx")) == described(samples.loaded(xml))
    assert b"zstd" not in shipped


def test_an_infinite_json_map_with_a_tileset_of_its_own():
    chunk = {"x": -16, "y": 0, "width": 16, "height": 16, "data": [2] + [0] * 255}
    source = tmj(tiles(chunks=[chunk]), infinite=True, tilesets=[{"firstgid": 1, "source": "t.tsj"}])
    pack = open_files({"m.tmj": source.encode(), "t.tsj": json.dumps(TILESET).encode(), "t.png": SHEET})
    tilemap = Library(pack.vfs).map(pack.lone_map)
    assert (tuple(tilemap.origin), tilemap.tile_layers[0].cells[0]) == ((-16, 0), 2)


def test_which_files_are_places():
    files = {
        **dict.fromkeys(("maps/a.tmx", "maps/fore\u0302t.tmx", "maps/rules/edge.tmx", "maps/wall.tmx"), ""),
        **dict.fromkeys(("maps/a.tmj", "maps/b.tmj", "maps/c.json", "maps/shore.tmj"), tmj()),
        "maps/tiles.json": json.dumps(TILESET),
        "maps/rules.txt": "# Ours\r\n[a*]\r\n./rules/more.txt\r\nWall.tmx\r\n",
        "maps/rules/more.txt": "edge.tmx\n../rules.txt",
        "p.tiled-project": json.dumps({"automappingRulesFile": "auto.txt"}),
        "auto.txt": "maps/shore.tmj",
    }
    assert map_names(Vfs(memory(files))) == ["a", "b", "c", "forêt"]


def test_a_packs_json_map_takes_the_place_of_our_tmx():
    ours = memory({"m.tmx": tmx(layer("3,3")), "t.png": SHEET})
    found = Library(Vfs(memory({"m.tmj": tmj(tiles(data=[1, 2]))}), ours))
    assert list(found.map("m.tmx").tile_layers[0].cells) == [1, 2]


def project(**classes):
    kinds = [
        {"name": name, "type": "class", "members": [{"name": k, "value": v} for k, v in members.items()]}
        for name, members in classes.items()
    ]
    commands = [{"command": "/home/robin/bin/lantern-ferry"}]
    return json.dumps({"propertyTypes": kinds, "commands": commands, "objectTypesFile": "old/types.xml"})


CLASSED = {
    "p.tiled-project": project(
        hedge={"solid": True},
        pit={"walkable": False},
        cave={"music": "drip"},
        npc={"solid": False, "say": "", "wander": 2},
    ),
    "old/types.xml": '<objecttypes><objecttype name="lamp">'
    '<property name="light" type="int" default="90"/></objecttype></objecttypes>',
    "t.png": SHEET,
    "maps/m.tmx": tmx(
        layer("1,2,3,4")
        + objects(
            '<object type="npc"/><object class="lamp"/>',
            f'<object type="npc">{samples.described(wander=5)}</object>',
        ),
        size=(4, 1),
        tilesets=tileset(
            '<tile id="1" type="hedge"/><tile id="2" class="pit"/>'
            f'<tile id="3" type="hedge">{samples.described(solid=False)}</tile>',
            image='<image source="../t.png"/>',
        ),
        attributes='class="cave"',
    ),
}


@pytest.mark.parametrize("where", ["pack", "alone", "site"])
def test_the_defaults_of_classes_count_unless_the_map_says_otherwise(where, tmp_path):
    if where == "alone":
        pack = open_map(samples.written(tmp_path, CLASSED) / "maps/m.tmx")
        tilemap = Library(pack.vfs).map(pack.lone_map)
    else:
        shipped = stripped("p.tiled-project", CLASSED["p.tiled-project"].encode(), {})
        assert b"robin" not in shipped
        tilemap = library(CLASSED | ({"p.tiled-project": shipped} if where == "site" else {})).map(
            "maps/m.tmx"
        )
    assert described(tilemap)["walkable"] == [".##."] and dict(tilemap.properties) == {"music": "drip"}
    assert [dict(item.properties) for item in tilemap.objects] == [
        {"wander": 2},
        {"light": 90},
        {"wander": 5},
    ]


def test_a_broken_project_does_not_stop_its_maps():
    [fault] = library(CLASSED | {"p.tiled-project": "{"}).map("maps/m.tmx").faults
    assert isinstance(fault, ContentWarning) and fault.file == "p.tiled-project"


def flat(colour):
    picture = pygame.Surface((2, 2))
    picture.fill(colour)
    return png(picture)


UNDER, OVER = (200, 160, 100), (128, 128, 255)
MODES = {
    "add": lambda under, over: under + over,
    "multiply": lambda under, over: under * over / 255,
    "screen": lambda under, over: under + over - under * over / 255,
    "darken": min,
    "lighten": max,
}
"""From the W3C's Compositing and Blending, which Tiled's painter follows."""


@pytest.mark.parametrize("opacity", [1, 0.5])
@pytest.mark.parametrize("kind", ["image", "tiles", "objects", "overhead"])
@pytest.mark.parametrize("mode", MODES)
def test_a_blend_mode_is_drawn_in_the_game_and_by_render(mode, kind, opacity):
    how = f'mode="{mode}" opacity="{opacity}"'
    top = {
        "image": f'<imagelayer {how}><image source="o.png"/></imagelayer>',
        "tiles": layer("2,0", "dusk", how),
        "overhead": layer("2,0", "overhead", how),
        "objects": objects('<object gid="2" x="0" y="2"/>', attributes=how),
    }[kind]
    both = tileset(image='<image source="u.png"/>') + tileset(image='<image source="o.png"/>', first=2)
    found = library(
        {"m.tmx": tmx(layer("1,1") + top, tilesets=both), "u.png": flat(UNDER), "o.png": flat(OVER)}
    )
    view, screen = MapView(found, found.map("m.tmx")), pygame.Surface((4, 2))
    view.draw_ground(screen, screen.get_rect())
    view.draw_overhead(screen, screen.get_rect())
    mixed = [min(255, a + (MODES[mode](a, b) - a) * opacity) for a, b in zip(UNDER, OVER, strict=True)]
    for picture in (screen, map_picture(found, found.map("m.tmx"))):
        assert picture.get_at((0, 0)) == pytest.approx((*mixed, 255), abs=3)
        assert picture.get_at((3, 0)) == pytest.approx((*UNDER, 255), abs=1)


def test_a_blended_layer_over_nothing_shows_as_it_is():
    found = library({"m.tmx": tmx(layer("2,0", attributes='mode="multiply"'))})
    assert letters(map_picture(found, found.map("m.tmx"))) == "gg.. gg.."


def test_a_blend_mode_that_cannot_be_drawn_is_named():
    [fault] = samples.loaded(tmx(layer("1,1", attributes='mode="overlay"'))).faults
    assert isinstance(fault, ContentWarning) and "'overlay', which is drawn as normal" in str(fault)


FRAME = {
    "frame": {"x": 1, "y": 0, "w": 2, "h": 1},
    "rotated": True,
    "spriteSourceSize": {"x": 0, "y": 1, "w": 2, "h": 1},
    "sourceSize": {"w": 3, "h": 4},
}
ATLASES = {
    "hash": {"frames": {"jam.png": FRAME}, "meta": {"image": "C:\\art\\sheet.png"}},
    "array": {"frames": [{"filename": "jam.aseprite", **FRAME}], "meta": {"image": "sheet.png"}},
    "phaser": {"textures": [{"image": "sheet.png", "frames": [{"filename": "jam", **FRAME}]}]},
}


@pytest.mark.parametrize("form", ATLASES)
def test_a_json_atlas_gives_its_frames_upright_and_untrimmed(form, tmp_path, capfd):
    files = {"images/a.json": json.dumps(ATLASES[form]), "images/sheet.png": png("yr yb")}
    found = library({**files, "images/notes.json": "[", "images/other.json": "[1]"})
    assert found.pictures.has("jam")
    [name] = found.pictures.atlas("images/a.json").frame_names
    assert letters(found.pictures.atlas("images/a.json").pixels(name)) == "... rb. ... ..."
    assert main(["show", str(samples.written(tmp_path, files) / "images/a.json")]) == 0
    assert list(json.loads(capfd.readouterr().out)["frames"]) == [name]
    assert main(["render", str(tmp_path / "images/a.json"), "--out", str(tmp_path / "out")]) == 0
    assert [letters(pygame.image.load(file)) for file in (tmp_path / "out").iterdir()] == ["... rb. ... ..."]
