"""Finding the mistakes of a finished game, and keeping them with it."""

from typing import Final, NamedTuple

from ludo.ai.coach.habits import Mistake, costs_of, mistakes_in
from ludo.ai.coach.review import Review
from ludo.ai.thinking import Thinking
from ludo.app.core.model import Model
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON
from ludo.app.storage.history import Entry
from ludo.app.storage.studies import MOST_DRILLS, UNIT, Drill, Study
from ludo.game import Game


class Studied(NamedTuple):
    match: Match
    review: Review
    mistakes: list[Mistake]
    """Of the people at this screen, the costliest first."""
    study: Study


_latest: Final[list[Review]] = []


def review_of(game: Game) -> Review:
    """The lesson and the review share one, and closing either loses no work."""
    if not _latest or _latest[0].game.record != game.record:
        _latest[:] = [Review(game)]
    return _latest[0]


def study(match: Match, review: Review) -> Thinking[Studied]:
    seats = match.seats_of(match.people_here)
    mistakes = yield from mistakes_in(review, seats)
    stake, costs = costs_of(review, seats, mistakes)
    lesson = [each for each in mistakes if each.habit == next(iter(costs))][:1]
    kept = dict.fromkeys(lesson + mistakes)
    drills = [Drill(turn, habit, round(loss * UNIT)) for turn, habit, loss in kept]
    whole = {habit: round(cost * UNIT) for habit, cost in costs.items()}
    return Studied(
        match, review, mistakes, Study(round(stake * UNIT), whole, (*drills[:MOST_DRILLS],))
    )


def shows_my_habits(entry: Entry) -> bool:
    """With help or with several people at the screen, the choices are not one person's own."""
    here = [player for player in entry.players.values() if player.kind == PERSON]
    return len(here) == 1 and not entry.save["assisted"] and "position" not in entry.save["record"]


def keep(model: Model, studied: Studied) -> None:
    match, vault = studied.match, model.vault
    entry = vault.history().find(match.id)
    if entry and entry.study is None and shows_my_habits(entry):
        vault.keep_study(match.id, studied.study)
    if (person := match.lone_person) is not None:
        accuracy = studied.review.accuracy(*match.colours(person))
        if accuracy is not None:
            vault.rate_game(match.id, accuracy)
