"""A run's rules: what each part asks of its scene, and what its outcome changes."""
