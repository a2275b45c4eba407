"""The versions of the stored documents, their notes and the export. See docs/storage.md."""

from typing import Any, Final, Literal

from ludo.formats.errors import TooNewError
from ludo.formats.fields import without_defaults

Kind = Literal["settings", "game", "records", "history", "progress", "export", "change"]

VERSIONS: Final[dict[Kind, int]] = {
    "settings": 3,
    "game": 3,
    "records": 3,
    "history": 3,
    "progress": 2,
    "export": 4,
    "change": 1,
}


def write_document(kind: Kind, data: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    return {"version": VERSIONS[kind], **without_defaults(data, defaults)}


def read_document(kind: Kind, data: object, defaults: dict[str, Any]) -> dict[str, Any]:
    """The document as today's version has it, with its defaults filled in. `data` is untouched."""
    if not isinstance(data, dict):
        raise ValueError(f"the {kind} must be an object")
    found, latest = data.get("version"), VERSIONS[kind]
    if type(found) is not int or found < 1:
        raise ValueError(f"the {kind} has no version")
    if found > latest:
        raise TooNewError(f"the {kind} has version {found}, and this game reads up to {latest}")
    for version in range(found, latest):
        from ludo.formats.migrations import MIGRATIONS  # Most visits need none.

        data = data | MIGRATIONS[kind, version](data) | {"version": version + 1}
    return defaults | data
