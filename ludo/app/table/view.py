"""What is on screen, as data."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple, TypeVar

from ludo.app.core.board_view import BoardView
from ludo.app.core.hooks import Hook
from ludo.app.core.model import Dialog, Model
from ludo.app.core.table import Table
from ludo.app.games.layout import Layout, layout_of
from ludo.app.games.names import likeness, place_name, player_name, seat_note, speaker
from ludo.app.games.score import Standing, standing
from ludo.app.matches.choices import by_token
from ludo.app.matches.flow import Flow
from ludo.app.storage.settings import LOUDEST, Settings
from ludo.app.table import narration
from ludo.app.table.hooks import KEEPS_AWAKE, MUTES
from ludo.app.table.narration import LogLine, Status
from ludo.app.table.reactions import Moods
from ludo.app.table.spoken import describe_choice
from ludo.app.table.turns import pick_count, tap_token
from ludo.app.words.text import language, tr
from ludo.engine.dice import Dice, Roll, faces_of
from ludo.engine.moves import Engine, Move
from ludo.engine.position import Position

T = TypeVar("T")

_GLIDE_MS: Final = 140
_LOG_LENGTH: Final = 10


class Face(NamedTuple):
    number: int
    """0 before the first roll. A count that a move has earned shows as a face too."""
    spent: bool = False


class Card(NamedTuple):
    seat: int
    corner: int
    character: str
    mood: str
    speech: str
    dice: tuple[Face, ...]
    """The seat's latest roll."""
    name: str
    role: str
    homes: dict[int, int]
    """The tokens that are home, for each of its colours."""
    goal: int
    place: str
    """Its place in words, once the seat has finished."""
    score: Standing | None
    is_person: bool
    style: str = ""
    """A class that a feature gives it."""


class Count(NamedTuple):
    move: Move
    description: str
    note: str = ""


class TableView(NamedTuple):
    status: Status
    cards: list[Card]
    board: BoardView
    dice: Dice
    tumble_ms: float
    shows_six: bool
    """A roll that earns another has just come up."""
    can_skip: bool
    tabletop: bool
    real_die: bool
    counts: list[Count]
    """The tapped token's moves, while it has several."""
    can_undo: bool
    can_redo: bool
    can_decline: bool
    log: list[LogLine]
    """The latest rolls, newest first."""
    allows_help: bool
    dice_in_doubt: bool = False
    """Some rolls were made where no other player could check them."""
    occasion: str = ""
    """What sets this game's dice apart. Their badge says it."""
    additions: tuple[object, ...] = ()
    """What features show here, each as a value of a class of its own."""

    def adding(self, addition: object) -> "TableView":
        return self._replace(additions=(*self.additions, addition))

    def added(self, kind: type[T]) -> T | None:
        return next((each for each in self.additions if isinstance(each, kind)), None)


TABLE_VIEW: Final = Hook[[Model, Table, TableView], TableView]()
"""Each feature in turn may change the view, or add to it."""


class View(NamedTuple):
    phase: str
    settings: Settings
    language: str
    table: TableView | None
    dialogs: Sequence[Dialog]
    dialog_board: BoardView | None
    toast: str
    volume: float
    """From 0 to 1."""
    can_go_back: bool
    """Whether the browser's Back has a dialog to close or a game to pause."""
    stays_awake: bool
    """Whether the screen must not dim."""


def view(model: Model) -> View:
    table, cover = model.table, model.cover
    top = cover or model.top
    audible = model.settings.sound and not any(MUTES.run(model))
    return View(
        phase=_phase(model),
        settings=_in_force(model),
        language=language(),
        table=_table(model, table) if table else None,
        dialogs=(*model.dialogs, cover) if cover else tuple(model.dialogs),
        dialog_board=top.board(model.pointed) if top else None,
        toast=model.toast,
        volume=model.settings.volume / LOUDEST * audible,
        can_go_back=top.dismissable if top else table is not None and table.flow.step != "over",
        stays_awake=not model.hidden and (_phase(model) == "busy" or any(KEEPS_AWAKE.run(model))),
    )


def _in_force(model: Model) -> Settings:
    if model.settings.easy_to_see is None:
        return model.settings._replace(easy_to_see=model.high_contrast)
    return model.settings


def _phase(model: Model) -> str:
    own = [dialog.phase for dialog in model.dialogs if dialog.phase]
    return own[-1] if own else model.table.flow.phase if model.table else "setup"


