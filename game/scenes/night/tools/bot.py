"""Plays a run of the Long Night, from its first page to its result."""

import json
from argparse import Namespace
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from pathlib import Path

from game.content.packs import Pack
from game.scenes.night.journey import NightJourney
from game.scenes.night.load import load_rules
from game.scenes.night.request import Night
from game.scenes.night.tools.strategies import STYLES, Style, choice, fighter
from game.scenes.rpg.visit.modes import VisitModes
from game.scenes.rpg.visit.scene import VisitScene
from game.scenes.rts.tools import bot as field
from game.tools.api import tools_of
from game.tools.errors import ToolError
from game.tools.player import Player, StuckError
from game.ui.keys import InputDevice

READING_SECONDS = 2.5
MOST_STEPS = 200
FIRST_DAY, MOST_DAYS = date(2026, 12, 31), 100_000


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
    score: int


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
            STYLES[arguments.style],
            arguments.daily,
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
    style: Style = STYLES["best"],
    daily: bool = False,
) -> NightResult:
    request = Night(daily=True) if daily else Night(seed)
    player = Player(
        None if daily else request,
        fps=20,
        pack=pack,
        clumsiness=float(clumsy),
        seed=seed,
        draw_every=200,
        language=language,
        device=device,
    )
    if daily:
        player.host.date = int(f"{FIRST_DAY + timedelta(seed % MOST_DAYS):%Y%m%d}")
        player.restart(request)
    set_out(player)
    for leg in range(MOST_STEPS):
        if player.scene.name == "night":
            break
        if reload:
            player.restart(request)
            player.until(lambda: player.scene.name != "night")
            if player.state()["paused"]:
                player.tap_target(player.text("pause.resume"))
        if shots:
            shots.mkdir(parents=True, exist_ok=True)
            player.wait(1)
            player.screenshot(shots / f"{leg:02}-{player.scene.name}.png")
        play_part(player, style)
    run = player.scene.ended
    most_units, minutes = run.bests.get("most_units", 0), round(player.seconds / 60, 1)
    return NightResult(
        run.seed, run.leader, run.nights, run.part == "won", most_units, minutes, run.charms, run.score
    )


def set_out(player: Player) -> None:
    for key in ("night.choose.done", "night.begin"):
        player.wait(READING_SECONDS)
        if player.scene.name == "night" and player.target(player.text(key)):
            player.tap_target(player.text(key))
    player.until(lambda: player.scene.name != "night")


def play_part(player: Player, style: Style = STYLES["best"]) -> None:
    if player.scene.name == "rpg":
        make_camp(player, style)
    elif player.scene.name == "rts" and style.fights != "aimed":
        field.attempt(player, fighter(style, player.scene.match, player.rng))
        field.play(player)
    else:
        tools_of(player.services.library).bots[player.scene.name](player)


def make_camp(player: Player, style: Style) -> None:
    """It passes the visitor by."""
    scene = player.scene
    for _ in range(MOST_STEPS):
        player.wait(0.5)
        if player.scene is not scene:
            return
        if scene.modes.dialogue:
            player.wait(READING_SECONDS)
            player.tap(*scene.targets()[0].rect.center)
        elif scene.modes.sheet:
            _use_stall(player, scene, style)
        elif scene.modes.name == "standing" and (goal := scene.explore.guide.goal):
            seen = player.target(goal.npc.name) and not player.target(player.text("rpg.lead_on"))
            player.tap_target(goal.npc.name if seen else player.text("rpg.lead_on"))
    raise StuckError("still in camp")


def _use_stall(player: Player, scene: VisitScene, style: Style) -> None:
    journey, modes = player.app.director.journey, scene.modes
    assert isinstance(journey, NightJourney) and isinstance(modes, VisitModes) and modes.stall
    rules, run, stall = load_rules(player.services.library), journey.run, modes.stall
    player.wait(READING_SECONDS * (3 if stall.picks else 0.5))
    if offer := choice(rules, run, scene.sim.visit, stall, scene.sim.progress, player.rng, style):
        player.tap_target(player.text(offer.about.text, **offer.about.values))
    else:
        player.tap_target(player.text(stall.leave or "visit.done"))
