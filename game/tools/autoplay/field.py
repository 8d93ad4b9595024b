"""Plays a field as a person might: looks at the objective, taps there, lights lamps, rouses in a fight."""

from game.core.geometry import Point
from game.scenes.rts.scene import FieldScene
from game.scenes.rts.sim.goals import Escort, Hold
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.side import cost_of
from game.tools.player import Player, StuckError

THINKING_SECONDS, CLUMSY_THINKING_SECONDS = 1.2, 3.0
CLUMSY_MISS = 20
"""Screen pixels."""
LONGEST_SECONDS = 60 * 60
SAME_PLACE, NEAR = 70, 330
REPEAT_SECONDS = 12
SPENT, RESTED = 0.3, 0.75
"""Shares of the army's limit at which to fall back, and to set out again."""


def play(player: Player) -> None:
    """Until the field is won and left, retrying after a defeat and taking help when it is offered."""
    scene, began = player.scene, player.seconds
    captain = _Captain(player, scene)
    while player.scene is scene:
        if player.seconds - began > LONGEST_SECONDS:
            raise StuckError(f"{scene.request.mission} is not won after an hour")
        player.wait(THINKING_SECONDS + player.clumsiness * player.rng.uniform(0, CLUMSY_THINKING_SECONDS))
        if scene.match.won is None:
            captain.act()
        elif scene.sheet and scene.match.won and not scene.request.story:
            return
        elif scene.sheet:
            choices = (player.text(f"field.{key}") for key in ("continue", "assist", "retry"))
            player.tap_target(next(label for label in choices if player.target(label)))
            captain = _Captain(player, scene)


class _Captain:
    def __init__(self, player: Player, scene: FieldScene) -> None:
        self._player, self._scene, self._match = player, scene, scene.match
        self._sent_to: Point | None = None
        self._sent_at = 0.0
        self._resting = False

    def act(self) -> None:
        player, match, rouse = self._player, self._match, self._scene.hud.rouse
        army, heart = match.side.army, self._scene.commander.heart()
        if heart is None:
            return
        fighting = sum(match.tick - unit.struck_at < ticks(2) for unit in army) > len(army) / 6
        if fighting and rouse.enabled and not player.rng.chance(player.clumsiness * 0.7):
            player.tap(*rouse.rect.center)
        goal = self._destination(heart)
        moved = self._sent_to is None or self._sent_to.distance_to(goal) > SAME_PLACE
        if match.won is None and (
            moved or (not fighting and player.seconds > self._sent_at + REPEAT_SECONDS)
        ):
            self._sent_to, self._sent_at = goal, player.seconds
            self._tap_ground(goal)

    def _destination(self, heart: Point) -> Point:
        match, side = self._match, self._match.side
        focus = match.goal.focus or heart
        strength = cost_of(side.army) / side.limit
        self._resting = strength < (RESTED if self._resting else SPENT) and match.stage > 0
        if alarms := [
            site.at for site in side.lamps if site.lamp and match.tick - site.lamp.hurt_at < ticks(3)
        ]:
            return min(alarms, key=heart.distance_to)
        if self._resting and not isinstance(match.goal, Escort):
            return min((site.at for site in side.lamps), key=heart.distance_to, default=focus)
        if (site := self._site_to_light(heart)) and not (isinstance(match.goal, Hold) and match.waves.bands):
            return site.at
        if isinstance(match.goal, Escort):
            return match.battlefield.terrain.nearest_open(focus.x + 80, focus.y - 40)
        return focus

    def _site_to_light(self, heart: Point) -> LampSite | None:
        match, side = self._match, self._match.side
        vacant = [site for name, site in match.board.sites.items() if site.role and side.known[name] is None]
        site = min(vacant, key=lambda site: heart.distance_to(site.at), default=None)
        if site is None or side.oil < side.price or match.mission.stages[match.stage].cue == "ground":
            return None
        return (
            site
            if match.mission.skirmish or heart.distance_to(site.at) < NEAR + 200 * (not side.built)
            else None
        )

    def _tap_ground(self, at: Point) -> None:
        player, scene = self._player, self._scene
        if not self._in_reach(scene.camera.to_screen(at)):
            minimap, terrain = scene.hud.minimap.rect.inflate(-8, -8), self._match.battlefield.terrain
            player.tap(
                minimap.x + minimap.w * at.x / terrain.width, minimap.y + minimap.h * at.y / terrain.height
            )
            player.wait(0.3)
        if not self._in_reach(scene.camera.to_screen(at)):
            middle = scene.camera.stage.center
            at = scene.camera.to_world(scene.camera.to_screen(at).blend(Point(*middle), 0.3))
        x, y = scene.camera.to_screen(at)
        miss = CLUMSY_MISS * player.clumsiness
        if self._match.won is None:
            player.tap(x + player.rng.uniform(-miss, miss), y + player.rng.uniform(-miss, miss))

    def _in_reach(self, spot: Point) -> bool:
        return self._scene.camera.stage.inflate(-40, -40).collidepoint(spot) and not self._scene.hud.covers(
            spot
        )
