"""Challenge links: a seed and a list of presses, from which the score is worked out again.

Version 1 is "1." and then, in URL-safe base64: a flags byte, a four-byte seed, the leaps, and a CRC-32.
"""

import binascii
from dataclasses import dataclass

from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.leaps import LEAP_BYTES, MOST_LEAPS, STAY_VALUES, LeapLog
from game.scenes.jump.sim.simulation import Attempt

VERSION = "1"
SEEDS = 1 << 32
ASSISTED = 1
HEAD_BYTES = 5
CHECK_BYTES = 4
LONGEST_LINK = len(VERSION) + 1 + (HEAD_BYTES + MOST_LEAPS * LEAP_BYTES + CHECK_BYTES) * 4 // 3
TO_URL = str.maketrans("+/", "-_")
FROM_URL = str.maketrans("-_", "+/")


class BadLinkError(ValueError):
    """`reason` is `damaged`, `too_long` or `too_new`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Challenge:
    course: Course
    leaps: bytes

    @classmethod
    def of(cls, run: Attempt) -> "Challenge":
        return cls(run.course, bytes(run.leaps.packed))

    def encode(self) -> str:
        body = bytes([ASSISTED if self.course.assisted else 0]) + self.course.seed.to_bytes(4) + self.leaps
        text = binascii.b2a_base64(body + _checksum(body), newline=False).decode()
        return f"{VERSION}.{text.translate(TO_URL)}"

    @classmethod
    def decode(cls, link: str) -> "Challenge":
        if len(link) > LONGEST_LINK:
            raise BadLinkError("too_long")
        version, dot, text = link.partition(".")
        if version != VERSION:
            plausible = dot and version.isascii() and version.isdigit() and len(version) < 4
            raise BadLinkError("too_new" if plausible and int(version) > int(VERSION) else "damaged")
        try:
            packed = binascii.a2b_base64(text.translate(FROM_URL), strict_mode=True)
        except ValueError:
            raise BadLinkError("damaged") from None
        body, check = packed[:-CHECK_BYTES], packed[-CHECK_BYTES:]
        head, leaps = body[:HEAD_BYTES], body[HEAD_BYTES:]
        if len(head) < HEAD_BYTES or check != _checksum(body) or head[0] > ASSISTED:
            raise BadLinkError("damaged")
        if len(leaps) % LEAP_BYTES or any(leap.stay_ticks >= STAY_VALUES for leap in LeapLog(leaps)):
            raise BadLinkError("damaged")
        return cls(Course(seed=int.from_bytes(head[1:]), assisted=head[0] == ASSISTED), leaps)


def _checksum(body: bytes) -> bytes:
    return binascii.crc32(body).to_bytes(CHECK_BYTES)
