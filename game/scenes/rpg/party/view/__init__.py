"""Widgets and wording shared by the party screen, shops and battles."""
