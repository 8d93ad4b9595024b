"""Drives the bundle in Chromium, for tests and benchmarks. It needs the `dev` extra."""
