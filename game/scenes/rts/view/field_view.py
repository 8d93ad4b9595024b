"""Draws the field from the ground up: lit terrain, currents, rings, the crowd, shots and wind."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.easing import ease_in
from game.scenes.rts.commander import Commander
from game.scenes.rts.lens import Lens
from game.scenes.rts.sim.brawl import Brawl
from game.scenes.rts.sim.commands import Command, Rouse
from game.scenes.rts.sim.events import Clashed, Decided, Event, Fell, Joined, LampLit, Shocked
from game.scenes.rts.sim.kinds import LIGHT, ticks
from game.scenes.rts.sim.match import Match
from game.scenes.rts.sim.sight import LAMP_SIGHT, SEEN, UNIT_SIGHT
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view import overlay
from game.scenes.rts.view.crowd import Crowd
from game.scenes.rts.view.effects import WARM, Effects
from game.scenes.rts.view.fog import NIGHT, SLOWED_NIGHT, Fog, Lights, Pool
from game.scenes.rts.view.ground import Ground
from game.scenes.rts.view.sounds import Sounds
from game.scenes.rts.view.sprites import Sprites
from game.scenes.rts.view.weather import Weather
from game.stage import Frame
from game.ui.kit import Kit
from game.ui.particles import draw_fireflies
from game.ui.skin import tint

UNIT_LIGHT, LAMP_LIGHT = (UNIT_SIGHT + 0.3) * TILE, (LAMP_SIGHT + 0.8) * TILE
BLUEPRINT = (90, 100, 150)
STRAY_LIGHT, GLIMMER = 110, 62
MOST_POOLS, MOST_TRAILS = 16, 5
DAWN_TICKS = ticks(3)
SHAKE_SECONDS, SHAKE_PIXELS = 0.3, 5


class FieldView:
    def __init__(
        self, kit: Kit, match: Match, lens: Lens, commander: Commander, ground: Ground, sprites: Sprites
    ) -> None:
        self._kit, self._match, self._lens, self._commander, self._ground = (
            kit,
            match,
            lens,
            commander,
            ground,
        )
        self._fog, self._crowd = Fog(ground), Crowd(match, sprites, fogged=not match.brawl)
        self._effects, self._weather, self._sounds = (
            Effects(sprites),
            Weather(match.world.terrain),
            Sounds(kit.audio),
        )
        self._lights = self._find_lights()
        self._shaking = 0.0
        ground.beacon_burns = False

    def acknowledge(self, command: Command) -> None:
        self._sounds.acknowledge(command)
        if isinstance(command, Rouse):
            for unit in self._match.side.squads[command.role][:12]:
                self._effects.ring(unit.position, 26, WARM)

    def witness(self, events: Sequence[Event], audible: bool) -> None:
        match = self._match
        events = events if match.brawl or match.won else [event for event in events if self._in_sight(event)]
        self._effects.witness(events, self._lens.zoom)
        if audible:
            self._sounds.witness(events, match.tick)
        for event in events:
            if isinstance(event, Shocked) and event.kind.role == "boss" and not self._kit.reduced_motion:
                self._shaking = SHAKE_SECONDS
            elif isinstance(event, Decided) and event.won:
                self._ground.beacon_burns = True
                for tower in self._ground.towers:
                    self._effects.flourish(tower, WARM, self._lens.zoom)
        self._lights = self._find_lights()
        self._trail_the_roused()

    def draw(self, screen: Surface, frame: Frame, slowed: bool, machinery: bool) -> None:
        world, zoom, effects = self._match.world, self._lens.zoom, self._effects
        view = Rect(self._lens.origin(frame.blend), screen.size)
        self._shaking = max(0.0, self._shaking - frame.elapsed)
        view.y += round(SHAKE_PIXELS * self._shaking / SHAKE_SECONDS) * (
            1 if int(frame.seconds * 30) % 2 else -1
        )
        tick, shots = world.tick + frame.blend, world.combat.shots
        self._fog.draw(screen, view.topleft, zoom, self._lights, SLOWED_NIGHT if slowed else NIGHT)
        self._weather.draw_currents(screen, view, zoom, frame.seconds)
        if machinery:
            tint(screen, BLUEPRINT)
            overlay.draw_flow(screen, view, zoom, world, self._commander.selected)
        effects.draw_under(screen, view, zoom, shots, tick)
        self._crowd.draw(screen, view, zoom, frame.blend, self._commander)
        effects.draw_over(screen, view, zoom, shots, tick, frame.elapsed)
        if machinery:
            overlay.draw_cells(screen, view, zoom, world)
            overlay.draw_forces(screen, view, zoom, list(world.units.values()))
        self._weather.draw_wind(screen, world.minds.wind, frame.seconds)
        if not self._kit.reduced_motion and not self._match.brawl:
            draw_fireflies(screen, view.topleft, frame.seconds)

    def _in_sight(self, event: Event) -> bool:
        world = self._match.world
        if isinstance(event, Clashed | Fell | Joined | LampLit | Shocked):
            return world.sight.seen[LIGHT][world.terrain.tile_at(*event.at)] == SEEN
        return True

    def _find_lights(self) -> Lights:
        known, sites = self._match.side.known, self._match.board.sites
        glows = [(*sites[name].at, team) for name, team in known.items() if team is not None]
        glows += [(*tower, LIGHT) for tower in self._ground.towers if self._match.won]
        glows += [(*lamp, LIGHT) for lamp in self._ground.lamps if self._match.brawl]
        return Lights(self._find_pools(), glows)

    def _trail_the_roused(self) -> None:
        tick = self._match.tick
        for squad in self._match.side.squads.values():
            if squad and tick < squad[0].roused_until:
                for unit in squad[tick % 4 :: 4][:MOST_TRAILS]:
                    self._effects.trail(unit.position, self._lens.zoom)

    def _find_pools(self) -> list[Pool]:
        match, terrain = self._match, self._match.world.terrain
        if match.brawl:
            return [(*lamp, LAMP_LIGHT) for lamp in self._ground.lamps] + _along_the_front(match.brawl)
        pools = [(unit.x, unit.y, self._glow(unit)) for unit in self._torch_bearers()]
        pools += [
            (*site.at, LAMP_LIGHT if site.team == LIGHT else GLIMMER) for site in match.board.sites.values()
        ]
        if barge := match.board.barge:
            pools.append((barge.x, barge.y, LAMP_LIGHT))
        if match.won and match.decided_at is not None:
            centre = self._ground.towers[0] if self._ground.towers else self._lens.centre
            dawn = ease_in((match.tick - match.decided_at) / DAWN_TICKS)
            pools.append((*centre, LAMP_LIGHT + 3 * terrain.height * dawn))
        return pools

    def _torch_bearers(self) -> list[Unit]:
        """Everyone in a small army; in a large one, the first in each tile, which lights the same ground."""
        units = [*self._match.side.army, *self._match.board.strays]
        return (
            units
            if len(units) <= MOST_POOLS
            else list({unit.tile: unit for unit in reversed(units)}.values())
        )

    def _glow(self, unit: Unit) -> float:
        return STRAY_LIGHT if unit.order.stance == "stray" else UNIT_LIGHT


def _along_the_front(brawl: Brawl) -> list[Pool]:
    """The sandbox hides nothing, so its light need not follow the units, and is drawn only once."""
    (x, y), reach = brawl.middle, brawl.depth + 2 * UNIT_LIGHT
    return [(x + brawl.breadth * step / 6, y + reach / 8, reach) for step in range(-3, 4)]
