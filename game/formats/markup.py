"""XML and JSON, read leniently as to encoding and strictly as to cost."""

import json
import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.files import limits
from game.files.decoding import decoded
from game.files.errors import ContentError

_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""", re.IGNORECASE)
_DECLARATION = re.compile(r"<\?xml\s[^>]*>", re.IGNORECASE)
HEAD = 4096
PLAINLY = {
    "not well-formed (invalid token)": "a stray character: write &amp; for &, &lt; for <, and plain quotes",
    "mismatched tag": "a closing tag does not match the one that is open",
    "no element found": "it ends before its last closing tag",
    "unclosed token": "it ends in the middle of a tag",
    "junk after document element": "something follows its last closing tag",
    "undefined entity": "an unknown &name; code: write the character itself",
    "syntax error": "it does not start with a tag",
}


def parse_xml(data: bytes, file: str) -> Element:
    text = _text(data, file)
    # Entities and default attributes are the two ways in which a small document can swell.
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise ContentError(file, "declares XML entities, which are not read", remedy="Remove the DOCTYPE")
    if max(text.count("<") - text.count("</"), text.count("=")) > limits.XML_ELEMENTS:
        raise ContentError(
            file, f"has too many XML elements or attributes; the limit is {limits.XML_ELEMENTS:,}"
        )
    try:
        root = fromstring(text)
    except ParseError as error:
        reason, line = str(error).partition(": line")[0], error.position[0]
        cause = f"is not well-formed XML ({PLAINLY.get(reason, reason)})" if text.strip() else "is empty"
        raise ContentError(
            file, cause, f"line {line}", "Correct it, or save it again from its editor"
        ) from error
    refuse_deep(root, file)
    return root


def too_deep(file: str) -> ContentError:
    return ContentError(file, f"is nested too deeply; the limit is {limits.NESTING} levels")


def declared_encoding(data: bytes) -> str:
    declared = _ENCODING.search(data, 0, HEAD)
    return declared[1].decode() if declared else ""


def _text(data: bytes, file: str) -> str:
    """The document without its declaration, which may be misplaced or wrong. Line numbers are kept."""
    text = decoded(data, file, declared_encoding(data))
    return _DECLARATION.sub("", text[:HEAD], 1) + text[HEAD:]


def refuse_deep(root: Element, file: str) -> None:
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for parent in level for child in parent if len(child)]
        if not level:
            return
    raise too_deep(file)


def read_json(data: bytes, file: str, most_values: int = limits.XML_ELEMENTS) -> Any:
    """A null is as good as no key."""
    text = decoded(data, file)
    if text.count(",") > most_values or text.count(":") + text.count("[") > limits.XML_ELEMENTS:
        raise ContentError(file, f"has too many values; the limit is {limits.XML_ELEMENTS:,}")
    try:
        return json.loads(text, object_hook=_without_nulls)
    except RecursionError:
        raise too_deep(file) from None
    except ValueError as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise ContentError(file, "is not valid JSON", place, "Export it again") from error


def _without_nulls(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value is not None}
