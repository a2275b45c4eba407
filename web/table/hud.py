"""What surrounds the board: the top bar, the players with their dice, the status and the log."""

from functools import lru_cache
from itertools import cycle, islice
from typing import Final

from ludo.app.core.board_view import Arrow, BoardView, comes_home
from ludo.app.games.registry import look_of
from ludo.app.matches.choices import by_token
from ludo.app.table import menus, turns
from ludo.app.table.view import Card, Face, TableView, View
from ludo.app.words.text import later, tr
from ludo.engine.board import YARD
from ludo.engine.dice import Dice
from ludo.engine.moves import Move
from web.art.cowries import cowries
from web.markup import Content, Html, join, tag
from web.table.doors import IN_STATUS, ON_CARD, ON_PORTRAIT, OVER_BOARD, TOOLS
from web.widgets import button, chip, face, icon, icon_button, log_entry, pips, portrait

REGIONS: Final = ("bar", "tools", "players", "offer", "dock", "log")
_LONG_NAME: Final = 11
"""A longer name is set smaller, and leaves no room for the role."""
_WORDY_NAME: Final = 15
"""At a table of six, a longer one takes the portrait's place."""
_log_entry: Final = lru_cache(maxsize=16)(log_entry)
"""With its id, an entry is moved down the list and not written anew."""


def regions(view: View) -> dict[str, Html]:
    """Markup by the id of the element that holds it."""
    if (table := view.table) is None:
        return dict.fromkeys(REGIONS, Html())
    return {
        "bar": _bar(table),
        "tools": join(_undo_and_redo(table), TOOLS.run(view, table)),
        "players": join(_card(view, table, card) for card in table.cards),
        "offer": join(OVER_BOARD.run(table)),
        "dock": join(_die(view, table), _status(view, table)),
        "log": _log(table),
    }


def arrangement(table: TableView) -> str:
    """The classes by which the styles share out the room round the board."""
    classes = ["tabletop"] * table.tabletop + ["can-redo"] * table.can_redo
    classes += ["guided"] * look_of(table.board.rules.board).guided
    classes += ["two-colours"] * table.board.rules.two_colours
    taken = {card.corner for card in table.cards}
    if table.board.layout.is_round:
        gaps = (f"gap-{place}" for place in range(6) if place not in taken)
        return " ".join([*classes, *gaps, "six-seats"])
    face_to_face = len(taken) == 2 and sum(taken) != 3
    vacant = (f"vacant-{corner}" for corner in range(4) if corner not in taken)
    return " ".join([*classes, *vacant, *["face-to-face"] * face_to_face])


def _log(table: TableView) -> Html:
    """Until the first move, it says what the game is about."""
    entries = (_log_entry(line, f"roll-{line.number}") for line in table.log)
    aim = None if table.log else tag("p", tr(look_of(table.board.rules.board).tour_race))
    return join(
        tag("ol", entries, aria_hidden="true"),
        aim,
        icon_button("log", tr("Move log"), menus.open_log(), "plain"),
    )


def _bar(table: TableView) -> Html:
    claim = tr("Helps all alike") if table.board.rules.helping_hands else tr("Fair dice")
    dice = tr("Dice") if table.dice_in_doubt else table.occasion or claim
    badge = [icon("dice"), tag("span", tr("Own die") if table.real_die else dice)]
    return join(
        icon_button("menu", tr("Menu"), menus.open_menu(), id="menu-button"),
        button(badge, menus.open_dice(False), "occasion" if table.occasion else "", id="fair"),
        button(tr("Read the position"), turns.read_position(), id="read-position"),
    )


def _undo_and_redo(table: TableView) -> Content:
    if not table.allows_help:
        return None
    idle = str(not table.can_undo).lower()
    return join(
        # Redo appears on the far side, so that Undo stays under the finger.
        icon_button("redo", tr("Redo"), turns.redo(), id="redo", hidden=not table.can_redo),
        icon_button("undo", tr("Undo"), turns.undo(), id="undo", aria_disabled=idle),
    )


