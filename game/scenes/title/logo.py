"""The game's name as a picture that fits its room."""

from math import ceil

import pygame
from pygame import Rect, Surface

from game.content.images import blank
from game.content.library import Library
from game.ui.kit import Kit
from game.ui.widgets import Text

LETTER_SCALES = (4, 3, 2, 1)


def logo(library: Library, kit: Kit, room: tuple[int, int]) -> Surface:
    """Shrunk by a whole factor, so that its pixels stay even. Without an image, the name is written out."""
    width, height = (max(1, side) for side in room)
    if not library.manifest.logo:
        return _lettering(library, kit, width, height)
    picture = library.image(library.manifest.logo)
    ink = picture.get_bounding_rect()
    factor = ceil(max(ink.width / width, ink.height / height, 1))
    return picture if factor == 1 else pygame.transform.scale_by(picture, 1 / factor)


def _lettering(library: Library, kit: Kit, width: int, height: int) -> Surface:
    name = library.game_name
    widest = max((kit.font.width(word) for word in name.split()), default=0)
    choices = [Text(name, library.manifest.accent, scale) for scale in LETTER_SCALES]
    fitting = (text for text in choices if widest * text.scale < width and text.height(kit, width) <= height)
    text = next(fitting, choices[-1])
    picture = blank((width, text.height(kit, width) + 8))
    text.place(Rect(picture.get_rect()))
    text.draw(picture, kit)
    return picture
