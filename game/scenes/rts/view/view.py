"""Draws the field from the ground up: terrain, the crowd among the trees, the night, and then what shines."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.core.palette import LAMP
from game.scenes.rts.commander import Commander, is_wasted, squad_radius
from game.scenes.rts.sim.commands import Command, UseAbility
from game.scenes.rts.sim.events import Clashed, Decided, Event, Joined, LampLit, Shocked, Struck, UnitFell
from game.scenes.rts.sim.flight import KNOCK
from game.scenes.rts.sim.kinds import LIGHT, ticks
from game.scenes.rts.sim.sight import SEEN
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.terrain import STILL
from game.scenes.rts.view import debug_overlay
from game.scenes.rts.view.baked_map import BakedMap
from game.scenes.rts.view.blows import Blows
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.crowd import Crowd
from game.scenes.rts.view.currents import Currents, heading_of
from game.scenes.rts.view.devices import device_figures
from game.scenes.rts.view.effects import WARM, FieldEffects, draw_ring
from game.scenes.rts.view.figure import Figure
from game.scenes.rts.view.leaders import Leaders
from game.scenes.rts.view.lighting import FieldLighting
from game.scenes.rts.view.sounds import sounds_of_command, sounds_of_event
from game.scenes.rts.view.sprites import SQUAD_COLOURS, FieldSprites
from game.scenes.rts.view.wave_marks import WaveMarks
from game.stage import Frame
from game.ui.interface import Interface
from game.ui.particles import draw_fireflies
from game.ui.skin import tint
from game.ui.sounds import Mixer
from game.ui.weather import draw_wind

BLUEPRINT = (90, 100, 150)
MOST_TRAILS = 5
CROWDED = 300
"""Among so many units nobody would see a firefly, and a slow phone has no time for them."""
SHAKE_SECONDS, SHAKE_PIXELS = 0.3, 5
BIG_BLOW, JOLT_REST_TICKS = 8, ticks(1.5)
"""So many struck in one tick, in view, stop the picture for a moment."""
JOLTED_TIME, SAVOURED_TIME, SAVOURED_TICKS = 0.4, 0.5, 7
DAWN_RINGS = ((0, 14, (255, 255, 255)), (14, 10, LAMP[2]), (40, 4, LAMP[1]))
"""Each one's distance behind the front, its width and its colour."""


