"""The party screen: a page for each fighter, and the bag."""

from functools import partial

from game.campaign.progress import Member
from game.content.names import named
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import SLOTS, Item
from game.scenes.rpg.party.sim.commands import Lead, Unequip, Use, apply
from game.scenes.rpg.party.view.pages import Page, Pages
from game.scenes.rpg.party.view.widgets import MemberCard
from game.scenes.rpg.wording import about, badge, changes, comparison
from game.ui.skin import FAINT
from game.ui.widgets import Button, Entry, Row, Text, Widget

BAG = ""


class PartyMode(Pages):
    _tab: str | None = None
    """A fighter's id, or `BAG`. Until one is chosen, the first fighter."""

    def main_page(self) -> Page:
        party = members.fighters(self.catalogue, self.progress)
        member = next((member for member in party if self._tab in (None, member.id)), None)
        tabs = [self._tab_button(other.id, other is member) for other in party]
        footer: list[Widget] = [Row(*tabs, self._tab_button(BAG, member is None))]
        if member:
            return Page(named(self.library, "name", member.id), self._member_rows(member), footer)
        rows = self.listed(self.held(), self._bag_row)
        rows = rows or [Text(self.ui.text("party.empty_bag"), FAINT)]
        return Page(self.ui.text("party.bag"), [self.purse(), *rows], footer)

    def _tab_button(self, tab: str, chosen: bool) -> Button:
        library = self.library
        label = named(library, "name", tab) if tab else library.text("party.bag")
        icon = badge(library, tab) if tab else library.pictures.icon("bag")
        return Button(
            label, partial(self._turn_to, tab), "chosen" if chosen else "quiet", icon, icon_only=True
        )

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.show()

    def _member_rows(self, member: Member) -> list[Widget]:
        library = self.library
        rows: list[Widget] = [MemberCard(library, self.catalogue, member)]
        rows += [self._slot_button(member, slot) for slot in SLOTS]
        for move in members.skills(self.catalogue, member):
            name, cost = named(library, "move", move.id), library.text("battle.cost", cost=move.cost)
            rows.append(Entry(library.pictures.icon(move.icon), name, about(library, "move", move.id), cost))
        if member is not self.progress.party[0]:
            rows.append(Button(library.text("party.lead"), partial(self.order, Lead(member.id)), "quiet"))
        return rows

    def _slot_button(self, member: Member, slot: str) -> Button:
        library, action = self.library, partial(self.show, partial(self._slot_page, member, slot))
        if item := self.catalogue.items.get(member.equipment.get(slot, "")):
            name, icon = named(library, "item", item.id), library.pictures.icon(item.icon)
            return Button(
                name, action, "plain", icon, library.text(f"slot.{slot}"), changes(library, item.bonus)
            )
        detail = library.text("party.choose" if self._gear(member, slot) else "party.empty")
        return Button(library.text(f"slot.{slot}"), action, "quiet", detail=detail)

    def _gear(self, member: Member, slot: str) -> list[Item]:
        return [item for item in self.held() if item.kind == slot and item.fits(member.id)]

    def _slot_page(self, member: Member, slot: str) -> Page:
        text = self.ui.text
        rows: list[Widget] = []
        for item in self._gear(member, slot):
            note = comparison(self.library, self.catalogue, member, item)
            button = self.item_button(item, "", partial(self.put_on, member, item), note)
            button.sound = "party_equip"
            rows.append(button)
        rows = rows or [Text(text("party.no_gear"), FAINT)]
        if slot in member.equipment:
            rows.append(Button(text("party.remove"), partial(self.order, Unequip(member.id, slot))))
        return Page(text(f"slot.{slot}"), rows, [self.back_button()])

    def _bag_row(self, item: Item) -> Widget:
        if item.kind == "key":
            entry = self.entry(item)
            entry.detail = ""
            return entry
        count = self.ui.text("battle.count", count=self.progress.bag[item.id])
        return self.item_button(item, count, partial(self.show, partial(self._item_page, item)))

    def _item_page(self, item: Item) -> Page:
        party = members.fighters(self.catalogue, self.progress)
        rows: list[Widget] = [self.entry(item)]
        if item.use is None:
            rows += [self._wearer_button(member, item) for member in party if item.fits(member.id)]
        elif item.use.aim in ("ally", "allies"):
            rows += [self._user_button(member, item) for member in party]
        else:
            rows.append(Text(self.ui.text("party.in_fights"), FAINT))
        return Page(self.ui.text("party.bag"), rows, [self.back_button()])

    def _wearer_button(self, member: Member, item: Item) -> Button:
        library = self.library
        return Button(
            named(library, "name", member.id),
            partial(self.put_on, member, item),
            icon=badge(library, member.id),
            note=comparison(library, self.catalogue, member, item),
            sound="party_equip",
        )

    def _user_button(self, member: Member, item: Item) -> Button:
        library, command, stats = self.library, Use(member.id, item.id), members.stats(self.catalogue, member)
        hp, mp = max(1, stats.hp - member.hurt), max(0, stats.mp - member.spent)
        return Button(
            named(library, "name", member.id),
            partial(self.send, command),
            icon=badge(library, member.id),
            note=library.text("party.gauges", hp=hp, most_hp=stats.hp, mp=mp, most_mp=stats.mp),
            sound="battle_heal",
            enabled=apply(self.catalogue, self.progress, command) != self.progress,
        )
