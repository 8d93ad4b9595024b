"""Strata baked into square chunks, of which only those in and near the view are kept."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

import pygame

from game.content.images import blank, ready
from game.core.palette import Colour
from game.ui.map_view.stamps import Timing, frame_at
from game.ui.map_view.strata import Stratum, paint

VIEWS_KEPT = 4
"""Room for a view full of four-frame water, or for three views of ground just left behind."""
SPARE = 12
REFRESHES = 3
"""How many chunks may be baked in one frame merely to move an animation on."""

Spot = tuple[int, int]
Phase = tuple[int, ...]


@dataclass(slots=True)
class _Chunk:
    timings: tuple[Timing, ...]
    pictures: dict[Phase, pygame.Surface | None] = field(default_factory=dict)
    """One for each combination of animation frames seen so far, the oldest first. None if empty."""
    latest: pygame.Surface | None = None


class Chunks:
    """Opaque on `backdrop`, or see-through if there is none."""

    def __init__(self, strata: Sequence[Stratum], size: tuple[int, int], backdrop: Colour | None) -> None:
        self._strata, self._size, self._backdrop = strata, size, backdrop
        self._chunks: OrderedDict[Spot, _Chunk] = OrderedDict()
        self._pictures = 0
        self._refreshes_left = 0
        self._last_corner: Spot | None = None

    @property
    def bytes_held(self) -> int:
        pictures = (picture for chunk in self._chunks.values() for picture in chunk.pictures.values())
        return sum(picture.width * picture.height * 4 for picture in pictures if picture)

    def draw(self, screen: pygame.Surface, view: pygame.Rect, bounds: pygame.Rect, milliseconds: int) -> None:
        """Paints the chunks that both `view` and `bounds` touch."""
        width, height = self._size
        spots = self._spots(view.clip(bounds))
        self._refreshes_left = REFRESHES
        blits = []
        for spot in spots:
            if picture := self._picture(spot, milliseconds):
                blits.append((picture, (spot[0] * width - view.x, spot[1] * height - view.y)))
        screen.fblits(blits)
        if self._refreshes_left == REFRESHES:
            self._bake_ahead(view, bounds, milliseconds)
        self._last_corner = view.topleft
        self._forget((view.width // width + 2) * (view.height // height + 2) * VIEWS_KEPT + SPARE, len(spots))

    def _spots(self, area: pygame.Rect) -> list[Spot]:
        width, height = self._size
        columns = range(area.left // width, (area.right - 1) // width + 1) if area else ()
        return [(x, y) for y in range(area.top // height, (area.bottom - 1) // height + 1) for x in columns]

    def _bake_ahead(self, view: pygame.Rect, bounds: pygame.Rect, milliseconds: int) -> None:
        """One chunk that the camera is heading for, so that a whole row never falls due in one frame."""
        if self._last_corner in (None, view.topleft):
            return
        (last_x, last_y), (width, height) = self._last_corner or view.topleft, self._size
        across, down = (view.x > last_x) - (view.x < last_x), (view.y > last_y) - (view.y < last_y)
        for spot in self._spots(view.move(across * width // 2, down * height // 2).clip(bounds)):
            if spot not in self._chunks:
                self._picture(spot, milliseconds)
                return

    def _picture(self, spot: Spot, milliseconds: int) -> pygame.Surface | None:
        chunk = self._chunks.get(spot)
        if chunk is None:
            timings = {timing for stratum in self._strata for timing in stratum.timings(self._area(spot))}
            chunk = self._chunks[spot] = _Chunk(tuple(timings))
        self._chunks.move_to_end(spot)
        phase = tuple([frame_at(timing, milliseconds) for timing in chunk.timings])
        if phase not in chunk.pictures:
            if chunk.pictures and self._refreshes_left <= 0:
                return chunk.latest
            self._refreshes_left -= 1
            self._pictures += 1
            chunk.pictures[phase] = self._bake(self._area(spot), milliseconds)
        chunk.latest = chunk.pictures[phase]
        return chunk.latest

    def _area(self, spot: Spot) -> pygame.Rect:
        return pygame.Rect(spot[0] * self._size[0], spot[1] * self._size[1], *self._size)

    def _bake(self, area: pygame.Rect, milliseconds: int) -> pygame.Surface | None:
        if self._backdrop is not None:
            surface = pygame.Surface(area.size)
            surface.fill(self._backdrop)
            paint(surface, self._strata, area, milliseconds)
            return surface
        blits = [blit for stratum in self._strata for blit in stratum.blits(area, milliseconds)]
        if not blits:
            return None
        surface = blank(area.size)
        surface.fblits(blits)
        return ready(surface)

    def _forget(self, room: int, in_view: int) -> None:
        """Chunks longest out of view go first; then the oldest frames of the busiest animation."""
        while self._pictures > room and len(self._chunks) > in_view + 1:
            self._pictures -= len(self._chunks.popitem(last=False)[1].pictures)
        while self._pictures > room:
            busiest = max(self._chunks.values(), key=lambda chunk: len(chunk.pictures))
            del busiest.pictures[next(iter(busiest.pictures))]
            self._pictures -= 1
