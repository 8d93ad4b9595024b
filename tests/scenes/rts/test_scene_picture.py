"""What a field shows."""

import pygame

from game.content.packs import own_pack
from game.core.geometry import Point
from game.formats.theme import read_theme
from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import UseAbility
from game.scenes.rts.view.crowd import Crowd
from game.scenes.rts.view.figure import Figure
from game.scenes.rts.view.lighting import FieldLighting
from game.tools.player import Player
from tests.scenes.rts.playing import playing

THEME = read_theme(own_pack().vfs)


def test_an_announced_wave_shows_its_route_from_where_it_appears():
    player = playing("capture")
    match = player.scene.match
    player.until(lambda: player.scene.marks.shown, seconds=20)
    mark = player.scene.marks.shown[0]
    assert mark.route[0] == match.state.places[mark.coming.wave.at] and mark.coming.due > match.tick
    assert min(mark.route[-1].distance_to(site.at) for site in match.side.lamps) < 100


def brightness_at(player, at):
    player.scene.camera.look_at(at, glide=False)
    player.app.draw()
    x, y = player.scene.camera.to_screen(at)
    return sum(pygame.transform.average_color(player.host.screen(), (x - 12, y - 12, 24, 24))[:3])


def test_ground_stays_bright_after_the_army_has_left_and_darkens_when_its_lamp_is_lost():
    player = playing("herd")
    match = player.scene.match
    far = match.state.places["north"].blend(match.state.places["bridge"], 0.3)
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
        FieldLighting(match, daylight, THEME).draw(screen, view, 1.0, 0.0)
        return screen.get_at((0, 0)).r

    assert corner(0) < corner(0.5) < corner(1) == 255


def test_light_that_is_used_again_is_the_light_that_would_be_made_afresh():
    match = playing("herd").scene.match
    kept, (x, y) = FieldLighting(match, 0, THEME), match.side.army[0].position

    def lit(lighting, across, down):
        screen = pygame.Surface((301, 203))
        screen.fill("white")
        lighting.draw(screen, screen.get_rect(topleft=(x + across, y + down)), 1.0, 0.0)
        return pygame.image.tobytes(screen, "RGB")

    for shift in range(-30, 31):
        assert lit(kept, shift, -shift // 2) == lit(FieldLighting(match, 0, THEME), shift, -shift // 2)
    assert lit(kept, 0, 0) != lit(kept, 30, 0)


def test_a_unit_is_hidden_by_what_stands_south_of_it_and_not_by_what_stands_north():
    scene = playing("herd").scene
    unit, wall = scene.match.side.army[0], pygame.Surface((40, 40))
    view = pygame.Rect(unit.x - 20, unit.y - 30, 40, 40)

    def shows_through(foot):
        screen, crowd = pygame.Surface(view.size), Crowd(scene.match, scene._sprites, scene._view._lighting)
        crowd.draw(screen, view, 1.0, 0.0, scene.commander, lambda area: [Figure(wall, *view.topleft, foot)])
        return any(pygame.image.tobytes(screen, "RGB"))

    assert shows_through(unit.y - 1) and not shows_through(unit.y + 200)


def test_a_big_blow_stops_time_and_is_counted_as_it_lands():
    player = playing()
    scene, paces = player.scene, []
    scene.lesson._untaught, (x, y), oil = [], scene.match.state.places["bridge"], scene.match.side.oil
    scene.match.battlefield.add_group([scene.match.setup.kinds["smudge"]] * 14, Point(x, y - 90))
    player.wait(0.1)
    scene.recorder.send(UseAbility("swarm", Point(x + 80, y - 110)))
    for _ in range(25):
        scene.tick()
        paces.append(scene.time_scale)
    assert paces[0] < paces[1] < paces[-1] == 1
    drowned = scene.match.tally.drowned
    assert scene._view._blows._counts[-1].felled == drowned > 6 and scene.match.side.oil >= oil + drowned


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
