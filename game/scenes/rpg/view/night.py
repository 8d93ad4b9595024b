"""The light of one visit to a map: the colour of its night, its lamps, and the lights that people carry."""

from collections.abc import Iterator, Mapping

from pygame import Surface

from game.content.errors import ContentError
from game.content.record import Record
from game.core.geometry import Point
from game.core.palette import Colour, mix
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.resident import Resident
from game.scenes.rpg.sim.site import Site
from game.scenes.rpg.view.figures import Figure
from game.ui.lighting import LAMPLIGHT, Light, Lighting
from game.ui.particles import draw_fireflies

DAY = (255, 255, 255)
RELIT = (214, 196, 214)
CARRIED_LIGHT = (225, 172, 110)
FAINT_LIGHT, FAINT_RADIUS = (100, 88, 76), 70
"""Everyone is lit enough to be seen."""
CHANGE_TICKS = 2 * TICK_RATE


class Night:
    def __init__(
        self, site: Site, properties: Record, carried: Mapping[str, int], tile: Point, scale: float
    ) -> None:
        self._site, self._carried, self._tile, self._scale = site, carried, tile, scale
        self._own_ambient = _ambient_of(properties)
        self._fireflies = properties.number("fireflies", float("door" in site.area.spawns), 0, 10)
        self._lighting = Lighting()
        self.lamps: list[Light] = []
        self._ambient = self._was = self._becoming = self._wanted_ambient()
        self._ticks = CHANGE_TICKS
        self._residents: Mapping[str, Resident] = {}
        self._note_residents()

    def relight(self) -> None:
        """As on a field that has been won."""
        self._own_ambient, self._fireflies = mix(self._own_ambient, RELIT, 0.4), 2.0
        self._ambient = self._becoming = self._wanted_ambient()

    def tick(self) -> None:
        if self._site.residents is not self._residents:
            self._note_residents()
            if (wanted := self._wanted_ambient()) != self._becoming:
                self._was, self._becoming, self._ticks = self._ambient, wanted, 0
        if self._ticks < CHANGE_TICKS:
            self._ticks += 1
            self._ambient = mix(self._was, self._becoming, self._ticks / CHANGE_TICKS)

    def draw(self, screen: Surface, origin: tuple[int, int], figures: list[Figure], seconds: float) -> None:
        if self._ambient != DAY:
            lights = [*self.lamps, *self._people_lights(figures)]
            self._lighting.apply(screen, origin, lights, self._ambient, seconds)
            draw_fireflies(screen, origin, seconds, self._fireflies)

    def _note_residents(self) -> None:
        self._residents = self._site.residents
        self._shining = [resident for resident in self._residents.values() if resident.npc.light]

    def _wanted_ambient(self) -> Colour:
        residents = reversed(self._site.residents.values())
        return next((each.npc.ambient for each in residents if each.npc.ambient), self._own_ambient)

    def _people_lights(self, figures: list[Figure]) -> Iterator[Light]:
        """Only the party's greatest light shines, since several together would bleach its members."""
        scale, (width, height) = self._scale, self._tile
        brightest = max(self._site.party.actors, key=lambda actor: self._carried.get(actor.character, 0))
        for figure in figures:
            actor = figure.actor
            if isinstance(actor, Resident) and actor.npc.turns and not actor.npc.light:
                yield Light(*figure.rect.center, FAINT_RADIUS * scale, FAINT_LIGHT)
            elif actor is brightest and (radius := self._carried.get(actor.character)):
                yield Light(*figure.rect.center, radius * scale, CARRIED_LIGHT)
        for resident in self._shining:
            npc, (x, y) = resident.npc, resident.position
            yield Light(x * width, y * height, npc.light * scale, npc.light_colour or LAMPLIGHT)


def _ambient_of(properties: Record) -> Colour:
    """A map made for another game may mean something else by the word, such as a sound."""
    try:
        return properties.colour("ambient", DAY)
    except ContentError:
        return DAY
