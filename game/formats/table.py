"""CSV as any spreadsheet in any locale saves it. The known columns are what make that decidable."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, product
from typing import NamedTuple

from game.files import limits
from game.files.decoding import decoded
from game.files.errors import ContentError, quoted
from game.formats.numerals import COMMA, POINT, readings, whole
from game.formats.record import Record

SEPARATORS = ",;\t|，: "
UNUSUAL_MARK = {",": COMMA, ";": POINT}
HEADER_WITHIN = 100
HEADER_LINES = 12
"""A heading may be wrapped onto a second line, but a stray quote in a title must not swallow the table."""
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u061c"))
"""Marks of byte order and writing direction."""
ZERO_DASHES = ("-", "–", "—")
"""How the accounting format writes zero."""

_ERROR_VALUE = re.compile(
    r"#[¡¿]?[^\W\d_][\w/.' ]{0,24}[!?]|#\w/\w|#(NV|NA|SAKNAS|YOK|GETTING_DATA)|ERR:\d{3}"
)
"""`#REF!`, `#N/A` and their kin, as spreadsheets write them in any language."""
_TYPE_SUFFIX = re.compile(r"\W+(u?int\w*|float|double|number|long|short|str|string|text)\W*$")


class Column(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()
    numeric: bool = True
    """A numeric column must be filled; a text column need not be."""


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_table(data: bytes, file: str, columns: Sequence[Column]) -> list[Record]:
    """A record for each row, keyed by the columns' own names. Any other column is read as text."""
    if len(data) > limits.TABLE_BYTES:
        raise ContentError(file, f"is too large; the limit is {limits.TABLE_BYTES // limits.MEGABYTE} MB")
    lines = io.StringIO(decoded(data, file), newline=None).readlines()
    separator, header = _find_header(lines, file, columns)
    places = _places(header, file, columns)
    rows = list(_rows(lines[header.line :], header.line, separator, file))
    for row in rows:
        _refuse_error_values(row, {column: places[column] for column in columns if column in places}, file)
    rows = list(
        dropwhile(lambda row: _is_caption(row, places), (row for row in rows if _is_data(row, header)))
    )
    cells = [_named_cells(row, header, places, file) for row in rows]
    marks = _decimal_marks(
        [cell for row in cells for column, cell in row.items() if column.numeric], separator
    )
    return [_record(row, named, marks, file) for row, named in zip(rows, cells, strict=True)]


def _rows(lines: list[str], skipped: int, separator: str, file: str) -> Iterator[_Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if any(stripped := [_unwrapped(cell) for cell in cells]):
                yield _Row(skipped + reader.line_num, stripped)
    except csv.Error as error:
        place, remedy = f"line {skipped + reader.line_num}", "Close the quote, or save it again as CSV"
        raise ContentError(file, "has a cell that never ends", place, remedy) from error


def _unwrapped(cell: str) -> str:
    """Less padding, and the `="12"` or `'12` that keep a spreadsheet from reformatting a value."""
    cell = cell.translate(INVISIBLE).strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:].removesuffix("'") if cell.startswith("'") else cell


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).lower())


def _column(heading: str, columns: Sequence[Column]) -> Column | None:
    name = _plain(_TYPE_SUFFIX.sub("", heading[:200].lower()))
    return next((column for column in columns if name == _plain(column.name) or name in column.aliases), None)


def _find_header(lines: list[str], file: str, columns: Sequence[Column]) -> tuple[str, _Row]:
    """The separator and row that name the most columns; any titles above that row are passed over."""
    best: tuple[str, _Row] | None = None
    most = 1
    written = islice((item for item in enumerate(lines) if any(map(str.isalpha, item[1]))), HEADER_WITHIN)
    for (skipped, _), separator in product(written, SEPARATORS):
        for row in islice(_rows(lines[skipped : skipped + HEADER_LINES], skipped, separator, file), 1):
            named = len({_column(cell, columns) for cell in row.cells[:HEADER_WITHIN]} - {None})
            if named == len(columns):
                return separator, row
            if named > most:
                best, most = (separator, row), named
    if best is None:
        header = ",".join(column.name for column in columns)
        raise ContentError(file, "has no header row", remedy=f"Start it with {header}")
    return best


