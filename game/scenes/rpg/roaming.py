"""The scene's own mode: walking about the map."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import Point
from game.scenes.rpg.modes import Modes
from game.scenes.rpg.sim.messages import Approach, Cue, Steer, WalkTo
from game.scenes.rpg.sim.performance import FADE_TICKS
from game.scenes.rpg.sim.resident import Resident
from game.scenes.rpg.sim.world import World
from game.scenes.rpg.steering import Steering
from game.scenes.rpg.view.banner import Banner
from game.scenes.rpg.view.flourishes import Flourishes
from game.scenes.rpg.view.guide import Guide
from game.scenes.rpg.view.hud import Hud
from game.scenes.rpg.view.iris import Iris
from game.scenes.rpg.view.journal import journal
from game.scenes.rpg.view.lesson import Lesson
from game.scenes.rpg.view.scenery import Scenery, scale_for
from game.scenes.rpg.view.waymarks import Waymarks
from game.stage import Frame
from game.ui.gestures import Gesture, Press
from game.ui.input import Key
from game.ui.kit import Kit, Target
from game.ui.map_view import MapView
from game.ui.viewport import Viewport

FINGER_SLACK = 8
ABOVE_DIALOGUE = 50
"""Pixels by which the camera lifts a conversation clear of its box."""


class Roaming:
    def __init__(
        self,
        library: Library,
        kit: Kit,
        world: World,
        send: Callable[[object], None],
        modes: Modes,
        teach: bool,
    ) -> None:
        self._library, self._kit, self._world, self._send, self._modes = library, kit, world, send, modes
        self._viewport = Viewport(1, 1)
        self.steering = Steering(send, self._order_at)
        self._iris = Iris()
        self._lesson = Lesson(library, kit, world, teach)
        self.hud = Hud(library, kit, self._open_journal, self._open_bag)
        self.guide = Guide(world, library.icon)
        self._music = ""
        # Two are kept, so that stepping out of a house does not paint the village again.
        self._map_view = lru_cache(maxsize=2)(partial(MapView, library))
        self._arrive()

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        if self.scenery.scale != scale_for(viewport, self._world.site.area):
            self._build_view()
        self.scenery.camera.resize(viewport.size)
        self.scenery.camera.snap(self._focus())
        self.hud.resize(viewport)

    def handle(self, gesture: Gesture) -> None:
        if self._world.performance or self.hud.controls.handle(gesture):
            return
        if isinstance(gesture, Key) and gesture.down and gesture.name in ("space", "enter"):
            if resident := self._world.site.faced():
                self.steering.approach(resident.npc.name)
        elif isinstance(gesture, Press):
            self._waymarks.ripple(gesture.position)
            self._kit.audio.play("rpg_tap")
        self.steering.handle(gesture)

    def steer(self) -> None:
        if self._free:
            self.steering.tick(self._leader_on_screen())
        else:
            self.steering.let_go()

    def tick(self, cues: list[Cue]) -> None:
        world = self._world
        if world.site is not self.scenery.site:
            self._kit.audio.play("rpg_door")
            self._arrive()
        for cue in cues:
            self._answer(cue)
        self._waymarks.tick()
        self._flourishes.tick()
        self.scenery.night.tick()
        self._lesson.tick()
        self.hud.tick()
        self._banner.tick(self._free)
        fading = world.performance.fading if world.performance else 0
        self._iris.tick(fading / FADE_TICKS, self._modes.covers_map)
        self.guide.update()
        self.hud.set_objective(self._kit.text(self.guide.task.objective) if self.guide.task else "")
        self.scenery.camera.follow(self._focus(), 0.1 if world.performance else 0.22)

    def draw(self, screen: Surface, frame: Frame) -> None:
        scenery, calm = self.scenery, self._kit.reduced_motion
        left, top = scenery.camera.origin(frame.blend)
        origin = (left + self._flourishes.shake, top)
        free, seconds = self._free, 0.0 if calm else frame.seconds
        scenery.draw(screen, origin, frame, calm)
        if free:
            self.guide.draw(screen, scenery, origin, self.hud.room, seconds)
        self._waymarks.draw(screen, origin, seconds, ringed=free and not self._world.sought)
        self._flourishes.draw(screen, origin, frame)
        if self._iris.showing:
            self._iris.draw(screen, self._leader_on_screen(), frame.blend, calm)
        if free:
            self.hud.controls.draw(screen)
            self._lesson.draw(screen, scenery, self.guide.goal, self.hud.room, seconds)
            self._banner.draw(screen, self.hud.foot, frame.blend)

    def targets(self) -> list[Target]:
        if self._world.performance:
            return []
        targets, screen = self.hud.controls.targets(), Rect((0, 0), self._viewport.size)
        if pointer := self.guide.pointer(self.scenery, self.hud.room):
            targets.append(Target(self._kit.text("rpg.lead_on"), pointer))
        return targets + [
            Target(npc.npc.name, rect) for npc, rect in self._tappable() if screen.contains(rect)
        ]

    def in_view(self, point: Point) -> bool:
        return Rect((0, 0), self._viewport.size).collidepoint(point)

    @property
    def _free(self) -> bool:
        return not (self._world.performance or self._modes.top)

    def _leader_on_screen(self) -> Point:
        return self.scenery.to_screen(self.scenery.site.leader.position)

    def _answer(self, cue: Cue) -> None:
        if cue.kind == "routed":
            self._waymarks.lay_stars()
        elif cue.kind == "music":
            self._play(*cue.words)
        elif cue.kind in ("won", "fled"):
            self._play(self._music)
        else:
            self._flourishes.show(cue)

    def _play(self, music: str) -> None:
        self._music = music
        self._kit.audio.music(music)

    def _arrive(self) -> None:
        kit = self._kit
        self._build_view()
        self._banner = Banner(kit, kit.text(self.scenery.properties.text("title", "")))
        self._play(self.scenery.properties.text("music", self._music))

    def _build_view(self) -> None:
        world = self._world
        self.scenery = Scenery(self._library, self._map_view, world.site, world.progress, self._viewport)
        self._flourishes = Flourishes(self._library, self._kit, world, self.scenery)
        self._waymarks = Waymarks(self._library.icon, self.scenery)

    def _focus(self) -> Point:
        performance = self._world.performance
        x, y = self.scenery.to_pixels((performance and performance.focus) or self._world.site.leader.position)
        return Point(x, y + ABOVE_DIALOGUE * bool(performance and not self._viewport.portrait))

    def _tappable(self) -> list[tuple[Resident, Rect]]:
        left, top = self.scenery.camera.origin()
        residents = (resident for resident in self._world.site.residents.values() if resident.npc.tappable)
        return [(resident, self.scenery.outline(resident).move(-left, -top)) for resident in residents]

    def _order_at(self, position: Point) -> WalkTo | Approach:
        pointer = self.guide.pointer(self.scenery, self.hud.room)
        if self.guide.goal and pointer and pointer.collidepoint(position):
            return Approach(self.guide.goal.npc.name)
        gaps = {
            resident.npc.name: position.distance_to(Point(*rect.center))
            for resident, rect in self._tappable()
            if rect.inflate(FINGER_SLACK, FINGER_SLACK).collidepoint(position)
        }
        return Approach(min(gaps, key=gaps.__getitem__)) if gaps else WalkTo(*self.scenery.to_tiles(position))

    def _open_bag(self) -> None:
        self._send(Steer())
        self._modes.open_party()

    def _open_journal(self) -> None:
        self._send(Steer())
        self._modes.open_sheet(
            journal(self._kit, self._world, self.guide, self._modes.close_sheet, self._go_to)
        )

    def _go_to(self, name: str) -> None:
        self._modes.close_sheet()
        self.steering.approach(name)