def place(table: TableView, card: Card) -> str:
    """The classes that put something on a seat's card. Corners 0 and 3 share a row."""
    if table.board.layout.is_round:
        return f"seat.seat-{card.seat}.on-{card.corner}.{'wordy' * (len(card.name) > _WORDY_NAME)}"
    alone = all(other.corner != 3 - card.corner for other in table.cards)
    return f"seat.seat-{card.seat}.at-{card.corner}.{'alone' * alone}"


def _card(view: View, table: TableView, card: Card) -> Html:
    active = card.seat == table.status.seat
    homes = _homes(card)
    if card.score:
        turns_left = tag("small", icon("hourglass"), card.score.turns_left)
        figures = tag("b", card.score.points), turns_left
        homes = tag("span.homes.score", figures, role="img", aria_label=str(card.score))
    long = len(card.name) > _LONG_NAME
    role = [" ", tag("small.unseen" if long else "small", card.role)] if card.role else None
    # The die that rolls lies over the active card, in place of the card's own.
    covered = active and (not table.real_die or view.phase == "over")
    pad = tag(
        "div.pad",
        portrait(card.character, (*card.homes,), card.mood, ON_PORTRAIT.run(table, card)),
        tag("span.who.long" if long else "span.who", tag("b", card.name), role),
        tag("b.homes", card.place) if card.place and not card.score else homes,
        None if covered else _dice(view, table, card),
    )
    speech = tag("p.speech", card.speech, aria_hidden="true") if card.speech else None
    return tag(
        f"div.player.{place(table, card)}.{'active' * active}.{card.style}",
        pad,
        speech,
        ON_CARD.run(table, card),
    )


def _homes(card: Card) -> Html:
    """A dot for each token that must finish, with a group for each of two colours."""
    dots = {
        seat: join(tag("i.in" if n < home else "i") for n in range(card.goal))
        for seat, home in card.homes.items()
    }
    label = tr("{count} home", count=sum(card.homes.values()))
    if len(dots) == 1:
        return tag("span.homes", dots[card.seat], role="img", aria_label=label)
    groups = (tag(f"span.homes.seat-{seat}", own) for seat, own in dots.items())
    return tag("span.homes.two", groups, role="img", aria_label=label)


