"""The table's last games, and who has beaten whom."""

from ludo.app.friends.online import playing
from ludo.app.friends.online.dialogs import League
from ludo.app.friends.online.people import name_of, outcome
from ludo.app.games.names import rules_name
from ludo.app.storage.settings import Settings
from ludo.app.words.text import tr
from ludo.online.circle import Circle
from ludo.online.table.archive import GAMES_KEPT
from ludo.online.table.league import GameSummary
from web.friends.online import parts
from web.markup import Content, Html, tag
from web.sheet import Sheet, framed
from web.widgets import button, icon, section


def panel(league: League, _: Settings) -> Sheet:
    circle = league.sitting.circle
    games = (_game(league, game) for game in circle.games[:GAMES_KEPT])
    body = [section(tr("Last games"), tag("ul.past", games)), _head_to_head(circle)]
    return Sheet(framed(league, tr("League"), body), "wide")


def _game(league: League, game: GameSummary) -> Html:
    circle, chosen = league.sitting.circle, game.plan.chosen
    about = [rules_name(chosen.preset, chosen.title), league.date_text(game.plan.time)]
    if game.verdict == "friendly":
        about.append(tr("Not in the league"))
    words = tag("div", tag("b", outcome(circle, game)), " ", tag("small", " · ".join(about)))
    waits_for_us = game.verdict == "unaccepted" and circle.key in game.judges
    can_go_on = game.verdict == "unfinished" and circle.key in game.plan.members
    if (waits_for_us or can_go_on) and game.id != circle.kept.current:
        return tag("li", words, button(tr("Continue"), playing.ask_to_visit_game(game.id)))
    review = button([icon("graph"), tr("Review")], playing.review_table_game(game.id))
    is_running = game.verdict == "unfinished"  # A review would be a hint.
    return tag("li", words, None if is_running else review)


def _head_to_head(circle: Circle) -> Content:
    rows = circle.standings()
    pairs = [
        (first, second)
        for place, first in enumerate(rows)
        for second in rows[place + 1 :]
        if first.beat[second.member] or second.beat[first.member]
    ]
    pairs.sort(key=lambda pair: all(row.member != circle.key for row in pair))

    def entrant(key: str) -> Html:
        return tag("span.entrant", parts.face(circle, key), tag("span", name_of(circle, key)))

    def score(*wins: int) -> Html:
        return tag("b", " ", tag("span", wins[0]), "–", tag("span", wins[1]), " ")

    lines = [
        tag("li", entrant(a.member), score(a.beat[b.member], b.beat[a.member]), entrant(b.member))
        for a, b in pairs
    ]
    return lines and section(tr("Head to head"), tag("ul.duels", lines))
