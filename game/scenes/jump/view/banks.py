"""What stands on the banks, and the weirs between them. They are placed now and then, and slid in between."""

from functools import lru_cache

from pygame import Surface

from game.scenes.jump.view.channel import STRIP
from game.scenes.jump.view.lighting import EMBER, Lamp
from game.scenes.jump.view.projection import LEAST_SCALE, Projection
from game.scenes.jump.view.river import River, Strip
from game.scenes.jump.view.sprite_layout import SWAYS
from game.scenes.jump.view.sprites import SCALES, JumpSprites
from game.scenes.jump.view.themes import Prop, RiverTheme

TALLEST_PROP = 76
WIDEST_PROP = 36
SMALL_PROPS_FROM = 7
"""The least size in which reeds and tufts are worth drawing."""
LEAST_LAMP = 8
WEIR_OVERLAP = 6

Row = tuple[int, float, float, int, Strip]
"""A strip of the river on the canvas: its y and scale, where the chart's x = 0 falls, and the props' size."""
Placed = tuple[tuple[Surface, ...], int, int, float]
"""Its frames, its corner on the canvas, and the scale of the ground there."""


class Banks:
    def __init__(self, sprites: JumpSprites, projection: Projection) -> None:
        self._sprites, self._projection = sprites, projection
        self._lines = list(
            map(self._line, range(projection.upstream + projection.height - projection.bend + TALLEST_PROP))
        )
        self._props: list[Placed] = []
        self._weirs: list[Placed] = []
        self._lamps: list[tuple[Lamp, float]] = []
        self.origin = projection.origin
        """Where the camera was when they were last placed."""

    def lay_out(self, river: River, theme: RiverTheme) -> None:
        projection, top = self._projection, self._projection.farthest
        lines = self._lines[-top % STRIP :: STRIP]
        middle, centre = projection.middle, projection.origin[0] + projection.middle
        strips = river.strips(top, len(lines), theme)
        rows = [
            (y, scale, middle - centre * scale, size, strip)
            for (y, scale, size), strip in zip(lines, strips, strict=True)
            if size > 1
        ]
        self.origin = projection.origin
        self._place_props(rows)
        self._weirs = [piece for row in rows if row[-1].weir for piece in self._weir(row)]

    def draw(self, canvas: Surface, seconds: float) -> None:
        across, down = self._projection.moved_since(self.origin)
        for placed, pace in ((self._weirs, 10), (self._props, 10 / 3)):
            beat = int(seconds * pace) % SWAYS
            canvas.fblits(
                [
                    (frames[beat], (x - across * scale + 0.5, y - down * scale * scale + 0.5))
                    for frames, x, y, scale in placed
                ]
            )

    def lamps(self) -> list[Lamp]:
        across, down = self._projection.moved_since(self.origin)
        return [
            (round(x - across * scale), round(y - down * scale * scale), reach, colour)
            for (x, y, reach, colour), scale in self._lamps
        ]

    def _line(self, from_horizon: int) -> tuple[int, float, int]:
        """The y, scale and size of props for a line of the chart. They grow out of the horizon."""
        y, scale, _ = self._projection.row(self._projection.farthest + from_horizon)
        return int(y), scale, round(SCALES * min(scale, (scale - LEAST_SCALE) * 8))

    def _place_props(self, rows: list[Row]) -> None:
        self._props, self._lamps = [], []
        width, picture_of = self._projection.width, self._sprites.prop
        for y, scale, zero, size, strip in rows:
            least, most = -zero / scale - WIDEST_PROP, (width - zero) / scale + WIDEST_PROP
            for chart_x, prop in strip.props if size >= SMALL_PROPS_FROM else strip.landmarks:
                if least < chart_x < most:
                    x, (frames, left, top) = int(zero + chart_x * scale), picture_of(prop.name, size)
                    self._props.append((frames, x - left, y - top, scale))
                    if prop.light and (flame := _flame(prop, size)):
                        self._lamps.append(((x, y - flame[0], flame[1], EMBER), scale))

    def _weir(self, row: Row) -> list[Placed]:
        y, scale, zero, size, strip = row
        frames = self._sprites.prop("fall", size)[0]
        width, height = frames[0].size
        first = int(zero + (strip.left - WEIR_OVERLAP) * scale)
        last = int(zero + (strip.right + WEIR_OVERLAP) * scale) - width
        return [(frames, x, y - height // 2, scale) for x in (*range(first, last, width), last)]


@lru_cache(maxsize=256)
def _flame(prop: Prop, size: int) -> tuple[int, int] | None:
    """Its height and reach at this size. Reaches go in steps of four, so that few pictures serve."""
    height, reach = (length * size // SCALES for length in (prop.flame, prop.light))
    return (height, reach // 4 * 4 + 4) if reach >= LEAST_LAMP else None
