"""Wins in a row against the computer, from one table to the next."""

from collections.abc import Iterator, Sequence

from ludo.app.matches.match import PERSON
from ludo.app.storage.history import Entry
from ludo.app.storage.progress import Progress
from ludo.app.storage.records import Records, Score


def streak(progress: Progress, records: Records, history: Sequence[Entry]) -> Score:
    """The score of the counted games, in the order in which they ended."""
    score, days = Score(), set[str]()
    for entry, person in _against_computers(history):
        day = str(entry.save["event"])
        first_of_day = day in progress.daily_games and day not in days
        days.add(day)
        if entry.id in progress.counted and (first_of_day or _is_recorded(entry)):
            score = score.after(won=person in entry.winners, assisted=entry.save["assisted"])
    if records.games > sum(_is_recorded(entry) for entry, _ in _against_computers(history)):
        # Of the games that the history lacks, only each table's own streak is known.
        best = max(each.best_streak for each in (score, *records.scores.values()))
        return score._replace(best_streak=best)
    return score


def _against_computers(history: Sequence[Entry]) -> Iterator[tuple[Entry, int]]:
    for entry in history:
        people = [seat for seat, player in entry.players.items() if player.kind == PERSON]
        if len(people) == 1:
            yield entry, people[0]


def _is_recorded(entry: Entry) -> bool:
    return bool(entry.save["dice"] == "random")
