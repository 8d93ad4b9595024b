"""Every script verb and test. To add some, write a module with `VERBS` or `TESTS` and list it here."""

from types import ModuleType

from game.scenes.rpg.sim.conditions import TESTS
from game.scenes.rpg.sim.script import Action
from game.scenes.rpg.sim.verbs import belongings, journey, memory, staging
from game.scenes.rpg.sim.verbs.base import Verb

VERBS: dict[str, type[Verb]] = {}


def register(*families: ModuleType) -> None:
    for family in families:
        VERBS.update({verb.name: verb for verb in getattr(family, "VERBS", ())})
        TESTS.update({test.name: test for test in getattr(family, "TESTS", ())})


register(belongings, journey, memory, staging)


def verb_of(action: Action) -> Verb:
    return VERBS[action.verb](action.words)


def words_by_kind(action: Action) -> list[tuple[str, str]]:
    """Each word of a step, after its kind."""
    return list(zip(VERBS[action.verb].kinds(len(action.words)), action.words, strict=False))
