"""The minigame as a scene: turn tiles until every socket has power."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import pygame
from pygame import Rect, Surface

from game.api import (
    Button,
    Controls,
    Frame,
    Gesture,
    Leg,
    Library,
    Outcome,
    Progress,
    Recorder,
    Request,
    Route,
    Scene,
    ScenePlugin,
    Services,
    Tap,
    Target,
    Viewport,
    load_one,
)

from .circuit import Board, Circuit, Turn
from .tiles import BOARD, tile_picture
from .words import remembering

HEAD, FOOT, RIM, WIDEST = 72, 64, 10, 480
SWING_TICKS = 4


@dataclass(frozen=True)
class Relay(Request):
    """Asks for the scene, and holds all that a replay needs to begin."""

    stored_as = "Relay"

    name: str
    seed: int

    @classmethod
    def from_leg(cls, leg: Leg, progress: Progress) -> Self:
        """From a script's `relay NAME`."""
        return cls(leg.name, progress.seed)

    @classmethod
    def from_route(cls, route: Route) -> Self:
        """From the title's menu, or a link that ends `#scene=relay`."""
        return cls("practice", route.seed)


class Mended(Outcome):
    def applied(self, progress: Progress, leg: Leg) -> Progress:
        return remembering(progress, "online", leg.name)


class RelayScene(Scene):
    name, tick_rate = "relay", 30

    def __init__(self, request: Relay, circuit: Circuit, services: Services) -> None:
        self.circuit, self._name, self._ui = circuit, request.name, services.ui
        self.recorder = self._recorder = Recorder(request, circuit)
        self._sky = services.library.pictures.image("images/sky.png")
        self._done = Button(self._ui.text("relay.onward"), self._leave, "primary")
        self._controls = Controls(self._ui, [self._done])
        self._turned: list[int] = []
        self._turned_at: dict[int, int] = {}
        self._ui.audio.music("drift")
        self._ui.announce(self._ui.text("relay.hint"))

    def resize(self, viewport: Viewport) -> None:
        safe, size = viewport.safe, self.circuit.size
        # A low window has the words beside the board.
        beside = safe.height < WIDEST and not viewport.portrait
        room = (
            min(safe.width // 2, safe.height) if beside else min(safe.width, safe.height - HEAD - FOOT - 16)
        )
        side = (min(room, WIDEST) - 2 * RIM) // size
        self._board = Rect(0, 0, side * size + 2 * RIM, side * size + 2 * RIM).move_to(center=safe.center)
        self._head, self._foot = Rect(0, 0, self._board.width, HEAD), Rect(0, 0, self._board.width, FOOT)
        if beside:
            self._board.left = safe.left
            self._head.bottomleft = self._foot.topleft = self._board.right + 8, safe.centery
            self._foot.y += 8
        else:
            self._head.midbottom = self._board.centerx, self._board.top - 8
            self._foot.midtop = self._board.centerx, self._board.bottom + 8
        left, top = self._board.x + RIM, self._board.y + RIM
        self._tiles = [
            Rect(left + x * side, top + y * side, side, side) for y in range(size) for x in range(size)
        ]
        self._done.place(self._foot)

    def handle(self, gesture: Gesture) -> None:
        if self.outcome:
            self._controls.handle(gesture)
        elif (
            isinstance(gesture, Tap)
            and (tile := Rect(gesture.position, (1, 1)).collidelist(self._tiles)) >= 0
        ):
            self._recorder.send(Turn(tile))

    def tick(self) -> None:
        circuit, ui = self.circuit, self._ui
        for turn in self._recorder.step():
            self._turned.append(turn.tile)
            self._turned_at[turn.tile] = circuit.tick
            self.wants_save = True
            ui.audio.play("turn", pitch=1 + len(circuit.live) / len(circuit.wires))
        if circuit.solved and not self.outcome:
            self.outcome = Mended()
            ui.audio.play("online")
            ui.announce(self._status())

    def draw(self, screen: Surface, frame: Frame) -> None:
        circuit, ui = self.circuit, self._ui
        screen.fill(ui.theme.colour("shade"))
        screen.blit(self._sky, self._sky.get_rect(center=screen.get_rect().center))
        pygame.draw.rect(screen, BOARD, self._board, border_radius=20)
        for tile, rect in enumerate(self._tiles):
            part = "source" if tile == circuit.source else "socket" if tile in circuit.sockets else "wire"
            picture = tile_picture(circuit.wires[tile], part, tile in circuit.live, rect.width)
            ticks = circuit.tick + frame.blend - self._turned_at.get(tile, -SWING_TICKS)
            if ticks < SWING_TICKS and not ui.reduced_motion:
                picture = pygame.transform.rotate(picture, 90 * (1 - ticks / SWING_TICKS) ** 2)
            screen.blit(picture, rect, rect.move_to(center=picture.get_rect().center))
        ui.skin.box(screen, "panel", self._head)
        line = self._head.inflate(-28, -20)
        ui.write(screen, ui.text(f"relay.{self._name}"), "heading", topleft=line.topleft)
        ui.write(screen, self._status(), "accent", topright=line.topright)
        ui.skin.bar(screen, Rect(line.x, line.bottom - 20, line.width, 14), self._lit / len(circuit.sockets))
        if self.outcome:
            self._controls.draw(screen)
        else:
            ui.skin.box(screen, "panel", self._foot)
            ui.write_in(screen, ui.text("relay.hint"), self._foot.inflate(-24, 0))

    def targets(self) -> Sequence[Target]:
        """Keys and a gamepad hop between these, and tests tap them."""
        if self.outcome:
            return self._controls.targets()
        return [Target(f"tile {tile}", rect) for tile, rect in enumerate(self._tiles)]

    def state(self) -> dict[str, object]:
        """For tests, and `lanternFerry.state()` in the page."""
        return {"moves": self.circuit.moves, "solved": self.circuit.solved}

    def checkpoint(self) -> str:
        return " ".join(map(str, self._turned))

    def resume(self, checkpoint: str) -> None:
        """After a reload. The turns go through the recorder, so that a replay has them too."""
        for tile in checkpoint.split():
            self._recorder.send(Turn(int(tile)))
        self._turned = [turn.tile for turn in self._recorder.step()]

    @property
    def _lit(self) -> int:
        return len(self.circuit.sockets & self.circuit.live)

    def _status(self) -> str:
        if self.circuit.solved:
            return self._ui.text("relay.won", turns=self.circuit.moves)
        return self._ui.text("relay.count", lit=self._lit, total=len(self.circuit.sockets))

    def _leave(self) -> None:
        self.exit = self.outcome


class RelayPlugin(ScenePlugin[Relay]):
    name, request = "relay", Relay
    leg, takes = "relay", "relay"

    def open(self, request: Relay, services: Services) -> Scene:
        return RelayScene(request, self.simulation(request, services.library), services)

    def simulation(self, request: Relay, library: Library) -> Circuit:
        return Circuit(load_one(library, "relays", request.name, Board), request.seed)

    def commands(self) -> Sequence[type]:
        return (Turn,)
