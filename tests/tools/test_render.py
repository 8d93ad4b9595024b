import base64

import pygame
import pytest

from game.__main__ import main
from game.maps.tiles import FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN
from tests.content.samples import (
    SHEET,
    animation,
    layer,
    letters,
    library,
    map_picture,
    objects,
    plist,
    png,
    tile,
    tileset,
    tmx,
    written,
)

CORNERS = {"t.png": png("rg by")}


def picture(text, files=()):
    found = library({"m.tmx": text, **dict(files)})
    return map_picture(found, found.map("m.tmx"))


@pytest.mark.parametrize(
    "sets",
    [tileset(), tileset(tile(0, '<image source="t.png"/>'), image=""), tileset(tile(0, animation(0, 0)))],
    ids=["sheet", "collection", "animation"],
)
def test_all_eight_flips(sets):
    flips = [
        across | down | diagonal
        for diagonal in (0, FLIP_DIAGONAL)
        for down in (0, FLIP_DOWN)
        for across in (0, FLIP_ACROSS)
    ]
    text = tmx(layer(",".join(str(flip | 1) for flip in flips)), (8, 1), sets)
    assert letters(picture(text, CORNERS)) == "rggrbyybrbbrgyyg byybrggrgyygrbbr"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (layer("2,0", attributes='offsetx="-0.75" offsety="1"'), "..... gg... gg..."),
        (layer("2,2") + layer("3,3", attributes='visible="0" offsetx="1"'), "gggg. gggg."),
        ('<imagelayer><image source="t.png" trans="ff0000"/></imagelayer>' + layer("0,3"), "w.bb ..bb"),
        (layer("4,4", attributes='tintcolor="#ff00ff"'), "rrrr rrrr"),
        (
            objects('<object gid="1" x="2" y="0" rotation="90"/>', '<object width="2" height="2"/>'),
            "..rw ..rr",
        ),
        (objects('<object gid="2" y="2" width="4"/>', '<object gid="3" y="1"/>'), "gggg gggg"),
        (
            objects(
                '<object gid="2" y="2" width="4"/>', '<object gid="3" y="1"/>', attributes='draworder="index"'
            ),
            "bbgg gggg",
        ),
    ],
    ids=["offset", "hidden", "image", "tint", "rotation", "top down", "by index"],
)
def test_layers_are_drawn_as_tiled_draws_them(body, expected):
    assert letters(picture(tmx(body, attributes='backgroundcolor="#ffffff"'))) == expected


def test_an_image_layer_repeats_and_an_image_may_be_embedded():
    embedded = (
        f'<image format="png"><data encoding="base64">{base64.b64encode(png("rgb")).decode()}</data></image>'
    )
    assert (
        letters(picture(tmx(f'<imagelayer repeatx="1" offsetx="1">{embedded}</imagelayer>'))) == "brgbr ....."
    )


@pytest.mark.parametrize(("order", "row"), [("right-down", "rgrg"), ("left-down", "rgbg")])
def test_oversized_tiles_overlap_in_render_order(order, row):
    tiles = tile(0, '<image source="a.png"/>') + tile(1, '<image source="b.png"/>')
    text = tmx(layer("1,2"), tilesets=tileset(tiles, image=""), attributes=f'renderorder="{order}"')
    drawn = letters(picture(text, {"a.png": png("rgb"), "b.png": png("rg")})).split()[1]
    assert drawn == row


def test_translucent_layers_over_nothing_keep_their_colour():
    pixel = picture(
        tmx(layer("2,2", attributes='opacity="0.5"') + layer("3,0", attributes='opacity="0.5"'))
    ).get_at
    assert (*pixel((0, 0)), *pixel((2, 0))) == pytest.approx((0, 85, 170, 191, 0, 255, 0, 128), abs=3)


def test_the_command_writes_a_map_or_each_frame_of_an_atlas(tmp_path):
    frames = {"sub/a.png": {"frame": "{{2,0},{2,1}}"}, "b": {"frame": "{{0,0},{1,1}}", "sourceSize": "{3,1}"}}
    written(tmp_path, {"t.png": SHEET, "m.tmx": tmx(layer("3,0")), "t.plist": plist({"frames": frames})})
    assert main(["render", str(tmp_path / "m.tmx"), "--out", str(tmp_path / "out/m.png")]) == 0
    assert main(["render", str(tmp_path / "t.plist"), "--out", str(tmp_path / "out")]) == 0
    found = [letters(pygame.image.load(tmp_path / "out" / name)) for name in ("m.png", "sub/a.png", "b.png")]
    assert found == ["bb.. bb..", "gg", ".w."]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("t.plist", plist({"frames": {"../x.png": {"frame": "{{0,0},{1,1}}"}}}), "leaves the folder"),
        ("t.plist", plist({"animations": {}}), "neither a Tiled map nor an atlas"),
        ("m.tmx", tmx("", (2000, 2000), cell=48), "96000x96000 pixels"),
    ],
    ids=["escape", "no frames", "too large"],
)
def test_a_refusal_writes_nothing(tmp_path, capsys, name, data, cause):
    written(tmp_path, {"t.png": SHEET, name: data})
    assert main(["render", str(tmp_path / name), "--out", str(tmp_path / "out")]) == 1
    message = capsys.readouterr().err
    assert name in message
    assert cause in message
    assert len(list(tmp_path.iterdir())) == 2


def test_a_picture_written_in_bands_is_whole_and_a_stray_tile_is_mentioned(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.tools.render.BAND_PIXELS", 12)
    written(tmp_path, {"m.tmx": tmx(layer("1,9,3,4"), (2, 2)), "t.png": SHEET})
    assert main(["render", str(tmp_path / "m.tmx"), "--out", str(tmp_path / "m.png")]) == 0
    assert letters(pygame.image.load(tmp_path / "m.png")) == "wr.. rr.. bbyy bbyy"
    assert "m.tmx, layer 'ground': uses gid 9" in capsys.readouterr().err
