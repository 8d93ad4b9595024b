"""The bot that splits its army between fronts, aims by the preview, and spends its oil."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.commands import BuyWare, SetOff, UseAbility
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.goals import Boss, HoldOut
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, Force, Role, ticks
from game.scenes.rts.sim.mission import Wave
from game.scenes.rts.sim.rehearsal import Rehearsal
from game.scenes.rts.sim.side import cost_of
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.terrain import TILE, WATER
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.tools.strategies import (
    REPEAT_TICKS,
    Bot,
    Deed,
    Late,
    Send,
    goal_of,
    muster,
    site_to_light,
)

TRIES, SHAKE = 8, 10.0
"""How many previews it looks at before letting go, and by how many pixels its finger then misses."""
ROUGH_TRIES, ROUGH_SHAKE = 3, 32.0
WORTH_WAITING_FOR, PATIENCE = 0.5, 4
"""It holds a force until it would fell this share of the foes in reach, or for so many looks
once its own are being hurt."""
ONE_FRONT, SAME_PLACE, STANDING_OFF = 170.0, 70.0, 90.0
LAST_STRETCH, BEHIND_THE_CHOKE = 14, 3
"""Tiles of a wave's route."""
WINGS: tuple[tuple[Role, ...], ...] = (("swarm", "shock"), ("heavy", "ranged"))
ANSWER_WORTH = 1500.0
"""Pixels that a wing will walk to be where its force is needed."""
BREAKS_ENOUGH = 4
"""A boss that falls to so many breaks of its guard is left to the forces."""
GUARD_WORTH, BOSS_GUARD_WORTH = 2.0, 60.0


@dataclass(frozen=True)
class _Front:
    send: Send
    weight: float
    answer: str = ""
    """The force that it needs."""


def rough(match: Match, rng: Rng) -> Bot:
    """It aims roughly, acts a second late, and never splits its army."""
    return Late(Tactician(match, rng, skilled=False))


