"""The controls: squads and their orders under the thumbs; the objective, oil and minimap along the top."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.palette import LAMP, WATER
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.commands import Command, Populate
from game.scenes.rts.sim.events import Event
from game.scenes.rts.sim.kinds import Role, ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.baked_map import BakedMap
from game.scenes.rts.view.cached_layer import CachedLayer
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.minimap import Minimap
from game.scenes.rts.view.notices import Notices
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.sounds import SQUAD_PITCH
from game.scenes.rts.view.sprites import FieldSprites
from game.stage import Frame
from game.ui.controls import Controls
from game.ui.kit import Kit, Target
from game.ui.skin import ACCENT
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import BUTTON_HEIGHT, GAP, LIP, PADDING, Button

SQUAD_SIZE = (70, 68)
SQUAD_GAP = 6
ROUSE_WIDTH, STAND_WIDTH, OBJECTIVE_WIDTH = 124, 108, 340
MINIMAP_SHARE, LARGEST_MINIMAP = 0.24, 148
POPULATIONS = (50, 200, 500, 1000, 1500, 2000, 3000, 4000)


@dataclass(eq=False)
class Bare(Button):
    """A button whose face the HUD draws."""

    role: Role | None = field(default=None, kw_only=True)

    def draw(self, screen: Surface, kit: Kit) -> None:
        style = self.style if self.enabled else "off"
        kit.skin.box(screen, f"{style}_down" if self.pressed and self.enabled else style, self.rect)

    @property
    def face(self) -> Rect:
        return Rect(
            self.rect.x, self.rect.y + LIP // 2 * self.pressed, self.rect.width, self.rect.height - LIP
        )


class FieldHud:
    def __init__(
        self,
        kit: Kit,
        match: Match,
        camera: FieldCamera,
        commander: Commander,
        ground: BakedMap,
        sprites: FieldSprites,
        send: Callable[[Command], None],
    ) -> None:
        self._kit, self._match, self._camera, self._commander = kit, match, camera, commander
        self._sprites, self._send = sprites, send
        self.minimap, self.notices = Minimap(match, ground), Notices(kit, match, sprites)
        self._numerals, self._bright_numerals = Numerals(kit), Numerals(kit, ACCENT)
        self.stage = self._tally_plate = self._notice_area = Rect()
        self.overlay = False
        self._make_buttons()
        self._buttons = [*self.squads, self.rouse, self._stand, self._zoom, *self._top]
        self.controls = Controls(kit, self._buttons, menu=False)
        self._head, self._foot = CachedLayer(self._paint_head), CachedLayer(self._paint_foot)
        self.refresh()

    def resize(self, viewport: Viewport) -> None:
        safe, corner = viewport.safe, viewport.pause_corner
        bottom = self._place_bottom(safe)
        top = Rect(safe.left, safe.top, min(OBJECTIVE_WIDTH, corner.left - GAP - safe.left), TARGET)
        self._tally_plate = Rect(safe.left, top.bottom + GAP // 2, 76, 36)
        if self._match.sandbox:
            fewer, more, overlay = self._top
            fewer.place(Rect(top.left, top.top, TARGET, TARGET))
            self._tally_plate = Rect(fewer.rect.right + 4, top.top, 64, TARGET)
            more.place(Rect(self._tally_plate.right + 4, top.top, TARGET, TARGET))
            overlay.place(Rect(more.rect.right + GAP, top.top, max(80, overlay.widths(self._kit)[1]), TARGET))
            if overlay.rect.right > corner.left - 4:
                overlay.rect.topleft = (top.left, top.bottom + 4)
        else:
            self._top[0].place(top)
        longest = min(LARGEST_MINIMAP, round(min(viewport.size) * MINIMAP_SHARE))
        self.minimap.place(max(2 * TARGET, longest), topright=(safe.right, corner.bottom + GAP // 2))
        self.stage = Rect(0, top.bottom, viewport.width, max(1, bottom - top.bottom))
        self._notice_area = Rect(safe.left, safe.top, safe.width, bottom - GAP - safe.top)
        self._head.area = self._tally_plate.unionall([button.rect for button in self._top]).inflate(GAP, GAP)
        self._foot.area = Rect(safe.left, bottom, safe.width, safe.bottom - bottom).inflate(GAP, GAP)

    def covers(self, position: Point) -> bool:
        near = (control.rect.inflate(GAP, GAP) for control in self.controls.controls)
        return any(rect.collidepoint(position) for rect in (self.minimap.rect, *near))

    def pull_squad(self, origin: Point) -> bool:
        """If a drag began on a squad's button, take up that squad."""
        for button in self.squads:
            if button.enabled and button.rect.collidepoint(origin):
                self.controls.let_go()
                self._take_up(button.role)
                return True
        return False

    def show_events(self, events: Sequence[Event]) -> None:
        self.notices.show_events(events)
        self.refresh()

    def refresh(self) -> None:
        commander, text = self._commander, self._kit.text
        for button in self.squads:
            alone = len(self.squads) == 1
            chosen = alone or (commander.squad == button.role if button.role else commander.whole_army)
            button.style = "chosen" if chosen else "plain"
            button.enabled = not button.role or bool(self._match.side.squads[button.role])
        roles = commander.roles
        self.rouse.label = text(self._ability_name(roles[0]) if len(roles) == 1 else "field.rouse.all")
        self.rouse.icon = self._sprites.picture(f"field_rouse_{roles[0] if roles else 'swarm'}", 1.0)
        self.rouse.enabled = bool(commander.ready_roles)

    def targets(self) -> list[Target]:
        return [*self.controls.targets(), Target(self._kit.text("field.minimap"), self.minimap.rect)]

    def draw(self, screen: Surface, frame: Frame) -> None:
        match, focus = self._match, self.controls.focus
        looks = [(button.pressed, button.enabled, button.style) for button in self._buttons]
        self._foot.draw(screen, (focus, looks, self.rouse.label))
        self._head.draw(screen, (focus, looks, match.stage, self._score(), self._tally()))
        for button in self.squads:
            if button.role:
                self._draw_strength(screen, button.face, button.role)
        self.minimap.draw(screen, self._kit, self._camera, self.notices.alarms, frame.seconds)
        self.notices.draw(screen, self._notice_area, frame.blend)

    def _ability_name(self, role: Role) -> str:
        ability = self._match.side.roster[role].ability
        return f"field.force.{ability.force.shape}" if ability and ability.force else f"field.rouse.{role}"

    def _make_buttons(self) -> None:
        text, side, commander = self._kit.text, self._match.side, self._commander
        picture = partial(self._sprites.picture, zoom=1.0)
        self.squads = [
            Bare(
                text(f"field.kind.{side.roster[role].name}"),
                partial(self._choose, role),
                role=role,
                key=str(key),
            )
            for key, role in enumerate(side.roles, 1)
        ]
        if len(self.squads) > 1:
            self.squads.insert(0, Bare(text("field.all"), partial(self._choose, None), key="a"))
        self.rouse = Button("", commander.rouse, "primary", key="space", sound="ui_press")
        self._stand = Button(
            text("field.stand"), commander.stand, icon=picture("field_stand"), key="s", sound="ui_press"
        )
        self._zoom = Button(
            text("field.zoom"),
            self._camera.cycle_zoom,
            "quiet",
            picture("field_zoom"),
            icon_only=True,
            key="z",
        )
        self._top: list[Button] = [Bare(text("field.objective"), self._show_objective, "quiet", key="o")]
        if self._match.sandbox:
            self._top = [
                Button(
                    text("field.fewer"),
                    partial(self._populate, -1),
                    icon=picture("field_fewer"),
                    icon_only=True,
                    key="-",
                ),
                Button(
                    text("field.more"),
                    partial(self._populate, 1),
                    icon=picture("field_more"),
                    icon_only=True,
                    key="=",
                ),
                Button(text("field.overlay"), self._toggle_overlay, key="f"),
            ]

    def _place_bottom(self, safe: Rect) -> int:
        """In one row if there is room, or else with the orders above the squads. Returns the top of them."""
        count = len(self.squads)
        width = min(SQUAD_SIZE[0], (safe.width - SQUAD_GAP * (count - 1)) // count)
        for index, button in enumerate(self.squads):
            button.place(
                Rect(
                    safe.left + index * (width + SQUAD_GAP), safe.bottom - SQUAD_SIZE[1], width, SQUAD_SIZE[1]
                )
            )
        orders = ((self.rouse, ROUSE_WIDTH), (self._stand, STAND_WIDTH), (self._zoom, BUTTON_HEIGHT))
        one_row = safe.right - self.squads[-1].rect.right >= sum(width + SQUAD_GAP for _, width in orders)
        right, bottom = safe.right, safe.bottom if one_row else self.squads[0].rect.top - SQUAD_GAP
        excess = max(0, sum(width + SQUAD_GAP for _, width in orders) - SQUAD_GAP - safe.width)
        for order, usual in orders:
            width = usual if order.icon_only else usual - (excess + 1) // 2
            order.place(Rect(right - width, bottom - BUTTON_HEIGHT, width, BUTTON_HEIGHT))
            right -= width + SQUAD_GAP
        return min(self.squads[0].rect.top, self.rouse.rect.top)

    def _choose(self, role: Role | None) -> None:
        """Choosing the chosen squad again finds it."""
        commander = self._commander
        again = commander.squad == role if role else commander.whole_army
        self._take_up(role)
        commander.deliberate()
        if (again or len(self.squads) == 1) and (heart := commander.heart()):
            self._camera.look_at(heart)
        if role:
            self.notices.describe(self._match.side.roster[role])

    def _take_up(self, role: Role | None) -> None:
        self._commander.select(role)
        self._kit.audio.play("field_select", SQUAD_PITCH[role])
        if self.notices.cue == "squad":
            self.notices.cue = "ground"

    def _show_objective(self) -> None:
        self.notices.hint()
        if focus := self._match.goal.focus:
            self._camera.look_at(focus)

    def _populate(self, way: int) -> None:
        present = self._match.unit_count
        if steps := [total for total in POPULATIONS[::way] if (total - present) * way > 0]:
            self._send(Populate(steps[0]))

    def _toggle_overlay(self) -> None:
        self.overlay = not self.overlay
        self._top[-1].style = "chosen" if self.overlay else "plain"

    def _draw_squad(self, screen: Surface, button: Bare) -> None:
        side, face, role = self._match.side, button.face, button.role
        picture = self._sprites.picture(f"{side.roster[role].name}_0" if role else "field_all", 1.0)
        if not role:
            screen.blit(picture, picture.get_rect(center=(face.centerx, face.top + 22)))
            self._kit.write(screen, button.label, LAMP[3], center=(face.centerx, face.bottom - 16))
            return
        screen.blit(picture, picture.get_rect(center=(face.centerx, face.top + 21)))

    def _draw_strength(self, screen: Surface, button: Rect, role: Role) -> None:
        side, ability = self._match.side, self._match.side.roster[role].ability
        self._numerals.draw(screen, str(len(side.squads[role])), button.centerx, button.bottom - 15, 0.5)
        if ability and (waiting := side.ability_at[role] - self._match.tick) > 0:
            gauge = Rect(button.left + 6, button.top - 4, button.width - 12, 8)
            self._kit.skin.bar(screen, gauge, 1 - waiting / ticks(ability.cooldown), WATER[3], WATER[2])

    def _tally(self) -> str:
        """Oil, or in the sandbox the number of units."""
        return str(self._match.sandbox.total if self._match.sandbox else min(999, self._match.side.oil))

    def _score(self) -> str:
        goal = self._match.goal
        if goal.stage.goal in ("boss", "escort"):
            return f"{100 * goal.score // goal.total}%"
        return f"{goal.score}/{goal.total}" if goal.total > 1 else ""

    def _paint_foot(self, screen: Surface) -> None:
        self.controls.draw(screen)
        for button in self.squads:
            self._draw_squad(screen, button)

    def _paint_head(self, screen: Surface) -> None:
        kit, numerals, plate = self._kit, self._bright_numerals, self._tally_plate
        self.controls.draw(screen)
        kit.skin.box(screen, "plate", plate)
        if self._match.sandbox:
            numerals.draw(screen, self._tally(), *plate.center, 0.5)
            return
        oil = self._sprites.picture("field_oil", 1.0)
        screen.blit(oil, oil.get_rect(midleft=(plate.left + GAP, plate.centery)))
        numerals.draw(screen, self._tally(), plate.left + 32, plate.centery)
        area, score = self._top[0].rect.inflate(-2 * PADDING, 0).move(0, -LIP // 2), self._score()
        numerals.draw(screen, score, area.right, area.centery, 1)
        room = area.width - numerals.width(score) - GAP
        kit.write(screen, kit.shorten(kit.text(self._match.goal.stage.text), room), midleft=area.midleft)
