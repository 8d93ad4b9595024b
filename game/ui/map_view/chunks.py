"""Squares of the map, baked once for each frame of their animations. Only recent ones are kept."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame

from game.ui.map_view.painters import LayerPainter
from game.ui.map_view.stamps import Timing, frame_at

VIEWS_KEPT = 4
"""Room for a view full of four-frame water."""
SPARE_BYTES = 4 * 2**20
"""Chunks out of view are kept only while all of them together take less."""
REFRESHES = 3
"""How many chunks may be baked in one frame merely to move an animation on."""

Corner = tuple[int, int]
Phase = tuple[int, ...]
Bake = Callable[[pygame.Rect, int], pygame.Surface | None]
"""Never a method of the chunks' owner: that cycle would keep megabytes until the collector next ran."""


@dataclass(slots=True)
class _Chunk:
    timings: tuple[Timing, ...]
    pictures: dict[Phase, pygame.Surface | None] = field(default_factory=dict)
    """One for each combination of animation frames seen so far, the oldest first."""
    latest: pygame.Surface | None = None


class Chunks:
    """With `only_animated` they are patches for ground that is already painted, and none is urgent."""

    def __init__(
        self, strata: Sequence[LayerPainter], size: tuple[int, int], bake: Bake, only_animated: bool
    ) -> None:
        self._painters, self._size, self._bake, self._only_animated = strata, size, bake, only_animated
        self._chunks: OrderedDict[Corner, _Chunk] = OrderedDict()
        self._timings: dict[Timing, int] = {}
        """Every animation met so far, and the frame that it is at."""
        self._baked = 0
        self._refreshes_left = REFRESHES
        self._area = pygame.Rect()
        self._shown: dict[Corner, pygame.Surface] = {}

    @property
    def bytes_held(self) -> int:
        pictures = (picture for chunk in self._chunks.values() for picture in chunk.pictures.values())
        return sum(picture.width * picture.height * 4 for picture in pictures if picture)

    def clear(self) -> None:
        self._chunks.clear()
        self._baked, self._area, self._shown = 0, pygame.Rect(), {}

    def shown(self, view: pygame.Rect, milliseconds: int) -> dict[Corner, pygame.Surface]:
        """The pictures in view, by their corners on the map: the very same dict while nothing changes."""
        area = snapped(view, self._size)
        timings = {timing: frame_at(timing, milliseconds) for timing in self._timings}
        if area != self._area or timings != self._timings or self._refreshes_left <= 0:
            self._area, self._timings, self._refreshes_left = area, timings, REFRESHES
            columns = range(area.left, area.right, self._size[0])
            corners = [(x, y) for y in range(area.top, area.bottom, self._size[1]) for x in columns]
            self._shown = {
                corner: picture for corner in corners if (picture := self._picture(corner, milliseconds))
            }
            self._forget(len(corners))
        return self._shown

    def _picture(self, corner: Corner, milliseconds: int) -> pygame.Surface | None:
        chunk = self._chunks.get(corner) or self._meet(corner, milliseconds)
        self._chunks.move_to_end(corner)
        if self._only_animated and not chunk.timings:
            return None
        phase = tuple([self._timings[timing] for timing in chunk.timings])
        if phase not in chunk.pictures:
            if self._refreshes_left <= 0 and (chunk.pictures or self._only_animated):
                return chunk.latest
            self._refreshes_left -= 1
            self._baked += 1
            chunk.pictures[phase] = self._bake(pygame.Rect(corner, self._size), milliseconds)
        chunk.latest = chunk.pictures[phase]
        return chunk.latest

    def _meet(self, corner: Corner, milliseconds: int) -> _Chunk:
        area = pygame.Rect(corner, self._size)
        timings = tuple({timing for painter in self._painters for timing in painter.timings(area)})
        self._timings.update({timing: frame_at(timing, milliseconds) for timing in timings})
        self._chunks[corner] = _Chunk(timings)
        return self._chunks[corner]

    def _forget(self, in_view: int) -> None:
        """Chunks longest out of view go first; then the oldest frames of the busiest animation."""
        room = in_view * VIEWS_KEPT
        spare = min(room, SPARE_BYTES // (4 * self._size[0] * self._size[1]))
        while (self._baked > spare or len(self._chunks) > room) and len(self._chunks) > in_view:
            self._baked -= len(self._chunks.popitem(last=False)[1].pictures)
        while self._baked > room:
            busiest = max(self._chunks.values(), key=lambda chunk: len(chunk.pictures))
            del busiest.pictures[next(iter(busiest.pictures))]
            self._baked -= 1


def snapped(area: pygame.Rect, grid: tuple[int, int]) -> pygame.Rect:
    """The least rectangle of whole squares of the grid that holds `area`."""
    (x, y, width, height), (across, down) = area, grid
    left, top = x - x % across, y - y % down
    return pygame.Rect(
        left, top, -((left - x - width) // across) * across, -((top - y - height) // down) * down
    )
