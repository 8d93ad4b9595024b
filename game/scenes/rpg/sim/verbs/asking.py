"""Verbs that have the player type an answer to the line before."""

from collections.abc import Iterator

from game.campaign.progress import Progress
from game.campaign.verbs import Test, Verb
from game.scenes.rpg.sim.question import Question
from game.scenes.rpg.sim.script_runner import ScriptRunner, StagedVerb


class AskNumber(StagedVerb):
    name, takes = "ask_number", "new_variable number number number="
    uncertain = True

    def stage(self, runner: ScriptRunner) -> None:
        name, one, other, reply = self.words
        least, most = sorted((int(one), int(other)))
        runner.question = Question(name, reply or str(least), (least, most))

    def faults(self) -> Iterator[str]:
        _, least, most, reply = self.words
        if not int(least) <= int(reply or least) <= int(most):
            yield (
                f"no number is from {least} to {most}"
                if not reply
                else f"{reply} is not from {least} to {most}"
            )


class AskText(StagedVerb):
    name, takes = "ask_text", "new_variable reply=Robin"
    uncertain = True

    @classmethod
    def split(cls, written: str) -> list[str]:
        return written.strip().split(maxsplit=1)

    def stage(self, runner: ScriptRunner) -> None:
        runner.question = Question(self.words[0], self.words[1])


def _was_typed(progress: Progress, word: str) -> int:
    name, _, wanted = word.partition(",")
    return progress.texts.get(name, "").replace(" ", "_").casefold() == wanted.casefold()


WORDS: tuple[type[Verb] | Test, ...] = (AskNumber, AskText, Test("typed", "reply", _was_typed))
