"""What a script's steps do to a story's progress, with no staging."""

from collections.abc import Mapping
from itertools import starmap

from game.campaign.progress import Progress
from game.campaign.verbs import Verb
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.sim.conditions import amount_of, holds, measure
from game.scenes.rpg.sim.script import Action, Branch, Line, Script

NAMES_ON_THE_MAP = ("mover", "actor", "place", "toward")
"""The kinds of word that may be `self`."""


class CatalogueVerb(Verb):
    """One that needs to know the game's items or characters."""

    def __init__(self, words: tuple[str, ...], catalogue: Catalogue) -> None:
        super().__init__(words)
        self.catalogue = catalogue


def verb_of(catalogue: Catalogue, action: Action) -> Verb:
    kind = catalogue.verbs[action.verb]
    return kind(action.words, catalogue) if issubclass(kind, CatalogueVerb) else kind(action.words)


def words_by_kind(verbs: Mapping[str, type[Verb]], action: Action) -> list[tuple[str, str]]:
    """Each word of a step, after its kind."""
    return list(zip(verbs[action.verb].kinds(len(action.words)), action.words, strict=False))


def resolved(catalogue: Catalogue, progress: Progress, action: Action, npc: str = "self") -> Action:
    """With each value as its number, and `self` by name."""

    def plain(kind: str, word: str) -> str:
        if kind == "value":
            return str(measure(amount_of(word, catalogue.tests), progress))
        return npc if word == "self" and kind in NAMES_ON_THE_MAP else word

    return Action(action.verb, tuple(starmap(plain, words_by_kind(catalogue.verbs, action))))


def apply(catalogue: Catalogue, progress: Progress, action: Action) -> Progress:
    return verb_of(catalogue, resolved(catalogue, progress, action)).change(progress)


def unfold(script: Script, progress: Progress) -> Script:
    """Settle any branches at the head of a script, so that it begins with a line or an action."""
    while script and isinstance(branch := script[0], Branch):
        script = (branch.then if holds(branch.condition, progress) else branch.otherwise) + script[1:]
    stops = script and isinstance(script[0], Action) and script[0].verb == "stop"
    return () if stops else script


def outcome(
    catalogue: Catalogue, progress: Progress, script: Script, decline: bool = False
) -> Progress | None:
    """Where the script ends up, or None if that is still in the player's hands.

    With `decline`, a question is given any answer that changes nothing, such as no to another bet.
    """
    while script := unfold(script, progress):
        step, script = script[0], script[1:]
        if isinstance(step, Line) and step.options:
            ends = (outcome(catalogue, progress, option.then + script) for option in step.options)
            return progress if decline and progress in ends else None
        if isinstance(step, Action):
            if catalogue.verbs[step.verb].uncertain:
                return None
            progress = apply(catalogue, progress, step)
    return progress
