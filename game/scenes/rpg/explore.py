"""The RPG's default mode: walking about the map."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Rect, Surface

from game.content.cache import PASSING
from game.content.library import Library
from game.core.geometry import Cell, Point
from game.scenes.rpg.chart.hud import ChartHud
from game.scenes.rpg.controls import MapControls, Order
from game.scenes.rpg.menus import journal
from game.scenes.rpg.modes import Modes
from game.scenes.rpg.puzzle.mode import PuzzleMode
from game.scenes.rpg.sim.chart import ChartStop
from game.scenes.rpg.sim.commands import Approach, Steer, UsePiece, WalkTo
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.script_runner import FADE_TICKS
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view import debug_overlay
from game.scenes.rpg.view.banner import Banner
from game.scenes.rpg.view.circle_wipe import CircleWipe
from game.scenes.rpg.view.effects import MapEffects
from game.scenes.rpg.view.guide import Guide
from game.scenes.rpg.view.hud import MapHud
from game.scenes.rpg.view.route_marks import RouteMarks
from game.scenes.rpg.view.tutorial import Tutorial
from game.scenes.rpg.view.view import RpgView, scale_for
from game.stage import Frame
from game.ui.gestures import Gesture, Press
from game.ui.input import Key
from game.ui.interface import Interface
from game.ui.map_view import MapView
from game.ui.targets import Target
from game.ui.transcript import log_sheet
from game.ui.viewport import Viewport

FINGER_SLACK = 8
ABOVE_DIALOGUE = 50
"""Pixels by which the camera lifts a conversation clear of its box."""


def piece_label(kind: str, cell: Cell) -> str:
    """What a piece is called among the scene's targets."""
    return f"{kind} {cell.x},{cell.y}"


