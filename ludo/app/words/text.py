"""Translation. English texts are the message ids of the gettext catalogues in locales/."""

from collections.abc import Callable, Iterable
from typing import Final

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
RIGHT_TO_LEFT: Final = ("ur", "ar")


def _arabic_form(count: int) -> int:
    if count < 3:
        return count
    rest = count % 100
    return 3 if 3 <= rest <= 10 else 4 if rest >= 11 else 5


def _singular_up_to_one(count: int) -> int:
    return int(count > 1)


_PLURAL_FORMS: Final[dict[str, Callable[[int], int]]] = {
    "ar": _arabic_form,
    "hi": _singular_up_to_one,
    "bn": _singular_up_to_one,
    "pt": _singular_up_to_one,
    "fr": _singular_up_to_one,
}

_language = "en"
_catalogue: dict[str, str | list[str]] = {}


def use_language(tag: str, catalogue: dict[str, str | list[str]]) -> None:
    global _language, _catalogue
    _language, _catalogue = tag, catalogue


def language() -> str:
    return _language


def match_language(tags: Iterable[str]) -> str | None:
    """The first of these language tags that we speak, whatever its region."""
    primaries = (tag.lower().replace("_", "-").partition("-")[0] for tag in tags)
    return next((primary for primary in primaries if primary in LANGUAGES), None)


def plural_form(tag: str, count: int) -> int:
    return _PLURAL_FORMS[tag](count) if tag in _PLURAL_FORMS else int(count != 1)


def tr(message: str, /, **values: object) -> str:
    translated = _catalogue.get(message)
    return (translated if isinstance(translated, str) else message).format(**values)


def tr_n(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Picks the plural form for `count`, which the text may show as {count}."""
    forms = _catalogue.get(singular)
    if isinstance(forms, list):
        return forms[plural_form(_language, count)].format(count=count, **values)
    return (singular if count == 1 else plural).format(count=count, **values)


def later(message: str) -> str:
    """Marks a text for the catalogues; `tr` translates it when it is shown."""
    return message


def listed(parts: Iterable[str]) -> str:
    return ("، " if _language in RIGHT_TO_LEFT else ", ").join(parts)


def sentences(*parts: str) -> str:
    """Leaves out the empty ones."""
    return " ".join(filter(None, parts))


def isolated(typed: str) -> str:
    """Keeps what a person typed from reordering the sentence around it."""
    if typed.isascii() and _language not in RIGHT_TO_LEFT:
        return typed
    return f"\u2068{typed}\u2069"
