"""All that a plug-in needs in order to run. Its checks, bots and benchmarks use `game.tools.api`."""

from game.campaign.exits import Outcome, Request, Title
from game.campaign.journey import Journey
from game.campaign.progress import Leg, Progress
from game.campaign.route import Route, RouteError
from game.campaign.verbs import Presenter, Test, Verb
from game.content.entries import load_all, load_one, reader_for, settings
from game.content.library import Library
from game.core.palette import Colour
from game.core.replay import Recorder, Simulation, digest_of
from game.core.rng import Rng
from game.files.errors import ContentError
from game.formats.record import Record
from game.formats.schema import INLINE, Data, Name, read
from game.plugins import Game, Happening, ScenePlugin, game_of
from game.services import Services
from game.stage import Frame, Scene
from game.ui.controls import Controls
from game.ui.gestures import Gesture, Press, Release, Tap
from game.ui.input import Key
from game.ui.sheet import Sheet
from game.ui.targets import Target
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Text

__all__ = [
    "INLINE",
    "Button",
    "Colour",
    "ContentError",
    "Controls",
    "Data",
    "Frame",
    "Game",
    "Gesture",
    "Happening",
    "Journey",
    "Key",
    "Leg",
    "Library",
    "Name",
    "Outcome",
    "Presenter",
    "Press",
    "Progress",
    "Record",
    "Recorder",
    "Release",
    "Request",
    "Rng",
    "Route",
    "RouteError",
    "Scene",
    "ScenePlugin",
    "Services",
    "Sheet",
    "Simulation",
    "Tap",
    "Target",
    "Test",
    "Text",
    "Title",
    "Verb",
    "Viewport",
    "digest_of",
    "game_of",
    "load_all",
    "load_one",
    "read",
    "reader_for",
    "settings",
]