def _dice(
    view: View, table: TableView, card: Card, state: str = "", tumble_ms: float | None = None
) -> Html:
    """Only the dice that can tumble have all their sides."""
    dice, mouths = table.dice, look_of(table.board.rules.board).mouths
    if mouths:
        count = card.dice[0].number
        return cowries(count, mouths.get(count, len(mouths) // 2), state, tumble_ms)
    material = view.settings.die if card.is_person else ""
    cubes = join(_cube(dice, shown, f"{material}.{state}", tumble_ms) for shown in card.dice)
    return (
        tag("span.pair.four" if card.dice[2:] else "span.pair", cubes)
        if len(card.dice) > 1
        else cubes
    )


@lru_cache(maxsize=128)
def _cube(dice: Dice, shown: Face, classes: str, tumble_ms: float | None) -> Html:
    faces = [shown.number or dice.faces[0]]
    if tumble_ms is not None:
        faces = [shown.number or dice.highest, *islice(cycle(dice.faces), 5)]
    sides = (tag("span", tag("svg", pips(n, dice))) for n in faces)
    mark = "spent" if shown.spent else "" if shown.number else "unrolled"
    if shown.number > dice.highest:
        classes = "gold"  # A move has earned it.
    style = None if tumble_ms is None else f"--tumble:{tumble_ms:.0f}ms"
    return tag(f"span.cube.{classes}.{mark}", sides, aria_hidden="true", style=style)


def _die(view: View, table: TableView) -> Html:
    card = next(card for card in table.cards if card.seat == table.status.seat)
    over = view.phase == "over"
    state = "tumbling" if table.tumble_ms else "six" if table.shows_six else ""
    cube = _dice(view, table, card, state, table.tumble_ms)
    ready = over or view.phase == "roll"
    return button(
        tag("span.pad", cube, tag("span.caption", tr("Results") if over else tr("Roll"))),
        turns.roll(),
        f"{place(table, card)}.{'ready' * ready}",
        id="die",
        hidden=table.real_die and not over,
    )


def _status(view: View, table: TableView) -> Html:
    status = table.status
    card = next(card for card in table.cards if card.seat == status.seat)
    # On a flat screen, it turns for the person at the top edge.
    top = card.corner == 2 or (card.corner == 1 and "alone" in place(table, card))
    if table.board.layout.is_round:
        top = card.corner in (1, 2, 3)
    far = top and card.is_person
    easy, asks = bool(view.settings.easy_to_see), None
    if table.counts:
        asks = "counts"
    elif easy and table.board.choices:
        asks = "move"
    elif table.real_die and view.phase != "over":
        asks = "face"
    # Translators: a small button, by which a player lets a roll go unplayed.
    decline = button(tr("Pass"), turns.decline(), id="decline") if table.can_decline else None
    return tag(
        f"div.{'far' * far}",
        chip(status.seat),
        tag("p", tag("b", status.headline), tag("span", status.detail)),
        _moves(table.board, decline) if asks == "move" else None,
        _counts(table, card, easy) if asks == "counts" else None,
        _keypad(table.dice) if asks == "face" else None,
        None if asks == "move" else decline,
        _skip(table) if table.can_skip and not table.real_die else None,
        IN_STATUS.run(table),
        id="status",
        data_asks=asks,
    )


def _moves(board: BoardView, decline: Content) -> Html:
    """A button for each token that can move, with the number that it wears on the board."""
    advised = {(mark.seat, mark.stops[0]) for mark in board.marks if isinstance(mark, Arrow)}
    controls = (
        button(
            [tag("b", index + 1), _outcome(board, own)],
            turns.pick_choice(index),
            f"seat-{own[0].seat}",
            data_choice=index,
            data_advised=(own[0].seat, own[0].start) in advised,
            aria_label=f"{index + 1}: {board.labels[index]}",
        )
        for index, own in enumerate(by_token(board.choices))
    )
    label = board.layout.look.say(later("Pick a token."))
    return tag("div", controls, decline, id="moves", role="group", aria_label=label)


def _outcome(board: BoardView, moves: list[Move]) -> Html:
    """A sign for the most that the token can do."""
    if any(move.captures for move in moves):
        return icon("sights")
    if any(comes_home(board.layout.board, move) for move in moves):
        return icon("home")
    return icon("out" if moves[0].start == YARD else "far_forward")


def _skip(table: TableView) -> Html:
    """While people still roll, the die stays the main thing to press."""
    if any(card.is_person and not card.place for card in table.cards):
        return button(tr("Roll to the end"), turns.skip_to_end(), id="skip")
    return button(tr("Skip to the end"), turns.skip_to_end(), "primary", id="skip")


def _counts(table: TableView, card: Card, with_way_back: bool) -> Html:
    """A die's own count shows that die, and the total shows both."""
    faces = tuple(shown.number for shown in card.dice if not shown.spent)
    controls = (
        button(
            [
                face(faces if move.count == sum(faces) else move.count),
                tag("b", move.count, tag("small", " ", note) if note else None),
            ],
            turns.pick_count(move.start, move.count),
            data_count=move.count,
            aria_label=f"{move.count}: {description} {note}".rstrip(),
        )
        for move, description, note in table.counts
        if move.start is not None and move.count is not None
    )
    back = icon_button("back", tr("Back"), turns.pick_again()) if with_way_back else None
    return tag(
        f"div.seat-{table.counts[0].move.seat}",
        controls,
        back,
        id="counts",
        role="group",
        aria_label=tr("How far?"),
    )


def _keypad(dice: Dice) -> Html:
    keys = (
        button(face(roll, dice=dice), turns.enter_roll(roll), aria_label=roll)
        for roll in dice.faces
    )
    return tag("div", keys, id="keypad", role="group", aria_label=tr("What your die shows"))