class Tactician:
    def __init__(self, match: Match, rng: Rng, skilled: bool = True) -> None:
        self._match, self._side, self._rng, self._splits = match, match.side, rng, skilled
        self._tries, self._shake = (TRIES, SHAKE) if skilled else (ROUGH_TRIES, ROUGH_SHAKE)
        self._sent: dict[Role, tuple[Send, int]] = {}
        self._looks = dict.fromkeys(self._side.roles, 0)
        self._chokes: dict[tuple[str, str, str], Point] = {}
        self._foes: list[Unit] = []
        self._rehearsal = Rehearsal(match)

    def decide(self) -> Deed | None:
        battlefield = self._match.battlefield
        shadows = (unit for unit in battlefield.units.values() if unit.team == SHADOW and not unit.flying)
        self._foes = [unit for unit in shadows if battlefield.sight.sees(LIGHT, unit)]
        return self._use_force() or self._set_off() or self._deploy() or self._spend()

    def _use_force(self) -> Deed | None:
        side = self._side
        for role in sorted(filter(side.ready, side.roles), key=self._looks.__getitem__, reverse=True):
            ability, heart = side.roster[role].ability, heart_of(side.squads[role])
            force = ability.force if ability else None
            foes = self._foes_near(heart, force.range + force.radius / 2 if force else 2 * TILE)
            if self._saved_for_the_boss(force, foes) or not foes:
                self._looks[role] = 0
            elif force is None:
                return UseAbility(role)
            elif deed := self._aim(role, force, foes):
                self._looks[role] = 0
                return deed
        return None

    def _saved_for_the_boss(self, force: Force | None, foes: list[Unit]) -> bool:
        boss = self._match.state.boss
        if not (force and boss and boss.health > 0 and boss.kind.guard):
            return False
        return force.shape in boss.kind.guard.answers and not (
            boss in foes and boss.guarded(self._match.tick)
        )

    def _aim(self, role: Role, force: Force, foes: list[Unit]) -> UseAbility | None:
        tick, heart = self._match.tick, heart_of(self._side.squads[role])
        hurt = (unit for unit in self._side.army if tick - unit.hurt_at < ticks(1))
        self._looks[role] += any(heart.distance_to(unit.position) < ONE_FRONT for unit in hurt)
        spots = list(self._spots(force, foes))
        worths = [self._worth(self._side.aimed(role, spot)) for spot in spots]
        best, spot = max(worths), spots[worths.index(max(worths))]
        wanted = WORTH_WAITING_FOR * min(cost_of(foes), 80) * (1 - self._looks[role] / PATIENCE)
        if best < max(wanted, 1.0):
            return None
        return UseAbility(role, self._shaken(spot, self._shake))

    def _spots(self, force: Force, foes: list[Unit]) -> Iterator[Point]:
        """What a person tries: on the crowd, and whichever way would put it in the nearest water."""
        giants = [foe for foe in foes if foe.kind.role == "boss"]
        for attempt in range(self._tries):
            some = giants or self._foes_near(self._rng.choice(foes).position, 2 * TILE)
            crowd = heart_of(some)
            water = self._water_near(crowd) if attempt and not giants else None
            if water and force.shape == "pull":
                yield self._shaken(water, TILE / 2)
            elif water and force.shape == "shock":
                yield self._shaken(crowd.blend(water, -TILE / max(1.0, crowd.distance_to(water))), TILE / 2)
            else:
                yield self._shaken(crowd.blend(water, 0.4) if water else crowd, TILE / 2 * bool(attempt))

    def _worth(self, push: Push | None) -> float:
        worth, tick = 0.0, self._match.tick
        for path in self._rehearsal.preview(push) if push else ():
            if push and (unit := path.unit) and path.fate != "charges":
                kind, guard = unit.kind, unit.kind.guard
                gain = kind.cost * (1.0 if path.fate in ("falls", "drowns") else 0.15)
                if guard and unit.guarded(tick) and push.force.shape in guard.answers:
                    gain += BOSS_GUARD_WORTH if kind.role == "boss" else GUARD_WORTH
                worth += gain if unit.team == SHADOW else -gain
        return worth

    def _set_off(self) -> Deed | None:
        for number, device in enumerate(self._match.state.devices):
            force = device.kind.force
            ready = device.ready and device.manned and self._foes_near(device.at, force.range + force.radius)
            if ready and self._worth(device.push) >= 6 * self._match.mission.scale:
                return SetOff(number)
        return None

    def _spend(self) -> Deed | None:
        match, shop = self._match, self._match.shop
        for site in self._side.lamps:
            for ware in shop.offers(site):
                besieged = ware.force and self._foes_near(site.at, ware.force.radius)
                affordable = besieged and not shop.refusal(site, ware)
                if affordable and self._worth(shop.push(site, ware)) >= 3 * match.mission.scale:
                    return BuyWare(site.name, ware.name)
        return muster(match)

    def _deploy(self) -> Deed | None:
        """Send the first squad that is not where it should be."""
        roles, tick = [role for role in self._side.roles if self._side.squads[role]], self._match.tick
        if not roles:
            return None
        posts = self._posts(roles, self._fronts())
        for role in roles:
            send, (last, when) = posts[role], self._sent.get(role, (None, 0))
            fighting = any(tick - unit.struck_at < ticks(2) for unit in self._side.squads[role])
            moved = last is None or last.to.distance_to(send.to) > SAME_PLACE * (1 + fighting)
            if moved or (not fighting and tick > when + REPEAT_TICKS):
                together = all(post == send for post in posts.values())
                self._sent |= dict.fromkeys(roles if together else [role], (send, tick))
                return replace(send, role=None if together else role)
        return None

    def _posts(self, roles: list[Role], fronts: list[_Front]) -> dict[Role, Send]:
        """Each wing takes one of the two heaviest fronts: the one that needs its force, or the nearer."""
        fronts = sorted(fronts, key=lambda front: -front.weight)
        wings = [[role for role in roles if role in wing] for wing in WINGS]
        if self._splits and all(wings) and len(fronts) > 1:
            pairings = (list(zip(wings, order, strict=True)) for order in permutations(fronts[:2]))
            best = max(pairings, key=lambda pairs: sum(self._fitness(*pair) for pair in pairs))
            return {role: front.send for wing, front in best for role in wing}
        last = self._sent.get(roles[0])
        held = [front for front in fronts if last and front.send.to.distance_to(last[0].to) < SAME_PLACE]
        return dict.fromkeys(
            roles, max(fronts, key=lambda front: front.weight * (1 + (front in held) / 2)).send
        )

    def _fitness(self, wing: list[Role], front: _Front) -> float:
        side = self._side
        abilities = (side.roster[role].ability for role in wing)
        answers = any(
            ability and ability.force and ability.force.shape == front.answer for ability in abilities
        )
        return ANSWER_WORTH * answers - heart_of(side.squads[wing[0]]).distance_to(front.send.to)

    def _fronts(self) -> list[_Front]:
        match, heart = self._match, heart_of(self._side.army or self._match.battlefield.fixtures)
        goal, threats = match.goal, list(self._threats())
        fronts: list[_Front] = []
        if not isinstance(goal, HoldOut):
            guard = goal.boss.kind.guard if isinstance(goal, Boss) else None
            weight = 1.2 * max((threat.weight for threat in threats), default=1.0)
            fronts.append(_Front(self._objective(heart), weight, guard.answers[0] if guard else ""))
        for threat in threats:
            near = [front for front in fronts if front.send.to.distance_to(threat.send.to) < ONE_FRONT]
            if near:
                merged = replace(
                    near[0], weight=near[0].weight + threat.weight, answer=near[0].answer or threat.answer
                )
                fronts[fronts.index(near[0])] = merged
            else:
                fronts.append(threat)
        if isinstance(goal, HoldOut) and self._splits:
            ahead = [self._choke(coming.wave) for coming in match.waves.coming if self._known(coming.wave)]
            for post in ahead:
                if all(front.send.to.distance_to(post) > ONE_FRONT for front in fronts):
                    fronts.append(_Front(Send(None, post), 1.0))
        if not threats and len(fronts) < 2 and (site := site_to_light(match, heart, 7 * TILE)):
            return [_Front(Send(None, site.at), 1.0)]
        return fronts or [_Front(goal_of(match, heart), 1.0)]

    def _objective(self, heart: Point) -> Send:
        """Out of a boss's reach while it is guarded or winds up, and otherwise the goal."""
        match, boss = self._match, self._match.state.boss
        if boss and boss.health > 0 and (weapon := boss.kind.weapon):
            winding = any(shot.striker is boss for shot in match.battlefield.combat.shots)
            brittle = (guard := boss.kind.guard) and BREAKS_ENOUGH * guard.damage >= boss.kind.health
            if winding or brittle or boss.guarded(match.tick + ticks(2)):
                at, away = boss.position, weapon.splash + STANDING_OFF
                spot = at.blend(heart, away / max(1.0, at.distance_to(heart)))
                return Send(None, match.battlefield.terrain.nearest_open(*spot))
        return goal_of(match, heart)

    def _threats(self) -> Iterator[_Front]:
        """Waves on the field are met at their choke until they are past it, and announced ones awaited."""
        match, kinds = self._match, self._match.setup.kinds
        for march in match.waves.marches:
            if (wave := march.wave) and (units := [unit for unit in march.units if unit.health > 0]):
                heart = heart_of(units)
                post, prey = self._choke(wave), match.waves.prey(wave, heart)
                past = heart.distance_to(prey) < post.distance_to(prey) and heart.distance_to(post) > 2 * TILE
                spot = match.battlefield.terrain.nearest_open(*(heart if past else post))
                yield _Front(Send(None, spot), cost_of(units), "gust" if units[0].kind.flies else "")
        for coming in match.waves.coming:
            if coming.announced:
                wave = coming.wave
                weight = sum(kinds[name].cost * count for name, count in wave.units.items())
                flying = all(kinds[name].flies for name in wave.units)
                yield _Front(Send(None, self._choke(wave)), weight, "gust" if flying else "")

    def _known(self, wave: Wave) -> bool:
        """Whether an earlier wave has come the same way."""
        return (wave.at, wave.to, wave.lamp) in self._chokes

    def _choke(self, wave: Wave) -> Point:
        """Just behind where the end of its route has the most water beside it."""
        match, key = self._match, (wave.at, wave.to, wave.lamp)
        if all(match.setup.kinds[name].flies for name in wave.units) or (match.state.barge and not wave.lamp):
            return match.waves.prey(wave, heart_of(self._side.army or match.battlefield.fixtures))
        if key not in self._chokes:
            route = match.waves.route(wave)[-LAST_STRETCH:]
            wettest = max(range(len(route)), key=lambda step: (len(self._waters(route[step], 2)), -step))
            self._chokes[key] = route[min(len(route) - 1, wettest + BEHIND_THE_CHOKE)]
        return self._chokes[key]

    def _waters(self, at: Point, tiles: int) -> list[Point]:
        terrain, span = self._match.battlefield.terrain, range(-tiles * TILE, tiles * TILE + 1, TILE)
        spots = (Point(at.x + x, at.y + y) for x in span for y in span)
        tiles_about = (terrain.tile_at(*spot) for spot in spots if terrain.contains(*spot))
        return [terrain.centre(tile) for tile in tiles_about if terrain.costs[tile] == WATER]

    def _water_near(self, at: Point) -> Point | None:
        nearest = sorted(self._waters(at, 3), key=at.distance_to)[:4]
        return self._rng.choice(nearest) if nearest else None

    def _foes_near(self, at: Point, reach: float) -> list[Unit]:
        return [foe for foe in self._foes if at.distance_to(foe.position) < reach]

    def _shaken(self, at: Point, by: float) -> Point:
        return Point(at.x + self._rng.uniform(-by, by), at.y + self._rng.uniform(-by, by))
