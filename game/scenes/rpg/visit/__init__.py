"""A short stay on one map for another scene, which says what is to be had there."""
