"""What surrounds the board: the top bar, the players, the status line, the die and the log."""

from typing import Final

from ludo.app.flow import Flow
from ludo.app.match import Match
from ludo.app.names import level_name, place_name, player_name, player_role, rules_name
from ludo.app.narration import Status, outcome, rolled, status
from ludo.app.text import tr, tr_n
from ludo.engine.board import FACES, HOME
from ludo.engine.position import Position
from ludo.game import Turn
from web.browser import Element, Slot, by_id, plain, prefers_stillness
from web.markup import Html, join, tag
from web.widgets import button, chip, face, icon_button

_LOG_LENGTH: Final = 12
_TUMBLE: Final = [
    {"transform": "rotateX(-400deg) rotateY(-520deg) rotateZ(40deg) scale3d(.8,.8,.8)"},
    {"transform": "rotateX(0deg) rotateY(0deg) rotateZ(0deg) scale3d(1,1,1)"},
]


def log_entry(match: Match, turn: Turn, *, spoken: bool = False) -> Html:
    """`spoken` spells out the roll that the small die shows."""
    seat = turn.before.turn
    who = rolled(match, seat, turn.roll) if spoken else player_name(match, seat)
    helped = tag("i", " ", tr("Helping hand.")) if turn.helped else None
    return tag(
        f"li.seat-{seat}",
        face(turn.roll, "helped" if turn.helped else ""),
        tag("span", tag("b", who), ": ", outcome(match, turn), helped),
    )


class Hud:
    def __init__(self) -> None:
        self._dock = by_id("dock")
        self._players = Slot(by_id("players"))
        self._logged_turns: list[Turn] = []
        self._logged = 0
        self._face = 0

    def set_up(self, match: Match, extra_tools: list[Html]) -> None:
        """Builds the controls, in the current language."""
        level = match.strongest_level
        title = tag(
            "div",
            tag("b", rules_name(match.preset, match.title)),
            tag("small", level_name(level)) if level else None,
            id="title",
        )
        by_id("bar").innerHTML = str(
            join(
                icon_button("menu", tr("Menu"), "menu", id="menu-button"),
                title,
                button(tr("Read the position"), "read_position", id="read-position"),
            )
        )
        # Redo appears on the far side, so that Undo stays under the finger.
        redo = icon_button("redo", tr("Redo"), "redo", id="redo")
        undo = icon_button("undo", tr("Undo"), "undo", id="undo")
        by_id("tools").innerHTML = str(join(redo, undo, extra_tools))
        opener = icon_button("log", tr("Move log"), "log", "plain")
        by_id("log").innerHTML = str(join(tag("ol", aria_hidden="true"), opener))
        own_die = match.game.streams is None
        self._dock.innerHTML = str(
            join(tag("div", id="status"), _die(hidden=own_die), _keypad() if own_die else None)
        )
        self._undo, self._redo = by_id("undo"), by_id("redo")
        self._log = by_id("log").firstElementChild
        self._status = Slot(by_id("status"))
        self._die = by_id("die")
        self._cube = self._die.querySelector(".cube")
        self._caption = Slot(self._die.querySelector(".caption"))
        self.roller: Element = by_id("keypad").firstElementChild if own_die else self._die
        """Where the keyboard's focus rests."""
        self._logged, self._face = 0, 0

    def show(self, flow: Flow, position: Position, remark: str = "") -> Status:
        """`position` is the one on the board; a `remark` replaces the status's second line."""
        match = flow.match
        game = match.game
        now = status(flow)
        self._dock.className = f"seat-{now.seat}"
        self._status.show(join(tag("b", now.headline), tag("span", remark or now.detail)))
        self._players.show(join(_player(match, position, seat) for seat in game.seats))
        for seat, card in zip(game.seats, self._players.element.children, strict=True):
            card.classList.toggle("active", seat == now.seat)
        rolls = flow.undo_length
        self._undo.setAttribute("aria-disabled", "false" if rolls else "true")
        self._undo.dataset.rolls = rolls
        self._undo.title = tr_n("Undo {count} roll", "Undo {count} rolls", rolls)
        self._redo.hidden = not flow.can_redo

        over = flow.step == "over"
        self._die.className = "ready" if over or flow.phase == "roll" else ""
        self._die.hidden = game.streams is None and not over
        self._caption.show(join(tr("Results") if over else tr("Roll")))
        self._cube.classList.toggle("tumbling", flow.step == "tumble")
        last_roll = game.turns[-1].roll if game.turns else 6
        self._show_face(game.pending.roll if game.pending else last_roll)

        self._show_log(match)
        return now

    def _show_log(self, match: Match) -> None:
        """Adds only the new entries; after an undo it starts afresh."""
        turns = match.game.turns
        if turns is not self._logged_turns:
            self._log.replaceChildren()
            self._logged_turns, self._logged = turns, 0
        if fresh := turns[max(self._logged, len(turns) - _LOG_LENGTH) :]:
            entries = join(log_entry(match, turn) for turn in reversed(fresh))
            self._log.insertAdjacentHTML("afterbegin", str(entries))
            for _ in range(self._log.childElementCount - _LOG_LENGTH):
                self._log.lastElementChild.remove()
            self._logged = len(turns)

    def clear(self) -> None:
        for name in ("bar", "tools", "players", "dock", "log"):
            by_id(name).replaceChildren()

    def tumble(self, milliseconds: float) -> None:
        if not prefers_stillness():
            timing = {"duration": milliseconds, "easing": "cubic-bezier(.2,.6,.35,1)"}
            self._cube.animate(plain(_TUMBLE), plain(timing))

    def halt(self) -> None:
        for animation in self._cube.getAnimations():
            animation.cancel()

    def _show_face(self, roll: int) -> None:
        if roll != self._face:
            self._face = roll
            self._cube.querySelector("use").setAttribute("href", f"#face-{roll}")


def _die(*, hidden: bool) -> Html:
    sides = (tag("span", tag("svg", tag("use", href=f"#face-{n}"))) for n in (6, 2, 1, 5, 3, 4))
    cube = tag("span.cube", sides, aria_hidden="true")
    return button([cube, tag("span.caption")], "roll", id="die", hidden=hidden)


def _keypad() -> Html:
    keys = (button(face(roll), "enter_roll", value=roll, aria_label=roll) for roll in FACES)
    return tag("div", keys, id="keypad", role="group", aria_label=tr("What your die shows"))


def _player(match: Match, position: Position, seat: int) -> Html:
    rules = match.game.rules
    home = position.tokens[seat].count(HOME)
    if seat in position.finished and not rules.teams:
        progress = tag("b", place_name(position.finished.index(seat)))
    else:
        dots = (tag("i.in" if n < home else "i") for n in range(rules.goal))
        progress = tag("span.homes", dots, role="img", aria_label=tr("{count} home", count=home))
    return tag(
        f"div.player.seat-{seat}",
        chip(seat),
        tag("span.who", tag("b", player_name(match, seat)), tag("small", player_role(match, seat))),
        progress,
    )