class FieldView:
    def __init__(
        self,
        ui: Interface,
        match: Match,
        camera: FieldCamera,
        commander: Commander,
        ground: BakedMap,
        sprites: FieldSprites,
        marks: WaveMarks,
        leaders: Leaders,
        lighting: FieldLighting,
    ) -> None:
        self._ui, self._match, self._camera, self._commander = ui, match, camera, commander
        self._ground, self._sprites, self._marks, self._lighting = ground, sprites, marks, lighting
        self._crowd, self._leaders = Crowd(match, sprites, lighting), leaders
        self._effects, self._currents = FieldEffects(sprites), Currents(match.battlefield.terrain)
        self._blows, self._mixer = Blows(ui, match, camera, sprites), Mixer(ui.audio)
        self._shaking, self._jolted_at, self._savoured_until = 0.0, -JOLT_REST_TICKS, 0
        ground.beacon_burns = False

    @property
    def jolted(self) -> bool:
        """Whether a big blow landed in this tick."""
        return self._jolted_at == self._match.tick

    @property
    def pace(self) -> float:
        """A big blow stops the picture, and if a squad dealt it, those it flung fly slowly."""
        return (
            JOLTED_TIME if self.jolted else SAVOURED_TIME if self._match.tick < self._savoured_until else 1.0
        )

    def acknowledge(self, command: Command) -> None:
        side = self._match.side
        if isinstance(command, UseAbility):
            if is_wasted(side, command):
                self._ui.audio.play("ui_denied")
                return
            for unit in side.squads[command.role][:8]:
                self._effects.ring(unit.position, 26, WARM)
        self._mixer.play(sounds_of_command(command), self._match.tick)

    def show_events(self, events: Sequence[Event], audible: bool) -> None:
        match = self._match
        if match.mission.skirmish and not match.won:
            events = [event for event in events if self._in_sight(event)]
        self._effects.show_events(events, self._camera.zoom)
        self._blows.show_events(events)
        self._lighting.show_events(events)
        # A crowd makes the same sound many times over, so one event of each sort speaks for the rest.
        for event in {_sort_of(event): event for event in events}.values() if audible else ():
            self._mixer.play(sounds_of_event(event, match.tick), match.tick)
        for event in events:
            if isinstance(event, Shocked) and event.kind.role == "boss":
                self._shake()
            elif isinstance(event, Decided) and event.won:
                self._ground.beacon_burns = True
                self._shake()
                for tower in self._ground.towers:
                    self._effects.flourish(tower, WARM, self._camera.zoom)
        if not match.sandbox:
            self._notice_a_big_blow(events)
        self._leave_trails()

    def draw(self, screen: Surface, frame: Frame, pace: float, machinery: bool) -> None:
        """Effects keep the `pace` of the match's own time."""
        battlefield, zoom, effects, still = (
            self._match.battlefield,
            self._camera.zoom,
            self._effects,
            self._ui.reduced_motion,
        )
        view, blend = self._shaken_view(screen, frame), 0.0 if self.jolted else frame.blend
        tick, shots, seconds = battlefield.tick + blend, battlefield.combat.shots, frame.seconds
        self._ground.draw(screen, view, zoom, seconds)
        self._currents.draw(screen, view, zoom, seconds)
        if machinery:
            tint(screen, BLUEPRINT)
            debug_overlay.draw_flow(screen, view, zoom, battlefield, self._commander.selected)
        effects.draw_under(screen, view, zoom, shots, tick)
        self._draw_posts(screen, view, zoom)
        self._crowd.draw(screen, view, zoom, blend, self._commander, partial(self._scenery, zoom, seconds))
        self._ground.draw_overhead(screen, view, zoom, seconds)
        self._lighting.draw(screen, view, zoom, blend)
        if self._match.won is None:
            self._marks.draw_routes(screen, view, zoom, 0.0 if still else seconds)
        effects.draw_over(screen, view, zoom, shots, tick, frame.elapsed * pace)
        self._blows.draw(screen, view, zoom, frame.elapsed * max(pace, 0.5))
        self._draw_dawn(screen, view, zoom, blend)
        if machinery:
            debug_overlay.draw_cells(screen, view, zoom, battlefield)
            debug_overlay.draw_forces(screen, view, zoom, list(battlefield.units.values()))
        if (wind := battlefield.unit_ai.wind) != STILL:
            draw_wind(screen, heading_of(wind), seconds)
        if not still and not self._match.sandbox and len(battlefield.units) < CROWDED:
            draw_fireflies(screen, view.topleft, seconds, self._ui.theme.fireflies)
        if pace < JOLTED_TIME:
            pygame.draw.rect(screen, self._ui.theme.glow[2], screen.get_rect(), 3)

    def _draw_posts(self, screen: Surface, view: Rect, zoom: float) -> None:
        """A ring of its colour round the ground that each squad holds."""
        side = self._match.side
        for role, post in side.rallies.items() if self._match.rules.leash else ():
            if count := len(side.squads.get(role, ())):
                centre = post.x * zoom - view.x, post.y * zoom - view.y
                draw_ring(screen, SQUAD_COLOURS[role], centre, squad_radius(count) * zoom, 2)

    def _scenery(self, zoom: float, seconds: float, area: Rect) -> list[Figure]:
        moving = device_figures(self._match, self._sprites, zoom) + self._leaders.figures(zoom)
        return self._ground.figures(area, zoom, seconds) + moving

    def _shaken_view(self, screen: Surface, frame: Frame) -> Rect:
        self._shaking = max(0.0, self._shaking - frame.elapsed)
        way = 1 if int(frame.seconds * 30) % 2 else -1
        view = Rect(self._camera.origin(frame.blend), screen.size)
        return view.move(0, way * round(SHAKE_PIXELS * self._shaking / SHAKE_SECONDS))

    def _shake(self) -> None:
        self._shaking = 0.0 if self._ui.reduced_motion else SHAKE_SECONDS

    def _notice_a_big_blow(self, events: Sequence[Event]) -> None:
        tick, camera = self._match.tick, self._camera
        struck = [event for event in events if isinstance(event, Struck) and event.by != KNOCK]
        big = len(struck) >= BIG_BLOW or any(event.unit.kind.role == "boss" for event in struck)
        rested = tick >= self._jolted_at + JOLT_REST_TICKS
        if big and rested and camera.stage.collidepoint(camera.to_screen(struck[0].at)):
            self._jolted_at = tick
            if self._blows.counting:
                self._savoured_until = tick + SAVOURED_TICKS
            self._shake()

    def _draw_dawn(self, screen: Surface, view: Rect, zoom: float, blend: float) -> None:
        if dawn := self._lighting.dawn(blend):
            centre = dawn[0].x * zoom - view.x, dawn[0].y * zoom - view.y
            for lag, width, colour in DAWN_RINGS if dawn[1] * zoom < sum(screen.size) else ():
                pygame.draw.circle(screen, colour, centre, dawn[1] * zoom - lag, width)

    def _in_sight(self, event: Event) -> bool:
        battlefield = self._match.battlefield
        if isinstance(event, Clashed | UnitFell | Joined | LampLit | Shocked):
            return battlefield.sight.seen[LIGHT][battlefield.terrain.tile_at(*event.at)] == SEEN
        return True

    def _leave_trails(self) -> None:
        """Behind the boosted, and whatever charges or rolls."""
        tick, zoom = self._match.tick, self._camera.zoom
        for squad in self._match.side.squads.values():
            if squad and tick < squad[0].boosted_until:
                for unit in squad[tick % 4 :: 4][:MOST_TRAILS]:
                    self._effects.trail(unit.position, zoom)
        driven = [flight for flight in self._match.battlefield.impacts.air.flights if flight.driven]
        for flight in driven[:MOST_TRAILS]:
            self._effects.dust(flight.x, flight.y, zoom)


def _sort_of(event: Event) -> object:
    return (event.drowned, event.kind.name) if isinstance(event, UnitFell) else type(event)
