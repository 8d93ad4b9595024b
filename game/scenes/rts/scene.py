"""The field scene: gestures to commands, a match to step, a view to draw it, and a panel when it is over."""

from dataclasses import replace
from typing import ClassVar

from pygame import Surface

from game.campaign.exits import Exit
from game.core.geometry import Point
from game.core.replay import Recorder
from game.scenes.rts import load, menus
from game.scenes.rts.checkpoint import assisted, save
from game.scenes.rts.commander import SLOW_TIME, Commander
from game.scenes.rts.controls import FieldControls
from game.scenes.rts.pacing import Pacing
from game.scenes.rts.planned import field_ended
from game.scenes.rts.request import Blow, Field, FieldEnded
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.commands import Command
from game.scenes.rts.sim.kinds import TICK_RATE, ticks
from game.scenes.rts.sim.mission import BEACON
from game.scenes.rts.start import simulation
from game.scenes.rts.view.baked_map import BakedMap
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.charm_tray import CharmTray
from game.scenes.rts.view.guidance import Guidance
from game.scenes.rts.view.hud import FieldHud
from game.scenes.rts.view.lesson import Lesson
from game.scenes.rts.view.lighting import FieldLighting
from game.scenes.rts.view.minimap import Minimap
from game.scenes.rts.view.notices import Notices
from game.scenes.rts.view.sprites import FieldSprites
from game.scenes.rts.view.status import Objective, SandboxDials
from game.scenes.rts.view.view import FieldView
from game.scenes.rts.view.wave_marks import WaveMarks
from game.services import Services
from game.stage import Frame, Scene
from game.ui.gestures import Cancel, Gesture
from game.ui.sheet import Sheet
from game.ui.targets import Target
from game.ui.viewport import Viewport

VICTORY_TICKS, DEFEAT_TICKS = ticks(3.5), ticks(1)
SAVING_TICKS = ticks(10)
AIMING_TIME = 0.15


