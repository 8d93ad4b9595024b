"""A camp by night, or at sunrise, behind the panels."""

from math import ceil

from pygame import Rect, Surface

from game.content.library import Library
from game.scenes.night.sim.forecast import forecast
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.ui.lighting import Lighting
from game.ui.map_view import MapView
from game.ui.particles import draw_fireflies

SUNRISE = (255, 222, 196)


class CampBackdrop:
    def __init__(self, library: Library, name: str, sunrise: bool = False) -> None:
        self._library, self._tilemap, self._lighting = (
            library,
            library.map(f"maps/{name}.tmx"),
            Lighting(library.theme),
        )
        self._ambient = (
            SUNRISE if sunrise else self._tilemap.properties.colour("ambient", library.theme.night)
        )
        self._map, self._scale = MapView(library, self._tilemap, 1), 1

    def draw(self, screen: Surface, seconds: float, aside: int = 0) -> None:
        """The fire is in the middle, or so far to the right of it."""
        across, down = self._map.size
        scale = ceil(self._scale * max(screen.width / across, screen.height / down))
        if scale != self._scale:
            self._map, self._scale = MapView(self._library, self._tilemap, scale), scale
        whole = Rect((0, 0), self._map.size)
        view = screen.get_rect(center=whole.center).move(-aside, 0).clamp(whole)
        self._map.draw_ground(screen, view, seconds)
        props = sorted(self._map.props(view, seconds), key=lambda prop: prop[0])
        screen.fblits([(picture, corner) for _, picture, corner in props])
        self._lighting.apply(screen, view.topleft, self._map.lights, self._ambient, seconds)
        draw_fireflies(screen, view.topleft, seconds, self._library.theme.fireflies)


def backdrop_for(library: Library, rules: RunRules, run: Run | None) -> CampBackdrop:
    """The last camp of a run that is over, or else the first of all."""
    if run is None:
        return CampBackdrop(library, next(iter(rules.grounds.values())).camp)
    won = run.part == "won"
    return CampBackdrop(library, forecast(rules, run, ahead=-won).ground.camp, sunrise=won)
