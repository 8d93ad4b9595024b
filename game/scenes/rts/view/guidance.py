"""What guides the player on the field: orders, prices, health, the goal, and the drag under way."""

from collections.abc import Iterator
from math import atan2, sin, tau

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.geometry import Point
from game.core.palette import INK, LAMP, LEAF, PLUM, RED
from game.scenes.rts.commander import squad_radius
from game.scenes.rts.controls import FieldControls
from game.scenes.rts.sim.commands import Command, PlaceUnits
from game.scenes.rts.sim.kinds import LIGHT, Guard, ticks
from game.scenes.rts.sim.lamp_sites import KINDLING_TICKS, LampSite
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.effects import draw_ring
from game.scenes.rts.view.hud import FieldHud
from game.scenes.rts.view.layout import clear_of, landmarks
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.preview import AimPreview, draw_dotted
from game.scenes.rts.view.sprites import SELECTION, SQUAD_COLOURS, FieldSprites
from game.stage import Frame
from game.ui.interface import Interface
from game.ui.skin import ACCENT, FAINT
from game.ui.targets import Target
from game.ui.viewport import TARGET

MARK_SECONDS, DROP_SECONDS = 1.0, 0.25
ARROW_DIRECTIONS = 16
PRICE_SIZE = (48, 24)
BAR_HEIGHTS = {"lamp": 84, "hearth": 88, "barge": 76, "boss": 124}
"""Map pixels above the foot."""


