"""One visit to a map, as a picture: ground, props and people in order, then the light."""

from collections.abc import Callable
from operator import itemgetter

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.content.library import Library
from game.core.geometry import Cell, Point
from game.maps.tilemap import TileMap
from game.scenes.rpg.load.settings import NpcDefaults, read_npc_defaults, table
from game.scenes.rpg.load.story import map_path
from game.scenes.rpg.puzzle.view.view import PuzzleView
from game.scenes.rpg.sim.actor import Actor
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.story import BRIGHTEST, Area
from game.scenes.rpg.sim.terrain import centre_of
from game.scenes.rpg.view.lighting import MapLighting
from game.scenes.rpg.view.silhouette import show_if_hidden
from game.scenes.rpg.view.sprites import CELL, ActorSprites
from game.scenes.rpg.view.street_lamps import lamp_cells
from game.stage import Frame
from game.ui.camera import Camera
from game.ui.lighting import Light
from game.ui.map_view import MapView
from game.ui.picture_cache import PICTURES
from game.ui.viewport import TARGET, Viewport

LARGE_WINDOW = 640
MARGIN = 4
"""Tiles added across the view, for sprites and lights that reach into it."""


class RpgView:
    def __init__(
        self,
        library: Library,
        map_view: Callable[[TileMap, float], MapView],
        sim: RpgSimulation,
        viewport: Viewport,
    ) -> None:
        self.loaded_map = loaded_map = sim.loaded_map
        progress = sim.progress
        tilemap = library.map(map_path(loaded_map.area.name))
        self.properties = tilemap.properties
        self.scale = scale_for(viewport, loaded_map.area)
        self._map = map_view(tilemap, _zoom(tilemap.tile_height) * self.scale)
        zoom = self._map.zoom
        self.tile = Point(tilemap.tile_width * zoom, tilemap.tile_height * zoom)
        carried = table(library, "lights")
        radii = {name: lights.integer(name, None, 0, BRIGHTEST) for name, lights in carried.items()}
        hovering = frozenset(name for name in carried if not library.character(name).sv)
        self.sprites = ActorSprites(library, loaded_map, self.tile, self.scale, zoom, hovering)
        self.puzzles = PuzzleView(library, sim, self.tile, self.scale, zoom, hovering)
        self.lighting = MapLighting(
            loaded_map, tilemap.properties, radii, self.tile, self.scale, library.theme
        )
        self.lighting.lamps += [
            Light(x * zoom, y * zoom, reach * zoom, hue) for x, y, reach, hue in self._map.lights
        ]
        self._lamps: list[Actor] = []
        fields = table(library, "fields").get(loaded_map.area.name)
        mission = fields.text(loaded_map.area.name) if fields else ""
        if mission in progress.survivors:
            self._relight(tilemap, progress.survivors[mission], read_npc_defaults(library))
        self.camera = Camera(self._map.size, viewport.size)
        self.camera.snap(self.to_pixels(loaded_map.leader.position))

    def to_pixels(self, point: Point) -> Point:
        return Point(point.x * self.tile.x, point.y * self.tile.y)

    def to_screen(self, point: Point) -> Point:
        return self.camera.to_screen(self.to_pixels(point))

    def to_tiles(self, on_screen: Point) -> Point:
        x, y = self.camera.to_world(on_screen)
        return Point(x / self.tile.x, y / self.tile.y)

    def outline(self, live_npc: LiveNpc, blend: float = 1.0) -> Rect:
        """What can be tapped of an NPC, in the pixels of the zoomed map."""
        if live_npc.character:
            rect = self.sprites.of(live_npc, blend).rect
        else:
            (width, height), first, last = self.tile, live_npc.cells[0], live_npc.cells[-1]
            rect = Rect(first.x * width, first.y * height, width, height)
            rect.union_ip((last.x * width, last.y * height, width, height))
            if live_npc.npc.is_door and not self.loaded_map.area.is_open(Cell(first.x, first.y - 1)):
                rect.union_ip(rect.move(0, -height))  # The door itself is drawn on the wall above.
        return rect.inflate(max(0, TARGET - rect.width), max(0, TARGET - rect.height))

    def draw(self, screen: Surface, origin: tuple[int, int], frame: Frame, calm: bool) -> None:
        view, seconds = Rect(origin, screen.size), frame.seconds
        near = view.inflate(MARGIN * self.tile.x, MARGIN * self.tile.y)
        staged = self.puzzles.performers.staging(self.puzzles.action, frame.blend)
        sprites = self.sprites.within(near, self._lamps, frame.blend, seconds, staged)
        seen, (left, top) = [each for each in sprites if view.colliderect(each.rect)], origin
        self._map.draw_ground(screen, view, seconds)
        pieces = self.puzzles.draw_floor(screen, view, frame, 0.0 if calm else seconds)
        screen.fblits([(each.shadow, each.shadow_rect.move(-left, -top)) for each in seen], BLEND_RGB_MULT)
        standing, zoom = self._map.props(view, seconds), self._map.zoom
        standing += [
            (each.foot.y / zoom, each.picture, (each.rect.x - left, each.rect.y - top)) for each in seen
        ]
        standing += [(depth / zoom, picture, (x - left, y - top)) for depth, picture, (x, y) in pieces]
        standing.sort(key=itemgetter(0))
        screen.fblits([sprite[1:] for sprite in standing])
        self._map.draw_overhead(screen, view, seconds)
        if not self.puzzles.action:
            show_if_hidden(screen, sprites[-1], origin)
        self.lighting.in_puzzle = self.puzzles.performers.gathered
        lights = self.puzzles.lights(view, frame.blend)
        self.lighting.draw(screen, origin, sprites, 0.0 if calm else seconds, lights, frame)
        self.puzzles.draw_marks(screen, frame, 0.0 if calm else seconds)

    def release(self) -> None:
        """Frees the pictures as large as the screen, which the next draw makes again."""
        self._map.release()
        self.lighting.release()
        PICTURES.clear()

    def _relight(self, tilemap: TileMap, survivors: int, defaults: NpcDefaults) -> None:
        self.lighting.relight()
        for cell in lamp_cells(
            self.loaded_map.area, survivors, lambda cell: "cost" in tilemap.properties_at(*cell)
        ):
            self._lamps.append(Actor(defaults.lamp.character, centre_of(cell), defaults.lamp.lit))
            self.lighting.lamps.append(
                Light(*self.to_pixels(centre_of(cell)), defaults.lamp.light * self.scale)
            )


def scale_for(viewport: Viewport, area: Area) -> float:
    """A large window looks closer. The art's dots are two pixels wide, so at three they are still crisp."""
    return 1.5 if min(viewport.size) >= LARGE_WINDOW and area.tile_size == (CELL, CELL) else 1


def _zoom(tile_height: int) -> float:
    """Small tiles grow by a whole number, to stay crisp; large ones shrink to the size of a character."""
    return round(CELL / tile_height) if tile_height <= CELL else CELL / tile_height
