"""The pictures of the interface's boxes and icons: a game's own, or drawn in its theme's colours, or ours."""

from functools import cached_property

import pygame
from pygame import Surface

from game.content.library import Library
from game.core.palette import BLACK, INK, Colour, mix
from game.files.vfs import Vfs
from game.formats.atlas import Atlas
from game.formats.images import blank, ready

ATLAS = "images/interface.plist"
FILL_OF = {"plain": "button", "off": "quiet"}
BUTTONS = ("plain", "primary", "chosen", "quiet", "off")
LINE = 2
SIDE = 48


class Frames:
    """By their names in the atlas, such as `box_panel` and `ui_close`."""

    def __init__(self, library: Library) -> None:
        self._library, self._theme = library, library.theme
        self._top = library.pictures.atlas(ATLAS)
        *packs, _ = library.vfs.mounts
        self._is_ours = not Vfs(*packs).exists(self._top.texture_path()) if packs else True
        self._found: dict[str, Surface] = {}

    def __getitem__(self, name: str) -> Surface:
        if name not in self._found:
            is_own = name in self._top and not self._is_ours
            self._found[name] = self._top[name] if is_own else self._drawn(name) or self._ours[name]
        return self._found[name]

    @cached_property
    def _ours(self) -> Atlas:
        return (
            self._top if self._is_ours else Library(Vfs(self._library.vfs.mounts[-1])).pictures.atlas(ATLAS)
        )

    def _drawn(self, name: str) -> Surface | None:
        kind, _, style = name.partition("_")
        colours, is_down = self._theme.colours, style.endswith("_down")
        style = style.removesuffix("_down")
        if fill := kind == "box" and colours.get(FILL_OF.get(style, style)):
            return ready(self._box(style, fill, is_down))
        if "panel" not in colours:
            return None
        return ready(self._box(style, None, False) if style == "focus" else self._icon(style))

    def _box(self, style: str, fill: Colour | None, is_down: bool) -> Surface:
        colours, radius, picture = self._theme.colours, self._theme.corners, blank((SIDE, SIDE))
        area = picture.get_rect()
        if fill is None:
            pygame.draw.rect(picture, colours["accent"], area, LINE, radius)
            return picture
        edge = {"well": fill, "track": fill, "off": fill, "chosen": colours["accent"]}.get(
            style, colours["edge"]
        )
        if style in BUTTONS:
            # A label is centred above the lip that a picture of a button has.
            area = area.inflate(0, -LINE).move_to(top=LINE * is_down)
            fill = mix(fill, BLACK, 0.12 * is_down)
            edge = mix(fill, BLACK, 0.3) if style == "primary" else edge
        pygame.draw.rect(picture, fill, area, 0, radius)
        pygame.draw.rect(picture, edge, area, LINE, radius)
        return picture

    def _icon(self, name: str) -> Surface:
        """Our shapes in the colour of text, except for the knob and the switch, which are lanterns."""
        colours, ours = self._theme.colours, self._ours.pixels(f"ui_{name}")
        picture = blank(ours.size)
        if name in ("knob", "on", "off"):
            area = picture.get_rect().inflate(0, (name != "knob") * (picture.width - picture.height))
            middle = colours["panel" if name == "off" else "bar"]
            for inset, colour in enumerate((colours["text"], colours["panel"], middle)):
                part = area.inflate(-2 * LINE * inset, -2 * LINE * inset)
                pygame.draw.rect(picture, colour, part, 0, max(0, self._theme.corners - LINE * inset))
            return picture
        shape = pygame.mask.from_surface(ours)
        shape.to_surface(picture, setcolor=colours["outline"], unsetcolor=None)
        shape.erase(pygame.mask.from_threshold(ours, INK[0], (1, 1, 1, 255)), (0, 0))
        return shape.to_surface(picture, setcolor=colours["text"], unsetcolor=None)
