"""Areas of `lantern-ferry bench`."""
