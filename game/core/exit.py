"""The one type that the scene loop and the story both know."""


class Exit:
    """How a scene ends. The kinds are in `campaign/requests.py`."""
