"""data/scripts: named arrays of steps, each read when first needed."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from game.content.errors import ContentError, quoted
from game.content.library import Library
from game.content.plist import within
from game.content.record import Record
from game.scenes.rpg.load.grammar import Grammar
from game.scenes.rpg.sim.conditions import ALWAYS, Condition
from game.scenes.rpg.sim.script import Action, Branch, Line, Option, Script

FOLDER = "data/scripts"
DEEPEST = 24
MOST_STEPS = 5000

Report = Callable[[ContentError], None]


def stop_at_first(fault: ContentError) -> None:
    raise fault


class Scripts:
    """A faulty step goes to `report`, and if that returns, is left out."""

    def __init__(self, library: Library, names: Mapping[str, Collection[str]], report: Report) -> None:
        files = map(library.record, library.vfs.layered(FOLDER, ".plist"))
        self.files = {name: file for file in files for name in file}
        self.grammar = Grammar({**names, "script": self.files})
        self.report = report
        self._reading: list[str] = []
        self._depth = self._steps = 0

    @contextmanager
    def blaming(self, record: Record, key: str) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.report(record.error(key, str(error)))
        except ContentError as fault:
            self.report(fault)

    def named(self, name: str) -> Script:
        """With the scripts that it calls written out in place."""
        file = self.files[self.grammar.word("script", name)]
        if name in self._reading:
            raise ValueError(f"the script {quoted(name)} calls itself, so it might never end")
        if not self._reading:
            self._steps = 0
        self._reading.append(name)
        try:
            return self._array(file, name)
        finally:
            self._reading.pop()

    def condition(self, record: Record, key: str, required: bool = False) -> Condition:
        with self.blaming(record, key):
            return self.grammar.condition(record.text(key, None if required else ""))
        return ALWAYS

    def text(self, record: Record, key: str, default: str | None = None) -> str:
        with self.blaming(record, key):
            return self.grammar.text(record.text(key, default))
        return ""

    def _array(self, record: Record, key: str) -> Script:
        entries = record.array(key, ())
        self._steps += len(entries)
        if self._depth >= DEEPEST or self._steps > MOST_STEPS:
            raise record.error(key, f"is over {DEEPEST} deep or {MOST_STEPS} steps long", "Split the script")
        script: Script = ()
        self._depth += 1
        try:
            for index, entry in enumerate(entries):
                place = within(within(record.place, key), index)
                with self.blaming(Record({}, record.file, place), ""):
                    script += self._entry(entry, record.file, place)
        finally:
            self._depth -= 1
        return script

    def _entry(self, entry: object, file: str, place: str) -> Script:
        if isinstance(entry, str):
            step = self.grammar.step(entry)
            return self.named(step.words[0]) if isinstance(step, Action) and step.verb == "call" else (step,)
        record = Record(entry, file, place)
        return (self._choice(record) if "choose" in record else self._branch(record),)

    def _branch(self, record: Record) -> Branch:
        record.only("if", "then", "else")
        condition = self.condition(record, "if", required=True)
        return Branch(condition, self._array(record, "then"), self._array(record, "else"))

    def _choice(self, record: Record) -> Line:
        entries = [
            entry.only("text", "if", "then") for entry in record.only("choose", "options").records("options")
        ]
        options = tuple(
            Option(self.text(entry, "text"), self.condition(entry, "if"), self._array(entry, "then"))
            for entry in entries
        )
        return replace(self.grammar.line(record.text("choose")), options=options)
