"""What the coach says."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ludo.ai.coach.choices import Grade, Options
from ludo.ai.coach.review import Review
from ludo.ai.networks import fits
from ludo.app.coach.numbers import percents
from ludo.app.games.names import is_you, player_name
from ludo.app.matches.choices import by_token
from ludo.app.matches.match import Match, holders
from ludo.app.table.spoken import move_name
from ludo.app.words.text import later, listed, tr
from ludo.engine.moves import Engine
from ludo.engine.position import Position, seats_of

_GRADES: Final[dict[Grade, str]] = {
    "best": later("Best move"),
    "good": later("Good move"),
    "slip": later("Small slip"),
    "mistake": later("Mistake"),
    "blunder": later("Big mistake"),
}


def grade_name(grade: Grade) -> str:
    return tr(_GRADES[grade])


def roll_name(index: int) -> str:
    # Translators: a noun, as in "the 12th roll of the game".
    return tr("Roll {number}", number=index + 1)


def chances_title(engine: Engine, position: Position) -> str:
    if _for_places(engine, position):
        return tr("Chance of the next place")
    return tr("Chance of winning")


def _for_places(engine: Engine, position: Position) -> bool:
    """At the very end, the last seat to finish is the one that the chances were about."""
    return not engine.partners and len(position.finished) > position.over


def knows_chances(engine: Engine, position: Position) -> bool:
    """Under house rules they can be far off, so there the coach only ranks and grades moves."""
    return fits(engine.rules, len(seats_of(position)))


def shown_chances(engine: Engine, position: Position, chances: Sequence[float]) -> list[str]:
    """Each as a text, which is empty if it is not known."""
    return percents(chances) if knows_chances(engine, position) else [""] * len(chances)


def read_options(engine: Engine, position: Position, options: Options) -> list[str]:
    """Every choice, numbered as on the board, for a screen reader."""
    shown = shown_chances(engine, position, options.chances)
    grades = [grade_name(options.grade(n)) for n in range(len(shown))]
    numbers = [n for n, own in enumerate(by_token(options.moves), 1) for _ in own]
    return [
        chances_title(engine, position) if any(shown) else no_chances(),
        *(
            f"{numbers[n]}: {listed(filter(None, [move_name(engine, move), shown[n], grades[n]]))}"
            for n, move in enumerate(options.moves)
        ),
    ]


def no_chances() -> str:
    return tr("Under these rules the coach compares moves, but cannot tell your chances.")


def not_loaded() -> str:
    return tr("The coach could not be loaded. Check your connection and try again.")


def sides(match: Match) -> list[tuple[int, ...]]:
    """The seats that win together, beginning with the first person's."""
    game = match.game
    first = (match.reviewed_seats or game.seats)[0]
    seats = sorted(game.seats, key=lambda seat: game.board.seats_on(first, seat))
    if game.rules.two_colours:
        return [match.colours(seat) for seat in seats[:2]]
    if game.engine.partners:
        return [(seat, game.board.partner_of(seat)) for seat in seats[: len(seats) // 2]]
    return [(seat,) for seat in seats]


def side_name(match: Match, side: Sequence[int]) -> str:
    return listed(player_name(match, each) for each in holders(match.game.holdings, side))


class _Verdict(NamedTuple):
    you: str
    your_team: str
    player: str
    team: str


_WON_BY_LUCK: Final = _Verdict(
    later("You won more by luck than by skill."),
    later("Your team won more by luck than by skill."),
    later("{name} won more by luck than by skill."),
    later("The team of {name} won more by luck than by skill."),
)
_WON_BY_SKILL: Final = _Verdict(
    later("You won more by skill than by luck."),
    later("Your team won more by skill than by luck."),
    later("{name} won more by skill than by luck."),
    later("The team of {name} won more by skill than by luck."),
)
_LOST_BY_LUCK: Final = _Verdict(
    later("You lost more by bad luck than by your choices."),
    later("Your team lost more by bad luck than by its choices."),
    later("{name} lost more by bad luck than by choices."),
    later("The team of {name} lost more by bad luck than by its choices."),
)
_LOST_BY_CHOICES: Final = _Verdict(
    later("You lost more by your choices than by bad luck."),
    later("Your team lost more by its choices than by bad luck."),
    later("{name} lost more by choices than by bad luck."),
    later("The team of {name} lost more by its choices than by bad luck."),
)


def luck_or_skill(match: Match, review: Review) -> str:
    """About the side of the only person at the table, or else about the winners."""
    reviewed, winners, holdings = match.reviewed_seats, match.game.winners, match.game.holdings
    seat = reviewed[0] if len(holders(holdings, reviewed)) == 1 else winners[0]
    side = next(side for side in sides(match) if seat in side)
    # The figures are those of one side, and say nothing of a player who is on two.
    cause = review.cause(seat) if {*match.colours(seat)} <= {*side} else None
    if cause is None:
        return tr("The figures do not show whether luck or skill decided this game.")
    if cause == "others":
        return tr("The other players' choices weighed more than the dice.")
    if seat in winners:
        verdict = _WON_BY_LUCK if cause == "luck" else _WON_BY_SKILL
    else:
        verdict = _LOST_BY_LUCK if cause == "luck" else _LOST_BY_CHOICES
    is_team = len(holders(holdings, side)) > 1
    if is_you(match, seat):
        return tr(verdict.your_team if is_team else verdict.you)
    return tr(verdict.team if is_team else verdict.player, name=side_name(match, side))
