"""Gamepads, in the standard layout that SDL gives to each that it knows."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.input import Input, Key, PadLost, Stick

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
FULL_TILT = 32768
PULLED, EASED = 0.4, 0.2


class Pads:
    def __init__(self) -> None:
        with suppress(pygame.error):
            controller.init()
        self._open: dict[int, controller.Controller] = {}
        self._last = -1
        self._stick = dict.fromkeys(STICK, 0.0)
        self._pulled: set[int] = set()

    def translate(self, event: Event, time: float) -> Input | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                pad = controller.Controller(event.device_index)
                self._open[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._stick, self._pulled = dict.fromkeys(STICK, 0.0), set()
            return PadLost(time) if event.instance_id == self._last else None
        elif (
            event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in BUTTONS
        ):
            self._last = event.instance_id
            return Key(f"pad_{BUTTONS[event.button]}", event.type == pygame.CONTROLLERBUTTONDOWN, time)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            if abs(event.value) > PULLED * FULL_TILT:
                self._last = event.instance_id
            if event.instance_id == self._last:
                return self._axis(event.axis, event.value / FULL_TILT, time)
        return None

    def rumble(self, strength: float, milliseconds: int) -> None:
        if pad := self._open.get(self._last):
            with suppress(pygame.error):
                pad.rumble(strength, strength, milliseconds)

    def _axis(self, axis: int, value: float, time: float) -> Input | None:
        if axis in STICK:
            self._stick[axis] = value
            return Stick(self._stick[STICK[0]], self._stick[STICK[1]], time)
        was = axis in self._pulled
        if axis not in TRIGGERS or was == (value > (EASED if was else PULLED)):
            return None
        self._pulled ^= {axis}
        return Key(f"pad_{TRIGGERS[axis]}", not was, time)
