"""Names and messages, as people type them and as other devices send them."""

from typing import Final

from ludo.formats.fields import NAME_LENGTH

_DIRECTION_MARKS: Final = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def tidy(typed: str, longest: int = NAME_LENGTH) -> str:
    """Without what could garble the text around it. Spaces and joiners stay."""
    return "".join(filter(_is_harmless, typed))[:longest]


def checked_text(text: object, longest: int = NAME_LENGTH) -> str:
    if not isinstance(text, str) or len(text) > longest:
        raise ValueError(f"a text of at most {longest} characters was expected")
    if text != tidy(text, longest):
        raise ValueError("a text holds a control character")
    return text


def _is_harmless(letter: str) -> bool:
    """Not `isprintable`, whose answer depends on the Python."""
    control = letter < " " or "\x7f" <= letter <= "\x9f" or letter in _DIRECTION_MARKS
    return not control and not "\ud800" <= letter <= "\udfff"
