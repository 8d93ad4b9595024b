"""What the one pointer means: a tap orders; a drag pans, pulls a squad or aims; a hold draws a box."""

from typing import Literal

from game.core.geometry import Point
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import Role
from game.scenes.rts.sim.side import Side
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.hud import FieldHud
from game.ui.gestures import Cancel, Drag, Gesture, Hold, Pinch, Press, Release, Tap
from game.ui.input import Key, Secondary, Wheel
from game.ui.interface import Interface

PINCH_A_STEP = 1.3
KEY_PAN = 26
"""Screen pixels a tick."""
FRAMED_SHARE = 0.85
"""Of the stage: the part that counts as in view."""
PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}


class FieldControls:
    def __init__(
        self,
        ui: Interface,
        hud: FieldHud,
        camera: FieldCamera,
        commander: Commander,
        side: Side,
        crowded: bool,
    ) -> None:
        """On a `crowded` field there is no bare ground to drag, so dragging a unit pans too."""
        self._ui, self._hud, self._camera, self._commander, self._crowded = (
            ui,
            hud,
            camera,
            commander,
            crowded,
        )
        self.mode: Literal["", "pan", "pull", "box", "map", "aim", "dismiss"] = ""
        self._side = side
        self._aiming: Role | None = None
        self.origin = self.position = Point(0, 0)
        self._spread, self._notches = 1.0, 0.0
        self._keys: list[str] = []

    @property
    def aim(self) -> Push | None:
        """The force as it would be if let go now. Over the controls, letting go does nothing."""
        if self.mode != "aim" or not self._aiming or self.position.y >= self._hud.bar.rect.top:
            return None
        return self._side.aimed(self._aiming, self._camera.to_world(self.position))

    def handle(self, gesture: Gesture) -> None:
        hud = self._hud
        if isinstance(gesture, Drag) and not self.mode and not self._commander.shop:
            self._drag_from_a_button(gesture.origin)
        if isinstance(gesture, Press):
            self.mode = ""
            if self._commander.shop and not hud.shop.rect.collidepoint(gesture.position):
                self._commander.shop = None
                self.mode = "" if hud.over_the_controls(gesture.position) else "dismiss"
        if self.mode or not (hud.shop.controls.handle(gesture) or hud.controls.handle(gesture)):
            self._on_the_field(gesture)

    def tick(self) -> None:
        for key in self._keys:
            self._camera.pan(Point(PANS[key][0] * KEY_PAN, PANS[key][1] * KEY_PAN))

    def _drag_from_a_button(self, origin: Point) -> None:
        if self._hud.pull_squad(origin):
            self.mode = "pull"
        elif role := self._hud.pull_force(origin):
            self.mode, self._aiming = "aim", role
            self._ui.audio.play("field_aim")
            self._frame_the_shot(role)

    def _frame_the_shot(self, role: Role) -> None:
        """The camera holds still for aiming, once it shows both the squad and its nearest foe."""
        camera, heart, push = self._camera, heart_of(self._side.squads[role]), self._side.aimed(role)
        foe, clear = push.target if push else heart, camera.stage.scale_by(FRAMED_SHARE)
        seen = all(clear.collidepoint(camera.to_screen(at)) for at in (heart, foe))
        camera.look_at(camera.centre if seen else heart.blend(foe, 0.7), glide=False)

    def _on_the_field(self, gesture: Gesture) -> None:
        match gesture:
            case Press() | Hold() | Drag() if self._commander.shop:
                pass
            case Release() if self.mode == "dismiss":
                pass
            case Tap() if self.mode == "dismiss":
                self.mode = ""
            case Press(position) if self._hud.minimap.rect.collidepoint(position):
                self.mode = "map"
                self._ui.audio.play("ui_press")
                self._move(position, Point(0, 0))
            case Hold(position) if not self.mode and not self._hud.covers(position):
                self.mode, self.origin, self.position = "box", position, position
                self._ui.audio.play("ui_move")
            case Drag(position, delta, origin):
                self.mode = self._kind_of_drag(origin) if self.mode in ("", "dismiss") else self.mode
                self._move(position, delta)
            case Release(position):
                self._release(position, gesture.dragged)
            case Tap(position) if not self._hud.covers(position):
                self._tap(position)
            case Tap(position) if self._hud.notices.plate.collidepoint(position):
                self._hud.notices.dismiss()
            case Secondary(position) if self._can_order_at(position):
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
        self.position = position
        aim, mode, self.mode = self.aim, self.mode, ""
        if aim:
            self._commander.rouse(self._aiming, self._camera.to_world(position))
        elif mode == "pull" and self._can_order_at(position):
            self._order(position)
        elif mode == "box" and not dragged:
            self._tap(position)
        elif mode == "box":
            found = self._commander.select_box(
                self._camera.to_world(self.origin), self._camera.to_world(position)
            )
            self._ui.audio.play("field_select" if found else "ui_denied")

    def _can_order_at(self, position: Point) -> bool:
        return self._hud.minimap.rect.collidepoint(position) or not self._hud.over_the_controls(position)

    def _tap(self, position: Point) -> None:
        if role := self._commander.tap(self._camera.to_world(position), self._camera.zoom):
            self._hud.take_up(role)
            self._commander.deliberate()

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
