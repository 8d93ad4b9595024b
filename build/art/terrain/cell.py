"""One autotile being painted: which of its corners hold the terrain, and the smooth field between them."""

from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.core.palette import Colour

SIZE = 24
FRAMES = 4
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = CORNERS = (1, 2, 4, 8)
FULL = sum(CORNERS)
Y, X = np.indices((SIZE, SIZE))
EVERYWHERE = np.ones((SIZE, SIZE), dtype=bool)

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]


class Cell:
    def __init__(self, terrain: str, corners: int, variant: int, frame: int) -> None:
        self.corners = corners
        self.variant = variant
        self.frame = frame
        # Seeded without the frame, so that an animation's frames share their layout.
        self.random = Random(f"{terrain} {corners} {variant}")
        self.pixels = np.zeros((SIZE, SIZE, 4), dtype=np.uint8)
        self._bulge = self._make_bulge()

    def _make_bulge(self) -> Field:
        """Noise that fades to nothing at the tile's sides, so that any two variants meet."""
        across, down = (X + 0.5) / SIZE * np.pi, (Y + 0.5) / SIZE * np.pi
        bulge = np.sin(across) * np.sin(down) * (-0.9, 0.9, -0.3, 0.4)[self.variant % 4]
        for waves_across, waves_down in ((1, 2), (2, 1), (3, 2), (2, 3)):
            strength = self.random.uniform(-1, 1) / (waves_across + waves_down)
            bulge += np.sin(across * waves_across) * np.sin(down * waves_down) * strength
        return np.asarray(bulge, dtype=np.float64)

    def field(self, wobble: float = 0.16, shift_y: float = 0) -> Field:
        """1 at the terrain's corners, 0 at the others; a threshold on it gives a seamless edge."""
        blend = self.blend(X + 0.5, Y + 0.5 + shift_y)
        inside = np.clip(blend, 0, 1)
        return blend + self._bulge * wobble * 4 * inside * (1 - inside)

    def blend(self, x: ArrayLike, y: ArrayLike) -> Field:
        top_left, top_right, bottom_left, bottom_right = (bool(self.corners & bit) for bit in CORNERS)
        across, down = np.asarray(x) / SIZE, np.asarray(y) / SIZE
        top = top_left * (1 - across) + top_right * across
        bottom = bottom_left * (1 - across) + bottom_right * across
        return np.asarray(top * (1 - down) + bottom * down, dtype=np.float64)

    def within(self, sides: int, above: int, below: int) -> Mask:
        """The square-cornered area reaching this far beyond the terrain's whole cells."""
        columns = {TOP_LEFT | BOTTOM_LEFT: sides > X, TOP_RIGHT | BOTTOM_RIGHT: SIZE - sides <= X}
        rows = {TOP_LEFT | TOP_RIGHT: below > Y, BOTTOM_LEFT | BOTTOM_RIGHT: SIZE - above <= Y}
        area = EVERYWHERE & (self.corners == FULL)
        for pair, strip in (columns | rows).items():
            if self.corners & pair == pair:
                area |= strip
        for column_pair, column in columns.items():
            for row_pair, row in rows.items():
                if self.corners & column_pair & row_pair:
                    area |= column & row
        return area

    def put(self, where: Mask, colour: Colour) -> None:
        self.pixels[where] = (*colour, 255)

    def sprinkle(self, where: Mask, count: int, pattern: str, *colours: Colour) -> None:
        """Stamp a small pattern (rows split by spaces; digits pick colours) wherever it fits whole."""
        rows = pattern.split()
        for _ in range(count):
            left = self.random.randrange(SIZE - len(rows[0]) + 1)
            top = self.random.randrange(SIZE - len(rows) + 1)
            if not where[top : top + len(rows), left : left + len(rows[0])].all():
                continue
            for y, row in enumerate(rows):
                for x, digit in enumerate(row):
                    if digit != ".":
                        self.pixels[top + y, left + x] = (*colours[int(digit)], 255)


def fringe(seed: str, blade_width: int = 1) -> Field:
    """Jitter from -1 to 1 that repeats every tile: it frays an edge into blades of grass."""
    random = Random(seed)
    blades = np.array([[random.uniform(-1, 1) for _ in range(SIZE)] for _ in range(SIZE)])
    return np.asarray(blades[(Y + X // blade_width % 3) % SIZE // 3, X // blade_width], dtype=np.float64)
