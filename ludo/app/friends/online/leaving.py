"""Getting up from a table, for now or for good."""

from ludo.app.core.dialogs import Question
from ludo.app.core.effects import ForgetLink, Stop, WriteStorage
from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.friends.online.dialogs import AtTable
from ludo.app.friends.online.services import CallService
from ludo.app.friends.online.sitting import CurrentSitting, Sitting, message_to_sitting
from ludo.app.friends.state import OpenLink
from ludo.app.setup.keeping import storage_changed
from ludo.app.storage.tables import key_of, parts_of
from ludo.app.table import games
from ludo.app.words.text import tr


def get_up(model: Model, sitting: Sitting, *, quietly: bool = False) -> None:
    """The table stays stored. `quietly` asks nothing more of its circle."""
    if not quietly:
        sitting.say_goodbye()
    sitting.is_closed = True
    model.part(CurrentSitting).sitting, model.part(OpenLink).link = None, ""
    model.do(CallService(sitting.services.leave), Stop(sitting), ForgetLink())
    if sitting.table and model.table is sitting.table:
        games.clear_table(model)
    while dialog := model.find(AtTable):
        model.close(dialog)


def ask_in_mid_game(model: Model, then: Message) -> None:
    sitting = model.part(CurrentSitting).sitting
    game = sitting and sitting.circle.game
    if game and game.index is not None and game.state.phase != "over":
        text = tr("A computer can play for you until you come back.")
        model.open(Question(tr("Leave the game?"), text, tr("Leave"), then))
    else:
        model.send(then)


@message_to_sitting
def ask_for_title(model: Model, _: Sitting) -> None:
    ask_in_mid_game(model, go_to_title())


@message_to_sitting
def go_to_title(model: Model, sitting: Sitting) -> None:
    if sitting.circle.session.doing == "results":
        sitting.circle.to_lobby()
    get_up(model, sitting)
    model.send(games.open_setup(""))


@message_to_sitting
def ask_for_lobby(model: Model, _: Sitting) -> None:
    ask_in_mid_game(model, _go_to_lobby())


@message_to_sitting
def _go_to_lobby(_: Model, sitting: Sitting) -> None:
    sitting.circle.to_lobby()


@message_to_sitting
def ask_to_leave_table(model: Model, _: Sitting) -> None:
    text = tr("It goes from your list. The others keep the league.")
    model.open(Question(tr("Leave this table for good?"), text, tr("Leave"), leave_table()))


@message_to_sitting
def leave_table(model: Model, sitting: Sitting) -> None:
    store, table = sitting.store, sitting.circle.invitation.table

    def forget() -> Message:
        for part in parts_of(store, table):
            store.write(key_of(table, part), None)
        return storage_changed("")

    if sitting.circle.me:
        sitting.circle.leave()
    model.send(go_to_title())
    model.do(WriteStorage(forget))
