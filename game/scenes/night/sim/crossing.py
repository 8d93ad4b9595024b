"""The first part of a night: the river, and who wakes on it."""

from collections import Counter
from dataclasses import replace
from math import fsum

from game.scenes.jump.request import Crossed, CrossingPlan, Jump, Prize
from game.scenes.night.sim.forecast import forecast
from game.scenes.night.sim.rules import OIL, RunRules
from game.scenes.night.sim.run import Run, shuffled

JUMPS, FORKS = 10, 2
RISKY_WORTH = 2
FIRST_HINTS = ("night.cross.hold", "night.cross.centre")
"""No more than there are stones before the first fork."""
FIRST_ARCS, EVERY_JUMP = 3, 99


def request(rules: RunRules, run: Run) -> Jump:
    tonight, rng = forecast(rules, run), run.rng("river")
    night, charms, depths = tonight.night, run.held(rules), run.depths(rules)
    squads = squads_tonight(rules, run)
    kinds = shuffled([name for name in rules.recruits if name in (*squads, OIL)], rng) * 2 * FORKS
    daring = next((charm for charm in charms if charm.risky > 1), None)
    risky, icon = (daring.risky, daring.modifier.icon) if daring else (1, "")
    forks = tuple(
        (
            _worth(rules, kinds[2 * fork], night.prize),
            _worth(rules, kinds[2 * fork + 1], night.prize * RISKY_WORTH * risky, icon),
        )
        for fork in range(FORKS)
    )
    stones = [_prize(*each, charm.modifier.icon) for charm in charms for each in charm.stone.items()]
    centres = [_prize(*each, charm.modifier.icon) for charm in charms for each in charm.centre.items()]
    sighted = [charm.modifier.label for charm in charms if charm.arcs]
    first = not run.nights
    plan = CrossingPlan(
        jumps=JUMPS + 2 * first,
        hardness=min(1.0, night.hardness + fsum(depth.hardness for depth in depths)),
        forks=forks,
        prizes=(_worth(rules, rng.choice(squads[1:] or squads), night.prize), *stones),
        centre_prize=centres[0] if centres else None,
        fall_cost=rules.fall_cost + sum(depth.fall_cost for depth in depths),
        title=night.title,
        river=tonight.ground.river,
        aimed_jumps=EVERY_JUMP if sighted else FIRST_ARCS * first,
        hints=FIRST_HINTS if first else tuple(f"{label}.acts" for label in sighted),
    )
    return Jump(plan=plan, seed=rng.below(1 << 31))


def after(rules: RunRules, run: Run, crossed: Crossed) -> Run:
    woken = Counter(dict(crossed.woken))
    if kind := next((charm.wakes for charm in run.held(rules) if charm.wakes), ""):
        swarm = rules.kinds[0]
        changed, woken[swarm] = divmod(woken[swarm], rules.recruits[kind].worth)
        woken[kind] += changed
    army = {kind: run.army.get(kind, 0) + woken[kind] for kind in rules.kinds}
    run = replace(run, part="camp", army=army, oil=run.oil + woken[OIL], centres=crossed.centres)
    return run.within_room(rules).reached({"centres": crossed.centres})


def squads_tonight(rules: RunRules, run: Run) -> list[str]:
    """The kinds that can be recruited: those in the army, and others until it has the night's number."""
    most = rules.nights[run.nights].squads or len(rules.kinds)
    held = [kind for kind in rules.kinds if run.army.get(kind)]
    others = [kind for kind in rules.kinds if kind not in held][: max(0, most - len(held))]
    return [kind for kind in rules.kinds if kind in (*held, *others)]


def icon_of(kind: str) -> str:
    """A unit is shown as it looks on the field."""
    return "night_oil" if kind == OIL else f"{kind}_0"


def _prize(kind: str, count: int, icon: str = "") -> Prize:
    return Prize(kind, count, f"night.count.{kind}", icon or icon_of(kind))


def _worth(rules: RunRules, kind: str, wisps: int, icon: str = "") -> Prize:
    worth = rules.recruits[kind].worth
    return _prize(kind, wisps * worth if kind == OIL else max(1, (wisps + worth // 2) // worth), icon)
