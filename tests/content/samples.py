"""Small files, written in memory, for the tests of readers, maps and tools."""

import io
import plistlib
import zipfile

import pygame

from game.content.library import Library
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.tools.render import map_bands

COLOURS = {
    "r": (255, 0, 0, 255),
    "g": (0, 255, 0, 255),
    "b": (0, 0, 255, 255),
    "y": (255, 255, 0, 255),
    "w": (255, 255, 255, 255),
    "m": (255, 0, 255, 255),
    "s": (0, 0, 0, 128),
    ".": (0, 0, 0, 0),
}
HEADER = "lv,attack,agility,defense,magicAttack,luck,max hp,max mp,exp,skill"
LEVELS = f"{HEADER}\n1,12,8,5,7,3,120,20,0,\n2,14,9,6,8,3,1350,24,1200,Éclair\n"


def surface(art):
    """A picture from rows of colour letters, with spaces between the rows."""
    rows = art.split()
    picture = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.set_at((x, y), COLOURS[letter])
    return picture


def letters(picture):
    """The inverse of `surface`; `?` is any other colour."""
    names = {colour: letter for letter, colour in COLOURS.items()}
    rows = ((picture.get_at((x, y)) for x in range(picture.width)) for y in range(picture.height))
    return " ".join(
        "".join(names.get(tuple(pixel), "?") if pixel.a else "." for pixel in row) for row in rows
    )


def png(picture, kind="png"):
    stream = io.BytesIO()
    pygame.image.save(surface(picture) if isinstance(picture, str) else picture, stream, kind)
    return stream.getvalue()


SHEET = png("wrgg rrgg bbyy bbyy")
"""Four 2x2 tiles: red with a white corner, green, blue, yellow."""


def tileset(inner="", attributes="", image='<image source="t.png"/>', first=1):
    grid = 'tilewidth="2" tileheight="2"'
    return f'<tileset firstgid="{first}" name="t" {grid} {attributes}>{image}{inner}</tileset>'


def tile(number, inner="", **properties):
    return f'<tile id="{number}">{described(**properties)}{inner}</tile>'


def described(**properties):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    entries = (
        f'<property name="{name}" type="{kinds[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in properties.items()
    )
    return f"<properties>{''.join(entries)}</properties>"


def animation(*numbers, milliseconds=100):
    frames = "".join(f'<frame tileid="{number}" duration="{milliseconds}"/>' for number in numbers)
    return f"<animation>{frames}</animation>"


def layer(gids, name="ground", attributes=""):
    return f'<layer name="{name}" {attributes}><data encoding="csv">{gids}</data></layer>'


def objects(*items, name="things", attributes=""):
    return f'<objectgroup name="{name}" {attributes}>{"".join(items)}</objectgroup>'


def tmx(body, size=(2, 1), tilesets=None, attributes="", cell=2):
    grid = f'width="{size[0]}" height="{size[1]}" tilewidth="{cell}" tileheight="{cell}"'
    return f'<map orientation="orthogonal" {grid} {attributes}>{tilesets or tileset()}{body}</map>'


def plist(value):
    return plistlib.dumps(value, sort_keys=False)


def library(files):
    return Library(Vfs(memory({"t.png": SHEET, **files})))


def loaded(text, files=()):
    return library({"m.tmx": text, **dict(files)}).map("m.tmx")


def map_picture(found, tilemap):
    bands = list(map_bands(found, tilemap))
    pixels = b"".join(pygame.image.tobytes(band, "RGBA") for band in bands)
    return pygame.image.frombytes(pixels, (bands[0].width, sum(band.height for band in bands)), "RGBA")


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder
