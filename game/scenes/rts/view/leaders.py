"""Each squad's leader, who stands in its midst under a banner, to be picked up. They are not in the rules."""

from dataclasses import dataclass
from math import hypot

from game.core.geometry import Point
from game.formats.sheets import STANDING
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.kinds import TICK, Role, ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.figure import Figure, centred
from game.scenes.rts.view.sprites import WALK_FRAMES, FieldSprites

RETHINK_TICKS = 4
FASTEST, NEAR_ENOUGH, LEFT_BEHIND = 260.0, 14.0, 500.0
CATCHING_UP = 3.0
"""Speed for each pixel that is still to go."""
APART = 70.0
"""Leaders keep this far from each other, so that a finger can tell them apart."""
LARGER = 1.4
"""Than the crowd, on a small screen."""
STANDING_OUT = 60
"""A leader is drawn over units this far in front."""
CHEER_TICKS = ticks(0.5)


@dataclass
class _Leader:
    role: Role
    at: Point
    post: Point
    vx: float = 0.0
    vy: float = 0.0
    facing: str = "down"


class Leaders:
    def __init__(self, match: Match, sprites: FieldSprites, banners: bool) -> None:
        self._banners = banners
        self._match, self._side, self._sprites = match, match.side, sprites
        roles = [] if match.sandbox else match.side.roles
        self.leaders = [_Leader(role, Point(-LEFT_BEHIND, 0), Point(0, 0)) for role in roles]
        for index in range(len(roles)):
            self._post(index)

    def places(self) -> dict[Role, Point]:
        return {leader.role: leader.at for leader in self.leaders if self._side.squads[leader.role]}

    def tick(self) -> None:
        for index, leader in enumerate(self.leaders):
            if (self._match.tick + index) % RETHINK_TICKS == 0:
                self._post(index)
            leader.at = x, y = Point(leader.at.x + leader.vx * TICK, leader.at.y + leader.vy * TICK)
            across, down = leader.post.x - x, leader.post.y - y
            gap = hypot(across, down)
            pace = min(CATCHING_UP, FASTEST / gap) if gap > NEAR_ENOUGH else 0.0
            leader.vx, leader.vy = across * pace, down * pace
            if not pace:
                leader.facing = "down"
            elif abs(across) > abs(down):
                leader.facing = "right" if across > 0 else "left"
            else:
                leader.facing = "down" if down > 0 else "up"

    def figures(self, zoom: float) -> list[Figure]:
        figures, tick, side, size = [], self._match.tick, self._side, min(1.0, zoom * LARGER)
        for leader in self.leaders:
            if not side.squads[leader.role]:
                continue
            (x, y), vx, vy, kind = leader.at, leader.vx, leader.vy, side.roster[leader.role]
            if self._banners:
                banner = self._sprites.picture(f"banner_{leader.role}_{tick // 3 % WALK_FRAMES}", size, False)
                figures.append(centred(banner, x + 14 * size / zoom, y - 1, zoom, vx, vy))
                figures[-1].foot += STANDING_OUT
            if sheet := self._sprites.walk_sheet(kind.leader):
                step = sheet.step_at(tick * TICK) if vx or vy else STANDING
                picture = sheet.frame(leader.facing, step, size)
                since = (
                    tick - side.ability_at[leader.role] + ticks(kind.ability.cooldown if kind.ability else 0)
                )
                hop = since * (CHEER_TICKS - since) if 0 < since < CHEER_TICKS else 0
                top = (y + sheet.lift - hop) * zoom - picture.height
                figures.append(Figure(picture, x * zoom - picture.width / 2, top, y + STANDING_OUT, vx, vy))
        return figures

    def _post(self, index: int) -> None:
        leader = self.leaders[index]
        if not (squad := self._side.squads[leader.role]):
            return
        post = heart_of(squad)
        for other in self.leaders[:index]:
            gap = other.post.distance_to(post)
            if gap < APART and self._side.squads[other.role]:
                post = other.post.blend(post, APART / gap) if gap else Point(post.x + APART, post.y)
        leader.post = self._match.battlefield.terrain.nearest_open(*post)
        if leader.at.distance_to(leader.post) > LEFT_BEHIND:
            leader.at = leader.post
