"""The first game's offer of a tour: a card over a yard that nobody needs to tap yet."""

from typing import TYPE_CHECKING, Final

from ludo.app.text import tr
from web.browser import by_id, document, focus
from web.markup import tag
from web.widgets import button, icon_button

if TYPE_CHECKING:
    from web.app import App
    from web.stage import Stage

_OWN_ROLLS: Final = 3
"""Whoever rolls this often without taking the offer only wants to play."""


class TourOffer:
    def __init__(self, app: "App", stage: "Stage") -> None:
        self._app, self._stage = app, stage
        match = stage.flow.match
        first = match.game.position.turn
        self._since = len(match.game.turns)
        self._yard = max(
            (seat for seat in range(4) if seat != first),
            key=lambda seat: (
                seat not in match.players,
                seat not in match.people,
                (seat - first) % 4,
            ),
        )
        card = tag(
            f"div.card.yard-{self._yard}",
            icon_button("close", tr("No tour, thanks"), "decline_tour", "plain"),
            tag("b", tr("New here?")),
            button(tr("Take a tour"), "tour", "primary"),
        )
        by_id("board").insertAdjacentHTML("afterend", str(tag("div", card, id="tour-offer")))

    def has_lapsed(self) -> bool:
        match = self._stage.flow.match
        game = match.game
        rolls = sum(match.is_person(turn.before.turn) for turn in game.turns[self._since :])
        in_the_way = game.position.turn == self._yard and match.is_person(self._yard)
        return self._app.stage is not self._stage or game.over or in_the_way or rolls >= _OWN_ROLLS

    def remove(self) -> None:
        element = by_id("tour-offer")
        had_focus = element.contains(document.activeElement)
        element.remove()
        if had_focus and self._app.stage:
            focus(self._app.stage.hud.roller)
