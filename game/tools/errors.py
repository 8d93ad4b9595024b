"""How a command says that it cannot go on."""


class ToolError(Exception):
    """The command line prints the message, with no traceback, and exits with a failure."""
