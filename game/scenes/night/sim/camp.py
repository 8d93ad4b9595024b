"""The second part of a night: the forecast, a charm, and oil to spend."""

from dataclasses import replace

from game.campaign.progress import Member, Place, Progress
from game.scenes.night.sim.crossing import icon_of, squads_tonight
from game.scenes.night.sim.forecast import Forecast, forecast
from game.scenes.night.sim.rules import OIL, Charm, RunRules
from game.scenes.night.sim.run import Run, shuffled
from game.scenes.rpg.request import Bond, Note, Offer, OfferPanel, Visit, Walk

SCOUT, SHRINE, PEDLAR, BELL = KEEPERS = "scout", "shrine", "pedlar", "watch"
"""The NPCs that every camp map has."""
DREAD = "dread"
CHOICES, STOCK = 3, 3


def request(rules: RunRules, run: Run) -> Walk:
    tonight, offered = forecast(rules, run), charms_on_offer(rules, run)
    visitors = shuffled(rules.visitors, run.rng("visitors", 0))
    # Nobody comes on the last night, when a price to be paid tomorrow would be no price.
    present = visitors[run.nights % len(visitors)] if visitors and run.nights + 1 < len(rules.nights) else ""
    choices = tuple(_charm_offer(rules, run, charm) for charm in offered[:CHOICES])
    coming = Note(
        "night.camp.coming_last" if tonight.night.boss else "night.camp.coming",
        values={"count": tonight.total, "seconds": tonight.night.seconds},
        assisted_values={"count": tonight.assisted(rules).total()},
    )
    boss = run.boss(rules)
    omen = (Note(f"night.count.{boss.name}", "night_dark", f"night.about.{boss.name}"),) if boss else ()
    pedlar = _pedlar(rules, run, offered[CHOICES:])
    stalls = (
        OfferPanel(SCOUT, tonight.night.title, _forecast(rules, run, tonight)),
        OfferPanel(SHRINE, "night.camp.shrine", omen, choices, min(1, len(choices))),
        replace(pedlar, notes=(coming, *pedlar.notes), guests=(SCOUT, present) if present else (SCOUT,)),
    )
    visit = Visit(
        stalls,
        _belongings(rules, run, offered),
        OIL,
        counters=tuple((name, icon_of(name)) for name in rules.recruits),
        absent=tuple(name for name in rules.visitors if name != present),
        course=(SHRINE, PEDLAR) if choices else (PEDLAR,),
    )
    seed = run.rng("camp").below(1 << 31)
    variables = {**run.army, OIL: run.oil}
    place = Place(tonight.ground.camp, "start", facing="up")
    progress = Progress((Member(run.leader),), place, run.flags, seed=seed, variables=variables)
    return Walk(progress, seed=seed, visit=visit)


def after(rules: RunRules, run: Run, progress: Progress) -> Run:
    counts = progress.variables
    taken = [charm.name for charm in charms_on_offer(rules, run) if counts.get(_held(charm))]
    return replace(
        run,
        part="hold",
        army={kind: max(0, counts.get(kind, 0)) for kind in rules.kinds},
        oil=max(0, counts.get(OIL, 0)),
        charms=(*run.charms, *taken),
        owed=counts.get(DREAD, 0),
        flags=frozenset(flag for flag in progress.flags if not flag.startswith("visit.")),
    ).within_room(rules)


def charms_on_offer(rules: RunRules, run: Run) -> list[Charm]:
    """The shrine's, and then the pedlar's. So that builds can form, the first is of a family already held
    or, where there are sets to make, each is of another."""
    held = run.held(rules)
    offered: list[Charm] = []
    for charm in shuffled(list(rules.charms.values()), run.rng("charms")):
        wanted = not charm.needs or any(name in run.charms for name in charm.needs)
        rival = charm.centre and any(other.centre for other in (*held, *offered))
        if (
            wanted
            and not (rival or charm.set or charm.given)
            and charm.name not in (*run.charms, *run.locked)
        ):
            offered.append(charm)
    if run.nights + 1 == len(rules.nights):
        offered = [charm for charm in offered if charm.acts_on_the_field]
    families = [charm.family for charm in held]
    kin = [charm for charm in offered if charm.family in families][:1]
    if any(charm.set for charm in rules.charms.values()):
        kin = list({charm.family: charm for charm in offered}.values())
    return (kin + [charm for charm in offered if charm not in kin])[: CHOICES + bool(rules.charm_price)]


