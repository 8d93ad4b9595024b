"""The plain-text form of scripts, as an outline: each line with the lines indented under it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.files.errors import ContentError, quoted
from game.scenes.rpg.load.grammar import narrow

SUFFIX = ".script"
TAB = 4


@dataclass
class ScriptRow:
    text: str
    file: str
    number: int
    indent: int
    children: list["ScriptRow"] = field(default_factory=list)

    @property
    def place(self) -> str:
        return f"line {self.number}"

    def error(self, cause: str, remedy: str = "") -> ContentError:
        return ContentError(self.file, cause, self.place, remedy)


def read_outline(text: str, file: str, report: Callable[[ContentError], None]) -> dict[str, ScriptRow]:
    """The heading of each script, by name."""
    scripts: dict[str, ScriptRow] = {}
    for row in _nest(text, file, report):
        name = narrow(row.text).removesuffix(":").strip()
        if len(name.split()) != 1 or not narrow(row.text).endswith(":"):
            remedy = "Indent a step under its script, or write a name as in 'greeting:'"
            report(row.error(f"{quoted(row.text)} is at the margin, where a script's name goes", remedy))
        elif name in scripts:
            report(row.error(f"{quoted(name)} is already on {scripts[name].place}", "Rename one"))
        else:
            scripts[name] = row
    return scripts


def without_comments(text: str) -> str:
    """Every other line keeps its number."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join("" if narrow(line.strip()).startswith("#") else line for line in lines)


def _nest(text: str, file: str, report: Callable[[ContentError], None]) -> list[ScriptRow]:
    top = ScriptRow("", file, 0, -1)
    open_rows = [top]
    for number, line in enumerate(without_comments(text).split("\n"), 1):
        words = line.strip()
        if not words:
            continue
        margin = line[: len(line) - len(line.lstrip())]
        row = ScriptRow(words, file, number, len(margin.replace("\u3000", "  ").expandtabs(TAB)))
        while open_rows[-1].indent >= row.indent:
            open_rows.pop()
        siblings = open_rows[-1].children
        if siblings and siblings[0].indent != row.indent:
            report(row.error("does not line up with the lines above", f"Indent it as {siblings[0].place} is"))
        siblings.append(row)
        open_rows.append(row)
    return top.children
