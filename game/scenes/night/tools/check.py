"""Every fault in the Long Night's data. Its fields and camps are tried in the scenes that play them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from game.campaign.exits import Request
from game.content.checking import attempt, missing_icon, missing_music, missing_string
from game.content.entries import entries, settings
from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.plugins import game_of
from game.scenes.night.load import CHARMS, NIGHT, load_rules
from game.scenes.night.sim import camp, hold
from game.scenes.night.sim.crossing import icon_of
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run, new_run

Faults = Iterator[ContentError]


def faults(library: Library) -> Faults:
    if game_of(library).offers(NIGHT):
        yield from attempt(_faults, library)


def _faults(library: Library) -> Faults:
    rules = load_rules(library)
    run = new_run(rules, 1, next(iter(rules.leaders)))
    yield from _word_faults(library, rules)
    if found := list(attempt(_night_faults, library, rules, replace(run, charms=()))):
        yield from found
        return
    for name, entry in entries(library, CHARMS).items():
        modifier = rules.charms[name].modifier
        yield from missing_icon(library, entry, "", modifier.icon)
        for key in (modifier.label, f"{modifier.label}.note", f"night.family.{rules.charms[name].family}"):
            yield from missing_string(library, entry, "", key)
        for fault in _refusal(library, hold.request(rules, replace(run, charms=(name,), centres=10))):
            yield ContentError(entry.file, fault.cause, f"{name}.{fault.place}", fault.remedy)


def _word_faults(library: Library, rules: RunRules) -> Faults:
    entry = settings(library, NIGHT)
    foes = {kind: "" for night in rules.nights for some in (night.foes, *night.twists) for kind in some}
    kinds = [*rules.kinds, *foes, *(night.boss for night in rules.nights if night.boss), *rules.bosses]
    kinds += [kind for boss in rules.bosses.values() for kind in boss.foes]
    keys = [f"night.{topic}.{kind}" for kind in kinds for topic in ("count", "about")]
    keys += [text for night in rules.nights for text in (night.title, night.hint)]
    keys += [f"night.ground.{name}" for name in rules.grounds] + [depth.text for depth in rules.depths]
    keys += [f"night.feat.{feat.name}" for feat in rules.feats]
    for key in keys:
        yield from missing_string(library, entry, "", key)
    for kind in kinds:
        yield from missing_icon(library, entry, "", icon_of(kind))
    for night in rules.nights:
        yield from missing_music(library, entry, "nights", night.music)
    yield from missing_music(library, entry, "", "dawn")
    for name in rules.leaders:
        library.cast.face(name)
        library.cast.walk_sheet(name)


def _night_faults(library: Library, rules: RunRules, run: Run) -> Faults:
    entry = settings(library, NIGHT)
    for index in range(len(rules.nights)):
        yield from _refusal(library, hold.request(rules, replace(run, nights=index, depth=len(rules.depths))))
    for name, boss in rules.bosses.items():
        last = replace(run, nights=len(rules.nights) - 1)
        yield from _refusal(library, hold.request(replace(rules, bosses={name: boss}), last))
    for index in range(len(rules.daily.nights) if rules.daily else 0):
        daily = replace(run, daily=True, nights=index)
        yield from _refusal(library, hold.request(daily.played_by(rules), daily))
    for ground in rules.grounds.values():
        for name, spot in product(ground.maps, ("", "_way", "_post", "_side")):
            places = {thing.name for thing in library.map(f"maps/{name}.tmx").objects}
            for place in (*(lane + spot for lane in ground.lanes), *ground.lamps):
                if place not in places:
                    yield entry.error("grounds", f"the map {name} has no place {quoted(place)}", "Add it")
        people = {thing.name for thing in library.map(f"maps/{ground.camp}.tmx").objects}
        for person in (*camp.KEEPERS, *rules.visitors):
            if person not in people:
                yield entry.error("grounds", f"the map {ground.camp} has no NPC {quoted(person)}", "Add one")


def _refusal(library: Library, request: Request) -> Faults:
    try:
        game_of(library).simulation(request)
    except ContentError as fault:
        yield fault
