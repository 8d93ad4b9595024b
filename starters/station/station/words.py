"""A verb and two tests for scripts. What they remember is saved with the story."""

from dataclasses import replace

from game.api import Presenter, Progress, Test, Verb


def remembered(progress: Progress, key: str) -> list[str]:
    names = progress.custom.get(key)
    return names if isinstance(names, list) else []


def remembering(progress: Progress, key: str, name: str) -> Progress:
    return replace(progress, custom={**progress.custom, key: sorted({*remembered(progress, key), name})})


class Scan(Verb):
    """`scan cat` files a specimen, once however often it is scanned."""

    name, takes = "scan", "specimen"
    sound, pause = "scan", 0.5

    def change(self, progress: Progress) -> Progress:
        return remembering(progress, "scanned", self.words[0])

    def show(self, presenter: Presenter) -> None:
        presenter.notify("scan.filed")


SCANNED = Test("scanned", "", lambda progress, _: len(remembered(progress, "scanned")))
ONLINE = Test("online", "relay", lambda progress, relay: relay in remembered(progress, "online"))
