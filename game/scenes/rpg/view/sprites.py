"""The party and the NPCs as sprites, ready to be sorted in among the map's props."""

from collections.abc import Mapping
from math import sin
from typing import NamedTuple

from pygame import Rect, Surface

from game.campaign.progress import Facing
from game.content.library import Library
from game.core.geometry import Point, clamp
from game.files.errors import ContentError
from game.formats.sheets import STANDING, WalkSheet
from game.scenes.rpg.shadow import contact_shadow
from game.scenes.rpg.sim.actor import TICK_RATE, Actor
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.loaded_map import LoadedMap
from game.scenes.rpg.sim.terrain import REACH
from game.scenes.rpg.sim.trail import SPACING

CELL = 48
HOVER, ASIDE = 12, 26
SUNK = 6.0
"""How far below its foot the picture of an object ends."""


class ActorSprite(NamedTuple):
    """In the pixels of the zoomed map."""

    actor: Actor
    foot: Point
    picture: Surface
    rect: Rect
    sheet: WalkSheet
    step: int
    shadow: Surface
    shadow_rect: Rect


class Staging(NamedTuple):
    """Shows someone elsewhere than the simulation has them, or from another sheet."""

    position: Point
    facing: Facing
    pose: str = ""
    step: int | None = None


def sheet_scale(sheet: WalkSheet, scale: float, zoom: float) -> float:
    """A sheet drawn for a map of small tiles grows as they do. `zoom` is theirs, and includes `scale`."""
    return max(scale, zoom) if sheet.size[0] < CELL else scale


def step_shown(sheet: WalkSheet, actor: Actor, blend: float) -> int:
    """Which of the three frames. A sheet that does not restore its original frame stops in mid-stride."""
    if actor.moving:
        return sheet.step_at((actor.paces + blend) / TICK_RATE, actor.facing)
    return (
        STANDING
        if sheet.walk.restore_original_frame
        else sheet.step_at(actor.paces / TICK_RATE, actor.facing)
    )


class ActorSprites:
    def __init__(
        self,
        library: Library,
        loaded_map: LoadedMap,
        tile: Point,
        scale: float,
        zoom: float,
        hovering: frozenset[str],
    ) -> None:
        self._library, self._loaded_map, self._tile, self._scale = library, loaded_map, tile, scale
        self._zoom, self._hovering = zoom, hovering
        self._standing: dict[Actor, tuple[object, ActorSprite]] = {}
        """Most stand still, and working out their pictures anew would be a good part of a frame."""
        self._seconds = 0.0
        self._playing: dict[Actor, tuple[str, float]] = {}
        """The tag that each is playing, and when it began."""

    def play(self, actor: Actor, tag: str) -> None:
        try:
            self._library.cast.walk_sheet(actor.character).played_step(tag, 0, actor.facing)
        except ContentError as fault:
            self._library.report(fault)
        else:
            self._playing[actor] = tag, self._seconds

    def within(
        self,
        area: Rect,
        lamps: list[Actor],
        blend: float,
        seconds: float,
        staged: Mapping[str, Staging | None],
    ) -> list[ActorSprite]:
        """The leader comes last, so that it is on top of anyone who shares its place."""
        (width, height), sprites, self._seconds = self._tile, [], seconds
        corners = Point(area.left / width, area.top / height), Point(area.right / width, area.bottom / height)
        for actor in (*lamps, *self._loaded_map.index.within(*corners)):
            x, y = actor.position
            if actor.character and area.collidepoint(x * width, y * height):
                still = isinstance(actor, LiveNpc) and not actor.npc.animate
                sprites.append(self.of(actor, blend, None if still else seconds))
        party = {actor.character: actor for actor in reversed(self._loaded_map.party.actors)}
        guests = {name: Actor(name, Point(0, 0)) for name in staged if name not in party}
        for name, actor in (guests | party).items():
            time = seconds if name in self._hovering else None
            if name not in staged:
                sprites.append(self.of(actor, blend, time))
            elif staging := staged[name]:
                sprites.append(self._pose(actor, blend, time, staging))
        return sprites

    def of(self, actor: Actor, blend: float = 1.0, animation_time: float | None = None) -> ActorSprite:
        """`animation_time` is given for an actor that is animated even while standing."""
        if actor.moving or animation_time is not None:
            return self._pose(actor, blend, animation_time)
        known, sprite = self._standing.get(actor, (None, None))
        stance = (
            actor.position,
            actor.facing,
            actor.paces,
            sprite and self._tagged_step(sprite.sheet, actor),
        )
        if sprite is None or stance != known:
            sprite = self._pose(actor, blend, None)
            self._standing[actor] = stance, sprite
        return sprite

    def _tagged_step(self, sheet: WalkSheet, actor: Actor) -> int | None:
        if actor in self._playing:
            tag, began = self._playing[actor]
            if step := sheet.played_step(tag, self._seconds - began, actor.facing):
                return step
            del self._playing[actor]
        return None if actor.moving else sheet.idle_step(self._seconds, actor.facing)

    def _aside(self, hoverer: Actor, at: Point, blend: float) -> float:
        """Just below the leader it would hang in front of them, so there it drifts to one side."""
        leader = self._loaded_map.leader
        x, y = leader.previous.blend(leader.position, blend)
        in_line, below = 1 - abs(at.x - x) / SPACING, 1 + (at.y - y) / SPACING
        return 0 if hoverer is leader else ASIDE * clamp(min(in_line, below), 0, 1)

    def _pose(
        self, actor: Actor, blend: float, animation_time: float | None, staged: Staging | None = None
    ) -> ActorSprite:
        sheet, scale = self._library.cast.walk_sheet((staged and staged.pose) or actor.character), self._scale
        x, y = actor.previous.blend(actor.position, blend) if actor.moving else actor.position
        (x, y), facing = staged[:2] if staged else ((x, y), actor.facing)
        foot_x, foot_y = round(x * self._tile.x), round((y + REACH) * self._tile.y)
        hovers, lift = actor.character in self._hovering, sheet.lift - SUNK
        if animation_time is None:
            step = step_shown(sheet, actor, blend)
        else:
            out_of_step = 0 if actor.moving else int(x)  # Or neighbours would all bob together.
            step = sheet.looped_step(animation_time, facing, out_of_step)
            lift += HOVER + 3 * sin(animation_time * 2.6) if hovers else 0
        if staged and staged.step is not None:
            step = staged.step
        elif not staged:
            step = self._tagged_step(sheet, actor) or step
        if hovers and not staged and not isinstance(actor, LiveNpc):
            foot_x += round(self._aside(actor, Point(x, y), blend) * scale)
        picture = sheet.frame(facing, step, sheet_scale(sheet, scale, self._zoom))
        rect = picture.get_rect(midbottom=(foot_x, foot_y - round(lift * scale)))
        shadow = contact_shadow(rect.width // (6 if hovers else 3), 2)
        shadow_rect = shadow.get_rect(center=(foot_x, foot_y - 2 * scale))
        return ActorSprite(actor, Point(foot_x, foot_y), picture, rect, sheet, step, shadow, shadow_rect)
