"""Every player's faces, beside what chance allows."""

from typing import TYPE_CHECKING, Any, Final

from ludo.ai.levels import LEVELS
from ludo.app.coach.fairness import Verdict, judge, usual_range
from ludo.app.match import PERSON, Match, Player
from ludo.app.names import level_name, player_name
from ludo.app.records import OTHER_PEOPLE, Faces, faces_rolled
from ludo.app.text import isolated, later, listed, tr, tr_n
from ludo.engine.board import FACES
from web.dialogs import Panel
from web.markup import Content, Html, tag
from web.widgets import chip, face, radios

if TYPE_CHECKING:
    from web.app import App

_VERDICTS: Final[dict[Verdict, str]] = {
    "too_few": later("Too few rolls to tell yet."),
    "usual": later("Normal for a fair die."),
    "unusual": later("Unusual, but a fair die does this up to 1 time in 20."),
    "rare": later("Very unusual: a fair die does this less than 1 time in 1000."),
}


class DicePanel(Panel):
    name = "dice"
    classes = "wide"

    def __init__(self, app: "App", match: Match | None = None, *, all_time: bool = False) -> None:
        """Without a match, "this game" is the one on the board."""
        super().__init__(app)
        self._match = match or (app.stage.flow.match if app.stage else None)
        self._span = "all" if all_time or not self._match else "game"

    def title(self) -> Content:
        return tr("Dice")

    def body(self) -> Content:
        spans = {"game": tr("This game"), "all": tr("All time")}
        cards = self._this_game(self._match) if self._span == "game" else self._all_time()
        return [
            radios("span", tr("Dice"), spans, self._span) if self._match else None,
            tag("div.rollers", cards) if cards else tag("p", tr("Nobody has rolled yet.")),
            tag("small", tr("A fair die's bars nearly always end inside the shaded band.")),
            tag("small", tr("Only finished games with the game's own random dice are counted."))
            if self._span == "all"
            else None,
        ]

    def changed(self, name: str, value: Any) -> None:
        self._span = value
        self.redraw()

    def _this_game(self, match: Match | None) -> list[Html]:
        if match is None or not match.game.turns:
            return []
        return [
            _card([chip(seat), player_name(match, seat)], faces_rolled(match.game, seat), seat)
            for seat in match.game.seats
        ]

    def _all_time(self) -> list[Html]:
        faces = self.app.vault.records().faces
        kinds = (PERSON, OTHER_PEOPLE.kind, *LEVELS)
        players = sorted(faces, key=lambda player: (kinds.index(player.kind), player.name))
        return [_card(_roller_name(player), faces[player]) for player in players]


def _roller_name(player: Player) -> str:
    if player.kind in LEVELS:
        return level_name(player.kind)
    if player.kind != PERSON:
        return tr("Other people")
    return isolated(player.name) if player.name else tr("You")


def _card(name: Content, faces: Faces, seat: int | None = None) -> Html:
    rolls, verdict = sum(faces.fair), judge(faces.fair)
    usual = usual_range(rolls)
    helped = [
        tag("span", face(roll, "helped"), tag("span.unseen", f"{roll}: "), count)
        for roll, count in zip(FACES, faces.helped, strict=True)
        if count
    ]
    allowed = tr("Chance allows {low} to {high} of each number.", low=usual[0], high=usual[-1])
    return tag(
        "section.stack" if seat is None else f"section.stack.seat-{seat}",
        tag("h3.entrant", name, tag("small", tr_n("{count} roll", "{count} rolls", rolls))),
        _bars(faces.fair, usual),
        tag("p", tag(f"b.{verdict}", tr(_VERDICTS[verdict])), " ", tag("small", allowed)),
        tag("p.row.soft", tr("Helping hands, counted apart:"), helped) if helped else None,
    )


def _bars(counts: tuple[int, ...], usual: range) -> Html:
    tallest = max(*counts, usual[-1], 1)
    band = f"--low:{usual[0] / tallest:.3f};--high:{usual[-1] / tallest:.3f}"
    columns = (
        tag(
            "div",
            tag("b", count),
            tag("span", tag("i", style=f"height:{count / tallest:.1%}")),
            face(roll),
        )
        for roll, count in zip(FACES, counts, strict=True)
    )
    spoken = listed(f"{roll}: {count}" for roll, count in zip(FACES, counts, strict=True))
    return tag("div.faces", columns, style=band, role="img", aria_label=spoken)
