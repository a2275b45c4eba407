"""Why data cannot be read, where that makes a difference to the reader."""


class TooNewError(ValueError):
    """The data comes from a later version of the game."""