def _table(model: Model, table: Table) -> TableView:
    match, flow = table.match, table.flow
    game = match.game
    position = table.motion.before if table.motion else game.position
    status = narration.status(flow)
    layout, choices, pace = layout_of(match), flow.choices, table.pace(model.settings.speed)
    board = BoardView(
        layout,
        game.rules,
        position,
        glow=status.seat,
        motion=table.motion,
        glide_ms=0 if flow.paused else _GLIDE_MS * pace,
        choices=choices,
        labels=[
            "; ".join(describe_choice(game.engine, m) for m in own) for own in by_token(choices)
        ],
        aimed=flow.aimed,
        pointed=model.pointed,
        marks=(model.top and model.top.table_marks()) or (),
        on_tap=tap_token,
        on_count=pick_count,
    )
    is_waiting = bool(pace) if flow.people_are_done else flow.nothing_to_choose
    players = (seat for seat in game.seats if seat < game.engine.players)
    shown = TableView(
        status=Status(status.seat, tr("Skipping to the end…"))
        if table.skipping and not game.over
        else status._replace(detail=table.remark or status.detail),
        cards=[_card(model, table, layout, position, seat) for seat in players],
        board=board,
        dice=game.engine.dice,
        tumble_ms=table.tumble_ms,
        shows_six=bool(pace and game.pending and game.pending.roll in game.engine.dice.again),
        can_skip=is_waiting and not flow.rolls_on,
        tabletop=model.settings.tabletop and len(match.people_here) > 1,
        real_die=game.streams is None,
        counts=[Count(move, describe_choice(game.engine, move)) for move in flow.counts_on_offer],
        can_undo=bool(flow.undo_length),
        can_redo=flow.can_redo,
        can_decline=flow.can_decline,
        log=[
            narration.log_line(match, game.turns[n])._replace(number=n)
            for n in reversed(range(len(game.turns))[-_LOG_LENGTH:])
        ],
        allows_help=table.allows_help,
    )
    for change in TABLE_VIEW:
        shown = change(model, table, shown) or shown
    return shown


def _card(model: Model, table: Table, layout: Layout, position: Position, seat: int) -> Card:
    match = table.match
    game = match.game
    own = game.engine.colours_of(seat)
    placed = seat in position.finished and not game.engine.partners
    moods, speech = table.part(Moods), ""
    if model.settings.chatter and seat in moods.speech:
        from ludo.app.matches.cast_lines import line  # Kept out of start-up.

        speech = line(speaker(match, seat), *moods.speech[seat])
    return Card(
        seat,
        min(map(layout.corner_of, own)),
        likeness(match, seat),
        moods.faces.get(seat, ""),
        speech,
        _dice(table.flow, seat),
        player_name(match, seat),
        seat_note(match, seat),
        homes={each: game.engine.tokens_home(position.tokens[each]) for each in own},
        goal=game.engine.goal,
        place=place_name(position.finished.index(seat)) if placed else "",
        score=standing(game.engine, position, seat),
        is_person=not match.computer_for(seat),
    )


def _dice(flow: Flow, seat: int) -> tuple[Face, ...]:
    game = flow.match.game
    position, number = game.position, game.engine.dice.number
    to_play = position.turn == seat
    if to_play and flow.entered:
        return (*map(Face, flow.entered), Face(0))
    if to_play and game.pending and (number == 1 or not position.owed):
        roll = game.pending.roll
        tumbles = number == 1 or flow.step == "tumble"
        return tuple(map(Face, faces_of(roll) if tumbles else _dealt(game.engine, position, roll)))
    own = (turn for turn in reversed(game.turns) if turn.before.turn == seat)
    if number == 1:
        on_show = game.turns[-1] if flow.step == "hop" else None
        roll = next((turn.roll for turn in own if turn.faces or turn is on_show), 0)
        return tuple(map(Face, faces_of(roll)))
    thrown = next((turn for turn in own if turn.faces), None)
    if not (to_play and position.owed):
        return tuple(map(Face, thrown.faces if thrown else (0,) * number))
    return _left(_dealt(game.engine, thrown.before, thrown.roll) if thrown else (), position.owed)


def _dealt(engine: Engine, before: Position, roll: Roll) -> tuple[int, ...]:
    """The dice as they fell, and then any more counts that they give."""
    more = Counter(engine.counts_in(before, roll)) - Counter(faces_of(roll))
    return (*faces_of(roll), *more.elements())


def _left(dealt: tuple[int, ...], owed: tuple[int, ...]) -> tuple[Face, ...]:
    """A count that a move has earned takes the place of one that is spent."""
    spent, earned = Counter(dealt) - Counter(owed), [n for n in owed if n not in dealt]
    faces = []
    for count in dealt:
        is_spent = spent[count] > 0
        spent[count] -= 1
        faces.append(Face(earned.pop(0)) if is_spent and earned else Face(count, is_spent))
    return (*faces, *map(Face, earned))
