"""Numbers as people and spreadsheets write them, in any locale."""

import math
import re

LONGEST = 40
POINT, COMMA = ".", ","

_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_GROUP_MARKS = re.compile(r"(?<=\d)[\s'’٬](?=\d{3}(?!\d))")
_GROUPED = {
    mark: re.compile(rf"[+-]?[1-9]\d{{0,2}}(\{mark}\d{{2}})*(\{mark}\d{{3}})+(\{other}\d*)?")
    for mark, other in ((POINT, COMMA), (COMMA, POINT))
}


def readings(written: str) -> dict[str, int | float]:
    """What `written` means under each decimal mark that can read it: `1,5` has one reading, `1,500` two."""
    text = written.strip().lower().replace("−", "-").replace("٫", POINT)
    if len(text) > LONGEST:
        return {}
    if text.isdecimal():
        return dict.fromkeys((POINT, COMMA), int(text))
    text = _GROUP_MARKS.sub("", text)
    found = {}
    for decimal, grouping in ((POINT, COMMA), (COMMA, POINT)):
        ungrouped = text.replace(grouping, "") if _GROUPED[grouping].fullmatch(text) else text
        plain = ungrouped.replace(decimal, POINT)
        if grouping not in ungrouped and _PLAIN.fullmatch(plain) and math.isfinite(float(plain)):
            found[decimal] = int(plain) if plain.lstrip("+-").isdecimal() else float(plain)
    return found


def whole(number: float) -> int | float:
    """3.0 as 3."""
    return int(number) if number == int(number) else number
