"""Walk, face and battler sheets in RPG Maker's layouts. Cell sizes come from the image."""

import posixpath
from typing import Literal, NamedTuple, get_args

import pygame

from game.files.errors import ContentError, quoted
from game.formats.characters import Face, WalkEntry
from game.formats.images import as_rgba, blank, cut, ready, scaled

FACINGS = ("down", "left", "right", "up")
Motion = Literal[
    "walk",
    "wait",
    "chant",
    "guard",
    "damage",
    "evade",
    "thrust",
    "swing",
    "missile",
    "skill",
    "spell",
    "item",
    "escape",
    "victory",
    "dying",
    "abnormal",
    "sleep",
    "dead",
]
MOTIONS: tuple[str, ...] = get_args(Motion)
STANDING = 1
STRIDE = (0, 1, 2, 1)
CHARACTER_LIFT = 6
BATTLER_GRID = (9, 6)
LARGEST_STILL = 256
FIGURE_SIDE = 48
"""A battler of half this or less is enlarged to about this, as a walker on small tiles is."""
FACE_SIDE = 144


class WalkLayout(NamedTuple):
    columns: int
    rows: int
    facings: tuple[str, ...] = FACINGS
    steps: tuple[int, ...] = (0, 1, 2)
    """The column, within one character, of the left step, standing, and the right step."""


LAYOUTS = {
    "eight": WalkLayout(12, 8),
    "single": WalkLayout(3, 4),
    "xp": WalkLayout(4, 4, steps=(1, 0, 3)),
    "2000": WalkLayout(12, 8, facings=("up", "right", "down", "left")),
}


def name_marks(path: str) -> str:
    """The `$` (one, not a set) and `!` (an object) before a file's name."""
    name = posixpath.basename(path)
    return name[: len(name) - len(name.lstrip("!$"))]


class SheetGrid:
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
        return cut(self._pixels, (column * width, row * height, width, height))

    def cell(self, column: int, row: int, scale: float = 1, mirrored: bool = False) -> pygame.Surface:
        key = (column, row, scale, mirrored)
        if key not in self._ready:
            size = (max(1, round(self.size[0] * scale)), max(1, round(self.size[1] * scale)))
            pixels = scaled(self.pixels(column, row), size)
            self._ready[key] = ready(pygame.transform.flip(pixels, True, False) if mirrored else pixels)
        return self._ready[key]


class WalkSheet:
    """One character's twelve frames. Draw a frame with its bottom centre `lift` pixels above the foot."""

    def __init__(self, pixels: pygame.Surface, path: str, walk: WalkEntry) -> None:
        marks = name_marks(path)
        self.layout = walk.layout or ("single" if "$" in marks else "eight")
        self._layout = LAYOUTS[self.layout]
        self.count = 8 if self._layout.rows == 8 else 1
        if self.layout == "2000":
            pixels = _without_backing(as_rgba(pixels))
        self.grid = SheetGrid(pixels, path, self._layout.columns, self._layout.rows)
        self.size = self.grid.size
        self.lift = 0 if "!" in marks else CHARACTER_LIFT
        self.walk = walk
        self._column, self._row = walk.index % 4 * 3, walk.index // 4 * 4

    def frame(self, facing: str, step: int = STANDING, scale: float = 1) -> pygame.Surface:
        return self.grid.cell(*self._place(facing, step), scale)

    def pixels(self, facing: str, step: int = STANDING) -> pygame.Surface:
        return self.grid.pixels(*self._place(facing, step))

    def step_at(self, seconds: float, facing: str = "down") -> int:
        """The step to show after walking for this long, by the character's delay and loops."""
        beat = int(seconds / self.walk.delay)
        if 0 <= self.walk.loops * len(STRIDE) <= beat:
            return STANDING
        return STRIDE[beat % len(STRIDE)]

    def looped_step(self, seconds: float, facing: str, ahead: int = 0) -> int:
        """For one that never stands still."""
        return STRIDE[int(seconds / self.walk.delay + ahead) % len(STRIDE)]

    def idle_step(self, seconds: float, facing: str) -> int | None:
        """For a sheet that has an animation for standing."""
        return None

    def played_step(self, tag: str, seconds: float, facing: str) -> int | None:
        """Of a tag that began so long ago, or None once it is over."""
        remedy = "Only an Aseprite export has them"
        raise ContentError(self.grid.path, f"has no tag {quoted(tag)}", remedy=remedy)

    def _place(self, facing: str, step: int) -> tuple[int, int]:
        return self._column + self._layout.steps[step], self._row + self._layout.facings.index(facing)


