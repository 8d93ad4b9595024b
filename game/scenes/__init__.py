"""The scenes, strangers to each other."""
