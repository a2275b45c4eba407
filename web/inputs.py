"""Turns clicks, taps and keys into calls on the app or on the top panel."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final

import js

from ludo.app.match import move_from
from ludo.app.taps import DoubleTaps, Tap
from ludo.engine.position import mover_of
from web.back import BackButton
from web.browser import by_id, document, focus, listen

if TYPE_CHECKING:
    from web.app import App

_ARROW_STEPS: Final = {"ArrowRight": 1, "ArrowUp": 1, "ArrowLeft": -1, "ArrowDown": -1}
_FACE_KEYS: Final = frozenset("123456")


def _symbol(key: str, code: str) -> str:
    """The letter or digit meant: on a keyboard that is not Latin, the one at that key's place."""
    if key.isascii() and key.isalnum():
        return key.lower()
    return code[-1].lower() if code.startswith(("Key", "Digit")) else ""


class Inputs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._taps = DoubleTaps()
        self._back = BackButton(app)
        listen(js.window, "click", self._drop_second_tap, capture=True)
        for name, handler in (
            ("click", self._click),
            ("input", self._change),
            ("submit", self._submit),
            ("keydown", self._key),
        ):
            listen(document, name, partial(self._through_app, handler))
        board = by_id("board")
        for name in ("pointerover", "pointerleave", "focusin", "focusout"):
            listen(board, name, self._preview)

    def _through_app(self, handler: Callable[[Any], None], event: Any) -> None:
        self._app.act(lambda: handler(event))
        if event.type != "input":
            self._app.sound.wake()
            self._back.catch_next_press()

    def _drop_second_tap(self, event: Any) -> None:
        if not event.isTrusted:
            return
        top, stage = self._app.dialogs.top, self._app.stage
        control = event.target.closest("label, #board") or event.target.closest("button, input")
        name = control and (control.getAttribute("data-do") or control.id or control.localName)
        turn = len(stage.flow.match.game.turns) if stage and name == "board" else None
        tap = Tap(event.timeStamp, event.clientX, event.clientY, (top, name, turn))
        if self._taps.is_stray(tap):
            event.preventDefault()
            event.stopImmediatePropagation()

    def _click(self, event: Any) -> None:
        app, target = self._app, event.target
        if event.detail:
            document.body.removeAttribute("data-keys")
        if control := target.closest("[data-do]"):
            action, value = control.dataset.do, control.getAttribute("value")
            arguments = [value] if isinstance(value, str) else []
            top = app.dialogs.top
            if top and top.element.contains(control):
                (getattr(top, f"do_{action}", None) or app.actions[action])(*arguments)
            elif not top:
                if event.detail and not control.closest("#dock"):
                    control.blur()  # The focus returns to the game, so that Space rolls.
                app.actions[action](*arguments)
        elif app.stage and not app.dialogs.stack and target.closest("#board"):
            flow = app.stage.flow
            if token := app.stage.board.aimed_at(event):
                own = token[0] == mover_of(flow.match.game.position)
                app.stage.send(flow.pick(token[1]) if own else flow.capture(*token))

    def _change(self, event: Any) -> None:
        control, top = event.target, self._app.dialogs.top
        if not top or not top.element.contains(control):
            return
        if control.type == "file":
            files = list(control.files)  # Not tested one by one: an empty File is false in Pyodide.
            control.value = ""  # So that the same file can be chosen again.
            for file in files:
                top.changed(control.name, file)
        else:
            top.changed(
                control.name, control.checked if control.type == "checkbox" else control.value
            )

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        if top := self._app.dialogs.top:
            pressed = event.submitter.value if event.submitter else "play"
            getattr(top, f"do_{pressed}")()

    def _key(self, event: Any) -> None:
        app = self._app
        key = getattr(event, "key", None)  # Autofill sends this event without one.
        if not key or event.ctrlKey or event.altKey or event.metaKey or event.isComposing:
            return
        document.body.setAttribute("data-keys", "")
        self._taps.note_key(key)
        if key == "Escape":
            event.preventDefault()
            if not event.repeat:
                (app.dialogs.dismiss if app.dialogs.stack else app.actions["menu"])()
        elif app.stage and not app.dialogs.stack:
            self._game_key(event, key)

    def _game_key(self, event: Any, key: str) -> None:
        app, stage = self._app, self._app.stage
        if stage is None:
            return
        flow, choices = stage.flow, stage.board.choice_elements
        target = event.target
        at = next((index for index, each in enumerate(choices) if each == target), None)
        symbol = _symbol(key, event.code)
        if key in _ARROW_STEPS and choices:
            index = 0 if at is None else (at + _ARROW_STEPS[key]) % len(choices)
            for each in choices:
                each.tabIndex = 0 if each == choices[index] else -1
            focus(choices[index])
        elif event.repeat:
            if key in (" ", "Enter"):
                event.preventDefault()
        elif key in (" ", "Enter") and not target.closest("button"):
            event.preventDefault()  # Or the control that gains the focus would be pressed too.
            if at is None:
                app.actions["roll"]()
            else:
                self._pick(at)
        elif symbol in _FACE_KEYS:
            if flow.phase == "roll":
                stage.send(flow.roll(int(symbol)))
            else:
                self._pick(int(symbol) - 1)
        elif symbol in app.shortcuts:
            event.preventDefault()
            app.actions[app.shortcuts[symbol]]()

    def _pick(self, index: int) -> None:
        if stage := self._app.stage:
            for move in stage.flow.choices[index : index + 1]:
                if move.start is not None:
                    stage.send(stage.flow.pick(move.start))

    def _preview(self, event: Any) -> None:
        stage = self._app.stage
        decision = stage.flow.match.game.pending if stage else None
        if not stage or not decision or not stage.flow.choices:
            return
        board = stage.board
        token = document.querySelector("[data-keys] [data-movable]:focus")
        if event.type == "pointerover":
            token = event.target.closest("[data-movable]") or token
        board.preview(move_from(decision, int(token.dataset.progress)) if token else None)
