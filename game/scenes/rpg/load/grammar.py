"""The one-line steps and conditions that scripts are written in. Faults are raised as `ValueError`."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache

from game.files.errors import quoted, suggestion
from game.files.vfs import composed
from game.plugins import Game
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.conditions import COMPARISONS, FLAG, VARIABLE, Amount, Condition, Term, amount_of
from game.scenes.rpg.sim.script import Action, Line
from game.text.strings import fields

FILE_KINDS = ("map", "music", "sound", "picture", "mission")
EMOTES = ("alert", "question", "heart", "note", "dots")
TEXT_FIELDS = ("leader", "count", "total")
"""What may stand in braces in a text, besides a value."""

_WORDS = {
    "count": (r"[1-9][0-9]{0,5}", "a whole number from 1 to 999999"),
    "number": (r"[-+]?[0-9]{1,9}", "a whole number of up to nine digits"),
    "percent": (r"[0-9]{1,2}|100", "a whole number from 0 to 100"),
    "seconds": (r"[0-9]{1,2}(\.[0-9]+)?", "a number of seconds under 100"),
    "new_variable": (r"[^\W\d]\w*", "a name made of letters, digits and _"),
}
_KEY = re.compile(r"[a-z_0-9]+(\.[a-z_0-9]+)+")
_COMPARISON = re.compile(r"\s*(>=|<=|!=|==|=|>|<)\s*")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}


def narrow(text: str) -> str:
    """With full-width punctuation, digits and spaces as ASCII, each in its place."""
    return text.translate(_NARROW)


class Grammar:
    """`names` lists what exists of each kind. A kind that it leaves out may have any name."""

    def __init__(
        self, game: Game, names: Mapping[str, Collection[str]], maps: Callable[[], Collection[str]] = tuple
    ) -> None:
        self._maps, self._verbs, self._tests, self._legs = cache(maps), game.verbs, game.tests, game.legs
        self._names = {"facing": HEADINGS, "emote": EMOTES, **names}

    def step(self, written: str) -> Action | Line:
        written = written.strip()
        plain = narrow(written)
        verb = re.split(r"[\s:]", plain, maxsplit=1)[0]
        rest, scenes = plain[len(verb) :], self._legs
        if verb == "say":
            return self.line(written[len(verb) :])
        if verb in scenes:
            takes = scenes[verb].takes or f"{verb}="
            return Action("play", (verb, *self._arguments(verb, takes, rest.split())))
        is_speech = re.match(r"(\s+[^\s:]+)?\s*:", rest)
        if (
            verb in self._verbs
            and verb != "play"
            and not (is_speech and verb in self._names.get("character", ()))
        ):
            names = self._verbs[verb].choices
            words = self._arguments(verb, self._verbs[verb].takes, self._verbs[verb].split(rest), names)
            return Action(verb, words)
        if is_speech:
            return self.line(written)
        raise _unknown("verb", verb, {"say", *self._verbs, *scenes} - {"play"})

    def line(self, written: str) -> Line:
        """`WHO MOOD: TEXT`, where both words before the colon are optional."""
        head, colon, _ = narrow(written).partition(":")
        text = written[len(head) + 1 :]
        if not (colon and text.strip()):
            raise ValueError(f"{quoted(written.strip())} needs a colon and then words, as in 'say: Hello'")
        speaker, mood = self._arguments("a line", "character= mood=", head.split())
        return Line(self.text(text), speaker, mood)

    def text(self, written: str) -> str:
        text, strings = written.strip(), self._names.get("string")
        if isinstance(strings, Mapping):
            if text not in strings and self._looks_like_a_key(text, strings):
                raise _unknown("string", text, strings)
            for name in fields(strings.get(text, text)):
                if name not in TEXT_FIELDS:
                    self.amount(name)
        return text

    def condition(self, written: str) -> Condition:
        plain = _COMPARISON.sub(r"\1", f" {narrow(written)} ")
        for word, sign in (("or", "| "), ("and", ""), ("not", "!")):
            plain = re.sub(rf"(?<=[\s|]){word}\s+", sign, plain)
        alternatives = [part.split() for part in plain.split("|")]
        if len(alternatives) > 1 and not all(alternatives):
            raise ValueError(f"{quoted(written)} needs a test on each side of '|'")
        return tuple(tuple(map(self._term, terms)) for terms in alternatives)

    def word(self, kind: str, word: str) -> str:
        if kind in _WORDS and not re.fullmatch(_WORDS[kind][0], word):
            raise ValueError(f"{quoted(word)} should be {_WORDS[kind][1]}")
        if kind == "new_variable" and not _is_variable(amount_of(word, self._tests)):
            raise ValueError(f"{quoted(word)} is the game's own count, and cannot name a variable")
        if kind == "value":
            self.amount(word)
        if kind == "flags":
            for flag in word.split(","):
                self.word("flag", flag)
        if kind in self._names and (composed(word) if kind in FILE_KINDS else word) not in self._names[kind]:
            raise _unknown(kind, word, self._names[kind])
        return word

    def _looks_like_a_key(self, text: str, strings: Collection[str]) -> bool:
        """`3.14` and `example.org` are plain text, since no key or map begins as they do."""
        topic = text.partition(".")[0]
        topics = (
            {key.partition(".")[0] for key in strings}.union(self._names.get("map", ()))
            if "." in text
            else ()
        )
        return bool(_KEY.fullmatch(text)) and (topic in topics or "_" in text)

    def _term(self, written: str) -> Term:
        wanted, test = not written.startswith("!"), written.removeprefix("!")
        if not test or test.startswith(":"):
            raise ValueError(
                f"{quoted(written)} tests nothing; write '!' against its flag, as in '!door_open'"
            )
        if len(sides := _COMPARISON.split(test)) > 1:
            return self._comparison(written, sides)._replace(wanted=wanted)
        kind, *words = test.split(":")
        if not words:
            return Term(FLAG, self.word("flag", kind), wanted=wanted)
        takes = self._tests[self._test(kind)].takes
        *name, amount = self._arguments(kind, f"{takes} count=1" if takes else "count", words)
        return Term(self._tests[kind], "".join(name), int(amount), wanted)

    def _comparison(self, written: str, sides: list[str]) -> Term:
        if len(sides) == 3 and all(sides) and isinstance(left := self.amount(sides[0]), Term):
            sign = sides[1] if sides[1] in COMPARISONS else "="
            return left._replace(amount=self.amount(sides[2]), comparison=sign)
        raise ValueError(f"{quoted(written)} should compare a name with one value, as in 'money >= 10'")

    def amount(self, word: str) -> Amount:
        if re.match(r"[-+\d]", word):
            return int(self.word("number", word))
        kind, colon, name = word.partition(":")
        if colon or not _is_variable(amount_of(word, self._tests)):
            self._arguments(kind, self._tests[self._test(kind)].takes, [name] if colon else [])
        else:
            self.word("variable", self.word("new_variable", word))
        return amount_of(word, self._tests)

    def _test(self, kind: str) -> str:
        if kind not in self._tests:
            raise _unknown("test", kind, self._tests)
        return kind

    def _arguments(
        self, owner: str, signature: str, words: list[str], choices: Mapping[str, Collection[str]] = {}
    ) -> tuple[str, ...]:
        if signature.endswith("..."):
            kinds = [signature.removesuffix("...")] * max(1, len(words))
        else:
            kinds = signature.split()
        if kinds and kinds[0].partition("=")[0] in FILE_KINDS:
            words = _with_spaces(kinds, words, self._maps)
        if not sum("=" not in kind for kind in kinds) <= len(words) <= len(kinds):
            usage = " ".join(f"[{kind.split('=')[0]}]" if "=" in kind else kind for kind in kinds)
            usage = usage.replace("new_", "").upper()
            raise ValueError(f"{owner} takes {usage or 'nothing'}, not {quoted(' '.join(words))}")
        for (kind, *_), word in zip((kind.split("=") for kind in kinds), words, strict=False):
            if word not in choices.get(kind, [self.word(kind, word)]):
                raise _unknown(kind, word, choices[kind])
        return (*words, *(kind.split("=")[1] for kind in kinds[len(words) :]))


def _with_spaces(kinds: list[str], words: list[str], maps: Callable[[], Collection[str]]) -> list[str]:
    """A file's name may have spaces, and so may the spawn that follows a map's."""
    if kinds[0] != "map":
        return [" ".join(words)] if words and len(kinds) == 1 else words
    if len(words) < 3 or (len(words) == 3 and words[2] in HEADINGS):
        return words
    ends = (end for end in range(len(words) - 1, 1, -1) if composed(" ".join(words[:end])) in maps())
    end = next(ends, 1)
    facing = words[-1:] if len(words) > end + 1 and words[-1] in HEADINGS else []
    return [" ".join(words[:end]), " ".join(words[end : len(words) - len(facing)]), *facing]


def _is_variable(amount: Amount) -> bool:
    return isinstance(amount, Term) and amount.test is VARIABLE


def _unknown(kind: str, word: str, known: Collection[str]) -> ValueError:
    kind = "character with a walk sheet called" if kind == "walker" else kind
    remedy = suggestion(word, known) or ("Give it a value with 'let'" if kind == "variable" else "")
    if any(name.startswith(f"{word} ") for name in known):
        remedy = "A name that is written in a step may have no spaces, unless it is a file's"
    return ValueError(f"there is no {kind} {quoted(word)}. {remedy}".removesuffix(". "))
