"""Plays a field through the pointer, doing what a bot of `field_bots` decides."""

from typing import Literal

from game.core.geometry import Point
from game.scenes.rts.commander import DEVICE_HEIGHT
from game.scenes.rts.scene import FieldScene
from game.scenes.rts.sim.commands import BuyWare, SetOff, UseAbility
from game.scenes.rts.tools.strategies import QUICKEST, SLOWEST, Bot, Deed, Send, Tapper, UseAll
from game.scenes.rts.tools.tactician import Tactician
from game.tools.player import Player, StuckError
from game.ui.input import Pointer
from game.ui.viewport import TARGET

CLUMSY_THINKING_SECONDS = 3.0
CLUMSY_MISS = 20
"""Screen pixels."""
LONGEST_SECONDS = 60 * 60
STROKE_SECONDS = 0.12
REACH_INSET, MOST_NUDGES = 30, 60


def play(player: Player) -> None:
    """Until the field is won and left, retrying after a defeat and taking help when it is offered."""
    scene, began = player.scene, player.seconds
    hand, bot = _Hand(player, scene), _bot(player)
    while player.scene is scene:
        if player.seconds - began > LONGEST_SECONDS:
            raise StuckError(f"{scene.request.mission} is not won after an hour")
        dawdling = player.clumsiness * player.rng.uniform(0, CLUMSY_THINKING_SECONDS)
        player.wait(player.rng.uniform(QUICKEST, SLOWEST) + dawdling)
        if scene.match.won is None:
            if deed := bot.decide():
                hand.do(deed)
        elif scene.sheet and scene.match.won and scene.outcome is None:
            return
        elif scene.sheet:
            choices = (player.text(f"field.{key}") for key in ("continue", "assist", "retry"))
            player.tap_target(next(label for label in choices if player.target(label)))
            bot = _bot(player) if player.scene is scene else bot


def _bot(player: Player) -> Bot:
    match = player.scene.match
    return Tapper(match) if player.clumsiness else Tactician(match, player.rng)


class _Hand:
    def __init__(self, player: Player, scene: FieldScene) -> None:
        self._player, self._scene = player, scene

    def do(self, deed: Deed) -> None:
        match deed:
            case UseAll():
                self._tap(Point(*self._scene.hud.bar.forces[0].rect.center))
            case Send():
                self._send(deed)
            case UseAbility():
                self._use_force(deed)
            case BuyWare():
                self._buy(deed)
            case SetOff(number):
                self._tap_body(self._scene.match.state.devices[number].at)

    def _send(self, deed: Send) -> None:
        """By a drag from the squad's button, since a tap might land on one of its own and select that."""
        squads = self._scene.hud.bar.squads
        button = next((button for button in squads if button.role == deed.role), squads[0])
        self._look_at(deed.to)
        if button.enabled:
            self._drag(Point(*button.rect.center), deed.to)

    def _use_force(self, deed: UseAbility) -> None:
        scene = self._scene
        button = next(button for button in scene.hud.bar.forces if button.role == deed.role)
        if deed.at is None:
            self._tap(Point(*button.rect.center))
        elif button.enabled:
            self._drag(Point(*button.rect.center), deed.at)

    def _buy(self, deed: BuyWare) -> None:
        scene = self._scene
        self._player.until(lambda: not scene.commander.deliberating)
        self._tap_body(scene.match.state.sites[deed.site].at)
        for ware, button in scene.hud.shop.wares:
            if ware.name == deed.ware:
                self._tap(Point(*button.rect.center))
        if scene.commander.shop:
            self._tap(Point(1, scene.camera.stage.centery))

    def _tap_body(self, foot: Point) -> None:
        at = Point(foot.x, foot.y - DEVICE_HEIGHT)
        self._look_at(at)
        if self._in_reach(spot := self._scene.camera.to_screen(at)):
            self._tap(spot)

    def _look_at(self, at: Point) -> None:
        if not self._in_reach(self._scene.camera.to_screen(at)):
            self._tap_minimap(at)

    def _tap_minimap(self, at: Point) -> None:
        minimap, terrain = self._scene.hud.minimap.rect.inflate(-8, -8), self._scene.match.battlefield.terrain
        self._tap(
            Point(minimap.x + minimap.w * at.x / terrain.width, minimap.y + minimap.h * at.y / terrain.height)
        )

    def _tap(self, spot: Point) -> None:
        player = self._player
        player.until(lambda: not player.app.ui.stray_taps.would_ignore(spot, player.host.time))
        if self._scene.match.won is None:
            player.tap(*spot)

    def _drag(self, start: Point, to: Point) -> None:
        """To a place on the map, or as near to it as the screen shows once the drag has begun."""
        player, scene = self._player, self._scene
        if scene.match.won is not None:
            return
        self._touch("down", start)
        self._touch("move", Point(start.x, start.y - TARGET))
        miss = CLUMSY_MISS * player.clumsiness
        x, y = scene.camera.to_screen(to)
        end = Point(x + player.rng.uniform(-miss, miss), y + player.rng.uniform(-miss, miss))
        for _ in range(MOST_NUDGES):
            if scene.camera.stage.collidepoint(end) and not scene.hud.over_the_controls(end):
                break
            end = end.blend(Point(*scene.camera.stage.center), 0.05)
        self._touch("move", end)
        self._touch("up", end)

    def _touch(self, phase: Literal["down", "move", "up"], spot: Point) -> None:
        host = self._player.host
        host.post(Pointer(phase, spot, host.time))
        self._player.wait(STROKE_SECONDS)

    def _in_reach(self, spot: Point) -> bool:
        stage = self._scene.camera.stage.inflate(-2 * REACH_INSET, -2 * REACH_INSET)
        return stage.collidepoint(spot) and not self._scene.hud.covers(spot)
