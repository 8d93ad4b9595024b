"""Whether the story's fields ask for skill and stay in view: three bots play each through the pointer.

Seeds take the five screens in turn. No bot gets a crossing's bonus, or more than the fewest veterans.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from game.core.rng import Rng
from game.scenes.rts.request import Field
from game.scenes.rts.scene import FieldScene
from game.scenes.rts.sim.kinds import SHADOW, TICK_RATE
from game.scenes.rts.sim.mission import HOME
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.tools.bot import attempt
from game.scenes.rts.tools.strategies import Bot, Tapper
from game.scenes.rts.tools.tactician import Tactician, rough
from game.tools.bench.measurement import Measurement
from game.tools.player import Player

MISSIONS = ("herd", "hold", "escort", "capture", "boss")
SCREENS = ((390, 844), (390, 664), (844, 390), (1280, 720), (1920, 1080))
FIRST_SEED = 101
"""The missions were tuned on lower ones."""
NEVER = 10**9

Seen = Counter[tuple[str, bool]]
"""How often a `foe` that was fighting, and the `hearth`, were and were not in view."""


def measure(seeds: int = 50) -> Iterator[Measurement]:
    seen = {name: Seen() for name in MISSIONS}

    def won(name: str, bot: Callable[[Match, Rng], Bot]) -> float:
        numbers = range(FIRST_SEED, FIRST_SEED + seeds)
        return 100 * sum(wins(Field(name, seed=seed), bot, seed, seen[name]) for seed in numbers) / seeds

    yield Measurement("herd: won by tapping buttons", won("herd", _tapper), "%", at_least=100)
    for name in MISSIONS[2:]:
        yield Measurement(f"{name}: won by tapping buttons", won(name, _tapper), "%", at_most=10)
    shares = {name: won(name, rough) for name in MISSIONS[1:]}
    yield Measurement("hold: won by rough aim", shares["hold"], "%", at_least=70)
    for before, name in pairwise(shares):
        yield Measurement(f"{name}: won by rough aim", shares[name], "%", at_most=max(0, shares[before] - 1))
    for name in MISSIONS:
        yield Measurement(f"{name}: won by the tactician", won(name, Tactician), "%", at_least=80)
    for name in MISSIONS:
        yield Measurement(f"{name}: fighting foes in view", share(seen[name], "foe"), "%", at_least=95)
    yield Measurement("the hearth in view", share(sum(seen.values(), Seen()), "hearth"), "%", at_least=100)


def look(scene: FieldScene, seen: Seen) -> None:
    """A foe fights if it is on its feet with a target. In view is under neither a control nor a notice."""
    hud, units = scene.hud, scene.match.battlefield.units.values()
    things = [
        ("foe", unit.position) for unit in units if unit.team == SHADOW and unit.target and not unit.flying
    ]
    for name, at in (*things, ("hearth", scene.match.state.places[HOME])):
        spot = scene.camera.to_screen(at)
        hidden = hud.covers(spot) or hud.notices.plate.collidepoint(spot)
        seen[name, 0 <= spot.x < hud.viewport.width and 0 <= spot.y < hud.viewport.height and not hidden] += 1


def share(seen: Seen, name: str) -> float:
    return 100 * seen[name, True] / max(1, seen[name, True] + seen[name, False])


def _tapper(match: Match, _: Rng) -> Bot:
    return Tapper(match)


def wins(request: Field, bot: Callable[[Match, Rng], Bot], seed: int, seen: Seen) -> bool:
    player = Player(request, SCREENS[seed % len(SCREENS)], TICK_RATE, seed=seed, draw_every=NEVER)
    scene = player.scene
    player.on_frame = lambda: look(scene, seen) if scene.match.tick % TICK_RATE == 0 else None
    attempt(player, bot(scene.match, player.rng))
    return bool(scene.match.won)
