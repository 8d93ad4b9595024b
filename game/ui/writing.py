"""What differs between scripts: where a line may break, and how long words take to read."""

import unicodedata

BREAKS_AFTER = " \t\u200b"
NEVER_FIRST = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーゝゞヽヾ々〻〜～—―‐゠℃×"
"""Besides closing and ending punctuation. With the next, these are the strict rules of kinsoku shori."""
NEVER_LAST = "￥＄£$＋+×\xa0"
LETTERS_A_WIDE_CHARACTER = 2.5
"""One character of Chinese or Japanese says about as much as this many of English."""


def is_wide(character: str) -> bool:
    return character > "\u10ff" and unicodedata.east_asian_width(character) in "WF"


def unbroken_runs(paragraph: str) -> list[str]:
    """The parts that stay together on a line, each with its trailing spaces."""
    runs = [""]
    for previous, character in zip(" " + paragraph, paragraph, strict=False):
        if character != " " and _may_break(previous, character) and not _is_quantity(runs[-1], character):
            runs.append("")
        runs[-1] += character
    # One character of a sentence is not left alone on the last line.
    letters = [character for character in runs[-1] if character.isalnum()]
    if len(runs) > 4 and len(letters) == 1 and is_wide(letters[0]) and not runs[-2].endswith(" "):
        runs[-2:] = ["".join(runs[-2:])]
    return runs


def reading_length(text: str) -> float:
    """In English letters."""
    return len(text) + (0 if text.isascii() else sum(map(is_wide, text)) * (LETTERS_A_WIDE_CHARACTER - 1))


def _may_break(before: str, after: str) -> bool:
    if before in BREAKS_AFTER:
        return True
    if not (is_wide(before) or is_wide(after)) or (_is_katakana(before) and _is_katakana(after)):
        return False
    closes = (
        after in NEVER_FIRST or after == "\xa0" or unicodedata.category(after) in ("Po", "Pe", "Pf", "Mn")
    )
    return not (closes or before in NEVER_LAST or unicodedata.category(before) in ("Ps", "Pi"))


def _is_quantity(run: str, after: str) -> bool:
    """A number stays with the character before it and with its counter, even across a space."""
    before = run.rstrip(" ")[-1:]
    return (is_wide(before) and before.isalpha() and after.isdigit()) or (before.isdigit() and is_wide(after))


def _is_katakana(character: str) -> bool:
    """A run of it is one word, often a name."""
    return "ァ" <= character <= "ヺ" or character == "ー"
