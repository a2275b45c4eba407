"""What the page offers. The engine plays more, which the page cannot draw yet."""

from typing import Final

from ludo.engine import rules as engine
from ludo.engine.board import LUDO
from ludo.formats.errors import TooNewError
from ludo.formats.record import read_record
from ludo.formats.rules_code import rules_from_code
from ludo.game import Game

PRESETS: Final = {n: engine.PRESETS[n] for n in ("duel", "classic", "popular", "quick", "teams")}
OPTION_VALUES: Final = engine.options_on(LUDO.name)
MOST_SEATS: Final = LUDO.arms


def check_offered(rules: engine.Rules, seat_count: int = 0) -> None:
    """Only a later page can have written the rest, and it is treated as all such data is."""
    if rules.board != LUDO.name:
        raise TooNewError(f"unknown board {rules.board!r}")
    if seat_count > MOST_SEATS:
        raise TooNewError(f"the game has more than {MOST_SEATS} seats")


def offered_rules(code: str) -> engine.Rules:
    check_offered(rules := rules_from_code(code))
    return rules


def offered_game(data: object) -> Game:
    record = read_record(data)
    check_offered(record.rules, len(record.seats))
    return Game.replayed(record)
