"""Wins in a row against the computer, from one table to the next."""

from collections.abc import Iterator, Sequence

from ludo.app.matches.player import against_computers
from ludo.app.storage.history import Entry
from ludo.app.storage.progress import Progress
from ludo.app.storage.records import Records, Score


def streak(progress: Progress, records: Records, history: Sequence[Entry]) -> Score:
    """The score of the counted games, in the order in which they ended."""
    score, days = Score(), set[str]()
    for entry, person in _against_computers(history):
        day = "" if entry.save["dice"] == "swapped" else str(entry.save["event"])
        first_of_day = day in progress.daily_games and day not in days
        days.add(day)
        if entry.id in progress.counted and (first_of_day or entry.is_ordinary):
            score = score.after(
                won=person in entry.winning_players, assisted=entry.save["assisted"]
            )
    if records.games > sum(entry.is_ordinary for entry, _ in _against_computers(history)):
        # Of the games that the history lacks, only each table's own streak is known.
        best = max(each.best_streak for each in (score, *records.scores.values()))
        return score._replace(best_streak=best)
    return score


def _against_computers(history: Sequence[Entry]) -> Iterator[tuple[Entry, int]]:
    return ((entry, entry.people[0]) for entry in history if against_computers(entry.players))
