"""Desktop tools; never shipped to the browser."""
