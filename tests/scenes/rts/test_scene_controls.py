"""What each tap and drag on a field does, and what it must not."""

import pytest

from game.core.geometry import Point
from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import BuyWare, PlaceUnits, SetOff, UseAbility
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.tools.bench.missions import SCREENS
from game.scenes.rts.view.layout import landmarks
from game.tools.player import Player
from game.ui.input import Pointer, Secondary, Wheel
from tests.scenes.rts.playing import GROUND, crowd_of, hold_aim, ids, last_command, playing


def middle(player, label):
    return Point(*player.target(label).rect.center)


def nothing_ordered(player):
    player.wait(0.3)
    return player.scene.recorder.log == []


def drag_to(player, label, at):
    player.drag(middle(player, label), player.scene.camera.to_screen(at))
    return last_command(player)


@pytest.mark.parametrize(
    ("mission", "labels"),
    [("herd", ["Lure", "Muster"]), ("boss", ["Lure", "Charge", "Gust", "Thunder", "Muster"])],
)
def test_there_is_one_button_a_squad_and_one_for_oil(mission, labels):
    assert [button.label for button in playing(mission).scene.hud.bar.buttons] == labels


def test_a_drag_from_a_squad_places_that_squad_alone():
    player = playing()
    scene, bells = player.scene, player.scene.match.side.squads["heavy"]
    there = scene.camera.to_world(Point(*GROUND))
    assert drag_to(player, "Bells", there) == PlaceUnits(ids(bells), there)
    player.wait(5)
    assert all(there.distance_to(bell.position) < 60 for bell in bells)


def test_a_squad_is_tapped_and_then_a_place_and_a_second_tap_moves_nobody():
    player = playing()
    player.tap(*GROUND)
    assert nothing_ordered(player) and player.text("field.how.place") in player.host.announced
    player.tap_target("Bells")
    assert player.scene.time_scale < 1
    player.tap(*GROUND)
    player.tap(*GROUND)
    assert last_command(player).units == ids(player.scene.match.side.squads["heavy"])
    assert len(player.scene.recorder.log) == 1 and player.scene.time_scale == 1


def test_a_drag_from_a_button_slows_time_previews_the_force_and_lets_it_go_there():
    player = playing()
    scene, foes = player.scene, crowd_of(player, "smudge", 12, 0, -200)
    at = foes[0].position
    let_go = hold_aim(player, "Lure", at)
    assert scene.time_scale < 0.2 and scene.recorder.log == []
    assert {path.unit for path in scene.guidance.preview.paths} == set(foes)
    let_go()
    command = last_command(player)
    assert command.role == "swarm" and command.at == pytest.approx(at, abs=2)
    assert not player.target("Lure") and player.target("Charge")


@pytest.mark.parametrize("over", ["Charge", "Lure", "Objective", "Minimap"])
def test_an_aim_let_go_over_any_control_spends_nothing(over):
    player = playing("fen")
    hold_aim(player, "Charge", player.scene.camera.centre)(middle(player, over))
    assert nothing_ordered(player) and player.scene.time_scale == 1


def test_an_aim_is_let_go_anywhere_in_the_arena_of_a_wide_screen():
    player = playing(size=(1280, 720))
    hold_aim(player, "Lure", player.scene.camera.centre)((640, 700))
    assert isinstance(last_command(player), UseAbility)


def test_a_tap_that_slips_is_still_a_tap():
    player = playing()
    crowd_of(player, "smudge", 6, 0, -150)
    x, y = player.target("Lure").rect.midtop
    player.drag((x, y + 4), (x, y - 12))
    assert last_command(player) == UseAbility("swarm")
    x, y = middle(player, "Bells")
    player.drag((x, y), (x + 12, y))
    assert player.scene.commander.squad == "heavy"


def test_a_lamp_order_ends_when_its_squad_is_placed_again():
    player = playing()
    side, site = player.scene.match.side, player.scene.match.state.sites["bridgehead"]
    side.oil = 0
    assert drag_to(player, "Wisps", site.at).site == site.name
    drag_to(player, "Bells", Point(site.at.x, site.at.y + 200))
    assert side.wanted == [site.name]
    player.wait(2)
    assert drag_to(player, "Wisps", Point(site.at.x - 60, site.at.y + 20)).site == ""
    side.oil = 100
    player.wait(5)
    assert site.team is None and side.oil >= 100


def test_muster_buys_for_the_weakest_squad_and_spares_the_oil_that_the_goal_needs():
    player = playing()
    match, card = player.scene.match, player.scene.hud.bar.muster
    match.side.oil = match.side.price + 10
    player.tap(*card.rect.center)
    assert nothing_ordered(player)
    match.side.oil = 100
    player.wait(0.2)
    player.tap_target("Muster")
    assert last_command(player) == BuyWare("home", "swarm")


def test_a_cask_is_ground_until_it_would_strike_and_only_then_does_the_hand_point_at_it():
    player = playing("capture")
    scene, cask = player.scene, player.scene.match.state.devices[0]
    scene.lesson.cue = "device"
    player.tap_target("Bells")
    player.tap(*scene.camera.to_screen(cask.at))
    assert isinstance(last_command(player), PlaceUnits)
    assert not player.target("Cask") and not scene.lesson.showing
    scene.lesson._untaught = []
    scene.match.battlefield.add_group(
        [scene.match.setup.kinds["snuffer"]] * 5, cask.at.blend(cask.push.target, 0.7)
    )
    player.until(lambda: player.target("Cask"), seconds=1)
    assert scene.lesson.showing.start == middle(player, "Cask")
    player.tap_target("Cask")
    assert last_command(player) == SetOff(0) and cask.uses == 1


