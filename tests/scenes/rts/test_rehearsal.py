"""The preview of a force, against what the match then does."""

from dataclasses import replace

import pytest

from game.content.entries import entries
from game.core.geometry import Point
from game.core.rng import Rng
from game.formats.record import Record
from game.scenes.rts import load
from game.scenes.rts.load import read_rules
from game.scenes.rts.planned import changed
from game.scenes.rts.sim.commands import UseAbility
from game.scenes.rts.sim.events import UnitFell
from game.scenes.rts.sim.kinds import SHADOW
from game.scenes.rts.sim.rehearsal import Rehearsal, felled_by
from tests.scenes.rts.test_momentum import BANK, SQUADS, facing, of


def compare(arena, role, seed, foes, **rules):
    """Nobody steers or fights, as the preview supposes. Returns how many fell."""
    field, rng = arena(BANK, **rules), Rng(seed)
    field.ours("A", **{SQUADS[role]: 6})
    field.foes("B", seed=seed, **foes)
    field.play(0.1 + seed % 2 / 20)
    battlefield, (x, y) = field.battlefield, field.spots["B"]
    battlefield._prepare = lambda: iter(
        battlefield.near.rebuild(battlefield.units.values()) or () if battlefield.tick % 2 == 0 else ()
    )
    battlefield._awake = []
    field.play(0.1)
    at = Point(x + rng.uniform(-60, 30), y + rng.uniform(-50, 60) + 100 * (role == "swarm"))
    before, rehearsal = field.match.digest(), Rehearsal(field.match)
    rehearsal.preview(field.side.aimed(role, Point(x, y)))
    paths = rehearsal.preview(field.side.aimed(role, at), unseen_too=True)
    assert field.match.digest() == before
    fell = of(field.play(7, UseAbility(role, at)), UnitFell)
    shown = {path.unit.id: (path.fate, path.end) for path in paths if path.fate in ("falls", "drowns")}
    assert shown == {event.unit.id: ("drowns" if event.drowned else "falls", event.at) for event in fell}
    survivors = {path.unit.id for path in paths if path.fate in ("lands", "charges") and path.unit}
    assert survivors <= battlefield.units.keys()
    assert not any(path.unit.id in battlefield.units for path in paths if path.fate == "splits")
    return len(fell)


SEEDS = [range(1), pytest.param(range(1, 12), marks=pytest.mark.soak)]


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("role", SQUADS)
def test_the_preview_fells_exactly_those_of_every_kind_that_the_force_does(arena, library, role, seeds):
    kinds = [kind for kind in load.kinds(library).values() if kind.team == SHADOW and kind.speed]
    crowds = ({"smudge": 8} | {kind.name: 1 if kind.role == "boss" else 6} for kind in kinds)
    assert sum(compare(arena, role, seed, crowd) for crowd in crowds for seed in seeds) > 0


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("role", SQUADS)
def test_the_preview_follows_what_every_charm_sets_off(arena, library, story_rules, role, seeds):
    kinds, story = load.kinds(library), entries(library, load.RULES)["story"]
    charms = [
        charm["rules"]
        for charm in entries(library, "charms").values()
        if "reactions" in charm.get("rules", {})
    ]
    assert len(charms) > 15
    for charm in charms:
        reactions = read_rules(
            library, "story", Record(changed(story, {"reactions": charm["reactions"]}), ""), kinds
        ).reactions
        for seed in seeds:
            compare(
                arena, role, seed, {"smudge": 24, "clot": 2}, rules=replace(story_rules, reactions=reactions)
            )


def test_a_gust_is_shown_to_fell_the_flitters_and_split_the_murk(arena):
    field, _ = facing(arena, "ranged", murk=1, flitter=8)
    paths = Rehearsal(field.match).preview(field.side.aimed("ranged", field.spots["B"]))
    assert {(path.unit.kind.name, path.fate) for path in paths} >= {("flitter", "falls"), ("murk", "splits")}
    assert felled_by(paths) >= sum(path.unit.kind.name == "flitter" for path in paths) > 2
