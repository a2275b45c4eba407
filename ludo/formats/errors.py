"""Why data cannot be read, where that makes a difference to the reader."""


class TooNewError(ValueError):
    """The data comes from a later version of the game."""


class CutShortError(ValueError):
    """The data lacks its end."""


class TooLongError(ValueError):
    """The data is past a stated limit."""
