"""The two ends of a move by code. Each is on the relay exactly while its dialog is open."""

from typing import Final

from ludo.app.core.dialogs import Notice
from ludo.app.core.effects import CopyText, WarnInConsole
from ludo.app.core.messages import message
from ludo.app.core.model import Dialog, Model, message_to
from ludo.app.core.talking import toast
from ludo.app.core.update import AFTER_UPDATE
from ludo.app.devices.transfer.parts import Receiver, Sender, code_of, read_code
from ludo.app.friends.online.services import CallService, Listeners, RelayServices
from ludo.app.setup.moving import preview_import
from ludo.app.storage.backup import take_backup
from ludo.app.storage.links import cause_of
from ludo.app.table.hooks import KEEPS_AWAKE
from ludo.app.words.text import tr
from ludo.formats.address import opens_only_here
from ludo.formats.errors import TooNewError
from ludo.online.network.invitation import Invitation
from ludo.online.network.wire import Packet

_SLOW_SECONDS: Final = 6


class Transfer(Dialog):
    holds_work = True

    def __init__(self, relay: RelayServices, invitation: Invitation) -> None:
        self.relay, self.invitation = relay, invitation
        self.is_connected = False
        self.last_news = relay.now()
        self.is_slow = False
        """Whether nothing has come for a while."""


class Sending(Transfer):
    name = "sending"

    def __init__(self, relay: RelayServices, export: bytes, address: str) -> None:
        """With no address, the code can only be pasted."""
        super().__init__(relay, Invitation.new(relay))
        self.sender = Sender(self.invitation, relay, export)
        self.code = address + code_of(self.invitation)
        self.qr_code = relay.qr_code(self.code) if address else None


class Receiving(Transfer):
    name = "receiving"

    def __init__(self, relay: RelayServices, invitation: Invitation) -> None:
        super().__init__(relay, invitation)
        self.receiver = Receiver(invitation, relay)


class OnRelay:
    """A part of the model."""

    transfer: Transfer | None = None


@message
def begin_transfer(model: Model, relay: RelayServices, code: str) -> None:
    if earlier := model.find(Transfer):
        model.close(earlier)
    _leave_once_closed(model)
    try:
        transfer = Receiving(relay, read_code(code)) if code else _sending(model, relay)
    except ValueError as error:
        model.open(Notice(tr("Nothing was imported"), cause_of(error)))
        return
    model.open(transfer)
    model.part(OnRelay).transfer = transfer
    listeners = Listeners(_transfer_packet, _transfer_connected, _transfer_tick(), _transfer_tick())
    model.do(CallService(relay.join, transfer.invitation, listeners))


def _sending(model: Model, relay: RelayServices) -> Sending:
    """A portal could read a link of its own making, so there is none."""
    site = model.surroundings
    address = "" if site.on_portal or opens_only_here(site.address) else site.link_to("")
    return Sending(relay, take_backup(model.vault).to_text().encode(), address)


@message_to(Sending)
def copy_code(model: Model, _: Sending) -> None:
    copied, selected = tr("Copied"), tr("The link is selected. Copy it from there.")
    model.do(CopyText(lambda worked: toast(copied if worked else selected)))


@AFTER_UPDATE.add
def _leave_once_closed(model: Model) -> None:
    on_relay = model.part(OnRelay)
    if on_relay.transfer and on_relay.transfer not in model.dialogs:
        model.do(CallService(on_relay.transfer.relay.leave))
        on_relay.transfer = None


@KEEPS_AWAKE.add
def _is_on_its_way(model: Model) -> bool:
    return model.find(Transfer) is not None


@message_to(Transfer)
def _transfer_connected(model: Model, transfer: Transfer, connected: bool) -> None:
    transfer.is_connected = connected
    model.send(_transfer_tick())


@message_to(Transfer)
def _transfer_tick(model: Model, transfer: Transfer) -> None:
    now = transfer.relay.now()
    transfer.is_slow = now - transfer.last_news > _SLOW_SECONDS
    if isinstance(transfer, Receiving) and transfer.is_connected:
        _publish(model, transfer, transfer.receiver.ask(now))


@message_to(Transfer)
def _transfer_packet(model: Model, transfer: Transfer, data: bytes, _retained: bool) -> None:
    now = transfer.last_news = transfer.relay.now()
    transfer.is_slow = False
    if isinstance(transfer, Sending):
        _publish(model, transfer, transfer.sender.answer(data, now))
        if transfer.sender.is_done:
            model.close(transfer)
            model.open(Notice(tr("Sent"), tr("Finish on the other device.")), unasked=True)
    elif isinstance(transfer, Receiving):
        try:
            _receive(model, transfer, data, now)
        except ValueError as error:
            differ = tr("The two devices have different versions of the game. Reload both.")
            cause = differ if isinstance(error, TooNewError) else tr("The data is damaged.")
            model.close(transfer)
            model.do(WarnInConsole(str(error)))
            model.open(Notice(tr("Nothing was imported"), cause), unasked=True)


def _receive(model: Model, transfer: Receiving, data: bytes, now: float) -> None:
    receiver = transfer.receiver
    receiver.hear(data, now)
    export = receiver.export() if receiver.is_whole else None
    _publish(model, transfer, receiver.ask(now))
    if export is not None:
        model.close(transfer)
        preview_import(model, export, unasked=True)


def _publish(model: Model, transfer: Transfer, packet: Packet | None) -> None:
    if packet:
        model.do(CallService(transfer.relay.publish, packet))
