"""What the one pointer means. Where a drag begins decides what it does, so no two can be confused.

From a squad on the field it places that squad; from a squad's button it aims its force; from bare ground
it looks about, or after a hold draws a box. A touch that strays less than `SLIP` is a tap, however slow.
With keys or a pad one squad is in hand: a tap of the cursor places it, and `force` aims its force there.
"""

from typing import Literal

from pygame import Rect

from game.core.geometry import Point
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.commands import PlaceUnits
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import Role
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.hud import FieldHud
from game.scenes.rts.view.sounds import SQUAD_PITCH
from game.ui.gestures import SLIP, Cancel, Drag, Gesture, Hold, Pinch, Press, Release, Tap
from game.ui.input import Key, Secondary, Wheel
from game.ui.interface import Interface
from game.ui.keys import HOPS

PINCH_A_STEP = 1.3
EDGE_PAN, GRASP = 26, 26
"""Screen pixels: panned in a tick by the cursor at an edge, and by which a finger may miss a squad."""
FRAMED_SHARE = 0.85
"""Of the stage: the part that counts as in view."""

Mode = Literal["", "place", "aim", "pan", "box", "map", "idle"]


class FieldControls:
    def __init__(
        self, ui: Interface, match: Match, camera: FieldCamera, commander: Commander, hud: FieldHud
    ) -> None:
        self._ui, self._match, self._camera, self._commander, self._hud = ui, match, camera, commander, hud
        self.mode: Mode = ""
        self.origin = self.position = Point(0, 0)
        self.role: Role | None = None
        """The squad under the finger as it came down, on the field or by its button."""
        self._touching = self._on_a_button = False
        self._spread, self._notches = 1.0, 0.0

    @property
    def roaming(self) -> bool:
        """Whether the cursor is on its way somewhere, which is as a drag is."""
        return self._ui.cursor.shown and any(self._ui.keys.heading)

    @property
    def aim(self) -> Push | None:
        """The force as it would be if let go now. Over the controls, letting go does nothing."""
        if self.mode != "aim" or not self.role or self._hud.covers(self.position):
            return None
        return self._match.side.aimed(self.role, self._camera.to_world(self.position))

    @property
    def placing(self) -> PlaceUnits | None:
        """The order that letting go now would give."""
        point = self._ground_at(self.position) if self.mode == "place" else None
        return self._commander.order(self.carried, point) if point else None

    @property
    def carried(self) -> list[Unit]:
        """A drag from a box's squad takes the whole box, and otherwise that squad alone."""
        selected = self._commander.selected
        if any(unit.kind.role == self.role for unit in selected):
            return selected
        return self._match.side.squads[self.role] if self.role else []

    def handle(self, gesture: Gesture) -> None:
        match gesture:
            case Press():
                self._press(gesture)
            case Hold() if self._touching and not (self.mode or self.role or self._hud.covers(self.origin)):
                self.mode = "box"
                self._ui.audio.play("ui_move")
            case Drag(position) if self._touching:
                self._drag(position)
            case Release(position) if self._touching:
                self._release(position)
            case Secondary(position) if point := self._ground_at(position):
                self._commander.place(self._commander.selected or self._match.side.army, point)
            case Cancel():
                self.mode, self._spread, self._touching = "", 1.0, False
                self._hud.controls.handle(gesture)
            case Pinch() | Wheel():
                self._zoom(gesture)
            case Key("force", down):
                self._take_aim() if down else self._let_fly()
            case Key() if not self._hud.controls.handle(gesture):
                self._key(gesture)

    def tick(self) -> None:
        if self.roaming:
            (x, y), (across, down) = self._ui.cursor.position, self._ui.keys.heading
            inner = self._camera.stage.scale_by(FRAMED_SHARE)
            across *= x < inner.left if across < 0 else x > inner.right
            down *= y < inner.top if down < 0 else y > inner.bottom
            if across or down:
                self._camera.pan(Point(-across * EDGE_PAN, -down * EDGE_PAN))

    def follow_cursor(self) -> None:
        if self.mode == "aim" and not self._touching:
            self.position = self._ui.cursor.position

    def _take_aim(self) -> None:
        """The cursor leaps to where a tap of the button would aim, so a quick press does the same."""
        role, side = self._commander.in_hand, self._match.side
        if self._touching or not (role and side.ready(role)):
            self._ui.audio.play("ui_denied")
            return
        self._ui.audio.play("field_aim")
        self._frame_the_shot(role)
        if push := side.aimed(role):
            self._ui.cursor.move_to(self._hud.held_in_view(self._camera.to_screen(push.target)))
        self.mode, self.role, self.origin = "aim", role, self._ui.cursor.position
        self.follow_cursor()

    def _let_fly(self) -> None:
        self.follow_cursor()
        if self.mode == "aim" and self.role and not self._touching:
            self.mode = ""
            if self.position == self.origin:
                self._commander.use_force(self.role)
            elif not self._hud.covers(self.position):
                self._commander.use_force(self.role, self._camera.to_world(self.position))

    def _press(self, press: Press) -> None:
        hud, position = self._hud, press.position
        self.mode, self.origin, self.position, self._touching = "", position, position, True
        self._on_a_button = hud.controls.handle(press)
        if self._on_a_button or hud.covers(position):
            self.role = hud.bar.role_at(position)
        else:
            self.role = self._squad_at(position)
        if hud.minimap and hud.minimap.rect.collidepoint(position):
            self.mode = "map"
            self._drag(position)

    def _drag(self, position: Point) -> None:
        if not self.mode and self.origin.distance_to(position) > SLIP:
            self.mode = self._kind_of_drag()
        if self.mode == "pan":
            self._camera.pan(Point(position.x - self.position.x, position.y - self.position.y))
        elif self.mode == "map" and self._hud.minimap:
            self._camera.look_at(self._hud.minimap.to_world(position), glide=False)
        if self.mode:
            self.position = position

    def _kind_of_drag(self) -> Mode:
        role = self.role
        if not (self._on_a_button or self._hud.covers(self.origin)):
            if role:
                self._ui.audio.play("field_select", SQUAD_PITCH[role])
            return "place" if role else "pan"
        self._hud.controls.handle(Cancel())
        if not (role and self._match.side.ready(role)):
            self._ui.audio.play("ui_denied")
            return "idle"
        self._ui.audio.play("field_aim")
        self._frame_the_shot(role)
        return "aim"

    def _frame_the_shot(self, role: Role) -> None:
        """The camera holds still for aiming, once it shows both the squad and its nearest foe."""
        camera, side = self._camera, self._match.side
        heart, push = heart_of(side.squads[role]), side.aimed(role)
        foe, clear = push.target if push else heart, camera.stage.scale_by(FRAMED_SHARE)
        seen = all(clear.collidepoint(camera.to_screen(at)) for at in (heart, foe))
        camera.look_at(camera.centre if seen else heart.blend(foe, 0.7), glide=False)

    def _release(self, position: Point) -> None:
        self._drag(position)
        mode, self.mode, self._touching = self.mode, "", False
        if not mode or (mode == "box" and self.origin.distance_to(position) <= SLIP):
            self._tap(self.origin)
        elif mode == "aim" and self.role and not self._hud.covers(position):
            self._commander.use_force(self.role, self._camera.to_world(position))
        elif mode == "place" and (point := self._ground_at(position)):
            self._commander.place(self.carried, point)
        elif mode == "box":
            box = Rect(self.origin, (position.x - self.origin.x, position.y - self.origin.y))
            box.normalize()
            army = self._match.side.army
            self._select(None, [u for u in army if box.collidepoint(self._camera.to_screen(u.position))])

    def _tap(self, position: Point) -> None:
        hud, commander = self._hud, self._commander
        if self._on_a_button:
            hud.controls.handle(Tap(position))
        elif hud.notices.plate.collidepoint(position) and not self._ui.cursor.shown:
            hud.notices.dismiss()
        elif hud.covers(position):
            return
        elif self._ui.cursor.shown and (role := commander.in_hand):
            commander.place(
                commander.selected or self._match.side.squads[role], self._camera.to_world(position)
            )
        elif role := self._leader_at(position) if commander.selected else self.role:
            self._select(None if role == commander.squad else role)
        elif commander.selected or commander.marches_as_one:
            commander.place(commander.selected or self._match.side.army, self._camera.to_world(position))
        else:
            hud.notices.reply("field.how.place")

    def _key(self, key: Key) -> None:
        numbers = {str(number): role for number, role in enumerate(self._commander.roles, 1)}
        living = [role for role in self._commander.roles if self._match.side.squads[role]]
        if key.down and key.name in HOPS and (role := self._commander.in_hand):
            self._select(living[(living.index(role) + HOPS[key.name]) % len(living)])
        elif key.down and key.name in numbers:
            self._select(numbers[key.name])
        elif key.down and key.name == "0":
            self._select(None, self._match.side.army)

    def _select(self, role: Role | None, boxed: list[Unit] | None = None) -> None:
        self._commander.select(role, boxed or ())
        self._ui.audio.play("field_select", SQUAD_PITCH[role])

    def _leader_at(self, position: Point) -> Role | None:
        gaps = {role: position.distance_to(spot) for role, spot in self._hud.handles().items()}
        return min((role for role in gaps if gaps[role] < GRASP), key=gaps.__getitem__, default=None)

    def _squad_at(self, position: Point) -> Role | None:
        """By its leader, or else by any of its units. In the crowded sandbox a drag on those pans."""
        if (role := self._leader_at(position)) or self._match.sandbox:
            return role
        point = self._camera.to_world(position)
        unit = min(self._match.side.army, key=lambda unit: point.distance_to(unit.position), default=None)
        near = unit and point.distance_to(unit.position) * self._camera.zoom < GRASP
        return unit.kind.role if unit and near else None

    def _ground_at(self, position: Point) -> Point | None:
        """The minimap stands for the ground that it shows."""
        if (minimap := self._hud.minimap) and minimap.rect.collidepoint(position):
            return minimap.to_world(position)
        return None if self._hud.covers(position) else self._camera.to_world(position)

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
