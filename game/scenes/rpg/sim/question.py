"""Something that a script asks the player to type."""

import unicodedata
from dataclasses import dataclass, replace

from game.campaign.progress import Progress

LONGEST_TEXT = 24


@dataclass(frozen=True)
class Question:
    name: str
    """Of the variable that takes the reply."""
    bot_reply: str
    limits: tuple[int, int] | None = None
    """For a number."""

    def answered(self, progress: Progress, typed: str) -> Progress | None:
        """None if that is no answer."""
        if self.limits is None:
            visible = "".join(filter(str.isprintable, " ".join(typed.split())))
            text = unicodedata.normalize("NFC", visible)[:LONGEST_TEXT].strip()
            return replace(progress, texts={**progress.texts, self.name: text}) if text else None
        try:
            number = int(unicodedata.normalize("NFKC", typed).replace("−", "-"))
        except ValueError:
            return None
        if not self.limits[0] <= number <= self.limits[1]:
            return None
        variables = {
            name: value for name, value in {**progress.variables, self.name: number}.items() if value
        }
        return replace(progress, variables=variables)
