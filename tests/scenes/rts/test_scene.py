"""The field under one pointer."""

import json

import pygame
import pytest

from game.app.catalogue import run_replay
from game.campaign.requests import Field, FieldWon
from game.core.geometry import Point
from game.core.replay import Replay
from game.scenes.rts.pacing import Pacing
from game.scenes.rts.sim.commands import Attack, Build, Buy, Move, SetOff, Stand, UseAbility
from game.scenes.rts.view.crowd import Crowd
from game.scenes.rts.view.figure import Figure
from game.scenes.rts.view.lighting import FieldLighting
from game.tools.autoplay import field as bot
from game.tools.player import Player
from game.ui.input import Pointer, Secondary, Wheel

PARTY = ("sky", "orla", "finch", "tam")
STORY = {"herd": 1, "hold": 2, "escort": 3, "capture": 4, "boss": 4}
GROUND = (80, 250)


def playing(mission="hold", **options):
    player = Player(Field(mission), **{"fps": 20, "draw_every": 10, **options})
    player.wait(0.3)
    return player


def last_command(player):
    player.wait(0.3)
    return player.scene.recorder.log[-1][1]


def ids(units):
    return tuple(unit.id for unit in units)


def crowd_of(player, kind, count, across, down):
    """So many foes, that far from the army's heart."""
    match, heart = player.scene.match, player.scene.commander.heart()
    at = Point(heart.x + across, heart.y + down)
    foes = match.battlefield.add_group([match.setup.kinds[kind]] * count, at)
    player.wait(0.3)
    return foes


def hold_aim(player, label, at):
    """Drags from a gold button to a place on the map, and returns how to let go."""
    start, host = Point(*player.target(label).rect.center), player.host
    host.post(Pointer("down", start, host.time), Pointer("move", Point(start.x, start.y - 50), host.time))
    player.frame()
    end = player.scene.camera.to_screen(at)
    host.post(Pointer("move", end, host.time))
    player.wait(0.2)
    player.app.draw()
    return lambda spot=end: player.host.post(Pointer("up", Point(*spot), player.host.time))


class LeftError(Exception):
    pass


def outcome_of(player, act):
    """What the scene hands back, caught before the story would take it."""

    def leave(outcome):
        raise LeftError(outcome)

    player.scene._leave = leave
    with pytest.raises(LeftError) as left:
        act(player)
    return left.value.args[0]


@pytest.mark.parametrize(
    ("mission", "clumsiness"),
    [
        pytest.param(mission, clumsiness, marks=pytest.mark.slow if mission == "herd" else pytest.mark.soak)
        for mission in STORY
        for clumsiness in (0, 1)
    ],
)
def test_each_story_mission_is_won_by_pointer_and_replays(library, mission, clumsiness):
    request = Field(mission, story=True, party=PARTY[: STORY[mission]])
    player = Player(request, fps=10, clumsiness=clumsiness, draw_every=40)
    scene = player.scene
    outcome = outcome_of(player, bot.play)
    assert outcome == scene.outcome and isinstance(outcome, FieldWon) and outcome.survivors > 0
    if not clumsiness:
        replay = Replay.from_json(scene.recorder.to_json())
        assert run_replay(replay, library) == replay.digest


def test_a_tap_on_the_ground_sends_the_army_there_and_leaves_a_mark():
    player = playing()
    there = player.scene.camera.to_world(Point(*GROUND))
    before = player.host.screen().subsurface(GROUND[0] - 20, GROUND[1] - 30, 40, 40).copy()
    army = ids(player.scene.match.side.army)
    player.tap(*GROUND)
    player.app.draw()
    after = player.host.screen().subsurface(GROUND[0] - 20, GROUND[1] - 30, 40, 40)
    assert pygame.transform.average_color(after)[0] > pygame.transform.average_color(before)[0] + 10
    assert last_command(player) == Move(army, there)


def test_the_first_lesson_waits_for_a_newcomer():
    player = playing("herd")
    player.wait(30)
    assert player.state()["stage"] == 0
    assert player.scene.hud.notices._showing().text == player.text("field.herd.move.hint")
    player.tap_target("Goal")
    player.until(lambda: player.state()["stage"] == 1, seconds=6)


