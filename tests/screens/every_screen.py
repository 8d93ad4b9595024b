"""The whole catalogue: `catalogue.py` and each `more_*.py` beside it."""

from importlib import import_module
from pathlib import Path

from tests.screens.catalogue import SCREENS

for file in sorted(Path(__file__).parent.glob("more_*.py")):
    import_module(f"tests.screens.{file.stem}")

__all__ = ["SCREENS"]
