"""The pointing hand, which shows a stage's one new idea until the player has done it."""

from math import sin, tau

import pygame
from pygame import Surface

from game.core.easing import ease_out, smooth
from game.core.geometry import Point
from game.core.palette import LAMP
from game.scenes.rts.commander import DEVICE_HEIGHT, Commander
from game.scenes.rts.sim.commands import Attack, Build, BuyWare, Command, MoveUnits, UseAbility
from game.scenes.rts.sim.kinds import Role, ticks
from game.scenes.rts.sim.rehearsal import Rehearsal, felled_by
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.hud import FieldHud
from game.scenes.rts.view.preview import draw_area, draw_dotted
from game.scenes.rts.view.sprites import FieldSprites

ORDER_CARRIED_OUT = 130
"""The hand rests while the selection is headed this near the goal."""
INSET = 78
RETHINK_TICKS = 6
PATIENCE_TICKS = ticks(25)
"""The hand gives up on a lesson that the stage can be won without, after showing it for this long."""
TRIALS = ((0, 0), (90, 0), (-90, 0), (0, 70), (0, -70))
"""Where a force is tried, from the nearest foe."""
TAP_SECONDS, DRAG_SECONDS = 1.1, 1.6


class Lesson:
    def __init__(
        self, match: Match, camera: FieldCamera, commander: Commander, hud: FieldHud, sprites: FieldSprites
    ) -> None:
        self._match, self._camera, self._commander, self._hud = match, camera, commander, hud
        self._sprites, self._rehearsal = sprites, Rehearsal(match)
        self._stage, self._shown_for, self._trials = -1, 0, 0
        self.cue = ""
        """What the stage is still waiting to see the player try."""
        self._headed: Point | None = None
        self._best: tuple[int, Point] | None = None

    def acknowledge(self, command: Command) -> None:
        match command:
            case MoveUnits(_, to) | Attack(_, to):
                self._headed = to
            case Build(_, name):
                self._headed = self._match.state.sites[name].at
        ordered = isinstance(command, MoveUnits | Attack | Build)
        learned = {
            "squad": ordered and not self._commander.whole_army,
            "ability": isinstance(command, UseAbility),
            "aim": isinstance(command, UseAbility) and command.at is not None and command.role == self._role,
            "buy": isinstance(command, BuyWare),
        }
        if learned.get(self.cue):
            self.cue = ""

    def tick(self) -> None:
        match = self._match
        if match.stage != self._stage:
            self._stage, self.cue, self._shown_for, self._best = match.stage, match.goal.stage.cue, 0, None
        if self.cue == "aim" and match.tick % RETHINK_TICKS == 0:
            self._try_an_aim()
        showing = self._spot(1.0) is not None
        if showing and self.cue == "aim" and not self._shown_for:
            self._commander.deliberate()
        self._shown_for += showing
        used = self.cue == "device" and any(device.uses for device in match.state.devices)
        if used or (self.cue != "ground" and self._shown_for > PATIENCE_TICKS):
            self.cue = ""
        self._hud.notices.insisting = showing

    def draw(self, screen: Surface, blend: float, seconds: float | None) -> None:
        """With no `seconds` it keeps still."""
        if (spot := self._spot(blend)) is None:
            return
        hand = self._sprites.picture("mark_hand", 1.5)
        if self.cue == "aim" and self._best and self._role:
            beat = 0.8 if seconds is None else seconds % DRAG_SECONDS / DRAG_SECONDS
            finger = spot.blend(self._camera.to_screen(self._best[1], blend), smooth(beat * 1.8 - 0.2))
            if beat > 0.55 and (push := self._match.side.aimed(self._role, self._best[1])):
                draw_area(screen, self._camera, push, LAMP[2], blend, seconds or 0.0)
            draw_dotted(screen, LAMP[3], finger, spot)
            screen.blit(hand, (finger.x - hand.width // 3, finger.y))
            return
        beat = 0.5 if seconds is None else seconds % TAP_SECONDS / TAP_SECONDS
        pygame.draw.circle(screen, LAMP[3], spot, 8 + 20 * ease_out(beat), 1 + int(3 * (1 - beat)))
        screen.blit(hand, (spot.x - hand.width // 3, spot.y + 14 * sin(beat * tau / 2)))

    @property
    def _role(self) -> Role | None:
        """The newest squad, whose force is the one to learn."""
        side = self._match.side
        return next((role for role in reversed(side.roles) if side.squads[role]), None)

    def _try_an_aim(self) -> None:
        """One trial at a time, keeping the best of each round."""
        side, role = self._match.side, self._role
        push = side.aimed(role) if role and side.ready(role) else None
        if not (role and push):
            self._best = None
            return
        across, down = TRIALS[self._trials % len(TRIALS)]
        self._trials += 1
        if trial := side.aimed(role, Point(push.target.x + across, push.target.y + down)):
            felled = felled_by(self._rehearsal.preview(trial))
            best, where = self._best or (-1, trial.target)
            self._best = (felled, trial.target) if felled > best else (best - 1, where)

    def _spot(self, blend: float) -> Point | None:
        """Where on the screen the hand points, or begins its drag."""
        hud, commander, match = self._hud, self._commander, self._match
        if self.cue == "squad" and commander.whole_army:
            return Point(*hud.bar.squads[-1].rect.center)
        if self.cue == "aim":
            forces = (button for button in hud.bar.forces if button.role == self._role and button.enabled)
            return next((Point(*button.rect.center) for button in forces if self._best), None)
        if self.cue == "ability":
            fighting = any(match.tick - unit.struck_at < ticks(2) for unit in commander.selected)
            return Point(*hud.bar.forces[0].rect.center) if fighting and hud.bar.forces[0].enabled else None
        if self.cue == "buy" and commander.shop:
            return next((Point(*button.rect.center) for _, button in hud.shop.wares if button.enabled), None)
        place = self._place()
        return hud.held_in_view(self._camera.to_screen(place, blend), INSET) if place else None

    def _place(self) -> Point | None:
        match, focus, centre = self._match, self._match.goal.focus, self._camera.centre
        if self.cue == "buy":
            lamps = [site.at for site in match.side.lamps if self._commander.can_buy_at(site)]
            lamp = min(lamps, key=centre.distance_to, default=None)
            return Point(lamp.x, lamp.y - DEVICE_HEIGHT) if lamp and not match.side.wanted else None
        if self.cue == "device" and match.state.devices:
            device = min(match.state.devices, key=lambda device: (focus or centre).distance_to(device.at))
            due = not device.manned or self._commander.threatens(device.push)
            return Point(device.at.x, device.at.y - DEVICE_HEIGHT) if due else None
        if self.cue == "squad":
            places = match.goal.stage.places
            return match.state.places[places[-1]] if len(places) == 2 else focus
        headed = focus and self._headed and self._headed.distance_to(focus) < ORDER_CARRIED_OUT
        return focus if self.cue == "ground" and not headed else None