def test_time_slows_from_choosing_a_squad_until_it_is_ordered():
    player = playing()
    player.tap_target("Bells")
    tick = player.scene.match.tick
    player.wait(1)
    assert player.scene.match.tick - tick == 5
    player.tap(*GROUND)
    assert player.scene.time_scale == 1
    assert last_command(player).units == ids(player.scene.match.side.squads["heavy"])
    player.key("1")
    assert player.scene.commander.squad == "swarm" and player.scene.time_scale < 1
    player.wait(3.5)
    assert player.scene.time_scale == 1


def test_a_squad_is_dragged_from_its_button_or_from_the_field():
    player = playing()
    scene, bells = player.scene, player.scene.match.side.squads["heavy"]
    player.drag(player.target("Bells").rect.center, GROUND)
    assert last_command(player).units == ids(bells)
    wisp = max(scene.match.side.squads["swarm"], key=lambda unit: unit.x)
    player.drag(scene.camera.to_screen(wisp.position), (300, 300))
    assert wisp.id in last_command(player).units
    orders = len(scene.recorder.log)
    player.drag(player.target("Bells").rect.center, player.target("Wisps").rect.center)
    player.wait(0.3)
    assert len(scene.recorder.log) == orders, "a drag let go over the controls orders nothing"


def test_a_drag_from_a_force_slows_time_previews_it_and_lets_it_go_there():
    player = playing()
    scene, foes = player.scene, crowd_of(player, "smudge", 12, 0, -220)
    at = foes[0].position
    let_go = hold_aim(player, "Lure", at)
    assert scene.time_scale < 0.2 and scene.recorder.log == []
    assert {path.unit for path in scene.guidance.preview.paths} == set(foes)
    let_go()
    command = last_command(player)
    assert command.role == "swarm" and command.at == pytest.approx(at, abs=2)
    assert scene.commander.whole_army and not player.target("Lure") and player.target("Charge")


def test_an_aim_let_go_over_the_controls_spends_nothing_and_a_tap_aims_by_itself():
    player = playing()
    foes = crowd_of(player, "smudge", 6, 0, -200)
    hold_aim(player, "Charge", foes[0].position)(player.target("Wisps").rect.center)
    player.wait(0.5)
    assert player.scene.recorder.log == [] and player.scene.time_scale == 1
    player.tap_target("Charge")
    assert last_command(player) == UseAbility("heavy") and not player.target("Charge")


def test_a_tap_on_a_unit_selects_its_squad_and_the_next_tap_sends_it_even_to_friends():
    player = playing()
    scene = player.scene
    wisp = max(scene.match.side.squads["swarm"], key=lambda unit: unit.x)
    player.tap(*scene.camera.to_screen(Point(wisp.x, wisp.y - 9)))
    assert scene.commander.squad == "swarm" and scene.recorder.log == []
    player.tap(*scene.camera.to_screen(scene.match.side.squads["heavy"][0].position))
    assert last_command(player).units == ids(scene.match.side.squads["swarm"])


def test_a_lit_lamp_sells_recruits_and_a_tap_elsewhere_only_closes_its_wares():
    player = playing()
    scene, side = player.scene, player.scene.match.side
    side.oil, bells = 200, len(side.squads["heavy"])
    spot = player.target("Lit lamp").rect.center
    player.tap(*spot)
    assert scene.time_scale < 1 and not scene.hud.shop.rect.collidepoint(spot)
    player.tap_target(scene.hud.shop.wares[1][1].label)
    assert last_command(player) == Buy("home", "heavy") and len(side.squads["heavy"]) > bells
    player.tap(*GROUND)
    player.wait(0.3)
    assert len(scene.recorder.log) == 1 and not scene.hud.shop.wares and scene.time_scale == 1


def test_a_tap_on_a_device_calls_the_army_to_it_and_then_sets_it_off():
    player = playing("capture")
    scene, cask = player.scene, player.scene.match.board.devices[0]
    for _ in range(2):
        player.until(lambda: not scene.recorder.log or cask.manned or cask.uses, seconds=10)
        scene.camera.look_at(cask.at, glide=False)
        player.tap_target("Cask")
        assert isinstance(last_command(player), SetOff)
    assert cask.uses == 1


def test_taps_on_the_oil_a_hint_and_a_spent_button_order_nothing():
    player = playing()
    hud = player.scene.hud
    player.scene.match.side.ability_at["heavy"] = 999
    for rect in (hud._tally_plate, hud.notices.plate, hud.bar.forces[-1].rect):
        player.tap(*rect.center)
        player.wait(0.5)
    assert player.scene.recorder.log == [] and not hud.notices.plate


