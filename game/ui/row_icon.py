"""Any picture as an icon beside text."""

from pygame import Rect, Surface

from game.content.library import Library

SIDE = 32


def row_icon(library: Library, frame: str) -> Surface:
    """Without the clear margin that a sprite has for its movements."""
    picture = library.icon(frame)
    drawn = picture.get_bounding_rect()
    square = Rect(0, 0, SIDE, SIDE).move_to(center=drawn.center)
    return picture.subsurface(square.union(drawn).clamp(picture.get_rect()).clip(picture.get_rect()))
