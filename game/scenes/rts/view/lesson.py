"""The pointing hand, which shows one gesture at a time until the player has made it.

A stage's `cue` asks for one. So does any force that this player has never aimed, wherever it first comes.
"""

from dataclasses import dataclass
from math import sin, tau

import pygame
from pygame import Surface

from game.campaign.profile import Profile
from game.core.easing import ease_out, smooth
from game.core.geometry import Point
from game.core.palette import LAMP
from game.scenes.rts.sim.commands import BuyWare, Command, PlaceUnits, SetOff, UseAbility
from game.scenes.rts.sim.kinds import SHADOW, Role, ticks
from game.scenes.rts.sim.rehearsal import Rehearsal, felled_by
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.hud import FieldHud
from game.scenes.rts.view.preview import draw_area, draw_dotted
from game.scenes.rts.view.sprites import FieldSprites

NEAR_ENOUGH, WORTH_SHOWING = 70, 6
"""The hand rests while a squad is posted this near its goal, and until a device would strike so many."""
RETHINK_TICKS, SLOWED_TICKS, PATIENCE_TICKS = 2, ticks(1.5), ticks(25)
"""Time slows as a force is first shown. The hand gives up on a lesson that it has shown for long enough."""
TRIALS = ((0, 0), (80, -30), (-80, -30), (0, -80), (80, 50), (-80, 50))
"""Where a force is tried, from the nearest foe."""
TAP_SECONDS, DRAG_SECONDS = 1.1, 1.6


@dataclass(frozen=True)
class Demonstration:
    start: Point
    """On the screen."""
    end: Point | None = None
    """On the map, for a drag."""
    aims: Role | None = None


