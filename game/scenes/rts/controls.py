"""What the one pointer means: a tap orders, a drag pans or pulls a squad, a hold then a drag draws a box."""

from typing import Literal

from game.core.geometry import Point
from game.scenes.rts.commander import Commander
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.hud import FieldHud
from game.ui.gestures import Cancel, Drag, Gesture, Hold, Pinch, Press, Release, Tap
from game.ui.input import Key, Secondary, Wheel
from game.ui.kit import Kit

PINCH_A_STEP = 1.3
KEY_PAN = 26
"""Screen pixels a tick."""
PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}


class FieldControls:
    def __init__(
        self, kit: Kit, hud: FieldHud, camera: FieldCamera, commander: Commander, crowded: bool
    ) -> None:
        """On a `crowded` field there is no bare ground to drag, so dragging a unit pans too."""
        self._kit, self._hud, self._camera, self._commander, self._crowded = (
            kit,
            hud,
            camera,
            commander,
            crowded,
        )
        self.mode: Literal["", "pan", "pull", "box", "map"] = ""
        self.origin = self.position = Point(0, 0)
        self._spread, self._notches = 1.0, 0.0
        self._keys: list[str] = []

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Drag) and not self.mode and self._hud.pull_squad(gesture.origin):
            self.mode = "pull"
        if isinstance(gesture, Press):
            self.mode = ""
        if self.mode or not self._hud.controls.handle(gesture):
            self._on_the_field(gesture)

    def tick(self) -> None:
        for key in self._keys:
            self._camera.pan(Point(PANS[key][0] * KEY_PAN, PANS[key][1] * KEY_PAN))

    def _on_the_field(self, gesture: Gesture) -> None:
        match gesture:
            case Press(position) if self._hud.minimap.rect.collidepoint(position):
                self.mode = "map"
                self._kit.audio.play("ui_press")
                self._move(position, Point(0, 0))
            case Hold(position) if not self.mode:
                self.mode, self.origin, self.position = "box", position, position
                self._kit.audio.play("ui_move")
            case Drag(position, delta, origin):
                self.mode = self.mode or self._kind_of_drag(origin)
                self._move(position, delta)
            case Release(position):
                self._release(position, gesture.dragged)
            case Tap(position) if not self._hud.covers(position):
                self._order(position)
            case Secondary(position):
                self._order(position)
            case Cancel():
                self.mode, self._keys, self._spread = "", [], 1.0
                self._hud.controls.handle(gesture)
            case Pinch() | Wheel():
                self._zoom(gesture)
            case Key(name, down) if name in PANS:
                self._keys = [key for key in self._keys if key != name] + [name] * down

    def _kind_of_drag(self, origin: Point) -> Literal["pan", "pull"]:
        commander, camera = self._commander, self._camera
        unit = None if self._crowded else commander.own_unit_at(camera.to_world(origin), camera.zoom)
        if unit and unit not in commander.selected:
            commander.select(unit.kind.role)
        return "pull" if unit else "pan"

    def _move(self, position: Point, delta: Point) -> None:
        self.position = position
        if self.mode == "pan":
            self._camera.pan(delta)
        elif self.mode == "map":
            self._camera.look_at(self._hud.minimap.to_world(position), glide=False)

    def _release(self, position: Point, dragged: bool) -> None:
        mode, self.mode = self.mode, ""
        if (
            mode == "pull"
            and (self._hud.minimap.rect.collidepoint(position) or not self._hud.covers(position))
        ) or (mode == "box" and not dragged):
            self._order(position)
        elif mode == "box":
            found = self._commander.select_box(
                self._camera.to_world(self.origin), self._camera.to_world(position)
            )
            self._kit.audio.play("field_select" if found else "ui_denied")

    def _order(self, position: Point) -> None:
        minimap, camera = self._hud.minimap, self._camera
        on_minimap = minimap.rect.collidepoint(position)
        self._commander.order(
            minimap.to_world(position) if on_minimap else camera.to_world(position), camera.zoom
        )

    def _zoom(self, gesture: Pinch | Wheel) -> None:
        if isinstance(gesture, Pinch):
            self._spread *= gesture.factor
            steps = (self._spread > PINCH_A_STEP) - (self._spread < 1 / PINCH_A_STEP)
        else:
            self._notches += gesture.notches
            steps = (self._notches <= -1) - (self._notches >= 1)
        if steps:
            self._spread, self._notches = 1.0, 0.0
            self._camera.step_zoom(steps, gesture.position)
