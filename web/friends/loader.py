"""Downloads play with friends, and adds its archive to the packages that it belongs to."""

import sys
from collections.abc import Callable
from typing import Any, Final

import js

from ludo.app.core.messages import Message
from ludo.app.friends.state import LoadOnline
from web.browser import plain, when

_ARCHIVE: Final = "/online.zip"
_shells: Final[list[Any]] = []


def load(effect: LoadOnline, send: Callable[[Message], None]) -> None:
    def arrived(parts: Any) -> None:
        if not _shells:
            _mount(parts[0].to_bytes())
            from web.friends.online.shell import Shell

            _shells.append(Shell(parts[1], send))
        send(effect.then(_shells[0].enter))

    downloads = [js.ludoHost.asset("online.zip"), js.ludoHost.script("online.js")]
    when(js.Promise.all(plain(downloads)), arrived, lambda _: send(effect.failed))


def _mount(archive: bytes) -> None:
    with open(_ARCHIVE, "wb") as file:
        file.write(archive)
    for package in ("ludo", "ludo.app.friends", "web.friends"):
        sys.modules[package].__path__.append(f"{_ARCHIVE}/{package.replace('.', '/')}")