class Battler:
    """Eighteen motions of three steps, facing left unless mirrored; or one still picture, shown as drawn."""

    def __init__(self, pixels: pygame.Surface, path: str) -> None:
        self.still = "$" in name_marks(path) or not _is_battler_sheet(pixels)
        if self.still:
            pixels = _shrunk(as_rgba(pixels), LARGEST_STILL)
        columns, rows = (1, 1) if self.still else BATTLER_GRID
        if (times := FIGURE_SIDE // max(1, pixels.width // columns, pixels.height // rows)) > 1:
            pixels = scaled(as_rgba(pixels), (pixels.width * times, pixels.height * times))
        self.grid = SheetGrid(pixels, path, columns, rows)
        self.size = self.grid.size

    def frame(self, motion: str, step: int, scale: float = 1, mirrored: bool = False) -> pygame.Surface:
        return self.grid.cell(*self._place(motion, step), scale, mirrored and not self.still)

    def pixels(self, motion: str, step: int) -> pygame.Surface:
        return self.grid.pixels(*self._place(motion, step))

    def _place(self, motion: str, step: int) -> tuple[int, int]:
        block, row = divmod(MOTIONS.index(motion), 6)
        return (0, 0) if self.still else (block * 3 + step, row)


class FaceSheet:
    """Square faces, four to a row and as a rule in two rows; or one portrait."""

    def __init__(self, pixels: pygame.Surface, path: str, face: Face | None = None) -> None:
        self.single = "$" in name_marks(path) or (face is not None and _is_portrait(pixels, face))
        if self.single:
            self.grid = SheetGrid(squared(as_rgba(pixels), FACE_SIDE), path, 1, 1)
        else:
            self.grid = SheetGrid(pixels, path, 4, max(1, round(pixels.height * 4 / pixels.width)))
        self.count = self.grid.columns * self.grid.rows

    def face(self, index: int, scale: float = 1) -> pygame.Surface:
        return self.grid.cell(index % 4, index // 4, scale)


def squared(pixels: pygame.Surface, side: int) -> pygame.Surface:
    """Centred in a square: shrunk to fit, or enlarged by a whole number so that pixel art stays crisp."""
    times = max(1, side // max(pixels.size))
    fitted = _shrunk(scaled(pixels, (pixels.width * times, pixels.height * times)), side)
    square = blank((side, side))
    square.blit(fitted, fitted.get_rect(center=square.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return square


def _shrunk(pixels: pygame.Surface, side: int) -> pygame.Surface:
    share = side / max(pixels.size)
    size = (max(1, round(pixels.width * share)), max(1, round(pixels.height * share)))
    return pixels if share >= 1 else pygame.transform.smoothscale(pixels, size)


def _is_battler_sheet(pixels: pygame.Surface) -> bool:
    """Its cells are square, or else it divides exactly into cells of a figure's size."""
    width, height = pixels.width / BATTLER_GRID[0], pixels.height / BATTLER_GRID[1]
    if width.is_integer() and height.is_integer():
        return width == height or min(width, height) >= 40
    return abs(width - height) < 1 and width >= 40


def _is_portrait(pixels: pygame.Surface, face: Face) -> bool:
    """Upright, narrower than a row of four faces, and not RPG Maker 2000's sheet of sixteen."""
    is_upright = pixels.height >= 0.9 * pixels.width
    alone = face.index == 0 and len(face.moods) < 2
    return alone and is_upright and pixels.width < 4 * FACE_SIDE and pixels.size != (192, 192)


def _without_backing(pixels: pygame.Surface) -> pygame.Surface:
    """RPG Maker 2000 has no alpha: the colour of the corner is the transparent one."""
    if pixels.get_at((0, 0)).a == 0:
        return pixels
    backing = pygame.mask.from_threshold(pixels, pixels.get_at((0, 0)), (1, 1, 1, 255))
    return backing.to_surface(pixels.copy(), setcolor=(0, 0, 0, 0), unsetcolor=None)
