"""However a valid file is damaged, reading it either works or raises our own error."""

import base64
import json
import os
import plistlib
import random
import re
import zlib
from contextlib import suppress

import pygame
import pytest

from game.content.packs import open_zip
from game.files.errors import ContentError
from game.tools.show import described
from game.ui.map_view import MapView
from tests.content import samples
from tests.content.samples import (
    LEVELS,
    SHEET,
    animation,
    layer,
    map_picture,
    objects,
    plist,
    png,
    tile,
    tileset,
    tmx,
    zipped,
)

ROUNDS = int(os.environ.get("MUTATIONS", "250"))
NUMBERS = b"0 1 2 3 -1 -0 0.5 1e-320 1e999 nan inf 700 9999999 4294967295 99999999999999999999"
WORDS = b"true x . .. / < > & {} [] null t.tsx b.tx m.tmx t.png"
TOKENS = [
    *NUMBERS.split(),
    *WORDS.split(),
    b"",
    b" ",
    b"\0",
    b"\xff",
    b'"',
    b",",
    b"\n",
    "²".encode(),
    b"1" * 5000,
]

COLLIDERS = objects('<object x="0" y="0" width="2" height="1"><ellipse/></object>')
PACKED = base64.b64encode(zlib.compress(bytes([1, 0, 0, 160] * 4))).decode()
CAST = {
    "a": {
        "walk": {"filename": "$w.png", "index": 0, "delay": 0.2, "loops": 2},
        "face": {"filename": "t.png", "index": 1, "moods": ["calm"]},
        "sv": "$w.png",
    }
}
FILES = {
    "m.tmx": tmx(
        f'<group opacity="0.5" offsetx="1" tintcolor="#80ff0000">{layer("1,2,3,51")}</group>'
        '<layer name="above" x="0" width="2" height="2">'
        f'<data encoding="base64" compression="zlib">{PACKED}</data></layer>'
        '<imagelayer repeatx="1" offsety="1"><image source="t.png" trans="ff0000"/></imagelayer>'
        + objects(
            '<object template="b.tx" x="1" y="3" rotation="30"/>',
            '<object gid="2" width="3" height="2"/>',
            name="props",
        )
        + objects(
            '<object x="1"><polyline points="0,0 1,3"/></object>',
            '<object width="1" height="1"/>',
            name="collision",
        ),
        (4, 1),
        '<tileset firstgid="1" source="t.tsx"/><tileset firstgid="50" source="j.tsj"/>',
        'renderorder="left-up" backgroundcolor="#102030"',
    ),
    "i.tmx": tmx(layer('<chunk x="-2" y="0" width="2" height="1">1,2</chunk>'), attributes='infinite="1"'),
    "t.tsx": tileset(
        '<tileoffset x="1" y="0"/>'
        + tile(0, animation(1, 2) + COLLIDERS, light=9, light_x=1, shadow=True)
        + tile(1, priority=2),
        'margin="0" spacing="0" objectalignment="top" tilerendersize="grid" fillmode="preserve-aspect-fit"',
    ),
    "j.tsj": json.dumps(
        {
            "tiles": [
                {
                    "id": 1,
                    "image": "t.png",
                    "x": 1,
                    "width": 2,
                    "properties": [{"name": "c", "type": "class", "value": {"l": [1]}}],
                    "objectgroup": {"objects": [{"polygon": [{"x": 1, "y": 2}]}]},
                }
            ]
        }
    ),
    "b.tx": '<template><tileset firstgid="1" source="t.tsx"/>'
    f'<object gid="1" width="2">{samples.described(hp=5, f=0.5)}</object></template>',
    "t.png": SHEET,
    "t.jpg": png(pygame.Surface((4, 4)), "jpg"),
    "t.bmp": png(pygame.Surface((4, 4)), "bmp"),
    "$w.png": png(pygame.Surface((9, 12))),
    "t.plist": plist(
        {
            "frames": {
                "f": {"frame": "{{0,0},{2,1}}", "offset": "{0.5,1}", "sourceSize": "{4,4}", "rotated": True},
                "g": {"x": 0, "y": 0, "width": 1, "height": 1, "aliases": ["h"]},
            },
            "metadata": {"textureFileName": "t.png"},
        }
    ),
    "character.plist": plist(CAST),
    "data/character.plist": plistlib.dumps({"b": CAST["a"]}, fmt=plistlib.FMT_BINARY),
    "l.csv": LEVELS,
    "p.zip": zipped({"maps/é.tmx": "x" * 50, "b": ""}),
}


def play_map(library, path="m.tmx"):
    tilemap, screen = library.map(path), pygame.Surface((8, 8))
    json.dumps(described(tilemap), allow_nan=False)
    view = MapView(library, tilemap, 1.5)
    view.draw_ground(screen, screen.get_rect(), 0.15)
    view.draw_overhead(screen, screen.get_rect(), 0.15)
    if (
        max(tilemap.pixel_size)
        + max((abs(side) for each in tilemap.layers for side in each.heading.offset), default=0)
        < 200
    ):
        map_picture(library, tilemap)
    return view.props(screen.get_rect()), tilemap.start


def use_cast(library):
    return [
        (
            library.cast.walk_sheet(name).frame("up", library.cast.walk_sheet(name).step_at(3)),
            library.cast.face(name),
            library.cast.battler(name).frame("dead", 2),
        )
        for name in library.characters
    ]


def unzip(library):
    mount = open_zip("p.zip", library.vfs.read("p.zip")).vfs.mounts[0]
    return [mount.read(name) for name in mount.names()]


USES = {
    **dict.fromkeys(["m.tmx", "t.tsx", "j.tsj", "b.tx", "t.png"], play_map),
    **dict.fromkeys(["character.plist", "data/character.plist"], use_cast),
    "i.tmx": lambda library: play_map(library, "i.tmx"),
    "t.jpg": lambda library: library.pictures.image("t.jpg"),
    "t.bmp": lambda library: library.pictures.image("t.bmp"),
    "t.plist": lambda library: list(library.pictures.atlas("t.plist").values()),
    "l.csv": lambda library: library.levels("l.csv"),
    "p.zip": unzip,
}


def mutated(data, rng):
    """Mostly a value swapped for an awkward one, since broken syntax is turned away at the door."""
    pattern = rng.choice(
        [
            rb"-?[\d.]+",
            rb"-?[\d.]+",
            rb'(?<==")[^"]*|(?<=>)[^<\s]+',
            rb' \w+="[^"]*"|<[^<>]*/>',
            rb"\w+",
            rb"(?s).",
            rb"(?s).",
        ]
    )
    spots = list(re.finditer(pattern, data))
    if not spots:
        return data[: rng.randrange(len(data) + 1)]
    start, end = rng.choice(spots).span()
    swap = rng.choice([rng.choice(TOKENS)] * 3 + [rng.choice(spots)[0], rng.randbytes(1), b""])
    return data[:start] + swap + data[end:]


@pytest.mark.slow
@pytest.mark.parametrize("name", USES)
def test_damage_gives_success_or_our_own_error(name):
    assert USES[name](samples.library(FILES))
    rng = random.Random(name)
    valid = FILES[name] if isinstance(FILES[name], bytes) else FILES[name].encode()
    for _ in range(ROUNDS):
        data = mutated(valid, rng)
        data = mutated(data, rng) if rng.random() < 0.3 else data
        with suppress(ContentError):
            USES[name](samples.library({**FILES, name: data}))
