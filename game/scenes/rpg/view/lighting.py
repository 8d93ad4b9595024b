"""The light of one visit to a map: the colour of its night, its lamps, and the lights that people carry."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from pygame import Surface

from game.core.geometry import Point, lerp
from game.core.palette import Colour, mix
from game.files.errors import ContentError
from game.formats.record import Record
from game.formats.theme import Theme
from game.scenes.rpg.load.settings import fireflies_of
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.loaded_map import LoadedMap
from game.scenes.rpg.view.sprites import ActorSprite
from game.stage import Frame
from game.ui.lighting import Light, Lighting
from game.ui.particles import draw_fireflies

DAY = (255, 255, 255)
RELIT = (214, 196, 214)
CARRIED_LIGHT = (225, 172, 110)
FAINT_LIGHT, FAINT_RADIUS = (100, 88, 76), 70
"""Everyone is lit enough to be seen."""
PUZZLE_LIGHT, PUZZLE_LIFT = (236, 230, 250), 0.42
CHANGE_TICKS = 2 * TICK_RATE


class MapLighting:
    def __init__(
        self,
        loaded_map: LoadedMap,
        properties: Record,
        carried: Mapping[str, int],
        tile: Point,
        scale: float,
        theme: Theme,
    ) -> None:
        self._loaded_map, self._carried, self._tile, self._scale = loaded_map, carried, tile, scale
        self._own_ambient = _ambient_of(properties)
        self._fireflies = fireflies_of(
            properties, float(theme.fireflies and "door" in loaded_map.area.spawns)
        )
        self._theme, self._lighting = theme, Lighting(theme)
        self.lamps: list[Light] = []
        self.in_puzzle = 0.0
        """From 0 to 1. The night lifts, and the party's own light, which reveals nothing, draws in."""
        self._ambient = self._was = self._becoming = self._wanted_ambient()
        self._ticks = CHANGE_TICKS
        self._live_npcs: Mapping[str, LiveNpc] = {}
        self._find_lights()

    def relight(self) -> None:
        """As on a field that has been won."""
        self._own_ambient, self._fireflies = (
            mix(self._own_ambient, RELIT if self._theme.night != DAY else DAY, 0.4),
            2.0 * self._theme.fireflies,
        )
        self._ambient = self._becoming = self._wanted_ambient()

    def release(self) -> None:
        self._lighting = Lighting(self._theme)

    def tick(self) -> None:
        if self._loaded_map.live_npcs is not self._live_npcs:
            self._find_lights()
            if (wanted := self._wanted_ambient()) != self._becoming:
                self._was, self._becoming, self._ticks = self._ambient, wanted, 0
        if self._ticks < CHANGE_TICKS:
            self._ticks += 1
            self._ambient = mix(self._was, self._becoming, self._ticks / CHANGE_TICKS)

    def draw(
        self,
        screen: Surface,
        origin: tuple[int, int],
        sprites: list[ActorSprite],
        seconds: float,
        others: Iterable[Light] = (),
        frame: Frame | None = None,
    ) -> None:
        """With two frames to a tick, the one that ran the tick makes do with the last one's light."""
        if self._ambient == DAY:
            return
        lights = chain(self.lamps, others, self._people_lights(sprites))
        ambient = mix(self._ambient, PUZZLE_LIGHT, self.in_puzzle * PUZZLE_LIFT)
        now, is_busy = (frame.seconds, frame.blend < 0.5) if frame else (seconds, False)
        self._lighting.apply(screen, origin, lights, ambient, seconds, now, is_busy)
        draw_fireflies(screen, origin, seconds, self._fireflies)

    def _find_lights(self) -> None:
        self._live_npcs = self._loaded_map.live_npcs
        self._shining = [live_npc for live_npc in self._live_npcs.values() if live_npc.npc.light]

    def _wanted_ambient(self) -> Colour:
        live_npcs = reversed(self._loaded_map.live_npcs.values())
        return next((each.npc.ambient for each in live_npcs if each.npc.ambient), self._own_ambient)

    def _people_lights(self, sprites: list[ActorSprite]) -> Iterator[Light]:
        """Only the party's greatest light shines, since several together would bleach its members."""
        scale, (width, height) = self._scale, self._tile
        brightest = max(
            self._loaded_map.party.actors, key=lambda actor: self._carried.get(actor.character, 0)
        )
        for sprite in sprites:
            actor = sprite.actor
            if isinstance(actor, LiveNpc) and actor.npc.turns and not actor.npc.light:
                yield Light(*sprite.rect.center, FAINT_RADIUS * scale, FAINT_LIGHT)
            elif actor is brightest and (radius := self._carried.get(actor.character)):
                yield Light(
                    *sprite.rect.center,
                    lerp(radius, min(radius, FAINT_RADIUS), self.in_puzzle) * scale,
                    self._theme.light(CARRIED_LIGHT),
                )
        for live_npc in self._shining:
            npc, (x, y) = live_npc.npc, live_npc.position
            yield Light(x * width, y * height, npc.light * scale, npc.light_colour)


def _ambient_of(properties: Record) -> Colour:
    """A map made for another game may mean something else by the word, such as a sound."""
    try:
        return properties.colour("ambient", DAY)
    except ContentError:
        return DAY
