"""The page's pictures: icons, and the loading screen's, which are the title's own."""

from base64 import b64encode
from io import BytesIO
from itertools import count, takewhile

import pygame
from pygame import Surface

from game.content.cover import read_cover
from game.content.library import Library
from game.host.headless import open_display
from game.ui.font import Font

ICON_GRID = 32
"""A drawn icon is this many art pixels across."""


def icon(library: Library, size: int) -> bytes:
    """The game's smallest icon that is large enough, or else its largest, or else one drawn for it."""
    open_display()
    paths = read_cover(library).icons
    if not paths:
        return _png(pygame.transform.scale(_initial(library), (size, size)))
    path = next((path for path in paths if library.pictures.pixels(path).width >= size), paths[-1])
    if library.pictures.pixels(path).size == (size, size) and path.endswith(".png"):
        return library.vfs.read(path)
    return _png(pygame.transform.scale(library.pictures.pixels(path), (size, size)))


def loading_pictures(library: Library) -> dict[str, str]:
    """CSS variables for `web/loading.css`. A picture that the game lacks has none."""
    open_display()
    manifest, backdrop = library.manifest, read_cover(library).backdrop
    variables: dict[str, str] = {}
    for name, path in {"logo": manifest.title.logo, "backdrop": backdrop}.items():
        if path:
            png = library.vfs.read(path) if path.endswith(".png") else _png(library.pictures.pixels(path))
            variables |= _picture(name, png, library.pictures.pixels(path).size)
    title = manifest.title
    for name, stem in {"boat": title.boat, "floats": "float" if title.floats else ""}.items():
        if stem and (frames := _frames(library, title.atlas, stem)):
            variables |= _picture(name, _png(_strip(frames)), frames[0].size) | {
                f"{name}-frames": str(len(frames))
            }
    return variables


def _picture(name: str, png: bytes, size: tuple[int, int]) -> dict[str, str]:
    address = f"url(data:image/png;base64,{b64encode(png).decode()})"
    return {name: address, f"{name}-width": f"{size[0]}px", f"{name}-height": f"{size[1]}px"}


def _frames(library: Library, path: str, stem: str) -> list[Surface]:
    atlas = library.pictures.atlas(path)
    return [atlas[name] for name in takewhile(atlas.__contains__, (f"{stem}_{number}" for number in count()))]


def _strip(frames: list[Surface]) -> Surface:
    width, height = frames[0].get_size()
    strip = Surface((width * len(frames), height), pygame.SRCALPHA)
    strip.blits([(frame, (width * number, 0)) for number, frame in enumerate(frames)])
    return strip


def _initial(library: Library) -> Surface:
    """The name's first letter in a ring, inside the circle that a phone may crop an icon to."""
    manifest, tile = library.manifest, Surface((ICON_GRID, ICON_GRID))
    tile.fill(manifest.background)
    pygame.draw.circle(tile, manifest.accent, tile.get_rect().center, ICON_GRID * 2 // 5, width=1)
    letter = Font(library).render(library.game_name[:1], manifest.accent).convert_alpha()
    letter = letter.subsurface(letter.get_bounding_rect())
    tile.blit(letter, letter.get_rect(center=tile.get_rect().center))
    return tile


def _png(picture: Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(picture, file, "picture.png")
    return file.getvalue()