class Guidance:
    def __init__(
        self, ui: Interface, match: Match, camera: FieldCamera, hud: FieldHud, sprites: FieldSprites
    ) -> None:
        self._ui, self._match, self._camera, self._hud, self._sprites = ui, match, camera, hud, sprites
        self._prices = {True: Numerals(ui, ACCENT), False: Numerals(ui, FAINT)}
        self.preview = AimPreview(ui, match, camera, sprites)
        self._order: PlaceUnits | None = None
        self._order_age, self._blend = 0.0, 1.0

    def acknowledge(self, command: Command) -> None:
        if isinstance(command, PlaceUnits):
            self._order, self._order_age = command, 0.0

    def targets(self) -> list[Target]:
        places = [("field.site", site.at) for site in self._vacant_sites()]
        places += [("field.goal", focus)] if (focus := self._match.goal.focus) else []
        targets = []
        for key, at in places:
            rect = Rect(0, 0, TARGET, TARGET)
            rect.center = spot = self._camera.to_screen(at)
            if self._camera.stage.contains(rect) and not self._hud.covers(spot):
                targets.append(Target(self._ui.text(key), rect))
        return targets

    def draw(self, screen: Surface, frame: Frame, controls: FieldControls) -> None:
        match, self._blend = self._match, frame.blend
        seconds = 0.0 if self._ui.reduced_motion else frame.seconds
        for site in self._vacant_sites():
            self._draw_price(screen, site)
        for name in match.goal.stage.keep:
            x, y = self._on_screen(match.state.sites[name].at)
            self._draw_sign(screen, "field_keep", Point(x, y + 16 * self._camera.zoom))
        for device in match.state.devices:
            if not device.ready:
                x, y = self._on_screen(device.at)
                share = 1 - (device.ready_at - match.tick) / ticks(device.kind.cooldown)
                self._ui.skin.bar(screen, Rect(x - 14, y + 6, 28, 8), share, *self._ui.theme.glow[2:0:-1])
        self._draw_giants(screen)
        self._draw_pointers(screen, seconds)
        self._order_age += frame.elapsed
        if self._order and self._order_age < MARK_SECONDS:
            self._draw_order(screen, self._order, ease_out(self._order_age / DROP_SECONDS))
        self._draw_drag(screen, frame, controls)

    def _on_screen(self, at: Point) -> Point:
        return self._camera.to_screen(at, self._blend)

    def _draw_sign(self, screen: Surface, frame: str, spot: Point) -> None:
        picture = self._sprites.picture(frame, 1.0)
        screen.blit(picture, picture.get_rect(center=spot))

    def _vacant_sites(self) -> Iterator[LampSite]:
        known = self._match.side.known
        return (site for name, site in self._match.state.sites.items() if site.role and known[name] is None)

    def _draw_price(self, screen: Surface, site: LampSite) -> None:
        side, (x, y) = self._match.side, self._on_screen(site.at)
        below = Point(x, y + 14 * self._camera.zoom + PRICE_SIZE[1] / 2)
        if site.name in side.wanted and site.kindled:
            gauge = Rect(x - 24, below.y - 5, 48, 10)
            self._ui.skin.bar(screen, gauge, site.kindled / KINDLING_TICKS, *self._ui.theme.glow[2:0:-1])
        elif (side.oil >= side.price or site.name in side.wanted) and screen.get_rect().collidepoint(below):
            plate = clear_of(landmarks(self._match, self._camera), PRICE_SIZE, below, screen.get_rect())
            self._ui.skin.box(screen, "plate", plate)
            oil = self._sprites.picture("field_oil", 0.5)
            screen.blit(oil, oil.get_rect(center=(plate.left + 12, plate.centery)))
            self._prices[side.oil >= side.price].draw(screen, str(side.price), plate.left + 20, plate.centery)

    def _draw_giants(self, screen: Surface) -> None:
        battlefield, fogged = self._match.battlefield, self._match.mission.skirmish
        for unit in battlefield.near.giants:
            if unit.health <= 0 or (
                fogged and unit.team != LIGHT and not battlefield.sight.sees(LIGHT, unit)
            ):
                continue
            if unit.kind.guard and unit.guarded(battlefield.tick):
                self._draw_answer(screen, unit, unit.kind.guard)
            if unit.health < unit.kind.health or unit.kind.role == "boss":
                x, y = self._on_screen(
                    Point(unit.x, unit.y - BAR_HEIGHTS.get(unit.kind.role, 3 * unit.radius))
                )
                colours = (LEAF[3], LEAF[2]) if unit.team == LIGHT else (RED[3], PLUM[2])
                half = 6 + unit.radius * self._camera.zoom
                self._ui.skin.bar(
                    screen, Rect(x - half, y - 8, 2 * half, 8), unit.health / unit.kind.health, *colours
                )

    def _draw_answer(self, screen: Surface, unit: Unit, guard: Guard) -> None:
        """Beside a giant whose guard only one force breaks, that force's sign."""
        if len(guard.answers) == 1:
            beside = self._on_screen(Point(unit.x + 2 * unit.radius, unit.y - 2.4 * unit.radius))
            plate = clear_of(landmarks(self._match, self._camera), (34, 34), beside, screen.get_rect())
            pygame.draw.circle(screen, LAMP[2], plate.center, 17)
            pygame.draw.circle(screen, INK[1], plate.center, 15)
            self._draw_sign(screen, f"field_force_{guard.answers[0]}", Point(*plate.center))

    def _draw_pointers(self, screen: Surface, seconds: float) -> None:
        """Over the goal and each lamp under attack; and at the stage's edge, toward what is unseen."""
        match, hud, bob = self._match, self._hud, 3 * sin(seconds * 5)
        for alarm in hud.notices.alarms:
            x, y = self._on_screen(Point(alarm.x, alarm.y - BAR_HEIGHTS["hearth"]))
            spot = hud.held_in_view(Point(x, y - 22 + bob))
            sign = clear_of(landmarks(match, self._camera), (22, 22), spot, screen.get_rect())
            self._draw_sign(screen, "field_warning", Point(*sign.center))
        if focus := match.goal.focus:
            spot = self._on_screen(focus)
            held = hud.held_in_view(spot)
            if held != spot and hud.minimap:
                turn = round(atan2(spot.y - held.y, spot.x - held.x) / tau * ARROW_DIRECTIONS)
                self._draw_sign(screen, f"mark_arrow_{turn % ARROW_DIRECTIONS}", held)
            elif held == spot and match.goal.stage.goal in ("herd", "gather", "capture"):
                giants = match.battlefield.near.giants
                tall = any(focus.distance_to(giant.position) < giant.radius for giant in giants)
                lift = (BAR_HEIGHTS["lamp"] if tall else 24) * self._camera.zoom + 20
                self._draw_sign(screen, "field_goal", Point(spot.x, spot.y - lift + bob))
        places = hud.leaders.places()
        for role, handle in hud.handles(self._blend).items():
            is_unmarked = not (self._ui.theme.banners or match.side.roster[role].leader)
            if is_unmarked or handle.distance_to(self._on_screen(places[role])) > TARGET * 0.6:
                pygame.draw.circle(screen, SQUAD_COLOURS[role], handle, 21)
                pygame.draw.circle(screen, INK[1], handle, 18)
                self._draw_sign(screen, f"{match.side.roster[role].name}_0", handle)

    def _draw_order(self, screen: Surface, order: PlaceUnits, landed: float) -> None:
        """A ring as wide as the squad will stand."""
        at, radius = self._on_screen(order.to), squad_radius(len(order.units)) * self._camera.zoom
        sign = "field_swords" if order.foe else "field_oil" if order.site else "field_flag"
        draw_ring(screen, INK[0], at, radius * (1.4 - 0.4 * landed) + 1, 5)
        draw_ring(screen, RED[3] if order.foe else SELECTION, at, radius * (1.4 - 0.4 * landed), 3)
        self._draw_sign(screen, sign, Point(at.x, at.y - 10 - 30 * (1 - landed)))

    def _draw_drag(self, screen: Surface, frame: Frame, controls: FieldControls) -> None:
        if aim := controls.aim:
            self.preview.draw(screen, aim, frame.blend, frame.seconds)
        elif (order := controls.placing) and (role := controls.role):
            start = self._hud.handles(frame.blend).get(role, controls.origin)
            draw_dotted(screen, SELECTION, start, self._on_screen(order.to))
            self._draw_order(screen, order, 0.0)
        elif controls.mode == "box":
            (left, top), (right, bottom) = controls.origin, controls.position
            box = Rect(left, top, right - left, bottom - top)
            box.normalize()
            if controls.origin == controls.position:
                box.inflate_ip(64, 64)
            pygame.draw.rect(screen, INK[0], box.inflate(4, 4), 6, 6)
            pygame.draw.rect(screen, SELECTION, box, 2, 4)
