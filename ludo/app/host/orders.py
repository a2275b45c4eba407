"""How the game obeys a page that embeds it. docs/embedding.md has the list."""

import json
from typing import Any

from ludo.ai.levels import LEVELS
from ludo.app.core.dialogs import Question
from ludo.app.core.edition import edition
from ludo.app.core.effects import WarnInConsole
from ludo.app.core.messages import message
from ludo.app.core.model import Dialog, Model
from ludo.app.host import reports as host
from ludo.app.matches.match import Match
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.matches.seating import tidy_name
from ludo.app.table import games
from ludo.app.table.hooks import IS_ENGAGED, KEEPS_PAUSED, MUTES, RESUME_PRESSED
from ludo.app.table.menus import resume
from ludo.engine.checks import whole_number
from ludo.engine.games import Preset, board_for
from ludo.engine.presets import check_seat_count, default_seats
from ludo.formats.fields import one_of, short_text


class StandingOrders:
    def __init__(self) -> None:
        self.paused = self.muted = self.muted_by_hold = False


@KEEPS_PAUSED.add
def _is_paused(model: Model) -> bool:
    return model.part(StandingOrders).paused


@RESUME_PRESSED.add
def _end_pause(model: Model) -> None:
    """A host that never sends `resume` counts on the player."""
    model.part(StandingOrders).paused = False


@MUTES.add
def _is_muted(model: Model) -> bool:
    orders = model.part(StandingOrders)
    return orders.muted or orders.muted_by_hold


class Held(Dialog):
    name = "held"
    dismissable = False
    is_modal = False  # An advertisement may be drawn in this very document.


@message
def hear_host(model: Model, text: str) -> None:
    heard = json.loads(text)
    if not isinstance(heard, dict) or heard.get("ludo") != host.PROTOCOL:
        return
    kind, muted = heard.get("type"), heard.get("muted", True)
    orders = model.part(StandingOrders)
    if kind == "pause":
        orders.paused = True
    elif kind == "resume":
        model.send(resume())
    elif kind == "mute" and isinstance(muted, bool):
        orders.muted = muted
    elif kind in ("hold", "release"):
        model.cover = model.part(Held) if kind == "hold" else None
        orders.muted_by_hold = kind == "hold" and muted is not False
    elif kind == "start":
        _start(model, heard)
    else:
        model.do(WarnInConsole(f"Ignored a message from the host page: {text}"))


def _start(model: Model, order: dict[str, Any]) -> None:
    try:
        match = _match(model, order)
        if any(IS_ENGAGED.run(model)) or any(dialog.holds_work for dialog in model.dialogs):
            raise ValueError("the player is with friends or in an editor")
    except ValueError as error:
        model.do(WarnInConsole(f"Refused the host page's start: {error}"))
        host.tell(model, "refused", request="start", reason=str(error))
        return
    if isinstance(model.top, Question):  # Perhaps about an earlier start.
        model.close(model.top)
    model.send(games.replace_game(match, ""))


def _match(model: Model, order: dict[str, Any]) -> Match:
    """The player's own table and die play no part, so that the order means the same for all."""
    preset, name, title = _rules(order)
    seats, level = order.get("seats"), _level(order, "normal")
    if isinstance(seats, list):
        players = _listed_players(preset, seats, level)
    else:
        count = None if seats is None else whole_number(seats, "seats", 2, preset.seat_counts[-1])
        players = {
            seat: Player(PERSON if seat == preset.home_seat else level)
            for seat in default_seats(preset, count)
        }
    seed = model.surroundings.launch.seed
    match = Match.begin(preset, players, name=name, title=title, seed=seed)
    match.players = {own[0]: players[own[0]] for own in match.game.holdings}
    if not match.people:
        raise ValueError("at least one seat must be a person")
    return match


def _rules(order: dict[str, Any]) -> tuple[Preset, str, str]:
    """With the name of their preset, or else the title of the house rules."""
    if isinstance(options := order.get("rules"), dict):
        own = RuleSet.of_options(tidy_name(short_text(order, "name", "")), options)
    elif (key := one_of(order, "rules", edition().offered)) in edition().house:
        own = edition().house[key].rule_set
    else:
        return edition().preset(key), key, ""
    return own.preset, "", own.name


def _listed_players(preset: Preset, entries: list[Any], level: str) -> dict[int, Player]:
    check_seat_count(preset, len(entries))
    players, last_seat = {}, board_for(preset.rules.board, len(entries)).arms - 1
    for entry, usual in zip(entries, default_seats(preset, len(entries)), strict=True):
        person = one_of(entry, "kind", (PERSON, "computer")) == PERSON
        seat = whole_number(entry.get("seat", usual), "seat", 0, last_seat)
        if seat in players:
            raise ValueError(f"seat {seat} is given twice")
        players[seat] = Player(PERSON if person else _level(entry, level))
    return dict(sorted(players.items()))


def _level(data: dict[str, Any], otherwise: str) -> str:
    return otherwise if data.get("level") is None else one_of(data, "level", LEVELS)
