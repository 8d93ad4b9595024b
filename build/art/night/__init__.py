"""The Long Night's icons, fields and camps."""
