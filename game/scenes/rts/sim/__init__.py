"""The field's rules: commands in, events out, the same on every machine."""
