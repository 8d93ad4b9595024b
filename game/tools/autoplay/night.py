"""Plays a run of the Long Night through the pointer, from its first page to its result."""

from dataclasses import dataclass
from pathlib import Path

from game.campaign.requests import Night
from game.content.packs import Pack
from game.scenes.night.journey import NightJourney
from game.scenes.night.load import load_rules
from game.scenes.rpg.visit.modes import VisitModes
from game.scenes.rpg.visit.scene import VisitScene
from game.tools.autoplay import crossing, field
from game.tools.autoplay.night_bots import choice
from game.tools.player import Player, StuckError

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


def play_night(
    seed: int,
    clumsy: bool = False,
    reload: bool = False,
    shots: Path | None = None,
    pack: Pack | None = None,
    language: str = "",
) -> NightResult:
    player = Player(
        Night(seed), fps=20, pack=pack, clumsiness=float(clumsy), seed=seed, draw_every=200, language=language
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
    {"jump": crossing.play, "rpg": make_camp, "rts": field.play}[player.scene.name](player)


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
    rules, run, stall = load_rules(player.app.director.services.library), journey.run, modes.stall
    player.wait(READING_SECONDS)
    if offer := choice(rules, run, scene.sim.visit, stall, scene.sim.progress, player.rng):
        player.tap_target(player.text(offer.about.text, **offer.about.values))
    else:
        player.tap_target(player.text(stall.leave or "visit.done"))
