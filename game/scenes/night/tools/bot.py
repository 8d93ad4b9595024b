"""Plays a run of the Long Night, from its first page to its result."""

import json
from argparse import Namespace
from dataclasses import asdict, dataclass
from pathlib import Path

from game.content.packs import Pack
from game.scenes.night.journey import NightJourney
from game.scenes.night.load import load_rules
from game.scenes.night.request import Night
from game.scenes.night.tools.strategies import choice
from game.scenes.rpg.visit.modes import VisitModes
from game.scenes.rpg.visit.scene import VisitScene
from game.tools.api import tools_of
from game.tools.errors import ToolError
from game.tools.player import Player, StuckError
from game.ui.keys import InputDevice

READING_SECONDS = 2.5
MOST_STEPS = 200


@dataclass(frozen=True)
class NightResult:
    seed: int
    leader: str
    nights: int
    """How many were held."""
    won: bool
    most_units: int
    minutes: float
    charms: tuple[str, ...]


def run(arguments: Namespace, pack: Pack) -> int:
    """A lost run is a result like any other."""

    try:
        result = play_night(
            arguments.seed,
            arguments.clumsy,
            arguments.reload,
            arguments.shots,
            pack,
            arguments.language,
            arguments.device,
        )
    except StuckError as error:
        raise ToolError(f"the bot is stuck: {error}") from None
    told = f"Held {result.nights} nights in {result.minutes} minutes, with up to {result.most_units} units."
    print(json.dumps(asdict(result)) if arguments.json else f"{'Won' if result.won else 'Lost'}. {told}")
    return 0


def play_night(
    seed: int,
    clumsy: bool = False,
    reload: bool = False,
    shots: Path | None = None,
    pack: Pack | None = None,
    language: str = "",
    device: InputDevice = "pointer",
) -> NightResult:
    player = Player(
        Night(seed),
        fps=20,
        pack=pack,
        clumsiness=float(clumsy),
        seed=seed,
        draw_every=200,
        language=language,
        device=device,
    )
    set_out(player)
    for leg in range(MOST_STEPS):
        if player.scene.name == "night":
            break
        if reload:
            player.restart(Night(seed))
            player.until(lambda: player.scene.name != "night")
            if player.state()["paused"]:
                player.tap_target(player.text("pause.resume"))
        if shots:
            shots.mkdir(parents=True, exist_ok=True)
            player.wait(1)
            player.screenshot(shots / f"{leg:02}-{player.scene.name}.png")
        play_part(player)
    run = player.scene.ended
    most_units, minutes = run.bests.get("most_units", 0), round(player.seconds / 60, 1)
    return NightResult(seed, run.leader, run.nights, run.part == "won", most_units, minutes, run.charms)


def set_out(player: Player) -> None:
    for key in ("night.choose.done", "night.begin"):
        player.wait(READING_SECONDS)
        if player.scene.name == "night":
            player.tap_target(player.text(key))
    player.until(lambda: player.scene.name != "night")


def play_part(player: Player) -> None:
    {**tools_of(player.services.library).bots, "rpg": make_camp}[player.scene.name](player)


def make_camp(player: Player) -> None:
    """It follows the objectives, and so passes the visitor by."""
    scene = player.scene
    for _ in range(MOST_STEPS):
        player.wait(0.5)
        if player.scene is not scene:
            return
        if scene.modes.dialogue:
            player.wait(READING_SECONDS)
            player.tap(*scene.targets()[0].rect.center)
        elif scene.modes.sheet:
            _use_stall(player, scene)
        elif scene.modes.name == "standing" and (goal := scene.explore.guide.goal):
            seen = player.target(goal.npc.name) and not player.target(player.text("rpg.lead_on"))
            player.tap_target(goal.npc.name if seen else player.text("rpg.lead_on"))
    raise StuckError("still in camp")


def _use_stall(player: Player, scene: VisitScene) -> None:
    journey, modes = player.app.director.journey, scene.modes
    assert isinstance(journey, NightJourney) and isinstance(modes, VisitModes) and modes.stall
    rules, run, stall = load_rules(player.services.library), journey.run, modes.stall
    player.wait(READING_SECONDS)
    if offer := choice(rules, run, scene.sim.visit, stall, scene.sim.progress, player.rng):
        player.tap_target(player.text(offer.about.text, **offer.about.values))
    else:
        player.tap_target(player.text(stall.leave or "visit.done"))
