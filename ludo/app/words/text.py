"""Translation. English texts are the message ids of the gettext catalogues in locales/."""

from collections.abc import Iterable
from typing import Final, NamedTuple

LANGUAGES: Final = {
    "en": "English",
    "hi": "हिन्दी",
    "ur": "اردو",
    "bn": "বাংলা",
    "ar": "العربية",
    "es": "Español",
    "pt": "Português",
    "de": "Deutsch",
    "fr": "Français",
    "da": "Dansk",
}


PLURAL_PERIOD: Final = 100
"""Beyond the first hundred counts, the plural forms repeat."""


class Conventions(NamedTuple):
    """How a language is written. The build asks Babel, and puts the answer in the catalogue."""

    direction: str = "ltr"
    decimal_mark: str = "."
    plural_forms: str = ""
    """A digit for each count below twice `PLURAL_PERIOD`."""


CONVENTIONS: Final = ""
"""Their key in a catalogue, which no message can have."""

_language = "en"
_catalogue: dict[str, str | list[str]] = {}


def use_language(tag: str, catalogue: dict[str, str | list[str]]) -> None:
    global _language, _catalogue
    _language, _catalogue = tag, catalogue


def language() -> str:
    return _language


def conventions() -> Conventions:
    return Conventions(*_catalogue.get(CONVENTIONS, ()))


def match_language(tags: Iterable[str]) -> str | None:
    """The first of these language tags that we speak, whatever its region."""
    primaries = (tag.lower().replace("_", "-").partition("-")[0] for tag in tags)
    return next((primary for primary in primaries if primary in LANGUAGES), None)


def plural_form(count: int) -> int:
    same = count if count < PLURAL_PERIOD else PLURAL_PERIOD + count % PLURAL_PERIOD
    return int(conventions().plural_forms[same])


def tr(message: str, /, **values: object) -> str:
    translated = _catalogue.get(message)
    return (translated if isinstance(translated, str) else message).format(**values)


def tr_n(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Picks the plural form for `count`, which the text may show as {count}."""
    forms = _catalogue.get(singular)
    if isinstance(forms, list):
        return forms[plural_form(count)].format(count=count, **values)
    return (singular if count == 1 else plural).format(count=count, **values)


def later(message: str) -> str:
    """Marks a text for the catalogues; `tr` translates it when it is shown."""
    return message


def listed(parts: Iterable[str]) -> str:
    return ("، " if conventions().direction == "rtl" else ", ").join(parts)


def sentences(*parts: str) -> str:
    """Leaves out the empty ones."""
    return " ".join(filter(None, parts))


def isolated(typed: str) -> str:
    """Keeps what a person typed from reordering the sentence around it."""
    if typed.isascii() and conventions().direction == "ltr":
        return typed
    return f"\u2068{typed}\u2069"
