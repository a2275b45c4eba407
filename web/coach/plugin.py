"""Joins the coach to the app. Each part is imported when it is first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING

from ludo.app.text import tr
from web.browser import by_id
from web.markup import Html, join
from web.widgets import icon_button

if TYPE_CHECKING:
    from web.app import App
    from web.coach.live import LiveCoach
    from web.coach.offer import TourOffer


class Coach:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._awake = False
        self._danger_shown = False
        self._offer: TourOffer | None = None
        app.actions |= {
            "hint": lambda: self._live.ask_for_hint(),
            "danger": self._toggle_danger,
            "dice": self._open_dice,
            "tour": self._take_tour,
            "decline_tour": self._withdraw_offer,
        }
        app.shortcuts |= {"h": "hint", "d": "danger"}
        app.tools.append(self._tools)
        app.observers.append(self._observe)

    @cached_property
    def _live(self) -> "LiveCoach":
        from web.coach.live import LiveCoach

        self._awake = True
        return LiveCoach(self._app)

    def _tools(self) -> Html:
        self._withdraw_offer()  # The tools are drawn again when the language changes.
        if self._awake:
            self._live.put_hint_away()
        self._danger_shown = self._app.settings.danger
        pressed = str(self._danger_shown).lower()
        return join(
            icon_button("shield", tr("Show danger"), "danger", id="danger", aria_pressed=pressed),
            icon_button("hint", tr("Hint"), "hint", id="hint"),
        )

    def _observe(self) -> None:
        app = self._app
        if app.stage and app.settings.danger != self._danger_shown:
            self._danger_shown = app.settings.danger
            by_id("danger").setAttribute("aria-pressed", str(self._danger_shown).lower())
        if self._awake or (app.stage and app.settings.danger):
            self._live.refresh()
        if self._offer and self._offer.has_lapsed():
            self._withdraw_offer()
        elif app.stage and not app.settings.tour_offered and app.stage.flow.phase == "roll":
            from web.coach.offer import TourOffer

            app.change_settings(tour_offered=True)
            self._withdraw_offer()
            self._offer = TourOffer(app, app.stage)

    def _toggle_danger(self) -> None:
        app = self._app
        self._live.put_hint_away()  # Its chances of winning would be read as dangers.
        app.change_settings(danger=not app.settings.danger)
        if app.settings.danger:
            app.dialogs.toast(
                tr(
                    "Each number is the chance that the token is captured before its colour's "
                    "next turn, if it stays there and every rival goes for it."
                )
            )

    def _open_dice(self) -> None:
        from web.coach.dice import DicePanel

        self._app.dialogs.open(DicePanel(self._app))

    def _take_tour(self) -> None:
        from web.coach.tour import TourPanel

        self._withdraw_offer()
        if stage := self._app.stage:
            self._app.dialogs.close_all()
            self._app.dialogs.open(TourPanel(self._app, stage))

    def _withdraw_offer(self) -> None:
        if self._offer:
            self._offer.remove()
            self._offer = None
