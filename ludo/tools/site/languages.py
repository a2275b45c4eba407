"""What Babel knows of each language, so that the page needs neither Babel nor rules of its own."""

import json

from babel import Locale
from babel.numbers import get_decimal_symbol

from ludo.app.words.text import CONVENTIONS, PLURAL_PERIOD, Conventions
from ludo.tools.site.archive import Files

_FORMS = ("zero", "one", "two", "few", "many", "other")
"""Unicode's plural forms, in the order in which a catalogue has those that the game needs."""


def conventions_of(tag: str) -> Conventions:
    locale = Locale.parse(tag)
    named = [locale.plural_form(count) for count in range(2 * PLURAL_PERIOD)]
    needed = sorted(set(named), key=_FORMS.index)
    forms = "".join(str(needed.index(name)) for name in named)
    return Conventions(locale.text_direction, get_decimal_symbol(locale), forms)


def with_conventions(catalogues: Files) -> Files:
    """Each is named TAG.json."""
    completed = {}
    for name, content in catalogues.items():
        catalogue = json.loads(content) | {CONVENTIONS: conventions_of(name.removesuffix(".json"))}
        completed[name] = json.dumps(catalogue, ensure_ascii=False, separators=(",", ":")).encode()
    return completed


def right_to_left(catalogues: Files) -> list[str]:
    tags = (name.removesuffix(".json") for name in catalogues)
    return [tag for tag in tags if conventions_of(tag).direction == "rtl"]
