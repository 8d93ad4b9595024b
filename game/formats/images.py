"""Pictures: loaded as plain RGBA to cut and transform, then made ready for fast blits."""

import pygame
from pygame.typing import RectLike

from game.files.errors import ContentError
from game.files.vfs import Vfs
from game.formats.image_size import SAVE_AS_PNG, image_size

KEY = (255, 0, 254)
_KEY_PIXEL = bytes((*KEY, 255))


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def load_pixels(vfs: Vfs, path: str) -> pygame.Surface:
    return as_rgba(load_sheet(vfs, path))


def load_sheet(vfs: Vfs, path: str) -> pygame.Surface:
    """As the file has it, which with a palette takes a quarter of the memory. Use it only through `cut`."""
    size = image_size(vfs.read(path), path)
    try:
        loaded = pygame.image.load(vfs.real_path(path))
    except (pygame.error, OSError) as error:
        raise ContentError(path, "is an image that cannot be read", remedy=SAVE_AS_PNG) from error
    if loaded.size != size:
        raise ContentError(path, "is not the size that its header gives", remedy=SAVE_AS_PNG)
    return loaded


def cut(sheet: pygame.Surface, area: RectLike) -> pygame.Surface:
    """A copy of part of a sheet, as plain RGBA."""
    return as_rgba(sheet.subsurface(area))


def as_rgba(picture: pygame.Surface) -> pygame.Surface:
    """A copy with an alpha channel, in which any colour key has become transparency."""
    if pygame.display.get_surface() is None:
        # pygame converts only once there is a window; the tools need none, so theirs is hidden.
        pygame.display.init()
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
    return picture.convert_alpha()


def ready(pixels: pygame.Surface, onto_clear: bool = False) -> pygame.Surface:
    """A copy of an RGBA picture in the form that a browser blits fastest onto an opaque surface.

    That is opaque if it can be, else colour-keyed. Translucent pictures keep their alpha but are
    run-length encoded too, which takes them past pygame's slow blitter: SDL then skips the clear
    runs, copies the solid ones, and blends only what is left, such as a contact shadow. That
    would blacken a transparent destination, so `onto_clear` leaves such pictures as they are.
    """
    data = pygame.image.tobytes(pixels, "RGBA")
    alphas = data[3::4]
    clear, solid = alphas.count(0), alphas.count(255)
    if clear + solid < len(alphas) or (clear and _KEY_PIXEL in data):
        picture = pixels.copy()
        picture.set_alpha(255, 0 if onto_clear else pygame.RLEACCEL)
        return picture
    picture = pygame.Surface(pixels.size)
    picture.fill(KEY)
    picture.blit(pixels, (0, 0), special_flags=pygame.BLEND_ALPHA_SDL2)
    if clear:
        picture.set_colorkey(KEY, pygame.RLEACCEL)
    return picture


def scaled(pixels: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return pixels if size == pixels.size else pygame.transform.scale(pixels, size)
