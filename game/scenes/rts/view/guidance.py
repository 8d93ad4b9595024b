"""What is drawn on the ground to guide the player: orders, prices, health, the goal and aims."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import atan2, sin, tau

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.geometry import Point
from game.core.palette import INK, LAMP, LEAF, PLUM, RED, STONE, Colour
from game.scenes.rts.commander import DEVICE_HEIGHT, PRICE_SIZE, TALL, Commander
from game.scenes.rts.controls import FieldControls
from game.scenes.rts.sim.commands import Attack, Build, Command, MoveUnits, SetOff, Stand
from game.scenes.rts.sim.devices import Device
from game.scenes.rts.sim.kinds import LIGHT, Guard, ticks
from game.scenes.rts.sim.lamp_sites import KINDLING_TICKS, LampSite
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.effects import draw_ring
from game.scenes.rts.view.hud import FieldHud
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.preview import AimPreview, draw_area, draw_dotted
from game.scenes.rts.view.sprites import SELECTION, FieldSprites
from game.stage import Frame
from game.ui.interface import Interface
from game.ui.skin import ACCENT, FAINT
from game.ui.targets import Target
from game.ui.viewport import TARGET

MARK_SECONDS, DROP_SECONDS = 1.3, 0.25
ARROW_DIRECTIONS = 16
EDGE = 26
BAR_HEIGHTS = {"lamp": 84, "hearth": 88, "barge": 76, "boss": 124}
"""Map pixels above the foot."""
SURVEY_TICKS = 5


@dataclass
class _Mark:
    picture: str
    colour: Colour
    start: Point
    at: Point
    age: float = 0.0


class Guidance:
    def __init__(
        self,
        ui: Interface,
        match: Match,
        camera: FieldCamera,
        commander: Commander,
        hud: FieldHud,
        sprites: FieldSprites,
    ) -> None:
        self._ui, self._match, self._camera, self._commander, self._hud = ui, match, camera, commander, hud
        self._sprites = sprites
        self._prices = {True: Numerals(ui, ACCENT), False: Numerals(ui, FAINT)}
        self._mark: _Mark | None = None
        self.preview = AimPreview(ui, match, camera, sprites)
        self._selling: list[LampSite] = []
        self._usable: list[Device] = []
        self._armed: list[Device] = []
        """Those that would strike someone if set off now."""
        self._blend = 1.0

    def acknowledge(self, command: Command) -> None:
        start = self._commander.heart()
        match command:
            case MoveUnits(_, to):
                self._mark = _Mark("field_flag", SELECTION, start or to, to)
            case Attack(_, to):
                self._mark = _Mark("field_swords", RED[3], start or to, to)
            case Build(_, name):
                at = self._match.state.sites[name].at
                self._mark = _Mark("field_oil", LAMP[2], start or at, at)
            case Stand() if start:
                self._mark = _Mark("field_stand", STONE[3], start, start)
            case SetOff(number) if not (device := self._match.state.devices[number]).manned:
                self._mark = _Mark("field_flag", SELECTION, start or device.at, device.at)

    def tick(self) -> None:
        match, commander = self._match, self._commander
        if match.tick % SURVEY_TICKS == 0:
            self._selling = [site for site in match.side.lamps if commander.can_buy_at(site)]
            self._usable = [device for device in match.state.devices if device.ready and device.manned]
            self._armed = [device for device in self._usable if commander.threatens(device.push)]

    def targets(self) -> list[Target]:
        places = [("field.site", site.at) for site in self._vacant_sites()]
        places += [("field.goal", focus)] if (focus := self._match.goal.focus) else []
        match = self._match
        bodies = [("field.lamp", site.at) for site in match.side.lamps if match.shop.offers(site)]
        bodies += [(f"field.device.{device.kind.name}", device.at) for device in match.state.devices]
        places += [(key, Point(at.x, at.y - DEVICE_HEIGHT)) for key, at in bodies]
        targets = []
        for key, at in places:
            rect = Rect(0, 0, TARGET, TARGET)
            rect.center = spot = self._camera.to_screen(at)
            if self._camera.stage.contains(rect) and not self._hud.covers(spot):
                targets.append(Target(self._ui.text(key), rect))
        return targets

    def draw(self, screen: Surface, frame: Frame, pointing: FieldControls) -> None:
        self._blend = frame.blend
        seconds = 0.0 if self._ui.reduced_motion else frame.seconds
        for site in self._vacant_sites():
            self._draw_price(screen, site)
        self._draw_lamp_signs(screen, seconds)
        self._draw_device_signs(screen, seconds, pointing.mode == "aim")
        self._draw_health(screen)
        self._draw_mark(screen, frame.elapsed)
        for alarm in self._hud.notices.alarms:
            self._point_out(screen, alarm, "field_warning", seconds, self._height_at(alarm))
        if focus := self._match.goal.focus:
            self._point_out(screen, focus, "field_goal", seconds, self._height_at(focus))
        self._hud.omens.draw_badges(screen, frame.blend, self._hud.plates)
        self._draw_gesture(screen, pointing)
        if aim := pointing.aim:
            self.preview.draw(screen, aim, frame.blend, frame.seconds)

    def _on_screen(self, at: Point) -> Point:
        return self._camera.to_screen(at, self._blend)

    def _draw_sign(self, screen: Surface, frame: str, at: Point, height: float, lift: float = 0) -> None:
        (x, y), picture = self._on_screen(at), self._sprites.picture(frame, 1.0)
        screen.blit(picture, picture.get_rect(midbottom=(x, y - height * self._camera.zoom - lift)))

    def _draw_lamp_signs(self, screen: Surface, seconds: float) -> None:
        """Which lamps must be kept, which have something to sell, and how far the open one's force goes."""
        match, shop = self._match, self._commander.shop
        for name in match.goal.stage.keep:
            self._draw_sign(screen, "field_keep", match.state.sites[name].at, -TALL, -12)
        for site in self._selling:
            self._draw_sign(screen, "field_buy", Point(site.at.x + 26, site.at.y), 52, 3 * sin(seconds * 4))
        for ware in match.shop.offers(shop) if shop else ():
            if shop and (push := match.shop.push(shop, ware)):
                draw_area(screen, self._camera, push, LAMP[1], self._blend, seconds)

    def _draw_device_signs(self, screen: Surface, seconds: float, aiming: bool) -> None:
        for device in self._match.state.devices:
            x, y = at = self._on_screen(device.at)
            if not device.ready:
                share = 1 - (device.ready_at - self._match.tick) / ticks(device.kind.cooldown)
                self._ui.skin.bar(screen, Rect(x - 22, y + 10, 44, 8), share, LAMP[2], LAMP[1])
            elif device in self._armed and not aiming:
                draw_area(screen, self._camera, device.push, LAMP[2], self._blend, seconds)
                draw_ring(screen, LAMP[3], at, (36 + 12 * (seconds * 2 % 1)) * self._camera.zoom, 3)
            if device.ready and device in self._usable:
                sign = f"field_force_{device.kind.force.shape}"
                self._draw_sign(screen, sign, device.at, 3 * DEVICE_HEIGHT, 3 * sin(seconds * 4))

    def _vacant_sites(self) -> Iterator[LampSite]:
        known = self._match.side.known
        return (site for name, site in self._match.state.sites.items() if site.role and known[name] is None)

    def _draw_price(self, screen: Surface, site: LampSite) -> None:
        side, (x, y) = self._match.side, self._on_screen(site.at)
        if site.name in side.wanted and site.kindled:
            gauge = Rect(x - 24, y + 20 * self._camera.zoom, 48, 10)
            self._ui.skin.bar(screen, gauge, site.kindled / KINDLING_TICKS, LAMP[2], LAMP[1])
            return
        plate = Rect((x - PRICE_SIZE[0] / 2, y + TALL * self._camera.zoom), PRICE_SIZE)
        if plate.colliderect(screen.get_rect()):
            self._ui.skin.box(screen, "plate", plate)
            recruit = self._sprites.picture(f"{side.recruit_of(site).name}_0", 0.5)
            oil = self._sprites.picture("field_oil", 0.5)
            screen.blit(recruit, recruit.get_rect(center=(plate.left + 16, plate.centery)))
            screen.blit(oil, oil.get_rect(center=(plate.left + 35, plate.centery)))
            self._prices[side.oil >= side.price].draw(screen, str(side.price), plate.left + 44, plate.centery)

    def _draw_health(self, screen: Surface) -> None:
        battlefield = self._match.battlefield
        for unit in battlefield.near.giants:
            shown = (
                unit.team == LIGHT or not self._match.mission.skirmish or battlefield.sight.sees(LIGHT, unit)
            )
            if shown and unit.kind.guard and unit.guarded(battlefield.tick):
                self._draw_answer(screen, unit, unit.kind.guard)
            if shown and 0 < unit.health < unit.kind.health:
                x, y = self._on_screen(
                    Point(unit.x, unit.y - BAR_HEIGHTS.get(unit.kind.role, 3 * unit.radius))
                )
                colours = (LEAF[3], LEAF[2]) if unit.team == LIGHT else (PLUM[3], PLUM[2])
                gauge = Rect(x - unit.radius - 4, y - 8, 2 * unit.radius + 8, 8)
                self._ui.skin.bar(screen, gauge, unit.health / unit.kind.health, *colours)

    def _draw_answer(self, screen: Surface, unit: Unit, guard: Guard) -> None:
        """Beside a guarded giant, the gold button that breaks its guard."""
        for index, shape in enumerate(guard.answers):
            x, y = self._on_screen(Point(unit.x + 2 * unit.radius, unit.y - 2 * unit.radius))
            plate, icon = (
                Rect(x + 38 * index, y - 20, 36, 40),
                self._sprites.picture(f"field_force_{shape}", 1.0),
            )
            self._ui.skin.box(screen, "primary", plate)
            screen.blit(icon, icon.get_rect(center=plate.center).move(0, -2))

    def _draw_mark(self, screen: Surface, elapsed: float) -> None:
        mark = self._mark
        if mark is None or mark.age > MARK_SECONDS:
            return
        mark.age += elapsed
        at, landed = self._on_screen(mark.at), ease_out(mark.age / DROP_SECONDS)
        draw_dotted(screen, mark.colour, self._on_screen(mark.start).blend(at, mark.age / MARK_SECONDS), at)
        draw_ring(screen, mark.colour, at, 34 - 18 * landed, 2)
        picture = self._sprites.picture(mark.picture, 1.0)
        screen.blit(picture, picture.get_rect(midbottom=(at.x, at.y + 2 - 18 * (1 - landed))))

    def _height_at(self, at: Point) -> float:
        """Of whatever stands there, health bar and all."""
        giants = (
            giant
            for giant in self._match.battlefield.near.giants
            if at.distance_to(giant.position) < giant.radius
        )
        return max((BAR_HEIGHTS.get(giant.kind.role, 0) + 14 for giant in giants), default=30)

    def _point_out(self, screen: Surface, at: Point, frame: str, seconds: float, height: float) -> None:
        spot = self._on_screen(at)
        held, picture = self._hud.held_in_view(spot, EDGE), self._sprites.picture(frame, 1.0)
        if held == spot:
            bob = 4 * sin(seconds * 5)
            screen.blit(
                picture, picture.get_rect(midbottom=(spot.x, spot.y - height * self._camera.zoom + bob))
            )
        elif frame == "field_goal":
            direction = (
                round(atan2(spot.y - held.y, spot.x - held.x) / tau * ARROW_DIRECTIONS) % ARROW_DIRECTIONS
            )
            arrow = self._sprites.picture(f"mark_arrow_{direction}", 1.0)
            screen.blit(arrow, arrow.get_rect(center=held))
        else:
            screen.blit(picture, picture.get_rect(center=held))

    def _draw_gesture(self, screen: Surface, pointing: FieldControls) -> None:
        if pointing.mode == "pull" and (heart := self._commander.heart()):
            draw_dotted(screen, SELECTION, self._on_screen(heart), pointing.position)
            draw_ring(screen, SELECTION, pointing.position, 40, 3)
        elif pointing.mode == "box":
            (left, top), (right, bottom) = pointing.origin, pointing.position
            box = Rect(left, top, right - left, bottom - top)
            box.normalize()
            if pointing.origin == pointing.position:
                box.inflate_ip(64, 64)
            pygame.draw.rect(screen, INK[0], box.inflate(4, 4), 6, 6)
            pygame.draw.rect(screen, SELECTION, box, 2, 4)