def test_the_whole_price_label_builds_and_a_foe_beside_its_lamp_is_attacked():
    player = playing("capture")
    scene, match = player.scene, player.scene.match
    site = match.board.sites["west"]
    foe = match.battlefield.add(match.setup.kinds["snuffer"], site.at.x + 34, site.at.y)
    match.battlefield.add(match.setup.kinds["bell"], site.at.x + 150, site.at.y)
    scene.camera.look_at(site.at, glide=False)
    player.wait(0.3)
    player.tap(*scene.camera.to_screen(Point(foe.x, foe.y - 10)))
    assert last_command(player).foe == foe.id
    player = playing()
    x, y = player.target("Lamp site").rect.center
    player.tap(x + 36, y + 16 * player.scene.camera.zoom + 26)
    assert isinstance(last_command(player), Build)


def test_an_announced_wave_shows_its_route_from_where_it_appears():
    player = playing("capture")
    match = player.scene.match
    player.until(lambda: player.scene.hud.omens.shown, seconds=20)
    omen = player.scene.hud.omens.shown[0]
    assert omen.route[0] == match.board.places[omen.coming.wave.at] and omen.coming.due > match.tick
    assert min(omen.route[-1].distance_to(site.at) for site in match.side.lamps) < 100


def test_a_hopeless_field_offers_a_retry_at_once():
    player = playing()
    match = player.scene.match
    player.wait(1)
    for unit in match.side.army[1:]:
        match.battlefield.fell(unit)
    player.until(lambda: player.target("Try again"), seconds=2)
    player.tap_target("Try again")
    assert player.scene.match is not match and not player.target("Try again")


def brightness_at(player, at):
    player.scene.camera.look_at(at, glide=False)
    player.app.draw()
    x, y = player.scene.camera.to_screen(at)
    return sum(pygame.transform.average_color(player.host.screen(), (x - 12, y - 12, 24, 24))[:3])


def test_ground_stays_bright_after_the_army_has_left_and_darkens_when_its_lamp_is_lost():
    player = playing("herd")
    match = player.scene.match
    far = match.board.places["beacon"].blend(match.board.places["bridge"], 0.5)
    night = brightness_at(player, far)
    scout = match.battlefield.add(match.setup.kinds["wisp"], *far)
    player.wait(0.8)
    match.battlefield.fell(scout)
    player.wait(1)
    assert brightness_at(player, far) > 1.5 * night
    match.battlefield.fell(match.battlefield.add_fixture(match.setup.kinds["lamp"], far))
    player.wait(0.3)
    assert player.scene._view._lighting.is_won(scout.tile) is False


def test_daylight_lifts_the_night():
    match, view = playing("herd").scene.match, pygame.Rect(0, 0, 8, 8)

    def corner(daylight):
        screen = pygame.Surface(view.size)
        screen.fill("white")
        FieldLighting(match, daylight).draw(screen, view, 1.0, 0.0)
        return screen.get_at((0, 0)).r

    assert corner(0) < corner(0.5) < corner(1) == 255


def test_a_unit_is_hidden_by_what_stands_south_of_it_and_not_by_what_stands_north():
    scene = playing("herd").scene
    unit, wall = scene.match.side.army[0], pygame.Surface((40, 40))
    view = pygame.Rect(unit.x - 20, unit.y - 30, 40, 40)

    def shows_through(foot):
        screen, crowd = pygame.Surface(view.size), Crowd(scene.match, scene._sprites, scene._view._lighting)
        crowd.draw(screen, view, 1.0, 0.0, scene.commander, lambda area: [Figure(wall, *view.topleft, foot)])
        return any(pygame.image.tobytes(screen, "RGB"))

    assert shows_through(unit.y - 1) and not shows_through(unit.y + 200)


def test_a_big_blow_stops_time_for_one_tick():
    player = playing()
    scene, paces = player.scene, []
    foes = crowd_of(player, "smudge", 14, 0, -200)
    scene.recorder.send(UseAbility("swarm", foes[0].position))
    for _ in range(6):
        scene.tick()
        paces.append(scene.time_scale)
    assert sum(pace < 1 for pace in paces) == 1 and paces[-1] == 1


