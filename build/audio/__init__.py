"""Generators of every sound and piece of music in assets/. `python build/bake.py` runs them."""
