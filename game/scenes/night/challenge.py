"""A run's link: exactly how it began, its score, and its greatest blow. Released links must keep opening."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, replace

from game.campaign.route import LARGEST_SEED
from game.content.library import Library
from game.core.codec import decode, encode
from game.files.editions import edition_of, has_edition
from game.scenes.night.load import rules_at
from game.scenes.night.sim.run import Moment, Run, daily_run, new_run

LONGEST_CODE, LONGEST_TEXT = 1800, 60_000
"""With a site's address, a link stays under 2 KB."""
MOST_TICKS, MOST_SCORE = 12_000, 100_000


@dataclass(frozen=True)
class Challenge:
    """A new field needs a default."""

    edition: int
    seed: int
    leader: str
    depth: int
    daily: bool
    locked: tuple[str, ...]
    score: int
    assisted: bool = False
    answers: int | None = None
    """The score that the sender had been asked to beat."""
    moment: Moment | None = None

    @classmethod
    def of(cls, run: Run) -> "Challenge":
        start = run.edition, run.seed, run.leader, run.depth, run.daily, run.locked
        return cls(*start, run.score, run.assisted, run.rival, run.moment)

    @classmethod
    def read(cls, text: str) -> "Challenge":
        """Raises `ValueError`. Whatever a chat app leaves after the code is ignored."""
        code = re.split(r"[^\w-]", text[: LONGEST_CODE + 1], flags=re.ASCII)[0]
        packed = zlib.decompressobj()
        try:
            data = json.loads(packed.decompress(urlsafe_b64decode(code[: len(code) // 4 * 4]), LONGEST_TEXT))
        except (zlib.error, RecursionError) as error:
            raise ValueError(error) from None
        read = decode(cls, data, "run")
        ticks = read.moment.blow.tick if read.moment else 0
        bounds = (read.seed, LARGEST_SEED), (read.score, MOST_SCORE), (read.answers or 0, MOST_SCORE)
        if not packed.eof or not all(0 <= value <= most for value, most in (*bounds, (ticks, MOST_TICKS))):
            raise ValueError("it is cut short, or out of range")
        return read

    @property
    def code(self) -> str:
        """It ends in letters, which no app takes for punctuation. A blow that is too long is left out."""
        packed = zlib.compress(json.dumps(encode(self), separators=(",", ":")).encode(), 9)
        code = urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()
        return replace(self, moment=None).code if len(code) > LONGEST_CODE and self.moment else code

    def start(self, library: Library) -> Run:
        """Raises `ValueError` unless the game has the data that it was played on."""
        today = edition_of(library.vfs)
        if self.edition != today and not (
            1 < self.edition < today and has_edition(library.vfs, self.edition)
        ):
            raise ValueError("no such edition")
        rules = rules_at(library, self.edition)
        if self.leader not in rules.leaders:
            raise ValueError("no such leader")
        if self.daily and rules.daily:
            run = daily_run(rules, self.seed)
        else:
            run = new_run(rules, self.seed, self.leader, self.depth, self.daily, self.locked)
        if not (run.fits(rules) and (not self.moment or run.at(self.moment).fits(rules))):
            raise ValueError("it does not fit the rules")
        return replace(run, edition=self.edition)
