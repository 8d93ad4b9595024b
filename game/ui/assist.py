"""The offer of an easier game to a player who keeps failing."""

from collections.abc import Callable

from game.ui.interface import Interface
from game.ui.widgets import Button, Row, Text, Widget


class AssistOffer:
    """Says when to offer: after so many failures, and once it has been made, `again_after` more."""

    def __init__(self, after: int = 2, again_after: int = 0) -> None:
        self._due_at, self._again_after = after, again_after

    def make(self, failures: int, assisted: bool) -> bool:
        if assisted or failures < self._due_at:
            return False
        self._due_at = failures + self._again_after
        return True


def assist_button(ui: Interface, label: str, note: str, accept: Callable[[], object]) -> Button:
    """For a panel that reports a defeat. `label` and `note` are the keys of strings."""
    return Button(ui.text(label), accept, note=ui.text(note))


def assist_question(
    ui: Interface, words: str, accept: Callable[[], object], decline: Callable[[], object], proviso: str = ""
) -> list[Widget]:
    """For a panel of its own, from the strings `WORDS.offer`, `WORDS.no` and `WORDS.yes`."""
    no, yes = (
        Button(ui.text(f"{words}.no"), decline, "quiet", key="undo"),
        Button(ui.text(f"{words}.yes"), accept, "primary", key="hint"),
    )
    return [Text(ui.joined("\n", (ui.text(f"{words}.offer"), proviso))), Row(no, yes)]
