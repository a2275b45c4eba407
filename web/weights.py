"""Fetches Master's network when it is first needed."""

from collections.abc import Callable
from typing import Any

import js

from ludo.game import Game
from web.browser import when


def with_weights(game: Game, then: Callable[[], object], failed: Callable[[], object]) -> None:
    from ludo.ai import master  # Kept out of start-up.

    missing = master.missing_weights(game.rules, len(game.seats))
    if not missing:
        then()
        return

    def arrived(data: Any) -> None:
        master.provide_weights(missing[0], data.to_bytes())
        with_weights(game, then, failed)

    when(js.ludoHost.asset(f"weights/{missing[0]}.bin"), arrived, lambda _: failed())
