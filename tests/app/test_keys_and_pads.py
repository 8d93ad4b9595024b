"""Keys and a pad, from what a host reports to what the game does."""

import json

import pygame
import pytest
from pygame import Rect
from pygame.event import Event

from game.core.geometry import Point
from game.host.desktop.events import translate
from game.host.desktop.pads import Pads
from game.host.headless import HeadlessHost
from game.scenes.jump.request import Jump
from game.scenes.night.tools.bot import play_night
from game.scenes.rpg.request import Walk
from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import PlaceUnits, UseAbility
from game.stage import Scene
from game.tools.autoplay.campaign import play_campaign
from game.tools.player import Player
from game.ui.gestures import Drag, Hold, Press, Release, Tap
from game.ui.input import Key, PadLost, Pointer, Stick
from game.ui.keys import ACTIONS
from game.ui.targets import Target
from game.ui.viewport import Viewport
from tests.scenes.rpg.small_story import pack, tmx
from tests.screens.catalogue import story, tap

DEVICES = ("keys", "pad")


def start(request=None, **options):
    return Player(request, draw_every=10_000, **options)


def in_a_yard(**options):
    return start(Walk(story()), pack=pack({"yard": tmx()}), **options)


class ForFingers(Scene):
    """A maker's scene, which knows nothing of keys."""

    name, tick_rate = "fingers", 10

    def __init__(self):
        self.gestures = []

    def handle(self, gesture):
        self.gestures.append(gesture)

    def targets(self):
        return [Target("near", Rect(150, 400, 50, 50)), Target("far", Rect(20, 700, 50, 50))]

    resize = tick = draw = lambda *_: None


@pytest.mark.parametrize("device", DEVICES)
def test_a_scene_made_for_fingers_is_tapped_held_and_dragged(device):
    player = start(device=device)
    player.app._enter(scene := ForFingers())
    player.tap_target("far")
    assert scene.gestures[-1] == Tap(Point(45, 725))
    scene.gestures.clear()
    player.drag((100, 100), (300, 500), hold=True)
    press, hold, *drags, release = (each for each in scene.gestures if not isinstance(each, Key))
    assert [type(each) for each in (press, hold, *drags, release)] == [
        Press,
        Hold,
        *[Drag] * len(drags),
        Release,
    ]
    assert (*press.position, *release.position) == pytest.approx((100, 100, 300, 500), abs=2)


@pytest.mark.parametrize("key", ["space", "enter", "pad_a"])
@pytest.mark.parametrize("fps", [20, 60])
def test_a_jump_is_timed_as_by_a_finger(key, fps):
    by_key, by_finger = start(Jump(seed=7), fps=fps), start(Jump(seed=7), fps=fps)
    by_key.key(key, 437)
    by_finger.press(195, 400, 437)
    assert by_key.scene.run.jump.held_ms == by_finger.scene.run.jump.held_ms == 437


def test_two_presses_make_a_jump_and_the_hint_says_so():
    player = start(Jump(seed=7))
    player.services.profile.change(two_press_jump=True)
    for at in (0, 437):
        player.host.post(Pointer("down", Point(195, 400), at), Pointer("up", Point(195, 400), at + 60))
    player.wait(0.5)
    assert player.scene.run.jump.held_ms == 437
    assert "again" in player.text("jump.hint.hold")


def test_a_hint_on_show_names_the_device_last_used():
    player = start(Jump(seed=7))
    for key, words in (("up", "Hold Space"), ("pad_up", "Hold A")):
        player.key(key)
        player.app.draw()
        assert words in player.host.announced[-1]
    player.tap(195, 400)
    assert player.text("jump.hint.hold").startswith("Hold anywhere")


def test_a_stick_steers_at_any_angle_and_unplugging_pauses_and_stops():
    player = in_a_yard()
    player.host.post(Stick(0.8, 0.3, 0))
    player.wait(0.2)
    assert json.loads(player.recording())["commands"][-1][1:] == ["Steer", {"x": 0.8, "y": 0.3}]
    player.host.post(PadLost(player.host.time))
    player.frame()
    assert player.state()["paused"]
    player.key("pad_start")
    player.wait(0.2)
    assert (player.state()["paused"], player.state()["mode"]) == (False, "standing")


