"""The records page's lower half: accuracy over time, and the games that can be reviewed."""

from contextlib import suppress
from itertools import pairwise
from typing import Any

import js

from ludo.ai.levels import LEVELS
from ludo.ai.thinking import Thinking
from ludo.app.history import Entry
from ludo.app.match import PERSON, Match
from ludo.app.names import colour_name, level_name, rules_name
from ludo.app.text import isolated, language, listed, tr, tr_n
from web.browser import Clock, log_cause, plain
from web.dialogs import Notice, Panel
from web.markup import Content, Html, tag
from web.weights import with_weights
from web.widgets import button, chip, section


class PastGames:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._app = panel, panel.app
        self._clock = Clock()
        self._rating = False
        self._tried: set[str] = set()
        """Some games have no accuracy to find: they are damaged, or held no choice."""

    def sections(self) -> Content:
        entries = self._app.vault.history().entries
        if not entries:
            return None
        style = plain({"dateStyle": "medium", "timeStyle": "short"})
        dates = js.Intl.DateTimeFormat.new(language(), style)
        games = (_game_button(entry, dates) for entry in reversed(entries))
        return [self._accuracy(entries), section(tr("Games to replay"), games)]

    def _accuracy(self, entries: list[Entry]) -> Content:
        figures = [entry.accuracy for entry in entries if entry.accuracy is not None]
        waiting = len(self._unrated(entries))
        if not figures and not waiting:
            return None
        if self._rating:
            label = tr("Cancel")
        else:
            label = tr_n("Add {count} game to the graph", "Add {count} games to the graph", waiting)
        studying = tr("Studying the game…")
        progress = tag(
            "progress", value=len(figures), max=len(figures) + waiting, aria_label=studying
        )
        return section(
            tr("Your accuracy"),
            _plot(figures) if figures else None,
            progress if self._rating else None,
            button(label, "rate") if waiting else None,
        )

    def _unrated(self, entries: list[Entry]) -> list[Entry]:
        return [
            entry
            for entry in entries
            if entry.accuracy is None and len(_people(entry)) == 1 and entry.id not in self._tried
        ]

    def review(self, match_id: str) -> None:
        from web.coach.review import ReviewPanel

        app = self._app
        if self._rating:
            self.toggle_rating()
        for entry in app.vault.history().entries:
            if entry.id == match_id:
                try:
                    match = entry.open()
                except ValueError as error:
                    log_cause(error)
                    detail = tr("The data is damaged.")
                    app.dialogs.open(Notice(app, tr("This game cannot be opened"), detail))
                else:
                    app.dialogs.open(ReviewPanel(app, match))
                return
        self._panel.redraw()  # Another tab has changed the history.

    def toggle_rating(self) -> None:
        if self._rating:
            self.stop_rating()
            self._panel.redraw()
        else:
            self._rating = True
            self._rate_next()

    def stop_rating(self) -> None:
        self._rating = False
        self._clock.cancel()

    def _rate_next(self) -> None:
        for entry in reversed(self._unrated(self._app.vault.history().entries)):
            with suppress(ValueError):
                self._rate(entry.open())
                break
            self._tried.add(entry.id)
        else:
            self._rating = False
        self._panel.redraw()

    def _rate(self, match: Match) -> None:
        from ludo.app.coach.words import not_loaded

        def begin() -> None:
            if self._rating:
                self._clock.cancel()
                self._clock.work(_accuracy_in(match), store)

        def store(accuracy: float | None) -> None:
            self._tried.add(match.id)
            if accuracy is not None:
                self._app.vault.rate_game(match.id, accuracy)
            self._clock.after(0, self._rate_next)

        def failed() -> None:
            if self._rating:
                self.toggle_rating()
                self._app.dialogs.toast(not_loaded())

        with_weights(match.game, begin, failed)


def _accuracy_in(match: Match) -> Thinking[float | None]:
    from ludo.ai.coach.review import Review

    review = Review(match.game)
    yield from review.grade(match.people)
    return review.accuracy(match.people[0])


def _people(entry: Entry) -> list[int]:
    return [seat for seat, player in entry.players.items() if player.kind == PERSON]


def _game_button(entry: Entry, dates: Any) -> Html:
    players, people, save = entry.players, _people(entry), entry.save
    if len(people) == 1:
        # Translators: the result of a past game, in a list.
        result = tr("Won") if people[0] in entry.winners else tr("Lost")
    else:
        names = (
            isolated(players[seat].name) if players[seat].name else colour_name(seat)
            for seat in entry.winners
        )
        result = tr("Winner: {names}", names=listed(names))
    kinds = {player.kind for player in players.values()}
    table = [rules_name(save["preset"], save["title"])]
    table += [level_name(level) for level in LEVELS if level in kinds][-1:]
    lines = tag(
        "span",
        tag("b", result),
        " · ",
        listed(table),
        " ",
        tag("small", dates.format(1000.0 * save["started"])),
    )
    accuracy = None
    if entry.accuracy is not None:
        accuracy = tag("b", tag("span.unseen", tr("Accuracy"), " "), f"{entry.accuracy:.0f}%")
    return button([chip(entry.winners[0]), lines, accuracy], "review", "entry", value=entry.id)


def _plot(figures: list[float]) -> Html:
    """Oldest on the left. Guessing scores about 50, so the scale starts there if it can."""
    floor = 50 if min(figures) >= 50 else 0

    def y(figure: float) -> str:
        return f"{92 - 84 * (figure - floor) / (100 - floor):.1f}%"

    spots = [
        (f"{16 + 82 * (n + 0.5) / len(figures):.1f}%", y(each)) for n, each in enumerate(figures)
    ]
    scale = (
        [
            tag("line.rule", x1="16%", x2="100%", y1=y(mark), y2=y(mark)),
            tag("text", f"{mark}%", x="14%", y=y(mark), dy="0.35em"),
        ]
        for mark in (floor, (floor + 100) // 2, 100)
    )
    lines = (tag("line", x1=a, y1=b, x2=c, y2=d) for (a, b), (c, d) in pairwise(spots))
    dots = (tag("circle", cx=x, cy=y, r=3.5) for x, y in spots)
    spoken = listed(f"{figure:.0f}%" for figure in figures)
    return tag(
        "figure",
        tag("svg.trend", scale, lines, dots, role="img", aria_label=spoken),
        tag("figcaption.soft", tr("One dot for each game, with the latest on the right.")),
    )
