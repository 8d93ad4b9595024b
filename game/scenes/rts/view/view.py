"""Draws the field from the ground up: lit terrain, currents, rings, the crowd, shots and wind."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.easing import ease_in
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.commands import Command, UseAbility
from game.scenes.rts.sim.events import Clashed, Decided, Event, Joined, LampLit, Shocked, UnitFell
from game.scenes.rts.sim.kinds import LIGHT, ticks
from game.scenes.rts.sim.sandbox import Sandbox
from game.scenes.rts.sim.sight import LAMP_SIGHT, SEEN, UNIT_SIGHT
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.terrain import STILL, TILE
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view import debug_overlay
from game.scenes.rts.view.baked_map import BakedMap
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.crowd import Crowd
from game.scenes.rts.view.currents import Currents, heading_of
from game.scenes.rts.view.effects import WARM, FieldEffects
from game.scenes.rts.view.lighting import NIGHT, SLOWED_NIGHT, Fog, Lights, Pool
from game.scenes.rts.view.omens import Omens
from game.scenes.rts.view.sounds import sounds_of_command, sounds_of_event
from game.scenes.rts.view.sprites import FieldSprites
from game.stage import Frame
from game.ui.kit import Kit
from game.ui.particles import draw_fireflies
from game.ui.skin import tint
from game.ui.sounds import Mixer
from game.ui.weather import draw_wind

UNIT_LIGHT, LAMP_LIGHT = (UNIT_SIGHT + 0.3) * TILE, (LAMP_SIGHT + 0.8) * TILE
BLUEPRINT = (90, 100, 150)
STRAY_LIGHT, GLIMMER = 110, 62
MOST_POOLS, MOST_TRAILS = 16, 5
DAWN_TICKS = ticks(3)
SHAKE_SECONDS, SHAKE_PIXELS = 0.3, 5


class FieldView:
    def __init__(
        self,
        kit: Kit,
        match: Match,
        camera: FieldCamera,
        commander: Commander,
        ground: BakedMap,
        sprites: FieldSprites,
        omens: Omens,
    ) -> None:
        self._kit, self._match, self._camera, self._commander, self._ground = (
            kit,
            match,
            camera,
            commander,
            ground,
        )
        self._fog, self._crowd = Fog(ground), Crowd(match, sprites, fogged=not match.sandbox)
        self._effects, self._currents = FieldEffects(sprites), Currents(match.battlefield.terrain)
        self._omens, self._sprites = omens, sprites
        self._mixer = Mixer(kit.audio)
        self._lights = self._find_lights()
        self._shaking = 0.0
        ground.beacon_burns = False

    def acknowledge(self, command: Command) -> None:
        self._mixer.play(sounds_of_command(command), self._match.tick)
        if isinstance(command, UseAbility):
            for unit in self._match.side.squads[command.role][:12]:
                self._effects.ring(unit.position, 26, WARM)

    def show_events(self, events: Sequence[Event], audible: bool) -> None:
        match = self._match
        events = (
            events if match.sandbox or match.won else [event for event in events if self._in_sight(event)]
        )
        self._effects.show_events(events, self._camera.zoom)
        if audible:
            for event in events:
                self._mixer.play(sounds_of_event(event, match.tick), match.tick)
        for event in events:
            if isinstance(event, Shocked) and event.kind.role == "boss" and not self._kit.reduced_motion:
                self._shaking = SHAKE_SECONDS
            elif isinstance(event, Decided) and event.won:
                self._ground.beacon_burns = True
                for tower in self._ground.towers:
                    self._effects.flourish(tower, WARM, self._camera.zoom)
        self._lights = self._find_lights()
        self._trail_the_boosted()

    def draw(self, screen: Surface, frame: Frame, slowed: bool, machinery: bool) -> None:
        battlefield, zoom, effects = self._match.battlefield, self._camera.zoom, self._effects
        view = Rect(self._camera.origin(frame.blend), screen.size)
        self._shaking = max(0.0, self._shaking - frame.elapsed)
        view.y += round(SHAKE_PIXELS * self._shaking / SHAKE_SECONDS) * (
            1 if int(frame.seconds * 30) % 2 else -1
        )
        tick, shots = battlefield.tick + frame.blend, battlefield.combat.shots
        self._fog.draw(screen, view.topleft, zoom, self._lights, SLOWED_NIGHT if slowed else NIGHT)
        self._currents.draw(screen, view, zoom, frame.seconds)
        if machinery:
            tint(screen, BLUEPRINT)
            debug_overlay.draw_flow(screen, view, zoom, battlefield, self._commander.selected)
        self._omens.draw_routes(screen, view, zoom, frame.seconds)
        for device in self._match.board.devices:
            picture = self._sprites.picture(
                f"device_{device.kind.name}_{0 if device.ready else 3}", zoom, False
            )
            screen.blit(
                picture, picture.get_rect(center=(device.at.x * zoom - view.x, device.at.y * zoom - view.y))
            )
        effects.draw_under(screen, view, zoom, shots, tick)
        self._crowd.draw(screen, view, zoom, frame.blend, self._commander)
        effects.draw_over(screen, view, zoom, shots, tick, frame.elapsed)
        if machinery:
            debug_overlay.draw_cells(screen, view, zoom, battlefield)
            debug_overlay.draw_forces(screen, view, zoom, list(battlefield.units.values()))
        if (wind := battlefield.unit_ai.wind) != STILL:
            draw_wind(screen, heading_of(wind), frame.seconds)
        if not self._kit.reduced_motion and not self._match.sandbox:
            draw_fireflies(screen, view.topleft, frame.seconds)

    def _in_sight(self, event: Event) -> bool:
        battlefield = self._match.battlefield
        if isinstance(event, Clashed | UnitFell | Joined | LampLit | Shocked):
            return battlefield.sight.seen[LIGHT][battlefield.terrain.tile_at(*event.at)] == SEEN
        return True

    def _find_lights(self) -> Lights:
        known, sites = self._match.side.known, self._match.board.sites
        glows = [(*sites[name].at, team) for name, team in known.items() if team is not None]
        glows += [(*tower, LIGHT) for tower in self._ground.towers if self._match.won]
        glows += [(*lamp, LIGHT) for lamp in self._ground.lamps if self._match.sandbox]
        return Lights(self._find_pools(), glows)

    def _trail_the_boosted(self) -> None:
        tick = self._match.tick
        for squad in self._match.side.squads.values():
            if squad and tick < squad[0].boosted_until:
                for unit in squad[tick % 4 :: 4][:MOST_TRAILS]:
                    self._effects.trail(unit.position, self._camera.zoom)

    def _find_pools(self) -> list[Pool]:
        match, terrain = self._match, self._match.battlefield.terrain
        if match.sandbox:
            return [(*lamp, LAMP_LIGHT) for lamp in self._ground.lamps] + _along_the_front(match.sandbox)
        pools = [(unit.x, unit.y, self._glow(unit)) for unit in self._torch_bearers()]
        pools += [
            (*site.at, LAMP_LIGHT if site.team == LIGHT else GLIMMER) for site in match.board.sites.values()
        ]
        if barge := match.board.barge:
            pools.append((barge.x, barge.y, LAMP_LIGHT))
        if match.won and match.decided_at is not None:
            centre = self._ground.towers[0] if self._ground.towers else self._camera.centre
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


def _along_the_front(sandbox: Sandbox) -> list[Pool]:
    """The sandbox hides nothing, so its light need not follow the units, and is drawn only once."""
    (x, y), reach = sandbox.middle, sandbox.depth + 2 * UNIT_LIGHT
    return [(x + sandbox.breadth * step / 6, y + reach / 8, reach) for step in range(-3, 4)]
