"""The Long Night: seven nights of crossing, camp and field, all from one seed."""