def _held(charm: Charm) -> str:
    return f"charm.{charm.name}"


def _about(charm: Charm) -> Note:
    label = charm.modifier.label
    return Note(label, charm.modifier.icon, f"{label}.note", f"night.family.{charm.family}")


def _charm_offer(rules: RunRules, run: Run, charm: Charm, price: int = 0) -> Offer:
    if price:
        about = replace(_about(charm), detail="night.price", values={"price": price})
        return Offer(charm.name, about, {_held(charm): 1}, price)
    kin = run.kin(rules, charm.family)
    goal = next((each for each in rules.sets(charm.family) if each.set > len(kin)), None)
    icons = tuple(each.modifier.icon for each in kin)
    bond = Bond(icons, goal.set, _about(goal)) if goal else Bond(icons)
    return Offer(charm.name, _about(charm), {_held(charm): 1}, bond=bond)


def _pedlar(rules: RunRules, run: Run, charms: list[Charm]) -> OfferPanel:
    bargains = [charm for charm in run.held(rules) if charm.discount]
    percent = 100 + sum(depth.markup for depth in run.depths(rules)) - sum(c.discount for c in bargains)
    offers = []
    for kind in squads_tonight(rules, run):
        count, price = rules.recruits[kind].count, max(1, rules.recruits[kind].price * percent // 100)
        values = {"count": count, "price": price}
        about = Note(f"night.count.{kind}", icon_of(kind), f"night.about.{kind}", "night.price", values)
        room = run.room(rules, kind)
        stock = STOCK if room is None else min(STOCK, (room - run.army.get(kind, 0)) // count)
        if room is not None and run.army.get(kind):
            about = replace(about, note="night.camp.squad", values={**values, "room": room})
        offers.append(Offer(kind, about, {kind: count}, price, stock))
    price = max(1, rules.charm_price * percent // 100)
    offers += [_charm_offer(rules, run, charm, price) for charm in charms]
    notes = (Note("night.camp.purse"), *map(_about, bargains))
    return OfferPanel(
        PEDLAR, "night.camp", notes, tuple(offers), objective="night.camp.to_pedlar", leave="night.camp.begin"
    )


def _forecast(rules: RunRules, run: Run, tonight: Forecast) -> tuple[Note, ...]:
    weather = f"night.weather.{'high' if tonight.flooded else 'low'}_{'windy' if tonight.wind else 'still'}"
    lanes = {"count": len(tonight.lanes)}
    notes = [Note(f"night.ground.{tonight.ground.name}", "night_moon", weather, "night.camp.lanes", lanes)]
    if boss := tonight.night.boss:
        notes.append(Note(f"night.count.{boss}", "night_dark", f"night.about.{boss}"))
    fewer = tonight.assisted(rules)
    notes += [
        Note(
            f"night.count.{kind}",
            icon_of(kind),
            f"night.about.{kind}",
            values={"count": count},
            assisted_values={"count": fewer[kind]},
        )
        for kind, count in tonight.foes.items()
    ]
    if tonight.night.fury:
        notes.append(Note("night.camp.fury", values={"percent": tonight.night.fury}))
    if run.nights + 1 < len(rules.nights):
        tomorrow = forecast(rules, run, ahead=1)
        plain, assisted = (
            {"tomorrow": count} for count in (tomorrow.total, tomorrow.assisted(rules).total())
        )
        notes.append(Note("night.tomorrow", values=plain, assisted_values=assisted))
    return tuple(notes)


def _belongings(rules: RunRules, run: Run, offered: list[Charm]) -> OfferPanel:
    fresh = [replace(_about(charm), given=_held(charm)) for charm in offered]
    return OfferPanel("", "night.camp.belongings", (*map(_about, run.held(rules)), *fresh))
