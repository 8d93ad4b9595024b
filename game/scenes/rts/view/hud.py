"""The controls: the command bar below; the objective, oil, army and minimap above; a lamp's wares."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.palette import RED
from game.scenes.rts.commander import Commander
from game.scenes.rts.sim.commands import Command, Populate
from game.scenes.rts.sim.events import Event
from game.scenes.rts.sim.kinds import TICK_RATE, Role, ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.baked_map import BakedMap
from game.scenes.rts.view.buttons import Bare
from game.scenes.rts.view.cached_layer import CachedLayer
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.command_bar import CommandBar
from game.scenes.rts.view.lighting import FieldLighting
from game.scenes.rts.view.minimap import Minimap
from game.scenes.rts.view.notices import Notices
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.omens import WaveMarks
from game.scenes.rts.view.shop_menu import ShopMenu
from game.scenes.rts.view.sounds import SQUAD_PITCH
from game.scenes.rts.view.sprites import FieldSprites
from game.stage import Frame
from game.ui.controls import Controls
from game.ui.interface import Interface
from game.ui.skin import ACCENT
from game.ui.targets import Target
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, LIP, PADDING, Button

OBJECTIVE_WIDTH, TALLY_SIZE, CLOCK_WIDTH = 320, (172, 32), 64
MINIMAP_SHARE, LARGEST_MINIMAP = 0.24, 148
POPULATIONS = (50, 200, 500, 1000, 1500, 2000, 3000, 4000)
LAST_SECONDS = 60
EDGE_STEP = 13


class FieldHud:
    def __init__(
        self,
        ui: Interface,
        match: Match,
        camera: FieldCamera,
        commander: Commander,
        ground: BakedMap,
        sprites: FieldSprites,
        lighting: FieldLighting,
        send: Callable[[Command], None],
        give_up: Callable[[], None] | None,
    ) -> None:
        """With `give_up`, a hopeless field offers a retry."""
        self._ui, self._match, self._camera, self._commander = ui, match, camera, commander
        self._sprites, self._send = sprites, send
        self.minimap, self.notices = Minimap(match, ground, lighting), Notices(ui, match, sprites)
        self.omens = WaveMarks(ui, match, camera, sprites)
        self.bar = CommandBar(ui, match, camera, commander, sprites, self._choose)
        self.shop = ShopMenu(ui, match, camera, commander, sprites)
        self._numerals, self._bright_numerals = Numerals(ui), Numerals(ui, ACCENT)
        self._urgent_numerals = Numerals(ui, RED[3])
        self.stage = self._tally_plate = self._clock_plate = self._shop_room = Rect()
        self.overlay = False
        self._strength = match.side.strength
        self._top = self._sandbox_buttons() if match.sandbox else [self._objective_button()]
        self._retry = Button(ui.text("field.retry"), give_up or tuple, "chosen", enabled=bool(give_up))
        self._buttons: list[Button] = [*self.bar.buttons, *self._top]
        self.controls = Controls(ui, self._buttons, menu=False)
        self._head, self._foot = CachedLayer(self._paint_head), CachedLayer(self._paint_foot)
        self.refresh()

    def resize(self, viewport: Viewport) -> None:
        safe, corner = viewport.safe, viewport.pause_corner
        self.bar.place(safe)
        bottom = self.bar.rect.top
        top = Rect(safe.left, safe.top, min(OBJECTIVE_WIDTH, corner.left - GAP - safe.left), TARGET)
        self._tally_plate = Rect((safe.left, top.bottom + GAP // 2), TALLY_SIZE)
        if self._match.sandbox:
            self._place_sandbox_buttons(top, corner)
        else:
            self._top[0].place(top)
        self._clock_plate = Rect(safe.left, self._tally_plate.bottom + GAP // 2, CLOCK_WIDTH, TALLY_SIZE[1])
        width = self._retry.widths(self._ui)[1] + 2 * PADDING
        self._retry.place(Rect(self._clock_plate.right + GAP // 2, self._clock_plate.top, width, TARGET))
        longest = min(LARGEST_MINIMAP, round(min(viewport.size) * MINIMAP_SHARE))
        self.minimap.place(max(2 * TARGET, longest), topright=(safe.right, corner.bottom + GAP // 2))
        self.stage = Rect(0, top.bottom, viewport.width, max(1, bottom - top.bottom))
        nook = Rect(top.right + GAP, top.top, corner.left - top.right - 2 * GAP, TARGET)
        self.notices.place(Rect(safe.left, safe.top, safe.width, bottom - GAP - safe.top), nook)
        self._shop_room = self.stage.clip(safe).inflate(0, -GAP)
        self._head.area = self._tally_plate.unionall([button.rect for button in self._top]).inflate(GAP, GAP)
        self._foot.area = self.bar.rect.inflate(GAP, GAP)

    @property
    def plates(self) -> list[Rect]:
        """What lies over the stage."""
        return [self.minimap.rect, self._tally_plate, self.notices.plate]

    def covers(self, position: Point) -> bool:
        """Whether a tap there is on the interface, and so not on the ground beneath."""
        return self.over_the_controls(position) or self.notices.plate.collidepoint(position)

    def over_the_controls(self, position: Point) -> bool:
        spot, buttons = Rect(position, (1, 1)), [control.rect for control in self.controls.controls]
        plates = [self.minimap.rect, self._tally_plate, self.shop.rect]
        clock = [self._clock_plate] if self._seconds_left() is not None else []
        return spot.collidelist(plates + clock) >= 0 or spot.inflate(GAP, GAP).collidelist(buttons) >= 0

    def held_in_view(self, spot: Point, inset: int) -> Point:
        """Drawn toward the middle of the stage, until it is on it and clear of the controls."""
        stage = self._camera.stage
        middle = Point(*stage.center)
        across, down = abs(spot.x - middle.x) or 1, abs(spot.y - middle.y) or 1
        if stage.inflate(-2 * EDGE_STEP, -2 * EDGE_STEP).collidepoint(spot) and not self.covers(spot):
            return spot
        share = max(0.0, min(1, (stage.width / 2 - inset) / across, (stage.height / 2 - inset) / down))
        while share > 0 and self.covers(middle.blend(spot, share + 2 * EDGE_STEP / max(across, down))):
            share -= EDGE_STEP / max(across, down)
        return middle.blend(spot, max(0.0, share))

    def pull_squad(self, origin: Point) -> bool:
        """If a drag began on a squad's button, take up that squad."""
        if button := self._dragged(self.bar.squads, origin):
            self.take_up(button.role)
        return button is not None

    def pull_force(self, origin: Point) -> Role | None:
        """If a drag began on a gold button, the squad whose force it aims."""
        button = self._dragged(self.bar.forces, origin)
        return self._commander.aimable(button.role) if button else None

    def take_up(self, role: Role | None) -> None:
        self._commander.select(role)
        self._ui.audio.play("field_select", SQUAD_PITCH[role])

    def show_events(self, events: Sequence[Event]) -> None:
        self.notices.show_events(events)
        self.omens.tick()
        if self._match.tick % 5 == 0 and not self._match.sandbox:
            self._strength = self._match.side.strength
        self.refresh()

    def refresh(self) -> None:
        self.bar.refresh()
        self.shop.refresh(self._shop_room)
        offered = self._retry.enabled and self._match.hopeless_at is not None and not self._commander.shop
        if offered != (self._retry in self.controls.controls):
            self.controls.set([*self._buttons, self._retry] if offered else self._buttons)

    def targets(self) -> list[Target]:
        minimap = Target(self._ui.text("field.minimap"), self.minimap.rect)
        return [*self.shop.controls.targets(), *self.controls.targets(), minimap]

    def draw(self, screen: Surface, frame: Frame, aiming: bool) -> None:
        match, focus, language = self._match, self.controls.focus, self._ui.language
        looks = [(button.pressed, button.enabled, button.style) for button in self._buttons]
        self._foot.draw(screen, (focus, looks, language))
        self._head.draw(screen, (focus, language, looks[-len(self._top) :], match.stage, self._figures()))
        self.bar.draw_gauges(screen)
        if (seconds := self._seconds_left()) is not None:
            self._ui.skin.box(screen, "plate", self._clock_plate)
            self._urgent_numerals.draw(
                screen, f"{seconds // 60}:{seconds % 60:02}", *self._clock_plate.center, 0.5
            )
        if self._retry in self.controls.controls:
            self._retry.draw(screen, self._ui)
        routes = [omen.route for omen in self.omens.shown]
        self.minimap.draw(screen, self._ui, self._camera, self.notices.alarms, routes, frame.seconds)
        if not aiming and not self._commander.shop:
            self.notices.draw(screen, frame.blend)
        self.shop.draw(screen)

    def _dragged(self, buttons: list[Bare], origin: Point) -> Bare | None:
        button = next((each for each in buttons if each.enabled and each.rect.collidepoint(origin)), None)
        if button:
            self.controls.let_go()
        return button

    def _objective_button(self) -> Button:
        return Bare(self._ui.text("field.objective"), self._show_objective, "quiet", key="o")

    def _sandbox_buttons(self) -> list[Button]:
        text, picture = self._ui.text, partial(self._sprites.picture, zoom=1.0)
        fewer, more = (
            Button(
                text(f"field.{name}"),
                partial(self._populate, way),
                icon=picture(f"field_{name}"),
                icon_only=True,
                key=key,
            )
            for name, way, key in (("fewer", -1, "-"), ("more", 1, "="))
        )
        return [fewer, more, Button(text("field.overlay"), self._toggle_overlay, key="f")]

    def _place_sandbox_buttons(self, top: Rect, corner: Rect) -> None:
        fewer, more, overlay = self._top
        fewer.place(Rect(top.left, top.top, TARGET, TARGET))
        self._tally_plate = Rect(fewer.rect.right + 4, top.top, 64, TARGET)
        more.place(Rect(self._tally_plate.right + 4, top.top, TARGET, TARGET))
        overlay.place(Rect(more.rect.right + GAP, top.top, max(80, overlay.widths(self._ui)[1]), TARGET))
        if overlay.rect.right > corner.left - 4:
            overlay.rect.topleft = (top.left, top.bottom + 4)

    def _choose(self, role: Role | None) -> None:
        """Choosing the chosen squad again finds it."""
        commander = self._commander
        again = commander.squad == role if role else commander.whole_army
        self.take_up(role)
        commander.deliberate()
        if (again or len(self.bar.squads) == 1) and (heart := commander.heart()):
            self._camera.look_at(heart)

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

    def _seconds_left(self) -> int | None:
        """Until the field is lost, once that is near."""
        match = self._match
        ends = [end for end in (match.hopeless_at, ticks(match.mission.deadline)) if end]
        left = max(0, -((match.tick - min(ends)) // TICK_RATE)) if ends else None
        return left if left is not None and left <= LAST_SECONDS else None

    def _figures(self) -> tuple[str, str, str]:
        """The score, the oil and the army. The sandbox has only its number of units."""
        match, goal = self._match, self._match.goal
        if match.sandbox:
            return "", str(match.sandbox.total), ""
        score = f"{goal.score}/{goal.total}" if goal.total > 1 else ""
        if goal.stage.goal in ("boss", "escort"):
            score = f"{100 * goal.score // goal.total}%"
        return score, str(min(999, match.side.oil)), f"{self._strength}/{match.side.limit}"

    def _paint_foot(self, screen: Surface) -> None:
        for button in self.bar.buttons:
            button.draw(screen, self._ui)
        self.bar.paint(screen)
        self.controls.draw_focus(screen)

    def _paint_head(self, screen: Surface) -> None:
        ui, numerals, plate = self._ui, self._bright_numerals, self._tally_plate
        score, oil, army = self._figures()
        for button in self._top:
            button.draw(screen, ui)
        self.controls.draw_focus(screen)
        ui.skin.box(screen, "plate", plate)
        if self._match.sandbox:
            numerals.draw(screen, oil, *plate.center, 0.5)
            return
        full = self._strength >= self._match.side.limit
        for name, middle, figure, ink in (
            ("field_oil", 16, oil, numerals),
            ("field_army", 76, army, numerals if full else self._numerals),
        ):
            icon = self._sprites.picture(name, 1.0)
            screen.blit(icon, icon.get_rect(center=(plate.left + middle, plate.centery)))
            ink.draw(screen, figure, plate.left + middle + 14, plate.centery)
        area = self._top[0].rect.inflate(-2 * PADDING, 0).move(0, -LIP // 2)
        numerals.draw(screen, score, area.right, area.centery, 1)
        area.width -= numerals.width(score) + GAP
        ui.write_in(screen, ui.text(self._match.goal.stage.text), area, centred=False)
