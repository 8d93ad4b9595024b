"""Plays a field by the player's device, doing what a bot of `strategies` or `tactician` decides."""

from typing import Literal

from game.core.geometry import Point
from game.scenes.rts.scene import FieldScene
from game.scenes.rts.sim.commands import BuyWare, SetOff, UseAbility
from game.scenes.rts.sim.kinds import Role
from game.scenes.rts.tools.strategies import QUICKEST, SLOWEST, Bot, Deed, Send, muster
from game.scenes.rts.tools.tactician import Tactician, rough
from game.tools.hands import Hands
from game.tools.player import Player, StuckError
from game.ui.input import Pointer
from game.ui.viewport import TARGET

CLUMSY_THINKING_SECONDS = 3.0
CLUMSY_MISS = 20
"""Screen pixels."""
LONGEST_SECONDS = 60 * 60
STROKE_SECONDS = 0.12
REACH_INSET, MOST_PUSHES = 60, 40


def play(player: Player) -> None:
    """Until the field is won and left, retrying after a defeat and taking help when it is offered."""
    scene, began = player.scene, player.seconds
    while player.scene is scene:
        if player.seconds - began > LONGEST_SECONDS:
            raise StuckError(f"{scene.request.mission} is not won after an hour")
        attempt(player, (rough if player.clumsiness else Tactician)(scene.match, player.rng))
        player.until(lambda: scene.sheet)
        if scene.match.won and scene.outcome is None:
            return
        player.wait(SLOWEST)
        choices = (player.text(f"field.{key}") for key in ("continue", "assist", "retry"))
        player.tap_target(next(label for label in choices if player.target(label)))
        player.wait(QUICKEST)


def attempt(player: Player, bot: Bot) -> None:
    """Until the field is won or lost."""
    match, began = player.scene.match, player.seconds
    hand = _Keys(player, player.hands) if player.hands else _Hand(player, player.scene)
    while match.won is None:
        if player.seconds - began > LONGEST_SECONDS:
            raise StuckError(f"{match.mission.map} is undecided after an hour")
        dawdling = player.clumsiness * player.rng.uniform(0, CLUMSY_THINKING_SECONDS)
        player.wait(player.rng.uniform(QUICKEST, SLOWEST) + dawdling)
        if match.won is None and (deed := bot.decide()):
            hand.do(deed)


class _Keys:
    def __init__(self, player: Player, hands: Hands) -> None:
        self._player, self._hands = player, hands
        self._scene: FieldScene = player.scene

    def do(self, deed: Deed) -> None:
        hud, hands = self._scene.hud, self._hands
        match deed:
            case Send(role, to):
                for each in [role] if role else list(hud.handles()):
                    if self._take(each):
                        self._point_at(to)
                        self._press("confirm")
            case UseAbility(role, at) if self._scene.match.side.ready(role) and self._take(role):
                hands.set("force", True)
                self._player.frame()
                if at:
                    self._point_at(at)
                hands.set("force", False)
            case BuyWare() | SetOff() if trigger := hud.triggers.shown.get(deed):
                if not trigger.key:
                    hands.point_at(Point(*trigger.rect.center))
                self._press(trigger.key or "confirm")
            case BuyWare() if deed == muster(self._scene.match):
                self._press("muster")

    def _take(self, role: Role) -> bool:
        commander = self._scene.commander
        for _ in commander.roles:
            if commander.in_hand != role:
                self._press("next")
        return commander.in_hand == role

    def _press(self, action: str) -> None:
        if self._scene.match.won is None:
            self._hands.press(action)

    def _point_at(self, at: Point) -> None:
        """A far place is brought into view by holding the cursor against the edge."""
        scene, hands = self._scene, self._hands
        for _ in range(MOST_PUSHES):
            spot, cursor = scene.camera.to_screen(at), self._player.app.ui.cursor.position
            if scene.camera.stage.collidepoint(spot) or scene.match.won is not None:
                break
            hands.steer(spot.x - cursor.x, spot.y - cursor.y)
            self._player.wait(STROKE_SECONDS)
        hands.steer(0, 0)
        self._player.frame()
        hands.point_at(scene.hud.held_in_view(scene.camera.to_screen(at)))


class _Hand:
    def __init__(self, player: Player, scene: FieldScene) -> None:
        self._player, self._scene = player, scene

    def do(self, deed: Deed) -> None:
        hud = self._scene.hud
        match deed:
            case Send(role, to):
                for each in [role] if role else list(hud.handles()):
                    self._look_at(to)
                    if handle := hud.handles().get(each):
                        self._drag(handle, to)
            case UseAbility(role, at) if (card := hud.bar.forces.get(role)) and card.enabled:
                self._drag(Point(*card.rect.center), at) if at else self._tap(Point(*card.rect.center))
            case BuyWare() | SetOff() if deed in hud.triggers.shown:
                self._tap(Point(*hud.triggers.shown[deed].rect.center))
            case BuyWare() if hud.bar.muster and deed == muster(self._scene.match):
                self._tap(Point(*hud.bar.muster.rect.center))

    def _look_at(self, at: Point) -> None:
        """By the minimap, on a field that is too large to show whole."""
        scene, minimap = self._scene, self._scene.hud.minimap
        spot, stage = scene.camera.to_screen(at), scene.camera.stage.inflate(-REACH_INSET, -REACH_INSET)
        if minimap and (not stage.collidepoint(spot) or scene.hud.covers(spot)):
            self._tap(Point(*minimap.to_screen(at)))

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
        self._touch("move", end := scene.hud.held_in_view(end))
        self._touch("up", end)

    def _touch(self, phase: Literal["down", "move", "up"], spot: Point) -> None:
        host = self._player.host
        host.post(Pointer(phase, spot, host.time))
        self._player.wait(STROKE_SECONDS)