def _places(header: _Row, file: str, columns: Sequence[Column]) -> dict[Column, int]:
    places: dict[Column, int] = {}
    for index, cell in enumerate(header.cells):
        column = _column(cell, columns) or Column(cell, numeric=False)
        if column in places and column in columns:
            raise ContentError(
                file, f"has two columns for {quoted(column.name)}", f"line {header.line}", "Remove one"
            )
        if cell:
            places[column] = index
    return {column: places[column] for column in (*columns, *places) if column in places}


def _is_data(row: _Row, header: _Row) -> bool:
    """Not the header again, a comment, or a note or subtitle: words alone in their row."""
    filled = [cell for cell in row.cells if cell]
    is_note = len(filled) == 1 and filled[0][0].isalpha()
    return row.cells != header.cells and not row.cells[0].startswith("#") and not is_note


def _is_caption(row: _Row, places: dict[Column, int]) -> bool:
    """Exporters put rows of types and captions under the header. They have no number where one belongs."""
    cells = (
        row.cells[index] for column, index in places.items() if column.numeric and index < len(row.cells)
    )
    return not any(map(readings, cells))


def _refuse_error_values(row: _Row, places: dict[Column, int], file: str) -> None:
    """They start with `#`, and would otherwise pass for a comment or a name."""
    if row.cells[0].startswith("#") and not _is_error_value(row.cells[0], row):
        return
    for column, index in places.items():
        if index < len(row.cells) and _is_error_value(row.cells[index], row):
            cause = f"{quoted(row.cells[index])} is a spreadsheet's error value"
            remedy = "Mend the formula or widen the column, and save it again"
            raise ContentError(file, cause, f"line {row.line}, {column.name}", remedy)


def _is_error_value(cell: str, row: _Row) -> bool:
    if len(cell) > 2 and not cell.strip("#"):
        # A number too wide for its column, unless the row is a ruled line.
        return any(map(readings, row.cells))
    return bool(_ERROR_VALUE.fullmatch(cell.replace("Err:", "ERR:"))) and cell[3:] == cell[3:].upper()


def _named_cells(row: _Row, header: _Row, places: dict[Column, int], file: str) -> dict[Column, str]:
    width = max(index for index, cell in enumerate(header.cells) if cell) + 1
    if any(row.cells[len(header.cells) :]) or (
        len(row.cells) > len(header.cells) == width and _shifted(row, places)
    ):
        cause = f"has {len(row.cells)} cells under a header of {width}"
        raise ContentError(file, cause, f"line {row.line}", "Put quotes round values that hold the separator")
    return {column: row.cells[index] if index < len(row.cells) else "" for column, index in places.items()}


def _shifted(row: _Row, places: dict[Column, int]) -> bool:
    """Whether a number has been pushed into a text column, as an unquoted `1,5` would do."""
    return any(not column.numeric and readings(row.cells[index]) for column, index in places.items())


def _decimal_marks(numbers: list[str], separator: str) -> set[str]:
    """The decimal marks under which every number can be read, or the one that is evidently meant.

    A mark is evident if it alone makes every number whole and the separator does not speak against it.
    """
    found = [reading for cell in set(numbers) if (reading := readings(cell))]
    marks = {mark for mark in (POINT, COMMA) if all(mark in reading for reading in found)}
    wholes = {mark for mark in marks if all(reading[mark] == int(reading[mark]) for reading in found)}
    evident = len(wholes) == 1 and wholes != {UNUSUAL_MARK.get(separator)}
    return wholes if evident else marks or {POINT, COMMA}


def _record(row: _Row, cells: dict[Column, str], marks: set[str], file: str) -> Record:
    values = {
        column.name: _number(cell, marks, file, f"line {row.line}, {column.name}") if column.numeric else cell
        for column, cell in cells.items()
    }
    return Record(values, file, f"line {row.line}")


def _number(cell: str, marks: set[str], file: str, place: str) -> int | float:
    if cell in ZERO_DASHES:
        return 0
    values = sorted({whole(value) for mark, value in readings(cell).items() if mark in marks})
    if len(values) > 1:
        cause = f"{quoted(cell)} is ambiguous: {values[0]} or {values[1]}"
        raise ContentError(file, cause, place, "Save it without thousands separators or decimals")
    if not values:
        raise ContentError(
            file, f"{quoted(cell)} is not a number" if cell else "is empty", place, "Write a number"
        )
    return values[0]
