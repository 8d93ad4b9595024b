"""The words for a run, and its link."""

from game.scenes.night.sim.rules import Rules
from game.scenes.night.sim.run import Run
from game.ui.kit import Kit


def leader_name(kit: Kit, leader: str) -> str:
    name = kit.text(key := f"name.{leader}")
    return leader if name == key else name


def unlocked_name(kit: Kit, rules: Rules, name: str) -> str:
    return kit.text(rules.charms[name].boon.label) if name in rules.charms else leader_name(kit, name)


def date_of(kit: Kit, date: int) -> str:
    return kit.text("night.date", year=date // 10000, month=f"{date // 100 % 100:02}", day=f"{date % 100:02}")


def verdict(kit: Kit, rules: Rules, run: Run) -> str:
    key = "night.result.won" if run.part == "won" else "night.result.lost"
    return kit.text(key, night=run.nights + 1, nights=len(rules.nights))


def origin(kit: Kit, run: Run) -> str:
    """Which river it was, and how hard."""
    key = f"night.origin.{'daily' if run.daily else 'seed'}{'_deep' if run.depth else ''}"
    return kit.text(key, seed=run.seed, date=date_of(kit, run.seed), depth=run.depth)


def figures(kit: Kit, run: Run) -> list[str]:
    lines = [
        kit.text("night.result.kills", count=run.kills),
        kit.text("night.result.blow", count=run.bests.get("best_blow", 0)),
        kit.text("night.result.minutes", count=round(run.seconds / 60)),
    ]
    return lines + [kit.text("night.result.assisted")] * run.assisted


def route_of(run: Run) -> str:
    return f"scene=night&seed={run.seed}&leader={run.leader}" + f"&depth={run.depth}" * bool(run.depth)
