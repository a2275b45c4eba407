"""The page's query parameters."""

from typing import NamedTuple

from ludo.ai.levels import LEVELS
from ludo.app.core.edition import edition
from ludo.app.storage.settings import SPEEDS
from ludo.app.words.text import match_language
from ludo.engine.board import MOST_SEATS


class Launch(NamedTuple):
    rules: str | None
    level: str | None
    speed: str | None
    seed: int | None
    play: bool
    seats: int
    """How many seats the default table has, or 0 for the usual number."""
    invite: int
    """How many people a room is opened for at once, or 0."""
    warnings: list[str]


def read_launch(parameters: dict[str, str]) -> Launch:
    given = {key.lower(): value.strip().lower() for key, value in parameters.items()}
    warnings = []

    def ignore(key: str, expected: str) -> None:
        warnings.append(f"Ignoring {key}={given[key]:.40}: expected {expected}.")

    def choice(key: str, allowed: tuple[str, ...]) -> str | None:
        if key in given and given[key] not in allowed:
            ignore(key, " or ".join(allowed))
            return None
        return given.get(key)

    seed = None
    try:
        seed = int(given["seed"]) if "seed" in given else None
    except ValueError:
        ignore("seed", "an integer")
    if "lang" in given and not match_language([given["lang"]]):
        ignore("lang", "a language that the game speaks")
    rules = choice("rules", tuple(edition().offered))
    seats = choice("seats", tuple(map(str, edition().preset(rules or "classic").seat_counts)))
    seatable = filter(edition().game_for, range(2, MOST_SEATS + 1))
    return Launch(
        rules=rules,
        seats=int(seats or 0),
        level=choice("level", LEVELS),
        speed=choice("speed", SPEEDS),
        seed=seed,
        play=choice("play", ("0", "1")) == "1",
        invite=int(choice("invite", tuple(map(str, seatable))) or 0),
        warnings=warnings,
    )
