"""The end of a game."""

from random import Random
from typing import Final

from ludo.app.actions import coach, games, menus
from ludo.app.dialogs import Results
from ludo.app.match import Match
from ludo.app.names import place_name, player_name, player_role, rules_name
from ludo.app.narration import verdict
from ludo.app.settings import Settings
from ludo.app.text import tr
from web.markup import Html, tag
from web.panels.scores import score_figures, table_name
from web.sheet import Sheet, framed
from web.widgets import (
    button,
    chip,
    icon,
    icon_button,
)

_CONFETTI: Final = 48


def panel(results: Results, _: Settings) -> Sheet:
    match = results.match
    more = tag(
        "div.row",
        button(tr("Dice"), menus.open_dice(False)),
        None if match.swap_partner() is None else button(tr("Swap dice"), games.swap_dice()),
        icon_button("share", tr("Share"), coach.share_result()),
    )
    body = [_table(match), _record(results), more, _confetti(match) if results.celebrate else None]
    footer = [
        button([icon("graph"), tr("Review the game")], coach.review_result(), id="open-review"),
        button(tr("New game"), games.new_game()),
        button(tr("Rematch"), games.rematch(), "primary", id="rematch"),
    ]
    return Sheet(framed(results, [map(chip, match.game.winners), verdict(match)], body, footer))


def _table(match: Match) -> Html:
    game = match.game
    labels = (tr("Player"), tr("Home"), tr("Captures"), tr("6s"), tr("Moves"))
    head = tag("tr", (tag("th", label, scope="col") for label in labels))
    standings = game.engine.standings(game.position)
    rows = (_row(match, seat, rank) for rank, seat in enumerate(standings))
    return tag("table", tag("thead", head), tag("tbody", rows))


def _row(match: Match, seat: int, rank: int) -> Html:
    rules = match.game.rules
    note = place_name(rank) if rules.play_on and not rules.teams else player_role(match, seat)
    who = tag("span.entrant", chip(seat), tag("span", player_name(match, seat), tag("small", note)))
    return tag("tr", tag("th", who, scope="row"), (tag("td", n) for n in match.tally(seat)))


def _record(results: Results) -> Html:
    match, key = results.match, results.table_key
    if key is None:
        return tag("small", tr("This game is not counted in your records."))
    table = table_name(rules_name(match.preset, match.title), key)
    assisted = tag("small", tr("This game was assisted, so your streak stays as it was."))
    return tag(
        "section.stack",
        tag("small", tr("Your record: {table}", table=table)),
        score_figures(results.score),
        assisted if match.assisted and match.lone_person in match.game.winners else None,
    )


def _confetti(match: Match) -> Html:
    random = Random(match.id)  # The same at every drawing.
    seats = match.game.board.seats
    pieces = (
        tag(
            f"i.seat-{seats[index % len(seats)]}",
            style=f"left:{random.uniform(0, 100):.0f}%;--drift:{random.uniform(-15, 15):.0f}vw;"
            f"animation-delay:{random.uniform(0, 1.6):.2f}s",
        )
        for index in range(_CONFETTI)
    )
    return tag("div.confetti", pieces, aria_hidden="true")
