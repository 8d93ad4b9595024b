"""Best scores. Assisted runs keep their own, and each day's river replaces the last one's."""

from game.campaign.profile import Profile

SCORES_A_DAY = 10**7


class Best:
    """The date leads the stored number, so any score today outranks yesterday's and takes its place."""

    def __init__(self, profile: Profile, date: int, assisted: bool) -> None:
        """`date` is YYYYMMDD, or 0 for the endless river."""
        self._profile, self._base = profile, date * SCORES_A_DAY
        self._name = ("jump.daily" if date else "jump.endless") + (".assisted" if assisted else "")

    @property
    def score(self) -> int:
        score = self._profile.best(self._name) - self._base
        return score if 0 < score < SCORES_A_DAY else 0

    def record(self, score: int) -> None:
        self._profile.record(self._name, self._base + score)
