"""Plays the jump stage: a crossing to the far bank, or free play to the first fall."""

from copy import copy

from game.scenes.jump.play import JumpScene
from game.scenes.jump.sim.simulation import Attempt, Status
from game.tools.player import Player, StuckError

STEADY_NOISE_MS = 25
CLUMSY_NOISE_MS = 120
ASSISTED_NOISE_MS = 50
LOOKING_SECONDS = (0.9, 1.5)
MOST_JUMPS = 1000
GREEDY_UNTIL_FALLS = 2


def play(player: Player) -> None:
    scene = player.scene
    for _ in range(MOST_JUMPS):
        player.until(lambda: scene.run.status is Status.IDLE or scene.run.over)
        if scene.run.over:
            _finish(player, scene)
            return
        if player.target(offer := player.text("jump.assist.yes")):
            player.tap_target(offer)
        player.wait(player.rng.uniform(*LOOKING_SECONDS))
        if not player.rng.chance(player.clumsiness):
            player.until(lambda: not scene.run.bonus_waiting)
        _jump(player, scene)
    raise StuckError(f"still on the river after {MOST_JUMPS} jumps")


def _jump(player: Player, scene: JumpScene) -> None:
    noise = STEADY_NOISE_MS + (CLUMSY_NOISE_MS - STEADY_NOISE_MS) * player.clumsiness
    if scene.run.course.assisted:
        noise = min(noise, ASSISTED_NOISE_MS)
    run, spot = scene.run, scene.viewport.safe.center
    if run.target and run.other_target:
        run = _chosen(run, greedy=not player.clumsiness and run.tally.falls < GREEDY_UNTIL_FALLS)
        spot = _side(player, run)
    hold = max(1, round(run.perfect_hold() + player.rng.normal(noise)))
    if not player.hands:
        player.press(*spot, hold)
        return
    if scene.run.other_target:
        player.hands.press("left" if spot[0] < scene.viewport.safe.centerx else "right")
    player.hands.press("confirm", hold)


def _chosen(run: Attempt, greedy: bool) -> Attempt:
    """A copy of the run that is aimed at the way wanted, to judge its gap by."""
    aimed = copy(run)
    if run.other_target and run.route.is_risky(run.other_target) == greedy:
        aimed.target = run.other_target
    return aimed


def _side(player: Player, run: Attempt) -> tuple[int, int]:
    label = player.text("jump.press.left" if run.target and run.target.stone.leftward else "jump.press.right")
    return next(target.rect.center for target in player.targets() if target.label == label)


def _finish(player: Player, scene: JumpScene) -> None:
    player.until(lambda: scene.card or player.scene is not scene)
    if player.scene is scene and not scene.run.course.endless:
        player.wait(LOOKING_SECONDS[1])
        player.tap_target(player.text("jump.onward"))
        player.until(lambda: player.scene is not scene)
