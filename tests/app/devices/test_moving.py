"""Moving everything by a code, through a make-believe relay."""

import zlib
from random import Random

import pytest

from ludo.app.devices.transfer.parts import PART_BYTES, Receiver, Sender
from ludo.app.storage.backup import LARGEST_MEGABYTES, take_backup
from ludo.app.storage.settings import Settings
from ludo.online.network import wire
from ludo.online.network.invitation import Invitation
from tests.app.devices.pages import Network
from tests.online.network import QuickCrypto
from tests.support import finished_match
from tests.visitor import Visitor, shelf_with

MOVE = "Move to another device"


def showing_a_code(network):
    old = network.page(
        shelf_with(settings=Settings(name="Nani"), game=finished_match(rules="kids"))
    )
    old.press("setup-me", MOVE, "Show a code")
    network.settle()
    return old


def test_a_scanned_code_brings_everything_once_and_asks_before_it_replaces():
    network = Network()
    old = showing_a_code(network)
    code, sent = old.code, take_backup(old.model.vault).parts()
    new = network.page(shelf_with(settings=Settings(name="Ben")), code)
    assert "Games to replay 0 1" in new.text and new.model.settings.name == "Ben"
    new.press("Replace")
    assert take_backup(new.model.vault).parts()["history"] == sent["history"]
    assert new.model.settings.name == "Nani" and "Finish on the other device" in old.text
    assert (old.services.topic, new.services.topic, network.retained) == (None, None, {})

    late = network.page(link=code)
    network.wait(7)
    assert "does not answer" in late.text
    late.press("Cancel")
    assert (late.dialogs, late.services.topic) == (["setup"], None)


def test_a_pasted_code_waits_for_a_phone_that_is_in_its_chat():
    network = Network()
    old, new = showing_a_code(network), network.page()
    old.freeze()
    new.press("setup-me", MOVE)
    new.fill("Paste here", f"Here: https://ludo.test/move/#{old.code.upper()} (sent from my room)")
    network.wait(20)
    assert new.dialogs[-1] == "receiving"
    old.connect()
    network.wait(8)
    assert new.dialogs[-1] == "import"


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("hello", "not a code"),
        ("move=1abc", "end of the link is missing"),
        ("move=1" + "a" * 48, "link is damaged"),
        ('{"format":"ludo-backup","settings":{', "end of the file is missing"),
    ],
)
def test_what_is_no_code_is_explained(pasted, cause):
    page = Network().page()
    page.press("setup-me", MOVE)
    page.fill("Paste here", pasted)
    assert cause in page.text and page.services.topic is None


def test_without_a_relay_the_file_is_offered():
    visitor = Visitor()
    visitor.press("setup-me", MOVE)
    assert "code" not in visitor.screen.text
    visitor.press("Save a file")
    visitor.use(visitor.control("read_import"), visitor.done[-1].text.encode())
    assert visitor.dialogs[-1] == "import"
    assert "Use a file instead." in Visitor(link="move=1abc").screen.text


def ends(export):
    crypto = QuickCrypto(1)
    invitation = Invitation.new(crypto)
    return Sender(invitation, crypto, export), Receiver(invitation, crypto)


def test_a_large_export_survives_lost_and_doubled_packets_within_the_wire_s_limits():
    random = Random(1)
    export = random.randbytes(20 * PART_BYTES)
    (sender, receiver), now = ends(export), 0.0
    while not receiver.is_whole:
        now += 0.05
        if (asked := receiver.ask(now)) and (answer := sender.answer(asked.data, now)):
            assert len(answer.data) <= wire.LARGEST_PACKET and not answer.retain
            for _ in range(random.choice([0, 1, 1, 1, 1, 1, 1, 1, 2])):
                receiver.hear(answer.data, now)
    assert receiver.export() == export and now < 30
    assert "too frequent" not in receiver._wire.dropped


def test_no_more_than_the_limit_is_unpacked_or_awaited():
    limit = LARGEST_MEGABYTES * 1_000_000
    _, receiver = ends(b"")
    receiver.parts = [zlib.compress(bytes(2 * limit), 1)]
    assert len(receiver.export()) == limit + 1
    sender, receiver = ends(b"x")
    sender.total = 1000
    with pytest.raises(ValueError, match="number of parts"):
        receiver.hear(sender.answer(receiver.ask(0).data, 0).data, 0)
