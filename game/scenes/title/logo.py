"""The game's name as a picture that fits its room."""

from math import ceil

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.formats.images import blank
from game.formats.theme import Ink
from game.ui.interface import Interface
from game.ui.skin import HEADING
from game.ui.widgets import PADDING, Text

LETTER_SCALES = (4, 3, 2, 1)


def logo(library: Library, ui: Interface, room: tuple[int, int]) -> Surface:
    """A translated name stands under the image. Without an image, the name is written out."""
    width, height = (max(1, side) for side in room)
    if not library.manifest.title.logo:
        return _lettering(library, ui, width, height)
    picture, name = library.pictures.image(library.manifest.title.logo), library.game_name
    if name == library.strings.get(library.manifest.name, library.manifest.name):
        return _fitted(picture, width, height)
    scale = 2 if ui.font.width(name, 2) + 2 * PADDING < width and height > 6 * ui.font.line_height else 1
    subtitle = blank((ui.font.width(name, scale) + 2 * PADDING, ui.font.line_height * scale + 4))
    ui.skin.box(subtitle, "plate", subtitle.get_rect())
    ui.write(subtitle, name, _lettering_colour(library), scale, center=subtitle.get_rect().center)
    return _subtitled(_fitted(picture, width, max(1, height - subtitle.height)), subtitle)


def _lettering_colour(library: Library) -> Ink:
    """The page's accent was not chosen to stand against a theme's outline."""
    return HEADING if "panel" in library.theme.colours else library.manifest.accent


def _fitted(picture: Surface, width: int, height: int) -> Surface:
    """Shrunk by a whole factor, so that its pixels stay even."""
    ink = picture.get_bounding_rect()
    factor = ceil(max(ink.width / width, ink.height / height, 1))
    return picture if factor == 1 else pygame.transform.scale_by(picture, 1 / factor)


def _subtitled(picture: Surface, name: Surface) -> Surface:
    top = picture.get_bounding_rect().bottom
    both = blank((max(picture.width, name.width), max(picture.height, top + name.height)))
    both.blit(picture, picture.get_rect(centerx=both.width // 2))
    both.blit(name, name.get_rect(midtop=(both.width // 2, top)))
    return both


def _lettering(library: Library, ui: Interface, width: int, height: int) -> Surface:
    name = library.game_name
    widest = ui.least_width(name)
    choices = [Text(name, _lettering_colour(library), scale) for scale in LETTER_SCALES]
    fitting = (text for text in choices if widest * text.scale < width and text.height(ui, width) <= height)
    text = next(fitting, choices[-1])
    picture = blank((width, text.height(ui, width) + 8))
    text.place(Rect(picture.get_rect()))
    text.draw(picture, ui)
    return picture
