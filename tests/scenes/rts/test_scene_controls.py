"""What each tap and drag on a field does."""

import pygame
import pytest

from game.core.geometry import Point
from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import Attack, Build, BuyWare, MoveUnits, SetOff, Stand, UseAbility
from game.tools.player import Player
from game.ui.input import Pointer, Secondary, Wheel
from tests.scenes.rts.playing import GROUND, crowd_of, hold_aim, ids, last_command, playing


def test_a_tap_on_the_ground_sends_the_army_there_and_leaves_a_mark():
    player = playing()
    there = player.scene.camera.to_world(Point(*GROUND))
    before = player.host.screen().subsurface(GROUND[0] - 20, GROUND[1] - 30, 40, 40).copy()
    army = ids(player.scene.match.side.army)
    player.tap(*GROUND)
    player.app.draw()
    after = player.host.screen().subsurface(GROUND[0] - 20, GROUND[1] - 30, 40, 40)
    assert pygame.transform.average_color(after)[0] > pygame.transform.average_color(before)[0] + 10
    assert last_command(player) == MoveUnits(army, there)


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
    assert last_command(player) == BuyWare("home", "heavy") and len(side.squads["heavy"]) > bells
    player.tap(*GROUND)
    player.wait(0.3)
    assert len(scene.recorder.log) == 1 and not scene.hud.shop.wares and scene.time_scale == 1


def test_a_tap_on_a_device_calls_the_army_to_it_and_then_sets_it_off():
    player = playing("capture")
    scene, cask = player.scene, player.scene.match.state.devices[0]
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
    site = match.state.sites["west"]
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
@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 320), (844, 390), (1920, 1080)])
@pytest.mark.parametrize("request_", [Field("herd"), Field("boss"), Field(units=50)])
def test_controls_fit_and_do_not_overlap(size, request_):
    player = Player(request_, size)
    viewport = player.host.viewport()
    rects = [target.rect for target in player.scene.hud.targets()]
    assert all(viewport.safe.contains(rect) and min(rect.size) >= 44 for rect in rects)
    assert all(len(rect.collidelistall([*rects, viewport.pause_corner])) == 1 for rect in rects)
