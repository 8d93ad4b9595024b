"""A game's messages as a PO file, keeping what an earlier one had translated."""

from collections.abc import Iterable

from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural
from polib import POEntry, POFile

from game.content.languages import NAME_KEY
from game.content.translation import ONE_OR_MANY
from game.text.strings import fields
from game.tools.translate.messages import Message

FUZZY = "fuzzy"


def identity(entry: POEntry) -> str:
    """What stays the same when the English is reworded."""
    return entry.msgctxt or entry.msgid


def forms(entry: POEntry) -> list[str]:
    return [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]


def is_stale(entry: POEntry, message: Message) -> bool:
    return entry.fuzzy or (entry.msgid, entry.msgid_plural) != _source(message)


def updated(old: POFile | None, messages: Iterable[Message], tag: str, game: str) -> POFile:
    """As msgmerge would: a reworded entry turns fuzzy, and one that has gone is kept as obsolete."""
    po = POFile(wrapwidth=0)
    po.header = old.header if old else f"The text of {game}. Keep each {{field}} as it is."
    po.metadata = _header(tag, game) | (old.metadata if old else {})
    po.metadata["Language"] = po.metadata["Language"] or tag.replace("-", "_")
    po.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    count = next(map(int, filter(str.isdigit, po.metadata["Plural-Forms"].partition(";")[0])), 2)
    before = {identity(entry): entry for entry in old or () if any(forms(entry)) or entry.tcomment}
    for message in messages:
        entry = _entry(message, count)
        if earlier := before.pop(identity(entry), None):
            _carry_over(earlier, entry, message)
        elif message.key == NAME_KEY and (locale := _locale(tag)):
            entry.msgstr = locale.display_name or ""
        po.append(entry)
    for entry in before.values():
        entry.obsolete, entry.occurrences, entry.comment = True, [], ""
        po.append(entry)
    return po


def _source(message: Message) -> tuple[str, str]:
    return (message.singular, message.english) if message.singular else (message.english, "")


def _entry(message: Message, plurals: int) -> POEntry:
    one, many = _source(message)
    return POEntry(
        msgctxt=message.key or None,
        msgid=one,
        msgid_plural=many,
        msgstr_plural=dict.fromkeys(range(plurals), "") if many else {},
        comment="\n".join(message.notes),
        occurrences=[(file.replace(" ", "_"), "") for file in message.files],
        flags=["python-brace-format"] if fields(message.english) else [],
    )


def _carry_over(earlier: POEntry, entry: POEntry, message: Message) -> None:
    texts, entry.tcomment = forms(earlier), earlier.tcomment
    if entry.msgid_plural:
        entry.msgstr_plural = {number: texts[min(number, len(texts) - 1)] for number in entry.msgstr_plural}
    else:
        entry.msgstr = texts[-1]
    if any(texts) and is_stale(earlier, message):
        entry.flags.insert(0, FUZZY)
        entry.previous_msgid = earlier.previous_msgid or earlier.msgid


def _header(tag: str, game: str) -> dict[str, str]:
    locale = _locale(tag)
    return {
        "Project-Id-Version": game,
        "Language": tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(locale).plural_forms if locale else ONE_OR_MANY,
    }


def _locale(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return None
