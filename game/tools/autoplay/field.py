"""Plays a field through the pointer, doing what a bot of `field_bots` decides."""

from game.core.geometry import Point
from game.scenes.rts.scene import FieldScene
from game.tools.autoplay.field_bots import QUICKEST, SLOWEST, Deed, Send, Tapper, UseAll
from game.tools.player import Player, StuckError

CLUMSY_THINKING_SECONDS = 3.0
CLUMSY_MISS = 20
"""Screen pixels."""
LONGEST_SECONDS = 60 * 60


def play(player: Player) -> None:
    """Until the field is won and left, retrying after a defeat and taking help when it is offered."""
    scene, began = player.scene, player.seconds
    hand, bot = _Hand(player, scene), Tapper(scene.match)
    while player.scene is scene:
        if player.seconds - began > LONGEST_SECONDS:
            raise StuckError(f"{scene.request.mission} is not won after an hour")
        dawdling = player.clumsiness * player.rng.uniform(0, CLUMSY_THINKING_SECONDS)
        player.wait(player.rng.uniform(QUICKEST, SLOWEST) + dawdling)
        if scene.match.won is None:
            if deed := bot.decide():
                hand.do(deed)
        elif scene.sheet and scene.match.won and not scene.request.story:
            return
        elif scene.sheet:
            choices = (player.text(f"field.{key}") for key in ("continue", "assist", "retry"))
            player.tap_target(next(label for label in choices if player.target(label)))
            bot = Tapper(scene.match)


class _Hand:
    def __init__(self, player: Player, scene: FieldScene) -> None:
        self._player, self._scene = player, scene

    def do(self, deed: Deed) -> None:
        if isinstance(deed, UseAll):
            self._player.tap(*self._scene.hud.rouse.rect.center)
        elif isinstance(deed, Send):
            self._tap_ground(deed.to)

    def _tap_ground(self, at: Point) -> None:
        player, scene = self._player, self._scene
        if not self._in_reach(scene.camera.to_screen(at)):
            minimap, terrain = scene.hud.minimap.rect.inflate(-8, -8), scene.match.battlefield.terrain
            player.tap(
                minimap.x + minimap.w * at.x / terrain.width, minimap.y + minimap.h * at.y / terrain.height
            )
            player.wait(0.3)
        if not self._in_reach(scene.camera.to_screen(at)):
            middle = scene.camera.stage.center
            at = scene.camera.to_world(scene.camera.to_screen(at).blend(Point(*middle), 0.3))
        x, y = scene.camera.to_screen(at)
        miss = CLUMSY_MISS * player.clumsiness
        if scene.match.won is None:
            player.tap(x + player.rng.uniform(-miss, miss), y + player.rng.uniform(-miss, miss))

    def _in_reach(self, spot: Point) -> bool:
        return self._scene.camera.stage.inflate(-40, -40).collidepoint(spot) and not self._scene.hud.covers(
            spot
        )
