"""The rules of belongings and growth, as pure functions over `Progress`."""
