"""The words for a run, and its link."""

from game.content.library import Library
from game.scenes.night.request import Night
from game.scenes.night.sim.logbook import LOGBOOK, Logbook
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run
from game.services import Services


def leader_name(library: Library, leader: str) -> str:
    name = library.text(key := f"name.{leader}")
    return leader if name == key else name


def unlocked_name(library: Library, rules: RunRules, name: str) -> str:
    return (
        library.text(rules.charms[name].modifier.label)
        if name in rules.charms
        else leader_name(library, name)
    )


def date_of(library: Library, date: int) -> str:
    return library.text(
        "night.date", year=date // 10000, month=f"{date // 100 % 100:02}", day=f"{date % 100:02}"
    )


def verdict(library: Library, rules: RunRules, run: Run) -> str:
    key = f"night.result.{'given_up' if run.given_up else run.part}"
    return library.text(key, night=run.nights + 1, nights=len(rules.nights))


def origin(library: Library, run: Run) -> str:
    """Which river it was, and how hard."""
    key = f"night.origin.{'daily' if run.daily else 'seed'}{'_deep' if run.depth else ''}"
    key = "night.origin.practice" if run.practice else key
    return library.text(key, seed=run.seed, date=date_of(library, run.seed), depth=run.depth)


def figures(library: Library, run: Run) -> list[str]:
    lines = [
        library.text("night.result.kills", count=run.kills),
        library.text("night.result.blow", count=run.bests.get("best_blow", 0)),
        library.text("night.result.minutes", count=round(run.seconds / 60)),
    ]
    return lines + [library.text("night.result.assisted")] * run.assisted


def contest(library: Library, mine: int, theirs: int) -> str:
    return library.text("night.contest", mine=mine, theirs=theirs)


def dare(library: Library, answers: int | None, assisted: bool) -> list[str]:
    """What a link says beside its score."""
    lines = [] if answers is None else [library.text("night.answers", score=answers)]
    return lines + [library.text("night.result.assisted")] * assisted


def news(request: Night, services: Services) -> str:
    """For a button that leads to the daily run or to the others: the one under way, or today's score."""
    text, logbook, today = services.ui.text, services.store.peek(LOGBOOK, Logbook), services.shell.today()
    for run in (each.run for each in logbook.under_way):
        if (run.daily and run.seed == today) == request.daily:
            return text("night.resume", night=run.nights + 1)
    if request.daily and str(today) in logbook.days:
        return text("night.daily.scored", score=logbook.days[str(today)], count=logbook.streak(today))
    return text("night.daily.streak", count=days) if request.daily and (days := logbook.streak(today)) else ""


def route_of(run: Run) -> str:
    return f"scene=night&seed={run.seed}&leader={run.leader}" + f"&depth={run.depth}" * bool(run.depth)
