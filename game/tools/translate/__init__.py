"""A game's text as gettext PO files."""
