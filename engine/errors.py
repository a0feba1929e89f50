"""The ways in which the engine refuses its input. Every message is one line for the user."""


class InputError(ValueError):
    """The engine cannot use what it was given."""


class PositionError(InputError):
    """A position is malformed, or could not arise in a game."""


class InvalidMoveError(InputError):
    """A text is not a move in this game's notation."""


class IllegalMoveError(InputError):
    """The rules do not allow a move in this position."""


class AmbiguousMoveError(InputError):
    """A text fits more than one legal move."""


class GameOverError(InputError):
    """A move was asked for where there is none to play."""


def quote(text: object, limit: int = 40) -> str:
    """Show a piece of input inside a message: escaped, on one line, and cut short if long."""
    shown = repr(text)
    return shown if len(shown) <= limit else shown[: limit - 3] + "..."