def test_a_changed_key_is_swapped_kept_and_named_as_it_is_printed():
    player = start()
    player.host.layout = {"w": "z"}
    tap(player, "settings.title", "keys.title", "keys.confirm")
    player.key("w")
    player.restart(Jump(seed=7))
    assert player.services.profile.settings.keys == {"confirm": "w", "up": "space"}
    player.key("w", 300)
    assert player.scene.run.jump.held_ms == 300
    assert player.text("jump.hint.hold").startswith("Hold Z,")


def test_no_two_actions_have_one_key():
    assert len({binding.key for binding in ACTIONS.values()}) == len(ACTIONS)


@pytest.mark.parametrize(
    ("key", "on", "felt"), [("pad_a", True, {True}), ("pad_a", False, set()), ("space", True, set())]
)
def test_a_landing_is_felt_in_the_pad_that_is_held(key, on, felt):
    player = start(Jump(seed=7))
    player.services.profile.change(rumble=on, effects=0)
    player.key(key, player.state()["hold_ms"])
    player.wait(1.5)
    assert {by_pad for *_, by_pad in player.host.rumbles} == felt


def test_reduced_motion_goes_back_to_following_the_system():
    player, chosen = tap(start(), "settings.title"), []
    for _ in range(3):
        chosen.append(tap(player, "settings.reduced_motion").services.profile.settings.reduced_motion)
    assert chosen == [True, False, None]


def test_a_new_page_of_a_panel_is_mirrored_once():
    player = tap(start(), "settings.title", "keys.title")
    player.host.announced.clear()
    for _ in range(3):
        player.app.draw()
    assert "\n".join(player.host.announced).count(player.text("keys.about")) == 1


def test_the_squad_in_hand_is_placed_and_aimed_at_the_cursor():
    player, sent = start(Field(mission="hold"), device="pad"), []
    scene, hands = player.scene, player.hands
    scene.commander._dispatch = sent.append
    hands.press("next")
    role, spot = scene.commander.roles[1], Point(*scene.camera.stage.center)
    hands.point_at(spot)
    hands.press("confirm")
    hands.set("force", True)
    player.frame()
    hands.point_at(Point(spot.x + 40, spot.y))
    assert scene.time_scale < 1
    hands.set("force", False)
    player.frame()
    placed, aimed = sent
    assert isinstance(placed, PlaceUnits) and {*placed.units} == {u.id for u in scene.match.side.squads[role]}
    assert isinstance(aimed, UseAbility) and aimed.role == role
    assert scene.camera.to_screen(aimed.at) == pytest.approx((spot.x + 40, spot.y), abs=2)


def test_the_desktop_reads_keys_by_position_and_pads_by_sdls_layout():
    azerty_z = Event(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W)
    assert translate(azerty_z, 5, Viewport(1, 1)) == Key("w", True, 5)
    pads = Pads()
    axis = {"instance_id": 0, "axis": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
    events = [
        Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A),
        *(Event(pygame.CONTROLLERAXISMOTION, **axis, value=value) for value in (20000, 30000, 0)),
        Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=-32768),
        Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0),
    ]
    assert [pads.translate(event, 5) for event in events] == [
        *(Key("pad_a", True, 5), Key("pad_rt", True, 5), None, Key("pad_rt", False, 5)),
        *(Stick(0, -1, 5), PadLost(5)),
    ]


@pytest.fixture
def one_device(device, monkeypatch):
    post = HeadlessHost.post

    def only_its_own(host, *events):
        for event in events:
            assert isinstance(event, Key | Stick)
            assert (isinstance(event, Stick) or event.name.startswith("pad_")) == (device == "pad")
        post(host, *events)

    monkeypatch.setattr(HeadlessHost, "post", only_its_own)
    return device


@pytest.mark.soak
@pytest.mark.parametrize("device", DEVICES)
def test_the_story_is_finished_by_one_device_alone(one_device):
    result = play_campaign(device=one_device)
    assert result.finished, result.stuck


@pytest.mark.soak
@pytest.mark.parametrize("device", DEVICES)
def test_a_run_is_played_out_by_one_device_alone(one_device):
    assert play_night(1, device=one_device).nights >= 3
