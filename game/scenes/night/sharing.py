"""A run's link and the words that go with it, and what following one leads to."""

from dataclasses import replace

from game.campaign.exits import Title
from game.campaign.journey import Alone, Journey
from game.content.library import Library
from game.scenes.night import wording
from game.scenes.night.challenge import Challenge
from game.scenes.night.journey import Watching
from game.scenes.night.request import Night
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.scenes.rts.request import Encore

HELD, LOST, UNPLAYED = "🔥", "🌑", "⬛"


def opened(request: Night, library: Library) -> Journey:
    """The sender's blow if the link has one, and then their run."""
    try:
        challenge = Challenge.read(request.run)
        run = challenge.start(library)
    except ValueError:
        return Alone(Title(library.text("night.bad_link")))
    if request.watched or not challenge.moment:
        return Alone(request)
    lines = wording.origin(library, run), *wording.dare(library, challenge.answers, challenge.assisted)
    heading, onward = library.text("night.beat", score=challenge.score), library.text("night.accept")
    encore = Encore(challenge.moment.blow, heading, lines, onward)
    return Watching(run, challenge.moment, encore, replace(request, watched=True))


def link(run: Run) -> str:
    return f"scene=night&run={Challenge.of(run).code}"


def boast(library: Library, rules: RunRules, run: Run) -> str:
    """A mark for each night, with its greatest blow."""
    blows = [*map(str, run.blows), *[""] * len(rules.nights)]
    marks = (
        (HELD if night < run.nights else LOST if night == run.nights else UNPLAYED) + blows[night]
        for night in range(len(rules.nights))
    )
    lines = [f"{library.game_name} · {wording.origin(library, run)}", f"{' '.join(marks)} = {run.score}"]
    lines += [wording.contest(library, run.score, run.rival)] if run.rival is not None else []
    lines += [library.text("night.result.assisted")] * run.assisted
    return "\n".join([*lines, library.text("night.beat", score=run.score)])
