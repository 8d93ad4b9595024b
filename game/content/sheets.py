"""Walk, face and battler sheets in RPG Maker MV's layouts. Cell sizes come from the image."""

import posixpath

import pygame

from game.content.characters import Walk
from game.content.errors import ContentError
from game.content.images import ready, scaled

FACINGS = ("down", "left", "right", "up")
MOTIONS = (
    *("walk", "wait", "chant", "guard", "damage", "evade"),
    *("thrust", "swing", "missile", "skill", "spell", "item"),
    *("escape", "victory", "dying", "abnormal", "sleep", "dead"),
)
STANDING = 1
STRIDE = (0, 1, 2, 1)
CHARACTER_LIFT = 6


class Grid:
    """A sheet of equal cells, each cut on first use."""

    def __init__(self, pixels: pygame.Surface, path: str, columns: int, rows: int) -> None:
        self._pixels = pixels
        self.path, self.columns, self.rows = path, columns, rows
        self.size = (pixels.width // columns, pixels.height // rows)
        if 0 in self.size:
            cause = f"is {pixels.width}x{pixels.height} pixels, too small for {columns}x{rows} cells"
            raise ContentError(path, cause, remedy="Use a sheet in RPG Maker MV's layout")
        self.even = pixels.width % columns == pixels.height % rows == 0
        self._ready: dict[tuple[int, int, float, bool], pygame.Surface] = {}

    def pixels(self, column: int, row: int) -> pygame.Surface:
        width, height = self.size
        return self._pixels.subsurface(column * width, row * height, width, height).copy()

    def cell(self, column: int, row: int, scale: float = 1, mirrored: bool = False) -> pygame.Surface:
        key = (column, row, scale, mirrored)
        if key not in self._ready:
            size = (max(1, round(self.size[0] * scale)), max(1, round(self.size[1] * scale)))
            pixels = scaled(self.pixels(column, row), size)
            self._ready[key] = ready(pygame.transform.flip(pixels, True, False) if mirrored else pixels)
        return self._ready[key]


class WalkSheet:
    """One character's twelve frames. Draw a frame with its bottom centre `lift` pixels above the foot."""

    def __init__(self, pixels: pygame.Surface, path: str, walk: Walk) -> None:
        name = posixpath.basename(path)
        marks = name[: len(name) - len(name.lstrip("!$"))]
        self.count = 1 if "$" in marks else 8
        self.grid = Grid(pixels, path, *((3, 4) if self.count == 1 else (12, 8)))
        self.size = self.grid.size
        self.lift = 0 if "!" in marks else CHARACTER_LIFT
        self.walk = walk
        self._column, self._row = walk.index % 4 * 3, walk.index // 4 * 4

    def frame(self, facing: str, step: int = STANDING, scale: float = 1) -> pygame.Surface:
        return self.grid.cell(self._column + step, self._row + FACINGS.index(facing), scale)

    def pixels(self, facing: str, step: int = STANDING) -> pygame.Surface:
        return self.grid.pixels(self._column + step, self._row + FACINGS.index(facing))

    def step_at(self, seconds: float) -> int:
        """The step to show after walking for this long, by the character's delay and loops."""
        beat = int(seconds / self.walk.delay)
        if 0 <= self.walk.loops * len(STRIDE) <= beat:
            return STANDING
        return STRIDE[beat % len(STRIDE)]


class Battler:
    """Eighteen motions of three steps, facing left unless mirrored."""

    def __init__(self, pixels: pygame.Surface, path: str) -> None:
        self.grid = Grid(pixels, path, 9, 6)
        self.size = self.grid.size

    def frame(self, motion: str, step: int, scale: float = 1, mirrored: bool = False) -> pygame.Surface:
        block, row = divmod(MOTIONS.index(motion), 6)
        return self.grid.cell(block * 3 + step, row, scale, mirrored)

    def pixels(self, motion: str, step: int) -> pygame.Surface:
        block, row = divmod(MOTIONS.index(motion), 6)
        return self.grid.pixels(block * 3 + step, row)


class FaceSheet:
    """Square faces, four to a row. There are two rows as a rule, and any number is read."""

    def __init__(self, pixels: pygame.Surface, path: str) -> None:
        rows = max(1, round(pixels.height * 4 / pixels.width))
        self.grid = Grid(pixels, path, 4, rows)
        self.count = 4 * rows

    def face(self, index: int, scale: float = 1) -> pygame.Surface:
        return self.grid.cell(index % 4, index // 4, scale)