def test_the_hand_teaches_aiming_until_a_force_is_dragged():
    player = playing("capture")
    lesson, notices = player.scene.lesson, player.scene.hud.notices
    assert lesson.cue == "aim" and not notices.insisting
    foes = crowd_of(player, "snuffer", 8, 0, -170)
    player.until(lambda: notices.insisting, seconds=2)
    player.tap_target("Lure")
    assert lesson.cue == "aim"
    hold_aim(player, "Thunder", foes[0].position)()
    player.wait(0.3)
    assert lesson.cue == "" and not notices.insisting


def test_holding_then_dragging_selects_a_box():
    player = playing()
    scene = player.scene
    middle = scene.commander.heart()
    player.drag((20, 200), (scene.camera.to_screen(middle).x, 720), hold=True)
    assert 0 < len(scene.commander.selected) < len(scene.match.side.army)
    assert all(unit.x <= middle.x + 1 for unit in scene.commander.selected)
    assert scene.recorder.log == []


def test_dragging_the_ground_and_the_minimap_move_the_camera_and_order_nothing():
    player = playing()
    camera = player.scene.camera
    grabbed = camera.to_world(Point(*GROUND))
    player.drag(GROUND, (150, 450))
    assert camera.to_screen(grabbed) == pytest.approx((150, 450), abs=1)
    corner = player.target("Minimap").rect
    player.tap(corner.left + 6, corner.top + 6)
    assert camera.to_world(Point(*camera.stage.topleft)) == pytest.approx((0, 0), abs=2)
    player.wait(0.3)
    assert player.scene.recorder.log == []


def test_zoom_by_button_wheel_and_pinch():
    player = playing()
    camera, host = player.scene.camera, player.host
    seen = set()
    for _ in range(3):
        player.tap_target("Zoom")
        seen.add(camera.zoom)
    assert seen == {0.5, 0.75, 1}
    host.post(Wheel(Point(200, 400), -1, host.time))
    player.frame()
    assert camera.zoom == 1
    fingers = [("down", 100, 0), ("down", 300, 1), ("move", 200, 1), ("up", 200, 1), ("up", 100, 0)]
    host.post(*(Pointer(phase, Point(x, 400), host.time, finger) for phase, x, finger in fingers))
    player.wait(0.3)
    assert camera.zoom == 0.75 and player.scene.recorder.log == []


def test_sites_foes_buttons_and_right_click_give_their_commands():
    player = playing()
    scene = player.scene
    player.tap_target("Lamp site")
    assert isinstance(last_command(player), Build)
    player.tap_target("Stand")
    assert isinstance(last_command(player), Stand)
    player.tap_target("Rouse")
    assert isinstance(last_command(player), UseAbility)
    assert player.text("field.no_target") in player.host.announced and scene.match.side.ready("heavy")
    heart = scene.commander.heart()
    foe = scene.match.battlefield.add(scene.match.setup.kinds["snuffer"], heart.x - 150, heart.y)
    player.wait(0.3)
    player.host.post(Secondary(scene.camera.to_screen(foe.position), player.host.time))
    command = last_command(player)
    assert isinstance(command, Attack) and command.foe == foe.id


@pytest.mark.slow
@pytest.mark.parametrize("request_", [Field("herd"), Field("escort"), Field("fen"), Field(units=40)])
def test_random_input_and_resizing_break_nothing_and_still_replay(library, request_):
    player = Player(request_, fps=10, draw_every=3)
    rng = player.rng

    def anywhere():
        return tuple(rng.uniform(-5, side + 5) for side in player.host.viewport().size)

    actions = [
        lambda: player.tap(*anywhere()),
        lambda: player.tap(*rng.choice(player.targets()).rect.center),
        lambda: player.drag(anywhere(), anywhere(), hold=rng.chance(0.4)),
        lambda: player.drag(rng.choice(player.targets()).rect.center, anywhere()),
        lambda: player.key(rng.choice(["1", "2", "4", "a", "s", "z", "o", "f", "space", "left"])),
    ]
    for step in range(60):
        if player.state()["paused"]:
            player.key("escape")
        if player.scene.name != "rts" or player.state()["units"] > 250:
            player.restart(request_)
        if step % 20 == 19:
            player.host.resize(rng.choice([(844, 390), (200, 160), (1280, 720)]))
        rng.choice(actions)()
    if player.scene.name == "rts":
        replay = Replay.from_json(player.scene.recorder.to_json())
        assert run_replay(replay, library) == replay.digest


