"""Verbs and tests for what the party has and who is in it."""

from game.campaign.progress import Progress
from game.campaign.verbs import Presenter, Test, Verb
from game.scenes.rpg.party.sim import bag, members
from game.scenes.rpg.sim.conditions import PARTY
from game.scenes.rpg.sim.effects import CatalogueVerb


class Give(CatalogueVerb):
    name, takes = "give", "item count=1"
    pause, sound = 0.6, "rpg_item"

    def change(self, progress: Progress) -> Progress:
        item, count = self.words
        return bag.give(progress, item, int(count))

    def show(self, presenter: Presenter) -> None:
        item, count = self.words
        key = f"rpg.{self.name}" if count == "1" else f"rpg.{self.name}_many"
        presenter.notify(
            key, self.catalogue.items[item].icon, item=presenter.name_of("item", item), count=count
        )


class Take(Give):
    name = "take"
    pause, sound = 0.3, "rpg_tap"

    def change(self, progress: Progress) -> Progress:
        item, count = self.words
        return bag.take(progress, item, int(count))


class Money(Verb):
    name, takes = "money", "value"
    pause, sound = 0.5, "rpg_coin"

    def change(self, progress: Progress) -> Progress:
        return bag.pay(progress, int(self.words[0]))

    def show(self, presenter: Presenter) -> None:
        presenter.notify("rpg.coins", "coin", count=f"{int(self.words[0]):+}")


class Heal(Verb):
    name = "heal"
    pause, sound = 0.6, "rpg_heal"

    def change(self, progress: Progress) -> Progress:
        return members.heal(progress)

    def show(self, presenter: Presenter) -> None:
        presenter.notify("rpg.healed")
        presenter.glow()


class Join(CatalogueVerb):
    name, takes = "join", "walker"
    pause, sound = 0.9, "rpg_join"

    def change(self, progress: Progress) -> Progress:
        return members.join(self.catalogue, progress, self.words[0])

    def show(self, presenter: Presenter) -> None:
        presenter.notify("rpg.joined", name=presenter.name_of("name", self.words[0]))


class Leave(Verb):
    name, takes = "leave", "walker"

    def change(self, progress: Progress) -> Progress:
        return members.leave(progress, self.words[0])


WORDS: tuple[type[Verb] | Test, ...] = (
    *(Give, Take, Money, Heal, Join, Leave),
    Test("has", "item", bag.owned),
    Test("money", "", lambda progress, _: progress.money),
    PARTY,
    Test("level", "", lambda progress, _: max((member.level for member in progress.party), default=0)),
)