class Lesson:
    def __init__(
        self, match: Match, camera: FieldCamera, hud: FieldHud, sprites: FieldSprites, profile: Profile
    ) -> None:
        self._match, self._camera, self._hud, self._profile = match, camera, hud, profile
        self._sprites, self._rehearsal = sprites, Rehearsal(match)
        self._stage, self._shown_for, self._aimed_for, self._trials = -1, 0, 0, 0
        self.cue = ""
        """What the stage is still waiting to see the player try."""
        self.showing: Demonstration | None = None
        forces = [] if match.sandbox else [role for role in match.side.roles if self._shape(role)]
        self._untaught = [role for role in forces if not profile.best(f"aimed.{self._shape(role)}")]
        self._best: tuple[int, Point, Role] | None = None

    @property
    def slows_time(self) -> bool:
        return bool(self.showing and self.showing.aims) and self._aimed_for < SLOWED_TICKS

    def acknowledge(self, command: Command) -> None:
        if isinstance(command, UseAbility) and command.at and command.role in self._untaught:
            self._profile.record(f"aimed.{self._shape(command.role)}", 1)
            self._drop(command.role)
        taught = {"squad": PlaceUnits, "ability": UseAbility, "buy": BuyWare, "device": SetOff}
        if isinstance(command, taught.get(self.cue, ())):
            self.cue = ""

    def tick(self) -> None:
        match = self._match
        if match.stage != self._stage:
            self._stage, self.cue, self._shown_for = match.stage, match.goal.stage.cue, 0
            if self.cue == "aim" and (newest := self._newest()) and self._shape(newest):
                self._untaught = [role for role in self._untaught if role != newest] + [newest]
        if match.tick % RETHINK_TICKS == 0:
            self._try_an_aim()
        aiming = self._aiming()
        self.showing = aiming or self._cued()
        if aiming and aiming.aims:
            self._hud.notices.teach(f"field.how.{self._shape(aiming.aims)}")
            self._aimed_for += 1
            if self._aimed_for > PATIENCE_TICKS:
                self._drop(aiming.aims)
            return
        self._hud.notices.teach(match.goal.stage.hint if self.showing else "")
        self._shown_for += self.showing is not None
        if self._shown_for > PATIENCE_TICKS and (self.cue != "ground" or match.goal.stage.goal == "hold"):
            self.cue = ""

    def draw(self, screen: Surface, blend: float, seconds: float | None) -> None:
        """With no `seconds` it keeps still."""
        if (shown := self.showing) is None:
            return
        hand, finger = self._sprites.picture("mark_hand", 1.5), shown.start
        if shown.end:
            beat = 0.8 if seconds is None else seconds % DRAG_SECONDS / DRAG_SECONDS
            end = self._hud.held_in_view(self._camera.to_screen(shown.end, blend))
            finger = shown.start.blend(end, smooth(beat * 1.8 - 0.2))
            if beat > 0.55 and shown.aims and (push := self._match.side.aimed(shown.aims, shown.end)):
                draw_area(screen, self._camera, push, LAMP[2], blend, seconds or 0.0)
            draw_dotted(screen, LAMP[3], finger, shown.start)
        else:
            beat = 0.5 if seconds is None else seconds % TAP_SECONDS / TAP_SECONDS
            pygame.draw.circle(screen, LAMP[3], finger, 8 + 20 * ease_out(beat), 1 + int(3 * (1 - beat)))
            finger = Point(finger.x, finger.y + 10 * sin(beat * tau / 2))
        screen.blit(hand, (finger.x - hand.width // 3, finger.y))

    def _shape(self, role: Role) -> str:
        ability = self._match.side.roster[role].ability
        return ability.force.shape if ability and ability.force else ""

    def _newest(self) -> Role | None:
        side = self._match.side
        return next((role for role in reversed(side.roles) if side.squads[role]), None)

    def _drop(self, role: Role) -> None:
        self._untaught.remove(role)
        self._best, self._aimed_for, self.showing = None, 0, None

    def _try_an_aim(self) -> None:
        """One trial at a time, keeping the best until it grows stale."""
        side = self._match.side
        role = next((role for role in reversed(self._untaught) if side.squads[role]), None)
        if not (role and side.ready(role) and (push := side.aimed(role))):
            self._best = None
            return
        across, down = TRIALS[self._trials % len(TRIALS)]
        self._trials += 1
        spot = Point(push.target.x + across, push.target.y + down)
        if self._best and self._trials % len(TRIALS) == 0:
            self._best = (self._worth(role, self._best[1]), self._best[1], role)
        if (worth := self._worth(role, spot)) > (self._best[0] if self._best else WORTH_SHOWING):
            self._best = (worth, spot, role)

    def _worth(self, role: Role, at: Point) -> int:
        """A blow that beats nobody is only worth showing against a guard, or once the fight has begun."""
        paths = self._rehearsal.preview(push) if (push := self._match.side.aimed(role, at)) else []
        foes = [path.unit for path in paths if path.unit and path.unit.team == SHADOW]
        return 3 * felled_by(paths) + sum(bool(foe.target or foe.kind.guard) for foe in foes)

    def _aiming(self) -> Demonstration | None:
        if self._best and (card := self._hud.bar.forces.get(self._best[2])) and card.enabled:
            return Demonstration(Point(*card.rect.center), *self._best[1:])
        return None

    def _cued(self) -> Demonstration | None:
        """The hand only ever points at a button that is there, and that would do some good."""
        hud, match = self._hud, self._match
        if self.cue in ("ground", "squad"):
            return self._placing()
        fighting = self.cue == "ability" and any(match.tick - u.struck_at < ticks(2) for u in match.side.army)
        devices = [one for key, one in hud.triggers.shown.items() if isinstance(key, SetOff)]
        buttons = {
            "ability": list(hud.bar.forces.values()) if fighting else [],
            "buy": [hud.bar.muster] if hud.bar.muster else [],
        }.get(self.cue, [one for one in devices if self.cue == "device" and one.foes >= WORTH_SHOWING])
        return next((Demonstration(Point(*button.rect.center)) for button in buttons if button.enabled), None)

    def _placing(self) -> Demonstration | None:
        match, handles, stage = self._match, self._hud.handles(), self._match.goal.stage
        posts = [match.state.places[name] for name in stage.places] if stage.goal == "hold" else []
        place = posts[-1 if self.cue == "squad" else 0] if posts else match.goal.focus
        role = self._newest() if self.cue == "squad" else next(iter(handles), None)
        if not (place and role in handles):
            return None
        squad = match.side.squads[role] if self.cue == "squad" else match.side.army
        headed = any(unit.order.goal.distance_to(place) < NEAR_ENOUGH for unit in squad)
        return None if headed else Demonstration(handles[role], place)
