"""The field's armies, lamps and signs."""
