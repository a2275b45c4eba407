"""A puzzle: the position of a poor choice comes back, to be played better."""

from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ludo.ai.coach.review import Review
from ludo.app.coach import words
from ludo.app.match import Match, capture_of
from ludo.app.narration import describe_choice, read_position, rolled
from ludo.app.text import tr
from web import pictures, sound
from web.board import Board
from web.browser import Element, Slot, focus
from web.coach import marks
from web.coach.listeners import Listeners
from web.dialogs import Panel
from web.markup import Content, Html, tag
from web.widgets import button, face

if TYPE_CHECKING:
    from web.app import App


class PuzzlePanel(Panel):
    name = "puzzle"
    classes = "study"

    def __init__(self, app: "App", match: Match, review: Review, index: int) -> None:
        super().__init__(app)
        self._match, self._review = match, review
        self._listeners = Listeners()
        self._queue = review.worst_errors(match.people)
        self._set(index)

    def _set(self, index: int) -> None:
        self._index = index
        self._turn = self._match.game.turns[index]
        self._options, self._played = self._review.choices[index]
        self._solved = False

    def title(self) -> Content:
        return tr("Try again")

    def body(self) -> Content:
        before, roll, _, _ = self._turn
        engine = self._match.game.engine
        keys = (
            button(n, "pick", value=n - 1, aria_label=f"{n}: {describe_choice(engine, move)}")
            for n, move in enumerate(self._options.moves, 1)
        )
        task = tag(
            "span",
            tag("b", rolled(self._match, before.turn, roll)),
            tag("br"),
            tr("Can you find the best move?"),
        )
        return [
            tag(f"p.headline.seat-{before.turn}", face(roll), task),
            tag("div.easel", tag("div.board")),
            tag(
                "div.notes",
                tag("div.row.picks", keys, role="group", aria_label=tr("Pick a token.")),
                tag("div.moment"),
                tag("div.row.onward"),
                tag("p.unseen", read_position(self._rewound())),
            ),
        ]

    def _rewound(self) -> Match:
        game = copy(self._match.game)
        game.position = self._turn.before
        return replace(self._match, game=game)

    def draw(self) -> None:
        self._listeners.clear()
        super().draw()
        find = self.element.querySelector
        self._feedback, self._onward = Slot(find(".moment")), Slot(find(".onward"))
        board = self._board = Board(find(".board"))
        board.set_up(self._match.game.rules, self._turn.before)
        moves = self._options.moves
        board.offer(moves, [""] * len(moves))
        for token in board.choice_elements:  # The numbered buttons serve keys and screen readers.
            for attribute in ("role", "tabindex", "aria-label"):
                token.removeAttribute(attribute)
        self._listeners.add(board.root, "click", self._tap)
        self._listeners.add(self.element, "keydown", self._key)
        self._listeners.add(self.element, "pointerover focusin", self._preview)
        self._solved = False
        self._onward.show(button(tr("Show the answer"), "answer"))

    def first_focus(self) -> Element:
        return self.element.querySelector("h2")

    def closed(self) -> None:
        self._listeners.clear()

    def _index_of(self, progress: int | None) -> int | None:
        starts = [move.start for move in self._options.moves]
        return starts.index(progress) if progress in starts else None

    def _tap(self, event: Any) -> None:
        if (token := self._board.aimed_at(event)) is None:
            return
        capture = capture_of(self._options.moves, *token)
        own = token[1] if token[0] == self._turn.move.seat else None
        if (index := self._index_of(capture.start if capture else own)) is not None:
            self._try(index)

    def _key(self, event: Any) -> None:
        if event.ctrlKey or event.altKey or event.metaKey:
            return
        if event.key.isdecimal() and 1 <= int(event.key) <= len(self._options.moves):
            self._try(int(event.key) - 1)

    def _preview(self, event: Any) -> None:
        index = None
        if key := event.target.closest("[data-do=pick]"):
            index = int(key.value)
        elif token := event.target.closest("[data-movable]"):
            index = self._index_of(int(token.dataset.progress))
        self._board.preview(None if index is None or self._solved else self._options.moves[index])

    def do_pick(self, index: str) -> None:
        self._try(int(index))

    def do_answer(self) -> None:
        self._reveal(None)

    def do_next(self) -> None:
        self._set(self._queue[self._queue.index(self._index) + 1])
        self.draw()
        focus(self.element.querySelector("[data-do=pick]"))
        self.app.dialogs.say(self.element.querySelector(".headline").innerText)

    def _try(self, index: int) -> None:
        if self._solved:
            return
        grade = self._options.grade(index)
        if grade == "best":
            self.app.sound.play(sound.VICTORY)
            self._reveal(tag("b.grade.best", tr("You found it!")))
            return
        self._board.overlay.show(pictures.route(self._options.moves[index]))
        again = index == self._played
        self._tell(
            tag(f"b.grade.{grade}", words.grade_name(grade)),
            tr("That was the move in the game. Try another.")
            if again
            else tr("There is a better move. Try another."),
        )

    def _reveal(self, praise: Html | None) -> None:
        self._solved = True
        options, position, engine = self._options, self._turn.before, self._match.game.engine
        self._board.offer([], [])
        self._board.overlay.show(marks.weighed(position, options))
        self.element.querySelector(".picks").hidden = True
        self._tell(praise, words.advice(engine, position, options, self._played))
        self.app.dialogs.say(*words.read_options(engine, position, options))
        last = self._index == self._queue[-1]
        label, action = (tr("Done"), "close") if last else (tr("Next"), "next")
        self._onward.show(button(label, action, "primary"))
        self._onward.element.firstElementChild.focus()

    def _tell(self, label: Html | None, sentence: str) -> None:
        self._feedback.show(tag("p", label, " ", sentence))
        self.app.dialogs.say(self._feedback.element.innerText)
