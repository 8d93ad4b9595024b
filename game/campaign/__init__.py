"""What persists, and what scenes ask of the app."""
