"""A page has no terminal. The stock themes are dataclasses, which are slow to make."""


class _Plain:
    """A theme, and its section for tracebacks, in which every colour is an empty text."""

    @property
    def traceback(self) -> "_Plain":
        return self

    def __getattr__(self, colour: str) -> str:
        return ""


def can_colorize(*, file: object = None) -> bool:
    return False


def get_theme(*, force_color: bool = False, force_no_color: bool = False) -> _Plain:
    return _Plain()
