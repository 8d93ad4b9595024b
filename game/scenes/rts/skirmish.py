"""A skirmish as a journey of one part, so that it outlasts a reload or a visit to the title."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.campaign.journey import Checkpoint, Journey
from game.campaign.store import Store
from game.content.library import Library
from game.scenes.rts.request import Field

NAME = "skirmishes"


@dataclass(frozen=True)
class UnderWay:
    """One for each map and opponent, so that starting another ends none."""

    fields: Mapping[str, Checkpoint] = field(default_factory=dict)


def kept(store: Store, request: Field) -> Checkpoint | None:
    return store.peek(NAME, UnderWay).fields.get(_key(request))


@dataclass(frozen=True)
class Skirmish(Journey):
    asked: Field
    store: Store = field(compare=False)

    @property
    def route(self) -> str:
        return f"scene=rts&mission={self.asked.mission}&strength={self.asked.strength}"

    def request(self, library: Library) -> Field:
        return self.asked

    def keep(self, library: Library, date: int) -> Sequence[str]:
        if self.checkpoint != kept(self.store, self.asked):
            fields = {**self.store.load(NAME, UnderWay).fields, _key(self.asked): self.checkpoint}
            self.store.save(NAME, UnderWay({key: each for key, each in fields.items() if each}))
        return ()


def _key(request: Field) -> str:
    return f"{request.mission}:{request.strength}"
