"""The words of scripts: verbs, which do things, and tests, which conditions count."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import ClassVar, NamedTuple, Protocol

from game.campaign.progress import Progress


class Presenter(Protocol):
    """What a verb may ask the map's view to do."""

    def play_sound(self, name: str) -> None: ...

    def play_music(self, name: str) -> None: ...

    def name_of(self, topic: str, name: str) -> str:
        """What the player calls an item or a character."""

    def notify(self, key: str, icon: str = "", /, **fields: object) -> None:
        """Show a string over the leader."""

    def emote(self, actor: str, sign: str) -> None: ...

    def animate(self, actor: str, tag: str) -> None:
        """Play a tag of their Aseprite sheet."""

    def shake_screen(self) -> None: ...

    def glow(self) -> None:
        """Raise healing sparks from the party."""


class Verb:
    """A subclass holds all there is to know about one."""

    name: ClassVar[str]
    takes: ClassVar[str] = ""
    """Its arguments by kind, as in `item count=1`. `=` gives a default, and `...` takes one or more.

    The kind decides how a word is checked. A `value` arrives as its number, and `self` as the NPC's name.
    """
    choices: ClassVar[Mapping[str, Collection[str]]] = {}
    """The words allowed for any kind of its own."""
    pause: ClassVar[float] = 0.0
    """Seconds for which the script waits, so that the step can be seen."""
    uncertain: ClassVar[bool] = False
    """Whether the player decides if the script goes on, so that a save cannot skip the step."""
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

    def change(self, progress: Progress) -> Progress:
        """Its effect on the story. A save made in mid-script runs this alone."""
        return progress

    def show(self, presenter: Presenter) -> None:
        """What the player sees and hears of it, besides its `sound`."""

    def faults(self) -> Iterator[str]:
        """What `check` should say of it, beyond the kinds of its words."""
        return iter(())


class Test(NamedTuple):
    """Something that a condition can count, written `NAME:WORD`. A yes or no counts as 1 or 0."""

    name: str
    takes: str
    """The kind of its word, or empty if it takes none."""
    measure: Callable[[Progress, str], int]
