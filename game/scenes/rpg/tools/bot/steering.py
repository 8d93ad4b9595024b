"""What the village bot does by keys or a pad, where it would have tapped the map."""

from game.core.geometry import Point
from game.core.navigation import finish
from game.scenes.rpg.sim.actor import PARTY_STEP
from game.tools.hands import Hands
from game.tools.player import Player

NEAR = 0.25
"""Tiles."""
PATIENCE = 12
"""Frames without getting nearer."""


def go_to(player: Player, hands: Hands, spot: Point) -> None:
    """Hop to what is there, or else steer to the place."""
    scene = player.scene
    if target := next((target for target in scene.targets() if target.rect.collidepoint(spot)), None):
        if hands.hop_to(target.label):
            hands.press("confirm")
        return
    loaded_map, goal = scene.sim.loaded_map, scene.explore.view.to_tiles(spot)
    terrain = loaded_map.bare_terrain()
    terrain.block(loaded_map.obstacles())
    route = finish(terrain.plan(loaded_map.leader.position, goal))
    least, waited = float("inf"), 0
    while route and waited < PATIENCE and player.scene is scene and scene.sim.loaded_map is loaded_map:
        if scene.sim.runner or scene.modes.top:
            break
        here = loaded_map.leader.position
        gap = here.distance_to(route[0])
        if gap < NEAR:
            route, least = route[1:], float("inf")
            continue
        least, waited = (gap, 0) if gap < least - PARTY_STEP / 2 else (least, waited + 1)
        hands.steer(route[0].x - here.x, route[0].y - here.y)
        player.frame()
    hands.steer(0, 0)
    player.frame()