class ExploreMode:
    def __init__(
        self,
        library: Library,
        ui: Interface,
        sim: RpgSimulation,
        send: Callable[[object], None],
        modes: Modes,
        teach: bool,
    ) -> None:
        self._library, self._ui, self._sim, self._send, self._modes = library, ui, sim, send, modes
        self._viewport = Viewport(1, 1)
        self.controls = MapControls(send, self._order_at)
        self._wipe = CircleWipe(self._ui.theme)
        self._tutorial = Tutorial(library, ui, sim, teach)
        self.hud = MapHud(library, ui, self._open_journal, self._open_bag)
        self.puzzles = PuzzleMode(library, ui, sim, send, modes)
        self.chart = ChartHud(library, ui, sim, self._open_chart)
        self.guide = Guide(sim, library)
        self._music = ""
        self.debugging = self._just_arrived = False
        # A warp within a map does not paint it again.
        self._map_view = lru_cache(maxsize=1)(partial(MapView, library))
        modes.make_room = self._make_room
        self._arrive()

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        if self.view.scale != scale_for(viewport, self._sim.loaded_map.area):
            self._build_view()
        self.view.camera.resize(viewport.size)
        self.view.camera.snap(self._focus())
        self.hud.resize(viewport)
        self.puzzles.hud.resize(viewport)
        self.chart.resize(viewport.safe)

    def handle(self, gesture: Gesture) -> None:
        buttons = (self.hud.controls, self.puzzles.hud.controls, self.chart.controls)
        if self._sim.runner or any(controls.handle(gesture) for controls in buttons):
            return
        if isinstance(gesture, Key) and gesture.down and gesture.name == "confirm":
            if order := self._order_ahead():
                self.controls.give(order)
        elif isinstance(gesture, Key) and gesture.down and gesture.name == debug_overlay.KEY:
            self.debugging = not self.debugging
        elif isinstance(gesture, Press):
            self._route_marks.ripple(gesture.position)
            self._ui.audio.play("rpg_tap")
        self.controls.handle(gesture)

    def steer(self) -> None:
        self.controls.watch(heading := self._ui.keys.heading)
        if self._free:
            self.controls.tick(self._leader_on_screen(), heading)
        else:
            self.controls.release()

    def tick(self, cues: list[Cue]) -> None:
        sim = self._sim
        self._just_arrived = sim.loaded_map is not self.view.loaded_map
        if self._just_arrived:
            self._ui.audio.play("rpg_door")
            self._arrive()
            self._library.cache.forget_unused()
        for cue in cues:
            self._show_cue(cue)
        self._route_marks.tick()
        self._effects.tick()
        self.view.lighting.tick()
        self._tutorial.tick()
        self.hud.tick()
        self.puzzles.tick()
        self.chart.tick()
        self._banner.tick(self._free and not sim.loaded_map.board_here())
        fading = sim.runner.fading if sim.runner else 0
        self._wipe.tick(fading / FADE_TICKS, self._modes.covers_map)
        self.guide.update()
        self.hud.set_objective(self.guide.objective)
        self.hud.keep_clear(self.view.puzzles.size_in_play())
        self.view.camera.follow(self._focus(), 0.1 if sim.runner else 0.22)

    def draw(self, screen: Surface, frame: Frame) -> None:
        if self._just_arrived and self._wipe.showing:
            # Making the view was this frame's work, and the last picture was dark.
            self._just_arrived = False
            return
        view, calm = self.view, self._ui.reduced_motion
        left, top = view.camera.origin(frame.blend)
        origin = (left + self._effects.shake, top)
        free, seconds = self._free, 0.0 if calm else frame.seconds
        view.draw(screen, origin, frame, calm)
        if free:
            self.guide.draw(screen, view, origin, self.hud.room, seconds)
        self._route_marks.draw(screen, origin, seconds, ringed=free and not self._sim.sought)
        self._effects.draw(screen, origin, frame)
        if self.debugging:
            debug_overlay.draw_debug_overlay(screen, self._ui, self._sim, view, self.hud.room)
        if self._wipe.showing:
            self._wipe.draw(screen, self._leader_on_screen(), frame.blend, calm)
        if free:
            self.hud.controls.draw(screen)
            self.chart.draw(screen, bool(self.guide.passage), seconds)
            self._tutorial.draw(screen, view, self.guide.goal, self.hud.room, seconds)
            self.puzzles.draw(screen, view, self.hud.room, seconds)
            if not self._sim.loaded_map.board_here():
                self._banner.draw(screen, self.hud.foot, frame.blend)

    def targets(self) -> list[Target]:
        if self._sim.runner:
            return []
        targets, screen = self.buttons(), Rect((0, 0), self._viewport.size)
        if pointer := self.guide.pointer(self.view, self.hud.room):
            targets.append(Target(self._ui.text("rpg.lead_on"), pointer))
        things = [(npc.npc.name, rect) for npc, rect in self._tappable()]
        things += [(piece_label(kind, cell), rect) for kind, cell, rect in self._pieces()]
        return targets + [Target(label, rect) for label, rect in things if screen.contains(rect)]

    def buttons(self) -> list[Target]:
        return (
            self.hud.controls.targets() + self.puzzles.hud.controls.targets() + self.chart.controls.targets()
        )

    def in_view(self, point: Point) -> bool:
        return Rect((0, 0), self._viewport.size).collidepoint(point)

    @property
    def _free(self) -> bool:
        return not (self._sim.runner or self._modes.top)

    def _leader_on_screen(self) -> Point:
        return self.view.to_screen(self.view.loaded_map.leader.position)

    def _show_cue(self, cue: Cue) -> None:
        if cue.kind == "routed":
            self._route_marks.lay_stars()
        elif cue.kind in ("won", "fled"):
            self._play(self._music)
        else:
            self._effects.show(cue)
        self.puzzles.show(cue)

    def _play(self, music: str) -> None:
        self._music = music
        self._ui.audio.music(music)

    def _arrive(self) -> None:
        ui = self._ui
        self._build_view()
        self._banner = Banner(ui, ui.text(self.view.properties.text("title", "")))
        self._play(self.view.properties.text("music", self._music))

    def _make_room(self) -> None:
        self.view.release()
        self._library.cache.forget_unused(PASSING)

    def _build_view(self) -> None:
        sim = self._sim
        self.view = RpgView(self._library, self._map_view, sim, self._viewport)
        self._effects = MapEffects(self._library, self._ui, sim, self.view, self._play)
        self._route_marks = RouteMarks(self._library.pictures.icon, self.view)

    def _focus(self) -> Point:
        runner = self._sim.runner
        x, y = self.view.to_pixels((runner and runner.focus) or self._sim.loaded_map.leader.position)
        if not runner:
            return self.view.puzzles.framed(Point(x, y), self._viewport.size)
        return Point(x, y + ABOVE_DIALOGUE * (not self._viewport.portrait))

    def _tappable(self) -> list[tuple[LiveNpc, Rect]]:
        left, top = self.view.camera.origin()
        margin, size = Point(*self.view.tile), self._viewport.size
        first = self.view.to_tiles(Point(-2 * margin.x, -2 * margin.y))
        last = self.view.to_tiles(Point(size[0] + 2 * margin.x, size[1] + 4 * margin.y))
        live_npcs = (each for each in self._sim.loaded_map.index.within(first, last) if each.npc.tappable)
        return [(live_npc, self.view.outline(live_npc).move(-left, -top)) for live_npc in live_npcs]

    def _pieces(self) -> list[tuple[str, Cell, Rect]]:
        left, top = origin = self.view.camera.origin()
        pieces = self.view.puzzles.tappable(Rect(origin, self._viewport.size))
        return [(kind, cell, rect.move(-left, -top)) for kind, cell, rect in pieces]

    def _order_ahead(self) -> Order | None:
        """For `confirm`: the piece that the leader faces, or else the NPC, or else any piece in reach."""
        loaded_map = self._sim.loaded_map
        board, facing = loaded_map.board_here(), loaded_map.leader.facing
        move = max(
            self.view.puzzles.moves_in_reach(), key=lambda move: move.direction == facing, default=None
        )
        if (live_npc := loaded_map.faced()) and not (move and move.direction == facing):
            return Approach(live_npc.npc.name)
        return UsePiece(*board.puzzle.grid.cell(move.piece)) if board and move else None

    def _order_at(self, position: Point) -> Order:
        pointer = self.guide.pointer(self.view, self.hud.room)
        if self.guide.goal and pointer and pointer.collidepoint(position):
            return Approach(self.guide.goal.npc.name)
        if cell := next((cell for _, cell, rect in self._pieces() if rect.collidepoint(position)), None):
            return UsePiece(*cell)
        gaps = {
            live_npc.npc.name: position.distance_to(Point(*rect.center))
            for live_npc, rect in self._tappable()
            if rect.inflate(FINGER_SLACK, FINGER_SLACK).collidepoint(position)
        }
        return Approach(min(gaps, key=gaps.__getitem__)) if gaps else WalkTo(*self.view.to_tiles(position))

    def _open_bag(self) -> None:
        self._send(Steer())
        self._modes.open_party()

    def _open_journal(self) -> None:
        self._send(Steer())
        close = self._modes.close_sheet
        self._modes.open_sheet(journal(self._ui, self._sim, self.guide, close, self._go_to, self._open_log))

    def _open_log(self) -> None:
        self._modes.open_sheet(log_sheet(self._ui, self._open_journal))

    def _open_chart(self) -> None:
        self._send(Steer())
        self._modes.open_chart(self.guide.passage.name if self.guide.passage else "")

    def _go_to(self, way: ChartStop | str) -> None:
        self._modes.close_sheet()
        if isinstance(way, ChartStop):
            self._modes.open_chart(way.name)
        else:
            self.controls.give(Approach(way))