class FieldScene(Scene):
    name = "rts"
    tick_rate = TICK_RATE
    own_keys: ClassVar[tuple[str, ...]] = ("next", "previous")

    def __init__(self, request: Field, services: Services) -> None:
        self._services, self._ui = services, services.ui
        self._viewport: Viewport | None = None
        self._sprites = FieldSprites(services.library)
        self._ground: BakedMap | None = None
        self._pacing = Pacing()
        self._losses = 0
        self._greatest: Blow | None = None
        self.sheet: Sheet | None = None
        self._in_menu = not (request.mission or request.units or request.plan)
        self._begin(request)
        if self._in_menu:
            self.sheet = menus.SkirmishMenu(services, request, self._leave).sheet

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        stage = self.hud.resize(viewport)
        if self.sheet:
            self.sheet.resize(viewport)
        self.camera.resize(menus.beside(self.sheet, viewport) if self.sheet and self._in_menu else stage)
        self.hud.refresh()

    def handle(self, gesture: Gesture) -> None:
        if self.sheet:
            self.sheet.handle(gesture)
        elif self.match.won is None:
            self.controls.handle(gesture)
            self.hud.refresh()
            self._set_pace()

    def work(self, blend: float) -> None:
        self.controls.follow_cursor()
        battlefield = self.match.battlefield
        battlefield.prepare(self._pacing.share_due(blend, battlefield.prepared))

    def tick(self) -> None:
        match = self.match
        greatest, events = match.tally.best_blow, self._recorder.step()
        if match.tally.best_blow > greatest and self.request.plan and not self.request.checkpoint:
            self._greatest = Blow(
                match.tally.best_blow, match.tick, self._recorder.commands(), self.request.assist
            )
        self.commander.tick()
        self.controls.tick()
        followed = self.commander.selected or match.side.army
        self.camera.tick(
            heart_of(followed) if followed and not match.sandbox and self.time_scale == 1 else None
        )
        self._view.show_events(events, audible=not self._in_menu)
        self.hud.show_events(events)
        self.marks.tick()
        self.lesson.tick()
        self._set_pace()
        if match.decided_at is not None:
            self._conclude(match.tick - match.decided_at)
        elif match.tick % SAVING_TICKS == 0:
            self.wants_save = True

    def draw(self, screen: Surface, frame: Frame) -> None:
        hud = self.hud
        self._view.draw(
            screen, frame, self.time_scale, isinstance(hud.status, SandboxDials) and hud.status.overlay
        )
        if self.sheet:
            self.sheet.draw(screen, frame.elapsed)
        elif self.match.won is None:
            dragging = self.controls.mode in ("place", "aim")
            self.marks.draw(screen, frame.blend, [hud.minimap.rect] if hud.minimap else [])
            self.guidance.draw(screen, frame, self.controls)
            hud.draw(screen, frame, dragging)
            if not (dragging or self._ui.cursor.shown):
                self.lesson.draw(screen, frame.blend, None if self._ui.reduced_motion else frame.seconds)

    def targets(self) -> list[Target]:
        if self.sheet:
            return self.sheet.targets()
        return [*self.hud.targets(), *self.guidance.targets()] if self.match.won is None else []

    def back(self) -> bool:
        if self.sheet:
            return self.sheet.back()
        selected = bool(self.commander.selected)
        self.commander.select()
        return selected

    def state(self) -> dict[str, object]:
        match = self.match
        status = "menu" if self._in_menu else {None: "playing", True: "won", False: "lost"}[match.won]
        return {"units": match.unit_count, "status": status, "stage": match.stage}

    def restart(self) -> None:
        if self.restartable:
            self._retry(self.request)

    def checkpoint(self) -> str:
        return save(self.match) if self.match.won is None and self.match.tick else ""

    def resume(self, checkpoint: str) -> None:
        assist = assisted(checkpoint)
        self._begin(replace(self.request, assist=assist, checkpoint=checkpoint))
        self.opens_paused = True

    def _give_up(self) -> None:
        """It counts as a loss, toward the offer of help."""
        self._losses += 1
        self.restart()

    def _retry(self, request: Field) -> None:
        self._begin(replace(request, checkpoint=""))
        self.wants_save = True

    def _begin(self, request: Field) -> None:
        """A retry comes here too, and keeps the pictures."""
        ui, library, sprites, plan = self._ui, self._services.library, self._sprites, request.plan
        self.request, self.match = request, (match := simulation(request, library))
        self.recorder = self._recorder = Recorder(request, match)
        self.sheet, self.restartable = None, not (self._in_menu or plan)
        ground = self._ground = self._ground or BakedMap(
            library, load.map_of(library, match.mission), sprites
        )
        terrain, army, sandbox = match.battlefield.terrain, match.side.army, match.sandbox
        centre = heart_of(army) if army and not sandbox else Point(terrain.width / 2, terrain.height / 2)
        size, breadth = (terrain.width, terrain.height), sandbox.breadth if sandbox else 0
        camera = self.camera = FieldCamera(size, ground.arena, centre, breadth)
        commander = self.commander = Commander(match, ground.arena, self._send)
        lighting, notices = FieldLighting(match, ground.daylight, ui.theme), Notices(ui, match, sprites)
        status = (
            SandboxDials(ui, match, sprites, self._recorder.send)
            if sandbox
            else Objective(ui, match, sprites, self._show_objective, None if plan else self._give_up)
        )
        tray = CharmTray(ui, library, plan.modifiers if plan else (), notices)
        minimap = None if ground.arena else Minimap(match, ground, lighting)
        hud = self.hud = FieldHud(ui, match, camera, commander, sprites, notices, status, tray, minimap)
        self.marks = WaveMarks(ui, match, camera, sprites)
        self._view = FieldView(
            ui, match, camera, commander, ground, sprites, self.marks, hud.leaders, lighting
        )
        self.guidance = Guidance(ui, match, camera, hud, sprites)
        self.lesson = Lesson(match, camera, hud, sprites, self._services.profile)
        self.controls = FieldControls(ui, match, camera, commander, hud)
        ui.audio.music(match.mission.music)
        if self._viewport:
            self.resize(self._viewport)

    def _send(self, command: Command) -> None:
        self._recorder.send(command)
        self.camera.following = True
        for listener in (self._view, self.guidance, self.lesson, self.hud.notices):
            listener.acknowledge(command)

    def _show_objective(self) -> None:
        self.hud.notices.explain()
        if focus := self.match.goal.focus:
            self.camera.look_at(focus)

    def _set_pace(self) -> None:
        mode = self.controls.mode
        if self.match.won is not None:
            self.time_scale = 1.0
        elif mode == "aim":
            self.time_scale = AIMING_TIME
        elif (
            mode in ("place", "box")
            or self.controls.roaming
            or self.commander.deliberating
            or self.lesson.slows_time
        ):
            self.time_scale = SLOW_TIME
        else:
            self.time_scale = self._view.pace

    def _conclude(self, age: int) -> None:
        match = self.match
        if age == 0:
            self.controls.handle(Cancel())
            self._losses += not match.won
            self.wants_save = True
            if self.request.plan:
                self.outcome = replace(field_ended(match), blow=self._greatest)
            elif self.request.story and match.won:
                self.outcome, self.restartable = menus.outcome_of(match), False
            menus.keep_best(self._services.profile, match, self.request)
            if match.won:
                self._look_toward(match.state.places.get(BEACON, self.camera.centre))
        elif age == (VICTORY_TICKS if match.won else DEFEAT_TICKS) and self._viewport:
            self.sheet = self._result_sheet()
            self.sheet.resize(self._viewport)

    def _look_toward(self, beacon: Point) -> None:
        """Not quite at it if the fight was near, so that its wave is seen to arrive."""
        centre, near = self.camera.centre, self.camera.stage.height / self.camera.zoom
        self.camera.look_at(beacon.blend(centre, 0.4) if beacon.distance_to(centre) < near else beacon)

    def _result_sheet(self) -> Sheet:
        ui, request, match = self._ui, self.request, self.match
        if request.plan and isinstance(self.outcome, FieldEnded):
            assisted = self._services.profile.settings.assist
            return menus.planned_ending(ui, request.plan, self.outcome, assisted, self._leave)
        if match.won:
            return menus.victory(ui, self._sprites, request, match, self._leave, self._retry)
        return menus.defeat(ui, request, match, self._losses, self._leave, self._retry)

    def _leave(self, exit: Exit) -> None:
        self.exit = exit
