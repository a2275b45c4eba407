"""The lone person's record at each table, and the past games."""

from typing import TYPE_CHECKING

from ludo.ai.levels import LEVELS
from ludo.app.names import level_name, rules_name
from ludo.app.records import Score, TableKey
from ludo.app.rule_sets import preset_name
from ludo.app.text import listed, tr, tr_n
from ludo.formats.rules_code import rules_from_code
from web.dialogs import Panel
from web.markup import Content, Html, tag
from web.widgets import button, icon

if TYPE_CHECKING:
    from web.app import App


def score_figures(score: Score) -> Html:
    figures: dict[str, str | int] = {
        tr("Wins"): score.wins,
        tr("Losses"): score.losses,
        tr("Win rate"): f"{score.wins / score.games:.0%}" if score.games else "–",
        tr("Streak"): score.streak,
        tr("Best streak"): score.best_streak,
    }
    items = (tag("div", tag("dt", label), tag("dd", value)) for label, value in figures.items())
    return tag("dl.figures", items)


def table_name(rules: str, key: TableKey) -> str:
    seats = tr_n("{count} player", "{count} players", key.seats)
    return listed([rules, seats, level_name(key.level)])


class RecordsPanel(Panel):
    name = "records"

    def __init__(self, app: "App") -> None:
        from web.coach.history import PastGames  # The results screen needs none of it.

        super().__init__(app)
        self._past = PastGames(self)

    def title(self) -> Content:
        return tr("Records")

    def body(self) -> Content:
        scores = self.app.vault.records().scores
        order = sorted(scores, key=lambda key: (key.rules, key.seats, LEVELS.index(key.level)))
        return [
            (self._table(key, scores[key]) for key in order),
            None
            if scores
            else tag("p", tr("Finish a game against the computer to start a record.")),
            tag(
                "small",
                tr("Games with several people, a fixed seed or other dice are not counted."),
            ),
            button([icon("dice"), tr("Dice")], "all_dice"),
            self._past.sections(),
        ]

    def closed(self) -> None:
        self._past.stop_rating()

    def do_all_dice(self) -> None:
        from web.coach.dice import DicePanel

        self.app.dialogs.open(DicePanel(self.app, all_time=True))

    def do_review(self, match_id: str) -> None:
        self._past.review(match_id)

    def do_rate(self) -> None:
        self._past.toggle_rating()

    def _table(self, key: TableKey, score: Score) -> Html:
        assisted = tr_n("{count} assisted game", "{count} assisted games", score.assisted)
        return tag(
            "section.stack",
            tag("h3", self._name(key)),
            score_figures(score),
            tag("small", assisted) if score.assisted else None,
        )

    def _name(self, key: TableKey) -> str:
        if not key.rules:
            return tr("Other games")
        rules = rules_from_code(key.rules)
        titles = (kept.name for kept in self.app.settings.rule_sets if kept.rules == rules)
        return table_name(rules_name(preset_name(rules), next(titles, "")), key)