def test_the_first_lesson_keeps_its_words_while_it_waits_for_a_newcomer():
    player = playing("herd")
    lesson, notices = player.scene.lesson, player.scene.hud.notices
    player.wait(15)
    assert player.state()["stage"] == 0 and notices.showing.text == player.text("field.herd.gather.hint")
    assert lesson.showing.start == pytest.approx(middle(player, "Wisps"), abs=2)
    drag_to(player, "Wisps", lesson.showing.end)
    player.until(lambda: len(player.scene.match.side.army) > 18, seconds=6)


def test_the_hand_rests_once_any_squad_has_been_sent():
    player = playing()
    drag_to(player, "Bells", player.scene.lesson.showing.end)
    assert player.scene.lesson.showing is None


def test_a_wave_does_not_replace_a_lessons_words():
    player = playing("escort")
    while player.scene.match.tick < ticks(6):
        assert player.scene.hud.notices.showing.text == player.text("field.escort.fliers.hint")
        player.wait(0.5)
    player.until(lambda: "Flitters" in getattr(player.scene.hud.notices.showing, "text", ""), seconds=3)


def test_each_force_is_taught_until_it_has_once_been_aimed():
    def taught(player):
        crowd_of(player, "smudge", 12, 0, -110)
        player.wait(0.7)
        return player.scene.lesson.showing.aims

    player = playing()
    assert taught(player) == "heavy"
    assert player.scene.hud.notices.showing.text == player.text("field.how.charge")
    hold_aim(player, "Charge", player.scene.lesson.showing.end)()
    player.wait(0.3)
    assert taught(playing(storage=player.host.storage)) == "swarm"


def test_boxes_keys_and_right_clicks_are_shortcuts():
    player = playing()
    scene, side = player.scene, player.scene.match.side
    player.drag((380, 200), (middle(player, "Wisps").x, 640), hold=True)
    assert 0 < len(scene.commander.selected) < len(side.squads["swarm"]) and nothing_ordered(player)
    player.key("2")
    player.host.post(Secondary(Point(*GROUND), player.host.time))
    assert last_command(player).units == ids(side.squads["heavy"])
    player.key("0")
    player.tap(*GROUND)
    assert last_command(player).units == ids(side.army)
    player.key("2")
    player.key("e")
    assert last_command(player) == UseAbility("heavy") and side.ready("heavy")
    assert player.text("field.no_target") in player.host.announced


def test_a_squad_dropped_on_a_dark_lamp_claims_it_and_on_a_boss_attacks():
    player = playing("capture")
    match = player.scene.match
    assert drag_to(player, "Bells", match.state.sites["west"].at).site == "west"
    boss = match.battlefield.add(match.setup.kinds["unlit"], *match.state.places["east_bridge"])
    player.wait(0.3)
    assert drag_to(player, "Drums", boss.position).foe == boss.id


def test_a_skirmish_pans_and_zooms_and_a_squad_out_of_view_is_picked_up_at_the_edge():
    player = playing("fen")
    scene, camera, host = player.scene, player.scene.camera, player.host
    corner = player.target("Minimap").rect
    player.tap(*corner.center)
    grabbed = camera.to_world(Point(200, 300))
    player.drag((200, 300), (150, 400))
    assert camera.to_screen(grabbed) == pytest.approx((150, 400), abs=1)
    host.post(Wheel(Point(200, 400), -1, host.time))
    player.frame()
    assert camera.zoom == 0.75
    fingers = [("down", 100, 0), ("down", 300, 1), ("move", 200, 1), ("up", 200, 1), ("up", 100, 0)]
    host.post(*(Pointer(phase, Point(x, 400), host.time, finger) for phase, x, finger in fingers))
    assert nothing_ordered(player) and camera.zoom == 0.625
    for role, handle in scene.hud.handles().items():
        player.drag(handle, camera.stage.center)
        assert last_command(player).units == ids(scene.match.side.squads[role])
    player.tap(*camera.stage.center)
    assert last_command(player).units == ids(scene.match.side.army)


@pytest.mark.parametrize("size", [*SCREENS, (360, 640)])
def test_the_whole_arena_is_in_view_and_clear_of_the_controls(size):
    player = playing("boss", size=size)
    scene, hud = player.scene, player.scene.hud
    arena = scene._ground.arena
    shown = arena.scale_by(scene.camera.zoom).move_to(center=scene.camera.to_screen(Point(*arena.center)))
    assert scene.camera.stage.inflate(2, 2).contains(shown)
    assert shown.inflate(-2, -2).collidelist([hud.bar.rect, hud.status.rect, hud.notices.plate]) < 0
    assert all(player.app.ui.font.width(card.label) <= card.rect.width - 4 for card in hud.bar.buttons)
    player.until(lambda: len(scene.marks.shown) == 2)
    player.app.draw()
    assert all(mark.rect.collidelist(landmarks(scene.match, scene.camera)) < 0 for mark in scene.marks.shown)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(320, 568), (390, 844), (568, 320), (844, 390), (1920, 1080)])
@pytest.mark.parametrize("request_", [Field("herd"), Field("boss"), Field("fen"), Field(units=50)])
def test_controls_fit_and_do_not_overlap(size, request_):
    player = Player(request_, size)
    viewport, hud = player.host.viewport(), player.scene.hud
    rects = [button.rect for button in hud.controls.controls] + ([hud.minimap.rect] if hud.minimap else [])
    assert all(viewport.safe.contains(rect) and min(rect.size) >= 44 for rect in rects)
    assert all(len(rect.collidelistall([*rects, viewport.pause_corner])) == 1 for rect in rects)
