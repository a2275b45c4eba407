"""`python -m ludo.tools.catalogues [TAG ...]`: updates the translation files from the source."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from ludo.app.words.text import LANGUAGES
from ludo.tools.site.page import early_texts

ROOT: Final = Path(__file__).parents[2]
LOCALES: Final = ROOT / "ludo/app/words/locales"
TRANSLATED: Final = [tag for tag in LANGUAGES if tag != "en"]
_KEYWORDS: Final = {"tr": (1,), "tr_n": (1, 2), "later": (1,)}

MessageId = str | tuple[str, ...]


def _messages() -> Iterator[tuple[MessageId, str]]:
    for folder in ("ludo/app", "web"):
        for path in sorted((ROOT / folder).rglob("*.py")):
            for _, message, _, _ in extract_from_file("python", path, keywords=_KEYWORDS):
                yield message, path.relative_to(ROOT).as_posix()
    page, loader = (
        (ROOT / name).read_text(encoding="utf-8") for name in ("index.html", "web/boot/loader.js")
    )
    for early in early_texts(page, loader, {})["en"]:
        yield early, "index.html"


def template() -> Catalog:
    """Every message in the source, with the files that use it."""
    catalog = Catalog()
    for message, source in _messages():
        catalog.add(message, locations=[(source, 0)])
    return catalog


def read(tag: str) -> Catalog:
    path = LOCALES / f"{tag}.po"
    if not path.exists():
        return Catalog(
            locale=tag,
            header_comment="# Model-translated. Corrections from speakers are welcome.",
            project="Ludo",
            version="1",
            msgid_bugs_address=" ",
            last_translator="model-translated",
            language_team="none",
            fuzzy=False,
        )
    with path.open("rb") as file:
        return read_po(file)


def write(tag: str, catalog: Catalog) -> None:
    with (LOCALES / f"{tag}.po").open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def main(tags: list[str]) -> None:
    for tag in tags:
        catalog = read(tag)
        # A fresh template each time: Babel lets catalogues share the messages that they gain.
        catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(tag, catalog)
        missing = sum(not all(forms_of(each.string)) for each in catalog if each.id)
        print(f"{tag}: {missing} of {len(catalog)} messages to translate")


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


if __name__ == "__main__":
    main(sys.argv[1:] or TRANSLATED)
