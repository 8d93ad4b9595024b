"""Readers for plist, CSV, fonts, images, atlases and sheets."""
