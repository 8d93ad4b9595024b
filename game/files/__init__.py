"""The virtual filesystem: mounts, editions, and files that arrive late."""
