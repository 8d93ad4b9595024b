"""Loading against plain pytmx, drawing against pyscroll, and the memory that baked ground holds."""

import os
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.content.library import Library
from game.core.rng import Rng
from game.files.limits import MEGABYTE
from game.files.mounts import Folder
from game.files.vfs import Vfs
from game.maps.tilemap import TileMap
from game.tools.bench.measurement import Measurement, best_ms
from game.tools.errors import ToolError
from game.ui.map_view import MapView

SIDE, LARGE_SIDE = 256, 810
"""The second has ten times the cells."""
TILE, SHEET = 48, 8
LAYER_DENSITIES = (1.0, 0.4, 0.15, 0.05)
SCREENS = {"phone": (390, 844), "desktop": (1280, 720)}
FRAMES, REPEATS = 400, 7
PIXELS_A_FRAME = (4, 3)

Draw = Callable[[pygame.Rect], object]


def measure() -> Iterator[Measurement]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode(SCREENS["desktop"], pygame.HIDDEN)
    with TemporaryDirectory() as name:
        folder = Path(name)
        _write_sheet(folder)
        small, large = _write_map(folder, SIDE), _write_map(folder, LARGE_SIDE)
        yield from _loading(small, large)
        yield from _drawing(small)
        yield from _baked_memory(small, large)


def _loading(small: Path, large: Path) -> Iterator[Measurement]:
    from pytmx.util_pygame import load_pygame

    ours, theirs = best_ms(lambda: _open(small), 3), best_ms(lambda: load_pygame(str(small)), 3)
    yield Measurement("load 256x256x4, ready to draw and walk", ours, "ms")
    yield Measurement("load time over plain pytmx's", ours / theirs, "x", at_most=1.5)
    growth = best_ms(lambda: _open(large), 2) / ours
    yield Measurement("load time at ten times the cells", growth, "x", at_most=12)
    yield Measurement("peak memory at ten times the cells", _peak(large) / _peak(small), "x", at_most=12)


def _drawing(path: Path) -> Iterator[Measurement]:
    for name, size in SCREENS.items():
        screen = pygame.display.set_mode(size, pygame.HIDDEN)
        # Turn about, so that a busy moment does not fall on only one of them.
        pairs = zip(_ours(path, screen), _pyscroll(path, screen), strict=True)
        ours, theirs = map(
            min, zip(*([_scroll_ms(draw, size) for draw in pair] for pair in pairs), strict=True)
        )
        yield Measurement(f"scrolling frame, {name}", ours, "ms")
        yield Measurement(f"scrolling frame over pyscroll's, {name}", ours / theirs, "x", at_most=1)


def _ours(path: Path, screen: pygame.Surface) -> Iterator[Draw]:
    """A fresh view for each repeat, so that none starts with its ground already baked."""
    for _ in range(REPEATS):
        yield partial(_draw, _open(path), screen)


def _pyscroll(path: Path, screen: pygame.Surface) -> Iterator[Draw]:
    try:
        import pyscroll
    except ImportError:
        raise ToolError("the maps bench compares with pyscroll: install lantern-ferry[dev]") from None
    from pytmx.util_pygame import load_pygame

    data = pyscroll.TiledMapData(load_pygame(str(path)))

    def draw(renderer: pyscroll.BufferedRenderer, camera: pygame.Rect) -> None:
        renderer.center(camera.center)
        renderer.draw(screen, screen.get_rect())

    for _ in range(REPEATS):
        yield partial(draw, pyscroll.BufferedRenderer(data, screen.size))


def _draw(view: MapView, screen: pygame.Surface, camera: pygame.Rect) -> None:
    view.draw_ground(screen, camera)
    screen.fblits([(picture, at) for _, picture, at in view.props(camera)])
    view.draw_overhead(screen, camera)


def _scroll_ms(draw: Draw, size: tuple[int, int]) -> float:
    """Always onto new ground, which is the worst case for a cache of chunks."""
    camera = pygame.Rect((0, 0), size)
    draw(camera)

    def scroll() -> None:
        for _ in range(FRAMES):
            camera.move_ip(PIXELS_A_FRAME)
            draw(camera)

    return best_ms(scroll, 1) / FRAMES


def _baked_memory(small: Path, large: Path) -> Iterator[Measurement]:
    screen = pygame.display.set_mode(SCREENS["desktop"], pygame.HIDDEN)
    held = []
    for view in map(_open, (small, large)):
        most = 0
        for corner in range(0, view.size[0] - screen.width, screen.height):
            view.draw_ground(screen, screen.get_rect(topleft=(corner, corner)))
            most = max(most, view.bytes_baked)
        held.append(most)
    yield Measurement("baked ground after crossing the map at 1280x720", held[0] / MEGABYTE, "MB", at_most=16)
    yield Measurement("baked ground at ten times the cells", held[1] / held[0], "x", at_most=1)


def _open(path: Path) -> MapView:
    library = Library(Vfs(Folder(path.parent)))
    tilemap: TileMap = library.map(path.name)
    if not any(map(any, tilemap.walkable)):
        raise ToolError("the bench's map has no open ground")
    return MapView(library, tilemap)


def _peak(path: Path) -> int:
    tracemalloc.start()
    try:
        _open(path)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _write_sheet(folder: Path) -> None:
    """The first row is opaque ground, and the others are discs on a clear background."""
    sheet = pygame.Surface((SHEET * TILE, SHEET * TILE), pygame.SRCALPHA)
    for number in range(SHEET * SHEET):
        cell = pygame.Rect(number % SHEET * TILE, number // SHEET * TILE, TILE, TILE)
        if number < SHEET:
            sheet.fill((40, 90 + 8 * number, 60), cell)
        pygame.draw.circle(sheet, (4 * number, 120, 255 - 4 * number), cell.center, 12 + number % 12)
    pygame.image.save(sheet, folder / "sheet.png")


def _write_map(folder: Path, side: int) -> Path:
    rng, size = Rng(side), f'width="{side}" height="{side}"'
    layers = []
    for number, density in enumerate(LAYER_DENSITIES):
        first, count = (1 + SHEET, SHEET * SHEET - SHEET) if number else (1, SHEET)
        # Rows are cut from one random strip, which keeps writing the large map quick.
        strip = [str(first + rng.below(count) if rng.chance(density) else 0) for _ in range(8 * side)]
        rows = (",".join(strip[start : start + side]) for start in (rng.below(7 * side) for _ in range(side)))
        data = ",\n".join(rows)
        layers.append(f'<layer name="{number}" {size}><data encoding="csv">{data}</data></layer>')
    path, tile = folder / f"{side}.tmx", f'tilewidth="{TILE}" tileheight="{TILE}"'
    path.write_text(
        f'<map orientation="orthogonal" {size} {tile}><tileset firstgid="1" name="sheet" {tile}>'
        f'<image source="sheet.png" width="{SHEET * TILE}" height="{SHEET * TILE}"/>'
        '<tile id="20"><properties><property name="solid" type="bool" value="true"/></properties></tile>'
        f"</tileset>{''.join(layers)}</map>"
    )
    return path