@pytest.mark.slow
def test_the_same_touches_give_the_same_match_at_any_frame_rate():
    def digest(fps):
        player = Player(Field("capture"), fps=fps, draw_every=50)
        for time, x, y in ((400, 120, 800), (900, 60, 200), (3100, 300, 220), (5200, 200, 150)):
            player.host.post(Pointer("down", Point(x, y), time), Pointer("up", Point(x, y), time + 60))
        player.until(lambda: player.host.time > 7999)
        return json.loads(player.scene.recorder.to_json())

    slow = digest(10)
    assert len(slow["commands"]) == 3
    assert slow == digest(60) == digest(144)


def test_a_ticks_work_is_shared_among_the_frames_that_do_not_run_it():
    pacing, done, shares = Pacing(), 0.0, []
    for frame in range(1, 31):
        done = pacing.share_due((frame % 3 + 0.2) / 3, done if frame % 3 else 0.0)
        shares.append(done)
    assert shares[-4:-1] == [0, 0.5, 1]


def test_defeat_offers_an_instant_retry_and_then_help():
    player = Player(Field("herd", story=True, party=("sky",)), fps=10, draw_every=10)
    scene = player.scene
    wisps = len(scene.match.side.army)
    for offer in ("Try again", "Try with help"):
        scene.match.battlefield.fell(scene.match.board.sites["home"].lamp)
        player.until(lambda: scene.sheet, seconds=2)
        assert player.state()["status"] == "lost"
        assert bool(player.target("Try with help")) == (offer == "Try with help")
        player.tap_target(offer)
        assert player.scene is scene and scene.match.tick < 4 and player.state()["status"] == "playing"
    assert scene.recorder.start.assist and len(scene.match.side.army) > wisps


def test_the_menu_starts_the_chosen_skirmish_or_the_sandbox():
    player = playing("")
    for label in ("Sluice Fen", "Fierce", "Start"):
        player.tap_target(label)
    assert player.scene.request == Field("fen", strength=2)
    player = playing("")
    player.tap_target("Sandbox")
    player.tap_target("Fewer")
    player.wait(0.2)
    assert player.state()["units"] == 200


def test_the_menu_remembers_the_strongest_opponent_beaten():
    player = playing("crags")
    player.scene.match.battlefield.fell(player.scene.match.board.sites["lair"].lamp)
    player.until(lambda: player.target("Skirmish menu"), seconds=5)
    player.tap_target("Skirmish menu")
    assert any("Windy Crags, Keen beaten" in text for text in player.host.announced)


def test_a_win_with_help_reads_as_won():
    player = Player(Field("crags", assist=True), fps=20, draw_every=10)
    player.scene.match.battlefield.fell(player.scene.match.board.sites["lair"].lamp)
    player.until(lambda: player.target("Skirmish menu"), seconds=6)
    player.tap_target("Skirmish menu")
    assert any("Windy Crags, Won with help" in text for text in player.host.announced)


def test_the_sandbox_overlay_draws_and_changes_nothing():
    def after(act):
        player = Player(Field(units=60), fps=20)
        act(player)
        player.wait(1)
        return player.scene.match.digest(), pygame.image.tobytes(
            player.host.screen().subsurface(0, 200, 390, 400), "RGB"
        )

    plain, marked = after(lambda player: player.wait(0.07)), after(lambda player: player.tap_target("Forces"))
    assert plain[0] == marked[0] and plain[1] != marked[1]


def test_a_link_to_no_mission_says_so():
    player = Player(Field("hodl"))
    player.frame()
    assert player.scene.name == "title"
    assert any(player.text("field.bad_link") in text for text in player.host.announced)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 320), (844, 390), (1920, 1080)])
@pytest.mark.parametrize("request_", [Field("herd"), Field("boss"), Field(units=50)])
def test_controls_fit_and_do_not_overlap(size, request_):
    player = Player(request_, size)
    viewport = player.host.viewport()
    rects = [target.rect for target in player.scene.hud.targets()]
    assert all(viewport.safe.contains(rect) and min(rect.size) >= 44 for rect in rects)
    assert all(len(rect.collidelistall([*rects, viewport.pause_corner])) == 1 for rect in rects)
