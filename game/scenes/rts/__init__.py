"""The field: armies of lights and shadows, commanded with one pointer."""
