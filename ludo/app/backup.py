"""Everything as one file, to move to another device."""

import json
from contextlib import suppress
from typing import Any, Final, NamedTuple

from ludo.app.documents import TooNewError, from_text, to_text, versioned
from ludo.app.history import History
from ludo.app.match import Match
from ludo.app.records import Records
from ludo.app.settings import Settings
from ludo.app.text import tr
from ludo.app.vault import GAME, Vault

BACKUP_VERSION: Final = 1
LARGEST_MEGABYTES: Final = 2
_FORMAT: Final = "ludo-backup"


class BackupError(ValueError):
    """Its message is for the player, in their language."""


class Backup(NamedTuple):
    settings: Settings
    game: Match | None
    records: Records
    history: History

    def parts(self) -> dict[str, Any]:
        """JSON data by storage key."""
        return {key: part and part.to_json() for key, part in self._asdict().items()}

    def to_text(self) -> str:
        return to_text({"format": _FORMAT, "version": BACKUP_VERSION, **self.parts()})


def take_backup(vault: Vault) -> Backup:
    return Backup(vault.settings(), vault.saved_match(), vault.records(), vault.history())


def check_size(size: int) -> None:
    if size > LARGEST_MEGABYTES * 1_000_000:
        raise BackupError(
            tr("The file is larger than the limit of {size} MB.", size=LARGEST_MEGABYTES)
        )


def read_backup(content: bytes) -> Backup:
    check_size(len(content))
    try:
        data = from_text(content.decode(json.detect_encoding(content)))
    except ValueError as error:
        raise BackupError(f"{tr('The file is not a Ludo export.')} ({error})") from error
    if not isinstance(data, dict) or data.get("format") != _FORMAT:
        raise BackupError(tr("The file is not a Ludo export."))
    try:
        return _parse(data)
    except TooNewError as error:
        raise BackupError(tr("The file comes from a newer version of the game.")) from error
    except ValueError as error:
        raise BackupError(f"{tr('The file is damaged.')} ({error})") from error


def _parse(data: dict[str, Any]) -> Backup:
    versioned(data, "the file", BACKUP_VERSION)
    if GAME not in data:
        raise ValueError("game is missing")
    backup = Backup(
        Settings.from_json(data.get("settings")),
        None if data[GAME] is None else Match.from_json(data[GAME]),
        Records.from_json(data.get("records")),
        History.from_json(data.get("history")),
    )
    for entry in backup.history.entries:
        entry.open()
    return backup


def restore(vault: Vault, backup: Backup) -> None:
    """Replaces everything or nothing, and keeps what was there for `before_import`."""
    current = take_backup(vault)
    if current.parts() == backup.parts():
        return  # The same file again must not cost the way back.
    if not vault.replace_all(*backup, way_back=current.to_text()):
        raise BackupError(tr("This browser's storage has no room for the file."))


def way_back_at_risk(vault: Vault, incoming: Backup) -> str | None:
    """The export of what an earlier import replaced, if importing this would be the end of it."""
    way_back = vault.way_back()
    if way_back is None or take_backup(vault).parts() == incoming.parts():
        return None
    with suppress(BackupError):
        if before_import(vault).parts() == incoming.parts():
            return None
    return way_back


def before_import(vault: Vault) -> Backup:
    return read_backup((vault.way_back() or "").encode())
