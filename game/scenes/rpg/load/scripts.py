"""data/scripts: named lists of steps, typed as text or held in a plist. Each is read when first needed."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from typing import Any

from game.content.library import Library
from game.files.decoding import decoded
from game.files.errors import ContentError, quoted
from game.formats.plist import within
from game.formats.record import Record
from game.maps.map_files import map_names
from game.plugins import game_of
from game.scenes.rpg.load.grammar import Grammar, narrow
from game.scenes.rpg.load.script_text import SUFFIX, ScriptRow, read_outline
from game.scenes.rpg.sim.conditions import ALWAYS, CONDITION, TEXT, VARIABLE, Condition, Term
from game.scenes.rpg.sim.script import Action, Branch, Line, Option, Script

FOLDER = "data/scripts"
DEEPEST = 24
MOST_STEPS = 5000
CHANCE = "_chance"
"""The variable that `chance` rolls into."""

Report = Callable[[ContentError], None]

_BLOCK = re.compile(r"(if|else\s+if|elif|else|chance|choose)(?=[\s:]|$)|-")
_OPTION_TEST = re.compile(r"\[\s*if\s(.*)\]$")


def stop_at_first(fault: ContentError) -> None:
    raise fault


class Scripts:
    """A faulty step goes to `report`, and if that returns, is left out."""

    def __init__(self, library: Library, names: Mapping[str, Collection[str]], report: Report) -> None:
        self.report = report
        self.files: dict[str, Record] = {}
        """The file that holds each script."""
        for path in library.vfs.layered(FOLDER):
            with self.blaming(Record({}, path), ""):
                file = self._file(library, path)
                self.files |= dict.fromkeys(file, file)
        self.grammar = Grammar(
            game_of(library), {**names, "script": self.files}, partial(map_names, library.vfs)
        )
        self._condition = cache(self.grammar.condition)
        self.known: dict[str, Any] = {
            TEXT: self.text,
            CONDITION: self.condition,
            "walkers": [name for name, character in library.characters.items() if character.walk],
        }
        """For the `Reader` of any data that speaks the language of scripts."""
        self._reading: list[str] = []
        self._depth = self._steps = 0

    @contextmanager
    def blaming(self, record: Record, key: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.report(record.error(key, str(error)))
        except ContentError as fault:
            for each in fault.each():
                self.report(each)

    def named(self, name: str) -> Script:
        """With the scripts that it calls written out in place."""
        file = self.files[self.grammar.word("script", name)]
        if name in self._reading:
            raise ValueError(f"the script {quoted(name)} calls itself, so it might never end")
        if not self._reading:
            self._steps = 0
        self._reading.append(name)
        try:
            return self._under(file[name]) if isinstance(file[name], ScriptRow) else self._array(file, name)
        finally:
            self._reading.pop()

    def condition(self, record: Record, key: str, required: bool = False) -> Condition:
        with self.blaming(record, key):
            return self._condition(record.text(key, None if required else ""))
        return ALWAYS

    def text(self, record: Record, key: str, default: str | None = None) -> str:
        with self.blaming(record, key):
            return self.grammar.text(record.text(key, default))
        return ""

    def _file(self, library: Library, path: str) -> Record:
        if path.lower().endswith(SUFFIX):
            return Record(read_outline(decoded(library.vfs.read(path), path), path, self.report), path)
        return library.record(path) if path.lower().endswith(".plist") else Record({}, path)

    @contextmanager
    def _nested(self, record: Record, key: str, steps: int) -> Iterator[None]:
        self._steps += steps
        if self._depth >= DEEPEST or self._steps > MOST_STEPS:
            raise record.error(key, f"is over {DEEPEST} deep or {MOST_STEPS} steps long", "Split the script")
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def _step(self, written: str, source: tuple[str, str] | None = None) -> Script:
        step = self.grammar.step(written)
        if isinstance(step, Line):
            return (step,)
        return self.named(step.words[0]) if step.verb == "call" else (replace(step, source=source),)

    def _chance(self, percent: str, then: Script, otherwise: Script) -> Script:
        odds = int(self.grammar.word("percent", percent.removesuffix("%").strip()))
        lucky = Term(VARIABLE, CHANCE, odds, comparison="<=")
        return Action("roll", (CHANCE, "100")), Branch(((lucky,),), then, otherwise)

    # The plist form

    def _array(self, record: Record, key: str) -> Script:
        entries = record.array(key, ())
        script: Script = ()
        with self._nested(record, key, len(entries)):
            for index, entry in enumerate(entries):
                place = within(within(record.place, key), index)
                with self.blaming(Record({}, record.file, place), ""):
                    script += self._entry(entry, record.file, place)
        return script

    def _entry(self, entry: object, file: str, place: str) -> Script:
        if isinstance(entry, str):
            return self._step(entry)
        record = Record(entry, file, place)
        if "choose" in record:
            return (self._choice(record),)
        record.only("chance" if "chance" in record else "if", "then", "else")
        if "chance" in record:
            return self._chance(
                record.text("chance"), self._array(record, "then"), self._array(record, "else")
            )
        condition = self.condition(record, "if", required=True)
        return (Branch(condition, self._array(record, "then"), self._array(record, "else")),)

    def _choice(self, record: Record) -> Line:
        entries = [
            entry.only("text", "if", "then") for entry in record.only("choose", "options").records("options")
        ]
        options = tuple(
            Option(self.text(entry, "text"), self.condition(entry, "if"), self._array(entry, "then"))
            for entry in entries
        )
        return replace(self.grammar.line(record.text("choose")), options=options)

    # The text form

    def _under(self, parent: ScriptRow) -> Script:
        script: Script = ()
        with self._nested(_at(parent), "", len(parent.children)):
            for row, *alternatives in _with_their_elses(parent.children):
                with self.blaming(_at(row), ""):
                    script += self._row(row, alternatives)
        return script

    def _row(self, row: ScriptRow, alternatives: Sequence[ScriptRow]) -> Script:
        keyword, rest = _keyword(row)
        if keyword in ("if", "chance"):
            return self._branch(row, alternatives)
        if keyword == "choose":
            if not row.children:
                raise row.error("offers nothing to choose", "Indent options under it, as in '- Yes'")
            options = tuple(map(self._option, row.children))
            return (replace(self.grammar.line(rest), options=options),)
        if keyword:
            owner = "choose" if keyword == "-" else "if"
            raise row.error(f"{quoted(keyword)} belongs to no '{owner}'", "Check how far it is indented")
        if row.children:
            raise row.children[0].error("is indented under a step that holds no others", "Move it left")
        return self._step(row.text, (row.file, row.place))

    def _branch(self, row: ScriptRow, alternatives: Sequence[ScriptRow]) -> Script:
        keyword, rest = _keyword(row)
        test, then = narrow(rest).strip().removesuffix(":"), self._under(row)
        otherwise: Script = ()
        if alternatives:
            with self._nested(_at(row), "", 1):
                otherwise = self._branch(alternatives[0], alternatives[1:])
        with self.blaming(_at(row), ""):
            if keyword == "else" and test:
                raise ValueError("'else' stands alone. Indent its steps under it, or write 'else if'")
            if keyword != "else" and not test:
                raise ValueError(f"{quoted(keyword)} needs something to test")
            if keyword == "chance":
                return self._chance(test, then, otherwise)
            return then if keyword == "else" else (Branch(self.grammar.condition(test), then, otherwise),)
        return ()

    def _option(self, row: ScriptRow) -> Option:
        keyword, text = _keyword(row)
        test, then = _OPTION_TEST.search(narrow(text)), self._under(row)
        text = text[: test.start()] if test else text
        if keyword != "-" or not text.strip():
            raise row.error("is under 'choose' but is not an option", "Write it as in '- Yes'")
        with self.blaming(_at(row), ""):
            return Option(self.grammar.text(text), self.grammar.condition(test[1] if test else ""), then)
        return Option(text, ALWAYS, then)


def _at(row: ScriptRow) -> Record:
    return Record({}, row.file, row.place)


def _keyword(row: ScriptRow) -> tuple[str, str]:
    """The word that opens a block, if the row has one, and the rest of the row."""
    match = _BLOCK.match(narrow(row.text))
    if match is None:
        return "", row.text
    return " ".join(match[0].replace("elif", "else if").split()), row.text[match.end() :]


def _with_their_elses(rows: Sequence[ScriptRow]) -> list[list[ScriptRow]]:
    groups: list[list[ScriptRow]] = []
    for row in rows:
        follows_a_test = groups and _keyword(groups[-1][-1])[0] in ("if", "chance", "else if")
        if follows_a_test and _keyword(row)[0].startswith("else") and _keyword(groups[-1][0])[0] != "else if":
            groups[-1].append(row)
        else:
            groups.append([row])
    return groups
