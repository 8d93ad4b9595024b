"""Warnings for a sheet that is laid out in another way than the one it will be cut in."""

from collections.abc import Iterator

import pygame

from game.files.errors import ContentWarning
from game.formats.sheets import LAYOUTS, Battler, FaceSheet, SheetGrid, WalkSheet

CLEAN = 0.05
"""The share of a picture's ink along a cut below which the cut runs between figures."""
NARROWEST_WALKER = 16
FLATTEST, TALLEST = 2.5, 3.5
"""How many times as wide as high, and as high as wide, a walker's cell may plausibly be."""
SIZES = {(288, 256): "2000", (144, 192): "single", (96, 128): "single", (128, 192): "xp"}
"""The usual sheets of RPG Maker 2000, MV, VX and XP."""
ADVICE = {
    "single": ("one walker in 3x4 cells", "Put $ before the file's name, or set walk.layout to single"),
    "eight": ("eight walkers in 12x8 cells", "Take any $ off the file's name, and remove walk.layout"),
    "xp": ("an RPG Maker XP sheet of 4x4 cells", "Set walk.layout to xp"),
    "2000": ("an RPG Maker 2000 sheet, whose rows face up, right, down and left", "Set walk.layout to 2000"),
}


def walk_warnings(sheet: WalkSheet, pixels: pygame.Surface) -> Iterator[ContentWarning]:
    grid = sheet.grid
    likely = sheet.layout if sheet.walk.layout and grid.even else _likely_layout(sheet, pixels)
    if likely != sheet.layout:
        looks, remedy = ADVICE[likely]
        cause = f"is {pixels.width}x{pixels.height} and looks like {looks}, but is cut into {_cells(grid)}"
        yield ContentWarning(grid.path, cause, remedy=remedy)
    elif not grid.even:
        yield _uneven(grid, "Resize it; a sheet of one walker needs $ before its name")
    elif not sheet.walk.layout and _cuts_figures(pixels, grid.columns):
        cause = f"has figures that cross the edges of its {_cells(grid)}"
        yield ContentWarning(grid.path, cause, remedy="Lay it out as RPG Maker does, or set walk.layout")
    elif _is_sliced(pixels, grid):
        cause = f"looks like a strip or another grid of figures, but is cut into {_cells(grid)}"
        remedy = "Give each walker three steps across, in four rows that face down, left, right and up"
        yield ContentWarning(grid.path, cause, remedy=remedy)


def face_warnings(sheet: FaceSheet) -> Iterator[ContentWarning]:
    remedy = "Use square faces, four to a row; a single portrait needs $ before its name"
    if not sheet.grid.even:
        yield _uneven(sheet.grid, remedy)
    elif sheet.grid.size[0] != sheet.grid.size[1]:
        yield ContentWarning(
            sheet.grid.path, f"is cut into {_cells(sheet.grid)}, which are not square", "", remedy
        )


def battler_warnings(battler: Battler, pixels: pygame.Surface) -> Iterator[ContentWarning]:
    grid, remedy = battler.grid, "Use RPG Maker MV's 9x6 layout; a still picture needs $ before its name"
    if not grid.even:
        yield _uneven(grid, remedy)
    elif not battler.still and _cuts_figures(pixels, grid.columns):
        yield ContentWarning(grid.path, f"looks like one picture, but is cut into {_cells(grid)}", "", remedy)
    elif (
        battler.still
        and "$" not in grid.path
        and len(pygame.mask.from_surface(pixels).connected_components(64)) >= 9
    ):
        yield ContentWarning(
            grid.path, "looks like a sheet, but not of 9x6 cells, so is shown whole", "", remedy
        )


def _likely_layout(sheet: WalkSheet, pixels: pygame.Surface) -> str:
    """The finest grid whose cuts all run between figures; failing that, what its size suggests."""
    if SIZES.get(pixels.size) == "2000":
        return "2000"
    for name in ("eight", "xp", "single"):
        columns, rows = LAYOUTS[name][:2]
        divides = pixels.width % columns == pixels.height % rows == 0
        is_possible = name == sheet.layout or pixels.width >= NARROWEST_WALKER * columns
        if divides and is_possible and _is_grid_of_figures(pixels, columns, rows):
            return name
    return (
        SIZES.get(pixels.size, sheet.layout)
        if sheet.size[0] < NARROWEST_WALKER or not sheet.grid.even
        else sheet.layout
    )


def _is_grid_of_figures(pixels: pygame.Surface, columns: int, rows: int) -> bool:
    """No cut meets a figure, cuts twice as close would, and the first walker's cells are filled."""
    width, height = pixels.width // columns, pixels.height // rows
    cells = (pixels.subsurface(column * width, 0, width, height) for column in range(3))
    return _cut_share(pixels, columns) < CLEAN <= _cut_share(pixels, 2 * columns) and all(
        cell.get_bounding_rect(128) for cell in cells
    )


def _is_sliced(pixels: pygame.Surface, grid: SheetGrid) -> bool:
    """Its cells are slivers, or most cuts between its rows run through figures."""
    width, height = grid.size
    is_sliver = width > FLATTEST * height or height > TALLEST * width
    return is_sliver or _cuts_figures(pygame.transform.rotate(pixels, 90), grid.rows)


def _cuts_figures(pixels: pygame.Surface, columns: int) -> bool:
    return not _is_solid(pixels) and _cut_share(pixels, columns) > 0.5


def _is_solid(pixels: pygame.Surface) -> bool:
    return pygame.mask.from_surface(pixels).count() == pixels.width * pixels.height


def _cut_share(pixels: pygame.Surface, columns: int) -> float:
    """How much ink runs across the upright cuts, against what cuts made at random would meet."""
    ink = pygame.mask.from_surface(pixels)
    across = ink.overlap_mask(ink, (1, 0))
    line = pygame.Mask((1, pixels.height), fill=True)
    met = sum(across.overlap_area(line, (pixels.width * cut // columns, 0)) for cut in range(1, columns))
    return met / max(across.count() * (columns - 1) / pixels.width, 1)


def _uneven(grid: SheetGrid, remedy: str) -> ContentWarning:
    return ContentWarning(
        grid.path, f"does not divide into {grid.columns}x{grid.rows} equal cells", "", remedy
    )


def _cells(grid: SheetGrid) -> str:
    return f"{grid.columns}x{grid.rows} cells of {grid.size[0]}x{grid.size[1]} px"
