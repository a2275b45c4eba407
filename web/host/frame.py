"""The page around ours, as web/boot/frame.js offers it."""

from collections.abc import Callable

import js

from web.browser import proxy


def listen_to_host(hear: Callable[[str], None]) -> None:
    js.ludoHost.parentFrame.listen(proxy(hear))


def post_to_host(text: str) -> None:
    js.ludoHost.parentFrame.send(text)
