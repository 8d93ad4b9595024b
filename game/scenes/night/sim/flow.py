"""Which scene a run needs next, and what that scene's outcome changes."""

from dataclasses import replace

from game.campaign.exits import Outcome, Request
from game.scenes.jump.request import Crossed
from game.scenes.night.sim import camp, crossing, hold
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.scenes.rpg.request import Departed
from game.scenes.rts.request import FieldEnded


def next_request(rules: RunRules, run: Run) -> Request:
    """For a run that is not over."""
    rules = run.played_by(rules)
    if run.part == "cross":
        return crossing.request(rules, run)
    return camp.request(rules, run) if run.part == "camp" else hold.request(rules, run)


def apply_outcome(rules: RunRules, run: Run, outcome: Outcome, seconds: float = 0.0) -> Run:
    rules, run = run.played_by(rules), replace(run, seconds=run.seconds + seconds)
    match run.part, outcome:
        case "cross", Crossed() as crossed:
            return crossing.after(rules, replace(run, assisted=run.assisted or crossed.assisted), crossed)
        case "camp", Departed(progress):
            return camp.after(rules, run, progress)
        case "hold", FieldEnded() as ended:
            return hold.after(rules, replace(run, assisted=run.assisted or ended.assisted), ended)
    return run
