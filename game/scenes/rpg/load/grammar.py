"""The one-line steps and conditions that scripts are written in. Faults are raised as `ValueError`."""

import re
from collections.abc import Collection, Mapping

from game.content.errors import quoted, suggestion
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.conditions import TESTS, Condition, Term
from game.scenes.rpg.sim.script import Action, Line
from game.scenes.rpg.sim.verbs import VERBS

SCENES = {"crossing": "crossing", "field": "mission", "ending": "ending="}
EMOTES = ("alert", "question", "heart", "note", "dots")

_NUMBERS = {
    "count": (r"[1-9][0-9]{0,5}", "a whole number from 1 to 999999"),
    "coins": (r"[-+]?[0-9]{1,6}", "a whole number of up to six digits"),
    "seconds": (r"[0-9]{1,2}(\.[0-9]+)?", "a number of seconds under 100"),
}
_KEY = re.compile(r"[a-z_0-9]+(\.[a-z_0-9]+)+")


class Grammar:
    """`names` lists what exists of each kind. A kind that it leaves out may have any name."""

    def __init__(self, names: Mapping[str, Collection[str]]) -> None:
        self._names = {"facing": HEADINGS, "emote": EMOTES, **names}

    def step(self, written: str) -> Action | Line:
        verb, rest = re.findall(r"^\s*([^\s:]*)(.*)", written, re.DOTALL)[0]
        if verb == "say":
            return self.line(rest)
        if verb in SCENES:
            return Action("play", (verb, *self._arguments(verb, SCENES[verb], rest.split())))
        if verb not in VERBS or verb == "play":
            raise _unknown("verb", verb, {"say", *VERBS, *SCENES} - {"play"})
        return Action(verb, self._arguments(verb, VERBS[verb].takes, rest.split()))

    def line(self, written: str) -> Line:
        """`WHO MOOD: TEXT`, where both words before the colon are optional."""
        head, colon, text = written.partition(":")
        if not (colon and text.strip()):
            raise ValueError(f"{quoted(written.strip())} needs a colon and then words, as in 'say: Hello'")
        speaker, mood = self._arguments("a line", "character= mood=", head.split())
        return Line(self.text(text), speaker, mood)

    def text(self, written: str) -> str:
        text = written.strip()
        return self.word("string", text) if _KEY.fullmatch(text) else text

    def condition(self, written: str) -> Condition:
        alternatives = [part.split() for part in written.split("|")]
        if len(alternatives) > 1 and not all(alternatives):
            raise ValueError(f"{quoted(written)} needs a test on each side of '|'")
        return tuple(tuple(map(self._term, terms)) for terms in alternatives)

    def word(self, kind: str, word: str) -> str:
        if kind in _NUMBERS and not re.fullmatch(_NUMBERS[kind][0], word):
            raise ValueError(f"{quoted(word)} should be {_NUMBERS[kind][1]}")
        if kind in self._names and word not in self._names[kind]:
            raise _unknown(kind, word, self._names[kind])
        return word

    def _term(self, written: str) -> Term:
        wanted = not written.startswith("!")
        kind, *words = written.removeprefix("!").split(":")
        if not kind:
            raise ValueError(f"{quoted(written)} tests nothing; write '!' against its flag, as in '!met_pip'")
        if not words:
            return Term("flag", self.word("flag", kind), wanted=wanted)
        if kind not in TESTS:
            raise _unknown("test", kind, TESTS)
        takes = TESTS[kind].takes
        *name, amount = self._arguments(kind, f"{takes} count=1" if takes else "count", words)
        return Term(kind, "".join(name), int(amount), wanted)

    def _arguments(self, owner: str, signature: str, words: list[str]) -> tuple[str, ...]:
        if signature.endswith("..."):
            kinds = [signature.removesuffix("...")] * max(1, len(words))
        else:
            kinds = signature.split()
        if not sum("=" not in kind for kind in kinds) <= len(words) <= len(kinds):
            usage = " ".join(f"[{kind.split('=')[0]}]" if "=" in kind else kind for kind in kinds)
            raise ValueError(f"{owner} takes {usage.upper() or 'nothing'}, not {quoted(' '.join(words))}")
        given = [self.word(kind.split("=")[0], word) for kind, word in zip(kinds, words, strict=False)]
        return (*given, *(kind.split("=")[1] for kind in kinds[len(words) :]))


def _unknown(kind: str, word: str, known: Collection[str]) -> ValueError:
    kind = "character with a walk sheet called" if kind == "walker" else kind
    return ValueError(f"there is no {kind} {quoted(word)}. {suggestion(word, known)}".removesuffix(". "))
