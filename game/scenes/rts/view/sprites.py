"""The field's pictures at each zoom, colour-keyed, with every variant made once."""

from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import INK, Colour
from game.formats.sheets import WalkSheet
from game.scenes.rts.sim.kinds import LIGHT, SQUADS, Kind
from game.ui.skin import CLEAR, blank, finished

WALK_FRAMES = 4
STRIKE, FLASH = WALK_FRAMES, WALK_FRAMES + 1
FACING_LEFT = FLASH + 1
SELECTED = 2 * FACING_LEFT
"""Added to a frame's number."""
FLASHES = {True: (120, 40, 50), False: (120, 120, 100)}
"""Added to a unit that is hurt, by whether it is the player's."""
SQUAD_COLOURS: dict[str, Colour] = {
    "swarm": (255, 201, 77),
    "heavy": (110, 180, 255),
    "ranged": (255, 127, 192),
    "shock": (255, 120, 90),
}
"""As on their banners."""
SELECTION = (110, 255, 200)
RIM = 8
"""Room round a figure for its outline and its shadow. The rest of its frame is cut away."""


@dataclass(frozen=True, slots=True)
class Poses:
    pictures: list[Surface]
    half_width: float
    top: float
    """How far above the foot each begins."""
    tumbles: list[Surface]
    """In the air, a quarter turn apart, about their middles."""


class FieldSprites:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.picture = cache(self._picture)
        """`picture(frame, zoom, trimmed=True)`."""
        self.has = cache(library.pictures.has)
        self.walk_sheet = cache(self._walk_sheet)
        self.poses = cache(self._poses)
        """`poses(kind, zoom)`."""

    def small(self, frame: str, tallest: int) -> Surface:
        """At full size if that fits, and otherwise at half."""
        picture = self.picture(frame, 1.0)
        return picture if picture.height <= tallest else self.picture(frame, 0.5)

    def _picture(self, frame: str, zoom: float, trimmed: bool = True) -> Surface:
        picture = self._opaque(frame)
        return finished(_zoomed(picture.subsurface(_inked(picture)) if trimmed else picture, zoom))

    def _walk_sheet(self, name: str) -> WalkSheet | None:
        character = self._library.characters.get(name)
        return self._library.cast.walk_sheet(name) if character and character.walk else None

    def _poses(self, kind: Kind, zoom: float) -> Poses:
        frames = [self._opaque(f"{kind.name}_{step}") for step in range(WALK_FRAMES)]
        frames.append(self._opaque(f"{kind.name}_strike") if lunges(kind) else frames[1])
        frames.append(_flashed(frames[0], FLASHES[kind.team == LIGHT]) if kind.role in SQUADS else frames[2])
        frames += [pygame.transform.flip(frame, True, False) for frame in frames]
        outlines = (False, True) if kind.team == LIGHT and kind.role in SQUADS else (False,)
        drawn = [_grounded(frame, kind, outlined) for outlined in outlines for frame in frames]
        inked = _inked(frames[0]).unionall([_inked(frame) for frame in frames]).inflate(2 * RIM, 2 * RIM)
        area = inked.clip(frames[0].get_rect())
        pictures = [finished(_zoomed(picture.subsurface(area), zoom)) for picture in drawn]
        body = frames[1].subsurface(_inked(frames[1]))
        turned = (pygame.transform.rotate(body, 90 * turn) for turn in range(WALK_FRAMES if kind.cost else 0))
        across, down = (frames[0].width / 2 - area.left) * zoom, (frames[0].height / 2 - area.top) * zoom
        return Poses(pictures, across, down, [finished(_zoomed(picture, zoom)) for picture in turned])

    def _opaque(self, frame: str) -> Surface:
        icon = self._library.pictures.icon(frame)
        picture = blank(icon.size)
        picture.blit(icon)
        picture.set_colorkey(CLEAR)
        return picture


def lunges(kind: Kind) -> bool:
    """Whether it has a frame `NAME_strike`."""
    return bool(kind.speed and kind.weapon)


def _inked(picture: Surface) -> Rect:
    return picture.get_bounding_rect() or picture.get_rect()


def _zoomed(picture: Surface, zoom: float) -> Surface:
    return pygame.transform.scale(picture, (round(picture.width * zoom), round(picture.height * zoom)))


def _flashed(frame: Surface, colour: tuple[int, int, int]) -> Surface:
    bright = frame.copy()
    bright.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    flash = pygame.mask.from_surface(frame).to_surface(blank(frame.size), setsurface=bright, unsetcolor=None)
    flash.set_colorkey(CLEAR)
    return flash


def _grounded(frame: Surface, kind: Kind, selected: bool) -> Surface:
    """On its contact shadow, which is drawn at half size like the rest of the art."""
    under = blank((frame.width // 2, frame.height // 2))
    if kind.speed and kind.role != "barge":
        width = int(kind.radius / 2) * 2
        spot = Rect(0, 0, width, width // 2)
        spot.center = under.width // 2, under.height // 2 + 3
        pygame.draw.ellipse(under, INK[1], spot)
    picture = pygame.transform.scale(under, frame.size)
    if selected:
        halo = pygame.mask.from_surface(frame)
        for offset in ((-2, 0), (2, 0), (0, -2), (0, 2)):
            halo.to_surface(picture, setcolor=SELECTION, unsetcolor=None, dest=offset)
    picture.blit(frame)
    return picture
