"""What a script verb is. A subclass holds all there is to know about one verb."""

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar, Protocol

from game.campaign.progress import Progress
from game.scenes.rpg.party.sim.catalogue import Catalogue

if TYPE_CHECKING:
    from game.scenes.rpg.sim.script_runner import ScriptRunner
    from game.scenes.rpg.sim.story import Area


class Presenter(Protocol):
    """What a verb may ask the map's view to do."""

    def play_sound(self, name: str) -> None: ...

    def play_music(self, name: str) -> None: ...

    def name_of(self, topic: str, name: str) -> str:
        """What the player calls an item or a character."""

    def notify(self, key: str, icon: str = "", /, **fields: object) -> None:
        """Show a string over the leader."""

    def emote(self, actor: str, sign: str) -> None: ...

    def shake_screen(self) -> None: ...

    def glow(self) -> None:
        """Raise healing sparks from the party."""


class Verb:
    name: ClassVar[str]
    takes: ClassVar[str] = ""
    """Its arguments by kind, as in `item count=1`. `=` gives a default, and `...` takes one or more.

    The kind decides how a word is checked: `load/grammar.py` knows most, and `check.py` those on a map.
    """
    choices: ClassVar[Mapping[str, Collection[str]]] = {}
    """The words allowed for any kind of its own."""
    pause: ClassVar[float] = 0.0
    """Seconds for which the script waits, so that the step can be seen."""
    fades: ClassVar[bool] = False
    """Whether the picture closes first."""
    uncertain: ClassVar[bool] = False
    """Whether the player's skill decides if the script goes on, so that a save cannot skip the step."""
    sound: ClassVar[str] = ""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words

    @classmethod
    def split(cls, written: str) -> list[str]:
        return written.split()

    @classmethod
    def kinds(cls, count: int) -> list[str]:
        """The kind of each of `count` words."""
        if cls.takes.endswith("..."):
            return [cls.takes.removesuffix("...")] * count
        return [kind.partition("=")[0] for kind in cls.takes.split()]

    def change(self, catalogue: Catalogue, progress: Progress) -> Progress:
        """Its effect on the story. A save made in mid-script runs this alone, with no staging."""
        return progress

    def prepare(self, runner: "ScriptRunner") -> None:
        """Called as the picture starts to close, for a verb that `fades`."""

    def stage(self, runner: "ScriptRunner") -> None:
        """Its effect on the map and on the running script, after `change`."""

    def show(self, presenter: Presenter, catalogue: Catalogue) -> None:
        """What the player sees and hears of it, besides its `sound`."""

    def faults(self, area: "Area") -> Iterator[str]:
        """What `check` should say of it on this map, beyond the kinds of its words."""
        return iter(())
