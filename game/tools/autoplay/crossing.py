"""Plays the jump stage: a crossing to the far bank, or free play to the first fall."""

from game.scenes.jump.play import Play
from game.scenes.jump.sim.simulation import Status
from game.tools.player import Player, StuckError

STEADY_NOISE_MS = 25
CLUMSY_NOISE_MS = 120
ASSISTED_NOISE_MS = 50
LOOKING_SECONDS = (0.9, 1.5)
MOST_JUMPS = 1000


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


def _jump(player: Player, scene: Play) -> None:
    noise = STEADY_NOISE_MS + (CLUMSY_NOISE_MS - STEADY_NOISE_MS) * player.clumsiness
    if scene.run.course.assisted:
        noise = min(noise, ASSISTED_NOISE_MS)
    held_ms = max(1, round(scene.run.perfect_hold() + player.rng.normal(noise)))
    player.press(*scene.viewport.safe.center, held_ms)


def _finish(player: Player, scene: Play) -> None:
    player.until(lambda: scene.card or player.scene is not scene)
    if player.scene is scene and not scene.run.course.endless:
        player.wait(LOOKING_SECONDS[1])
        player.tap_target(player.text("jump.onward"))
        player.until(lambda: player.scene is not scene)
