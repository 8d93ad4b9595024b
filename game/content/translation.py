"""One language's gettext catalogues.

An entry is found by its key and its English together, so one whose English has changed is never shown.
"""

from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from game.content.languages import ENGLISH, catalogue_text, catalogues_of
from game.files.errors import ContentError
from game.files.late import require_code
from game.files.vfs import Vfs

if TYPE_CHECKING:
    from gettext import GNUTranslations

    from polib import POFile

PO_READER = "polib"
MO_FIELDS = ("msgctxt", "msgid", "msgid_plural", "msgstr", "msgstr_plural")
ONE_OR_MANY = "nplurals=2; plural=(n != 1);"


class Typeface(NamedTuple):
    name: str
    on_disk: str


class Translation:
    def __init__(self, tag: str = ENGLISH, catalogues: Sequence["GNUTranslations"] = ()) -> None:
        """The first catalogue that has an entry supplies it."""
        self.tag = tag
        self.typefaces: Sequence[Typeface] = ()
        self._first = catalogues[0] if catalogues else None
        for other in catalogues[1:]:
            catalogues[0].add_fallback(other)

    def of(self, key: str, english: str) -> str:
        """Words that a script or map holds directly have no key."""
        if self._first is None or not english:
            return english
        return self._first.pgettext(key, english) if key else self._first.gettext(english)

    def counted(self, key: str, one: str, many: str, count: int) -> str:
        try:
            if self._first is not None:
                return self._first.npgettext(key, one, many, count)
        except ArithmeticError:
            pass  # A plural rule may divide by zero.
        return one if count == 1 else many


def read_translation(vfs: Vfs, tag: str) -> Translation:
    layers = [Vfs(mount) for mount in vfs.mounts]
    found = [(layer, path) for layer in layers for path in catalogues_of(layer, tag)]
    return Translation(tag, [_catalogue(layer.read(path), path) for layer, path in found])


def read_po(data: bytes, path: str, may_guess: bool = True) -> "POFile":
    """A PO file, or an MO file as the PO that would compile to it."""
    require_code(PO_READER)
    try:
        import polib
    except ImportError:
        raise ContentError(
            path, "needs polib, which is missing", remedy="Use `lantern-ferry build`"
        ) from None
    if path.lower().endswith(".mo"):
        _catalogue(data, path)  # gettext refuses a damaged one more surely than polib does.
        mo, po = polib.mofile(data), polib.POFile(wrapwidth=0)  # type: ignore[call-overload]
        po.metadata = mo.metadata
        po.extend(polib.POEntry(**{key: getattr(entry, key) for key in MO_FIELDS}) for entry in mo)
        return po
    try:
        # With a line break before it, polib cannot take the text for the name of a file.
        return polib.pofile("\n" + catalogue_text(data, path, may_guess), encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, LookupError) as error:
        line = "".join(filter(str.isdigit, str(error).partition("(line ")[2].partition(")")[0]))
        place = f"line {int(line) - 1}" if line else ""
        raise ContentError(path, "is not a gettext PO file", place, "Look for a missing quote") from None


def compiled(po: "POFile") -> bytes:
    """As an MO file, which leaves out comments and whatever is fuzzy or empty."""
    rule = po.metadata.get("Plural-Forms", "")
    po.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": rule if "plural=" in rule and "INTEGER" not in rule else ONE_OR_MANY,
    }
    return bytes(po.to_binary())


def _catalogue(data: bytes, path: str) -> "GNUTranslations":
    import struct
    from gettext import GNUTranslations

    data = compiled(read_po(data, path)) if path.lower().endswith(".po") else data
    try:
        return GNUTranslations(BytesIO(data))
    except (OSError, ValueError, LookupError, struct.error) as error:
        remedy = "Check its Plural-Forms, or save it again from a PO editor"
        raise ContentError(path, f"is not a catalogue that gettext can use ({error})", "", remedy) from None
