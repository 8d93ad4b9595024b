"""Finds scripts that run on arrival and send the party round for ever."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.campaign.progress import Place, Progress
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.sim import effects
from game.scenes.rpg.sim.conditions import PARTY, Term, holds, measure
from game.scenes.rpg.sim.script import LEGS, Action, Branch, Script, every_action, every_step
from game.scenes.rpg.sim.story import Area, Npc

MOST_ARRIVALS = 200
MOST_CASES = 64


def endless_arrivals(
    areas: Mapping[str, Area], catalogue: Catalogue, start: Progress
) -> Iterator[list[tuple[str, str]]]:
    """Each loop, as its maps and the NPC that sends the party on from each."""
    for area in areas.values():
        for npc in area.npcs:
            if npc.trigger == "enter" and every_action(npc.script, "warp", *LEGS):
                cases = _cases(npc, catalogue, replace(start, place=Place(area.name)))
                if loop := next(filter(None, (_loop(areas, catalogue, case) for case in cases)), None):
                    first = loop.index(min(loop))
                    yield loop[first:] + loop[:first]


def _cases(npc: Npc, catalogue: Catalogue, start: Progress) -> list[Progress]:
    """Stories in which the NPC is there, and in which each of its branches is taken."""
    tests = [npc.condition, *(step.condition for step in every_step(npc.script) if isinstance(step, Branch))]
    cases = [start]
    for condition in tests:
        for case in cases[:MOST_CASES]:
            for terms in condition:
                met = case
                for term in terms:
                    met = met if holds(((term,),), met) else _meeting(term, catalogue, met)
                cases += [met] if met not in cases else []
    return cases


def _meeting(term: Term, catalogue: Catalogue, progress: Progress) -> Progress:
    """The story, changed so that a term which fails in it holds, if a small change does that."""
    amount = measure(term.amount, progress)
    candidates = [
        replace(progress, flags=progress.flags ^ set(term.name.split(","))),
        replace(progress, survivors={**progress.survivors, term.name: 1}),
    ]
    for value in (amount, amount + 1, amount - 1):
        candidates += [
            replace(progress, variables={**progress.variables, term.name: value}),
            replace(progress, bag={**progress.bag, term.name: max(0, value)}),
            replace(progress, money=max(0, value)),
        ]
    if term.test is PARTY:
        candidates.append(members.join(catalogue, progress, term.name))
    return next((case for case in candidates if holds(((term,),), case)), progress)


def _loop(areas: Mapping[str, Area], catalogue: Catalogue, progress: Progress) -> list[tuple[str, str]]:
    senders: list[tuple[str, str]] = []
    for _ in range(MOST_ARRIVALS):
        area = areas.get(progress.place.map)
        sent = _arrive(area, catalogue, progress) if area else None
        if area is None or sent is None:
            return []
        senders.append((area.name, sent[0]))
        progress = sent[1]
    return list(dict.fromkeys(senders[MOST_ARRIVALS // 2 :]))


def _arrive(area: Area, catalogue: Catalogue, progress: Progress) -> tuple[str, Progress] | None:
    """Who sends the party on and the story then, or None if the player gets a say."""
    for npc in area.npcs:
        if npc.trigger == "enter" and holds(npc.condition, progress):
            after = _played(npc.script, catalogue, progress)
            if after is None or any(leg.kind == "ending" for leg in after.itinerary):
                return None
            if after.place is not progress.place or after.itinerary:
                won = {leg.name: 1 for leg in after.itinerary if leg.kind == "field"}
                return npc.name, replace(after, itinerary=(), survivors={**after.survivors, **won})
            progress = after
    return None


def _played(script: Script, catalogue: Catalogue, progress: Progress) -> Progress | None:
    """With every fight won. A choice is no way out if its options all do the same."""
    while script := effects.unfold(script, progress):
        step, script = script[0], script[1:]
        if isinstance(step, Action):
            progress = effects.apply(catalogue, progress, step)
        elif not isinstance(step, Branch) and any(option.then for option in step.options):
            if len({option.then for option in step.options}) > 1:
                return None
            script = step.options[0].then + script
    return progress
