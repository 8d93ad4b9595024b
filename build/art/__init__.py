"""Generators of every picture in assets/. `python build/bake.py` runs them."""
