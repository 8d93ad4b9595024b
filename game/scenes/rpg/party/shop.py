"""A shop: its stock, and what it will pay for the bag's contents."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.campaign.progress import Member, Progress
from game.content.library import Library
from game.content.names import named
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import Catalogue, Item
from game.scenes.rpg.party.sim.commands import Buy, Sell
from game.scenes.rpg.party.view.pages import Page, Pages
from game.scenes.rpg.wording import badge, comparison
from game.stage import Frame
from game.ui.interface import Interface
from game.ui.skin import FAINT
from game.ui.widgets import GAP, Button, Row, Style, Text, Widget


class ShopMode(Pages):
    def __init__(
        self,
        library: Library,
        ui: Interface,
        catalogue: Catalogue,
        progress: Callable[[], Progress],
        send: Callable[[object], None],
        shop: str,
        keeper: str,
    ) -> None:
        self.shop, self._selling = shop, False
        self._title = named(library, "shop", shop)
        self._face = library.cast.face(keeper, "glad") if keeper and library.character(keeper).face else None
        super().__init__(library, ui, catalogue, progress, send)

    def draw(self, screen: Surface, frame: Frame) -> None:
        """The keeper leans over the counter, where there is room."""
        super().draw(screen, frame)
        counter = self.sheet.rect
        if self._face and counter.top >= self._face.height:
            screen.blit(self._face, self._face.get_rect(bottomleft=(counter.left + GAP, counter.top)))

    def main_page(self) -> Page:
        rows: list[Widget]
        if self._selling:
            wanted = [item for item in self.held() if item.resale]
            rows = self.listed(wanted, lambda item: self._listing(item, item.resale, self._sell_page))
            rows = rows or [Text(self.ui.text("party.nothing_to_sell"), FAINT)]
        else:
            stock = (self.catalogue.items[name] for name in self.catalogue.shops[self.shop])
            rows = self.listed(list(stock), lambda item: self._listing(item, item.price, self._buy_page))
        tabs = Row(self.purse(), self._tab("party.buy", False), self._tab("party.sell", True))
        return Page(self._title, rows, [tabs])

    def _tab(self, key: str, selling: bool) -> Button:
        style: Style = "chosen" if selling == self._selling else "quiet"
        return Button(self.ui.text(key), partial(self._turn_to, selling), style)

    def _turn_to(self, selling: bool) -> None:
        self._selling = selling
        self.show()

    def _listing(self, item: Item, price: int, page: Callable[[Item], Page]) -> Button:
        held = self.progress.bag.get(item.id)
        button = self.item_button(item, self._coins(price), partial(self.show, partial(page, item)))
        if held:
            button.note = self.ui.joined(" ", (button.note, self.ui.text("party.held", count=held)))
        if self._selling or price <= self.progress.money:
            button.style = "plain"
        return button

    def _coins(self, price: int) -> str:
        return self.ui.text("party.coins", coins=price)

    def _buy_page(self, item: Item) -> Page:
        party, short = members.fighters(self.catalogue, self.progress), item.price - self.progress.money
        offers: list[Widget] = [self._buy_for(member, item) for member in party if item.fits(member.id)]
        buy = partial(self.send, Buy(self.shop, item.id))
        offers = offers or [self._deal("party.buy_one", item.price, buy, short <= 0)]
        if short > 0:
            offers.append(Text(self.ui.text("party.short", coins=short), FAINT))
        return self._counter(item, offers)

    def _buy_for(self, member: Member, item: Item) -> Button:
        library = self.library
        return Button(
            library.text("party.buy_for", name=named(library, "name", member.id)),
            partial(self.put_on, member, item, Buy(self.shop, item.id)),
            "primary" if min(self.catalogue.gain(member.equipment, item)) >= 0 else "plain",
            badge(library, member.id),
            self._coins(item.price),
            comparison(library, self.catalogue, member, item),
            sound="party_coins",
            enabled=item.price <= self.progress.money and item.id not in member.equipment.values(),
        )

    def _sell_page(self, item: Item) -> Page:
        sell, held = partial(self.send, Sell(item.id)), item.id in self.progress.bag
        return self._counter(item, [self._deal("party.sell_one", item.resale, sell, held)])

    def _deal(self, key: str, price: int, action: Callable[[], object], enabled: bool) -> Button:
        label, detail = self.ui.text(key), self._coins(price)
        return Button(label, action, "primary", detail=detail, sound="party_coins", enabled=enabled)

    def _counter(self, item: Item, offers: list[Widget]) -> Page:
        return Page(self._title, [self.entry(item), *offers], [Row(self.purse(), self.back_button())])
