"""From New Game to the end of the credits, handing each scene to its own bot."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from game.campaign.progress import Progress
from game.campaign.saves import Save
from game.content.packs import Pack
from game.tools.api import tools_of
from game.tools.player import Player, StuckError
from game.ui.keys import InputDevice

FPS = 15
FRAMES_A_PICTURE = 30
LONGEST_SECONDS = 4 * 60 * 60
SECONDS_A_SHOT = 8
MOST_REPEATS = 8


@dataclass
class Result:
    finished: bool = False
    chapters: int = 0
    minutes: float = 0.0
    reloads: int = 0
    stuck: str = ""
    ending: str = ""
    legs: list[tuple[str, float]] = field(default_factory=list)
    """What was played, and for how many seconds."""
    saves: list[Progress] = field(default_factory=list)
    """The save at each transition."""

    village: Counter[str] = field(default_factory=Counter)
    """Frames on the map, by what the player was doing."""
    scenes: Counter[str] = field(default_factory=Counter)
    """Frames in each scene."""
    longest_stay: int = 0
    """The most frames on the map between one crossing or field and the next."""

    @property
    def pace(self) -> dict[str, float]:
        whole = max(1, self.scenes.total())
        return {
            "longest_stay_minutes": round(self.longest_stay / FPS / 60, 1),
            "crossing_share": round(self.scenes["jump"] / whole, 3),
            "talk_share": round(self.village["talk"] / whole, 3),
        }

    @property
    def village_minutes(self) -> dict[str, float]:
        return {doing: round(frames / FPS / 60, 1) for doing, frames in self.village.most_common()}

    @property
    def free_share(self) -> float:
        """Of all the time on the map, fights and menus included, the part spent walking or in puzzles."""
        return round((self.village["walking"] + self.village["puzzles"]) / max(1, self.village.total()), 3)

    def summary(self) -> dict[str, object]:
        return {
            "finished": self.finished,
            "chapters": self.chapters,
            "minutes": self.minutes,
            "village_minutes": self.village_minutes,
            "free_share": self.free_share,
            **self.pace,
        }


class ReloadDue(Exception):  # noqa: N818
    """Interrupts whichever bot is playing, as closing the page would."""


class Playthrough:
    def __init__(self, player: Player, reload: bool = False, shots: Path | None = None) -> None:
        self._player, self._reload, self._shots = player, reload, shots
        self._where: tuple[str, int] | None = None
        self._stored = dict(player.host.storage.texts)
        self._leg, self._leg_began, self._next_shot = "", 0.0, 0.0
        self._played: Counter[object] = Counter()
        self._stay = 0
        self._tools = tools_of(player.services.library)
        self.result = Result()
        player.on_frame = self._watch

    def play(self) -> Result:
        player, result = self._player, self.result
        try:
            while not result.finished:
                try:
                    self.play_scene()
                except ReloadDue:
                    result.reloads += 1
                    player.restart()
        except StuckError as error:
            result.stuck = f"{self._leg}: {error}"
        self._begin_leg("")
        result.minutes = round(player.seconds / 60, 1)
        return result

    def play_scene(self) -> None:
        player = self._player
        if player.state()["paused"]:
            player.tap_target(player.text("pause.resume"))
        elif bot := self._tools.bots.get(player.scene.name):
            self.result.finished = bool(bot(player))
        else:
            remedy = f"Add one in register_tools: tools.bots[{player.scene.name!r}] = play"
            raise StuckError(f"the scene {player.scene.name!r} has no bot. {remedy}")
        player.frame()

    def _watch(self) -> None:
        player = self._player
        if player.seconds > LONGEST_SECONDS:
            raise StuckError("it has played for four hours")
        self._count_frame()
        if self._shots and player.seconds >= self._next_shot:
            self._next_shot = player.seconds + SECONDS_A_SHOT
            player.screenshot(self._shots / f"{player.seconds:05.0f}-{self._leg.replace(' ', '-')}.png")
        if player.host.storage.texts != self._stored:
            self._stored = dict(player.host.storage.texts)
            latest = player.services.saves.latest()
            if latest and latest.save:
                self._note_save(latest.save.progress)

    def _count_frame(self) -> None:
        scene, result = self._player.scene, self.result
        result.scenes[scene.name] += 1
        if activity := self._tools.activities.get(scene.name):
            result.village[activity(scene)] += 1
            self._stay += 1
            result.longest_stay = max(result.longest_stay, self._stay)
        elif scene.name != "title":
            self._stay = 0

    def _note_save(self, progress: Progress) -> None:
        if (where := (progress.place.map, len(progress.itinerary))) == self._where:
            return
        self._where = where
        self.result.saves.append(progress)
        self.result.chapters = progress.tally.beacons
        leg = progress.itinerary[0] if progress.itinerary else None
        self._played[leg, progress.flags] += bool(leg)
        if self._played[leg, progress.flags] > MOST_REPEATS:
            raise StuckError(f"it has played the same part {MOST_REPEATS} times, and no flag has changed")
        if leg and leg.kind == "ending":
            self.result.ending = leg.name
        self._begin_leg(f"{leg.kind} {leg.name}".strip() if leg else f"walk {Path(progress.place.map).stem}")
        if self._reload and self._player.scene.name != "title":
            raise ReloadDue

    def _begin_leg(self, name: str) -> None:
        if self._leg:
            self.result.legs.append((self._leg, self._player.seconds - self._leg_began))
        self._leg, self._leg_began = name, self._player.seconds


def play_campaign(
    clumsy: bool = False,
    reload: bool = False,
    seed: int = 1,
    shots: Path | None = None,
    pack: Pack | None = None,
    save: Save | None = None,
    language: str = "",
    device: InputDevice = "pointer",
    direct: bool = False,
) -> Result:
    if shots:
        shots.mkdir(parents=True, exist_ok=True)
    player = Player(
        fps=FPS,
        pack=pack,
        clumsiness=float(clumsy),
        seed=seed,
        draw_every=2 if shots else FRAMES_A_PICTURE,
        language=language,
        device=device,
    )
    player.direct = direct
    if save:
        player.services.saves.write(1, save.progress, save.date, save.checkpoint)
        player.restart()
    return Playthrough(player, reload, shots).play()
