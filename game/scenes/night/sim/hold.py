"""The last part of a night: the waves, and the hearth to keep lit."""

from dataclasses import replace

from game.scenes.night.sim.forecast import Forecast, forecast
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Moment, Run
from game.scenes.rts.request import Field, FieldEnded, FieldPlan, Modifier

SOURCE = "data/night.plist"
MOST_OF_A_KIND, MOST_OIL = 300, 999
ESCORT_SECONDS = 24
MEASURED = ("drowned", "best_blow", "kills", "most_units")


def request(rules: RunRules, run: Run) -> Field:
    tonight, last, boss = forecast(rules, run), run.nights + 1 == len(rules.nights), run.boss(rules)
    smothered = rules.sets(boss.smothers) if last and boss else []
    charms = [charm for charm in run.held(rules) if charm not in smothered]
    night, ground = tonight.night, tonight.ground
    army = {kind: min(count, MOST_OF_A_KIND) for kind, count in run.army.items()}
    mission = {
        "title": night.title,
        "map": ground.maps[-tonight.flooded],
        "rules": rules.field_rules,
        "music": night.music,
        "army": army,
        "oil": min(run.oil, MOST_OIL),
        "limit": sum(count * rules.recruits[kind].worth for kind, count in army.items()),
        "lamps": list(ground.lamps) if any(charm.lamps for charm in charms) else [],
        "devices": [
            {"kind": charm.device, "at": f"{lane}_{spot}", "toward": f"{lane}_way"}
            for charm, spot in zip(
                (charm for charm in charms if charm.device), ("post", "side"), strict=False
            )
            for lane in tonight.lanes
        ],
        "stages": _stages(tonight),
        **({"wind": dict(tonight.wind)} if tonight.wind else {}),
    }
    modifiers = [
        replace(charm.modifier, times=run.centres) if charm.per_centre else charm.modifier
        for charm in charms
        if charm.acts_on_the_field or charm.dread
    ]
    tomorrow = None if last else forecast(rules, run, ahead=1)
    values = {"pay": _pay(rules, run), "tomorrow": tomorrow.total if tomorrow else 0}
    assisted = {"tomorrow": tomorrow.assisted(rules).total()} if tomorrow else {}
    dawn = ("night.dawn", "night.dawn.relit", "night.dawn.pay", "night.tomorrow")
    sunrise = ("night.sunrise", "night.sunrise.told" if night.boss or not run.daily else "night.dawn.relit")
    won = sunrise if last else dawn
    plan = FieldPlan(
        mission,
        (rules.modifier, _fury(tonight), *modifiers),
        SOURCE,
        won,
        ("night.dark", "night.dark.told"),
        values,
        assisted,
    )
    return Field(plan=plan, seed=run.rng("hold").below(1 << 31))


def after(rules: RunRules, run: Run, ended: FieldEnded) -> Run:
    measures = {name: ended.tally.get(name, 0) for name in MEASURED}
    run = replace(run.reached(measures), kills=run.kills + measures["kills"])
    run = replace(run, blows=(*run.blows, measures["best_blow"]))
    if (blow := ended.blow) and blow.felled > (run.moment.blow.felled if run.moment else 0):
        moment = Moment(blow, run.nights, run.army, run.oil, run.charms, run.centres, run.dread)
        run = replace(run, moment=moment)
    if not ended.won:
        return replace(run, part="lost")
    nights, army = run.nights + 1, {kind: ended.army.get(kind, 0) for kind in rules.kinds}
    run = replace(
        run,
        nights=nights,
        part="won" if nights == len(rules.nights) else "cross",
        army=army,
        oil=ended.oil + _pay(rules, run),
        dread=run.dread + run.owed,
        owed=0,
    )
    return run.reached({"nights": nights, "army": sum(army.values()), "oil": run.oil})


def _pay(rules: RunRules, run: Run) -> int:
    return max(0, rules.nights[run.nights].pay + sum(charm.income for charm in run.held(rules)))


def _fury(tonight: Forecast) -> Modifier:
    factor = f"x{1 + tonight.night.fury / 100:.2f}"
    return Modifier({kind: {"health": factor, "weapon": {"damage": factor}} for kind in tonight.foes})


def _stages(tonight: Forecast) -> list[dict[str, object]]:
    night, lanes = tonight.night, tonight.lanes
    hold: dict[str, object] = {
        "goal": "hold",
        "text": "night.hold",
        "hint": night.hint,
        "cue": night.cue,
        "seconds": night.seconds,
        "places": [f"{lane}_post" for lane in lanes],
        "waves": [
            {"at": wave.lane, "to": f"{wave.lane}_way", "after": wave.second, "units": wave.units}
            for wave in tonight.waves
        ],
    }
    if not night.boss:
        return [hold]
    escorts = [
        {"at": lane, "after": 6 + 8 * turn, "every": ESCORT_SECONDS, "units": dict(night.escort)}
        for turn, lane in enumerate(lanes if night.escort else ())
    ]
    boss = {"goal": "boss", "text": "night.boss", "hint": "night.boss.hint", "boss": night.boss}
    return [hold, {**boss, "places": [lanes[0]], "waves": escorts}]
