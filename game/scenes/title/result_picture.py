"""A picture of the lit river with the player's results on it."""

import struct
import zlib

import pygame
from pygame import Rect, Surface

from game.campaign.progress import Tally
from game.content.library import Library
from game.scenes.title.backdrop import TitleBackdrop
from game.ui.kit import Kit
from game.ui.widgets import PADDING, Text

PICTURE_NAME = "lantern-ferry.png"
SIZE = (1000, 524)
"""The shape that link previews use."""
COLUMN = 380


def results(kit: Kit, tally: Tally) -> list[str]:
    return [
        kit.text("ending.time", minutes=round(tally.seconds / 60)),
        kit.text("ending.lit", beacons=tally.beacons, lamps=tally.lamps),
        kit.text("ending.wisps", wisps=tally.wisps),
        kit.text("ending.jumps", centres=tally.centres, falls=tally.falls),
    ]


def result_png(library: Library, kit: Kit, tally: Tally) -> bytes:
    picture = Surface(SIZE).convert()
    river = TitleBackdrop(library, homeward=True)
    river.frame(SIZE, ((SIZE[0] + COLUMN) // 2, SIZE[1] // 2 + 40))
    river.draw(picture, tally.seconds, still=False, dawn=0.5)
    logo = library.image("images/logo.png")
    picture.blit(logo, logo.get_rect(midtop=(COLUMN // 2 + PADDING, 3 * PADDING)))
    words = Text("\n".join(results(kit, tally)))
    words.place(Rect(4 * PADDING, 0, COLUMN - 6 * PADDING, words.height(kit, COLUMN - 6 * PADDING)))
    words.rect.bottom = SIZE[1] - 5 * PADDING
    kit.skin.box(picture, "panel", words.rect.inflate(4 * PADDING, 4 * PADDING))
    words.draw(picture, kit)
    return _png(picture)


def _png(picture: Surface) -> bytes:
    """In the browser pygame refuses to save to memory."""
    pixels, stride = pygame.image.tobytes(picture, "RGB"), picture.width * 3
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", *picture.size, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
