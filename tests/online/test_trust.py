"""What the broker, a stranger with the link and a cheating player can and cannot do."""

from collections import Counter

import pytest

from ludo.online import chains, wire
from ludo.online import state as rules
from ludo.online.crypto import decode, digest
from ludo.online.room import PATIENCE, SILENCE
from ludo.online.state import entry
from tests.online.network import lobby, table
from tests.online.simulation import branch
from tests.online.test_room import device_of, mover


def tell(cheat, log):
    cheat.say({"length": len(log), "head": log.head, "log": log.excerpt()})
    cheat.network.run(0.2)


def at_a_choice(people=3):
    """The network, the device that must choose, and another."""
    network = table(people)
    network.play_until(lambda: all(d.state.phase == "choose" for d in network.devices))
    index = mover(network)
    return network, device_of(network, index), device_of(network, (index + 1) % people)


def test_the_broker_sees_no_name_key_or_secret():
    network = table(2)
    host, invitation = network.devices[0], network.invitation
    seen = b"".join(packet for device in network.devices for packet in device.sent)
    seen += invitation.topic.encode()
    secrets = (b"Asha", b"Guest", b"seals", decode(host.room.key), invitation.secret)
    assert [each for each in secrets if each in seen or each.hex().encode() in seen] == []


def test_nobody_moves_for_another():
    network, chooser, cheat = at_a_choice()
    head = chooser.room.log.head
    forged = branch(cheat, len(cheat.room.log), "m:0")
    tell(cheat, forged)
    forged.seals[chooser.room.key] = forged.seals[cheat.room.key]
    tell(cheat, forged)
    assert chooser.room.log.head == head and network.agree()
    assert chooser.room.wire.dropped["invalid"] == 2


@pytest.mark.parametrize("text", ["m:9", "m:-1", "m:00", "t", "r", "u", "n:0", "b:0", "x", ""])
def test_a_signed_entry_that_breaks_the_rules_is_dropped(text):
    _, chooser, other = at_a_choice()
    log = branch(chooser, len(chooser.room.log))
    log.entries.append(text)
    log.hashes.append(digest("entry", log.head + text))
    log.states.append(log.state)
    log.seal(chooser.room.key, -1, chooser.room.wire.sign)
    tell(chooser, log)
    assert other.room.log.head == chooser.room.log.head
    assert other.room.wire.dropped["invalid"] == 1


def test_a_move_cannot_be_changed_once_the_next_roll_is_known():
    network, cheat, other = at_a_choice(2)
    length = len(cheat.room.log)
    cheat.player.choose(0)
    network.run(1)
    network.play(2)
    head = other.room.log.head
    tell(cheat, branch(cheat, length, "m:1", *["t", "b:0", "b:1"] * 9))
    assert other.room.log.head == head


@pytest.mark.parametrize("people", [2, 3])
def test_a_roll_that_has_been_seen_cannot_be_voided_by_leaving_and_committing_anew(people):
    network = table(people)
    roller = device_of(network, mover(network))
    cheat = device_of(network, (roller.player.index + 1) % people)
    length, index = len(cheat.room.log), cheat.player.index
    cheat.publish = lambda *_: None
    roller.act(network.random)
    network.run(1)
    assert cheat.state.played and not roller.state.played
    del cheat.publish
    leaving = [entry(rules.AWAY, index, index), entry(rules.BACK, index)]
    log = branch(cheat, length, *leaving, entry(rules.COMMIT, index, digest("chosen", "")))
    assert len(log) == length + 3
    tell(cheat, log)
    network.run(5)
    assert network.agree() and roller.room.log.entries[length : length + 2] == ["t", "r"]


def test_a_roll_that_has_been_seen_cannot_be_voided_by_a_move_that_owes_more():
    network = table(2, "nigerian", helps=True)
    host = network.devices[0]

    def longer_branches():
        state = host.state
        if not (network.agree() and state.phase == "tap" and state.choice):
            return []
        cheat, length = device_of(network, state.choice.device), len(host.room.log)
        others = (branch(cheat, length, "u", f"m:{n}") for n in range(len(state.choice.moves)))
        longer = [(cheat, log) for log in others if len(log.state.played) > len(state.played)]
        return longer if state.choice.device != state.mover else []

    network.play_until(longer_branches)
    (cheat, log), *_ = longer_branches()
    roller, length = device_of(network, mover(network)), len(host.room.log)
    roller.player.tap()
    roller.room.settle()
    tell(cheat, log)
    network.run(5)
    assert network.agree() and roller.room.log.entries[length : length + 2] == ["t", "r"]


def test_a_long_invalid_log_silences_its_sender_for_a_while():
    network = table(2)
    host, cheat = network.devices
    cheat.say({"log": cheat.room.log.excerpt() | {"entries": "t " * 40_000}})
    network.run(6)
    assert host.room.wire.dropped["invalid"] == 1 and host.room.wire.dropped["too frequent"]
    network.play()
    assert network.agree()


def test_one_device_cannot_move_a_computer():
    network = table(2, computers=2)
    host, cheat = network.devices
    cheat.think = lambda: None
    network.play_until(lambda: all(d.state.phase == "vote" for d in network.devices))
    length = len(host.room.log)
    tell(cheat, branch(cheat, length, "m:0"))
    tell(cheat, branch(cheat, length, vote=0))
    network.run(PATIENCE + 1)
    assert len(host.room.log) == length and host.room.replaceable() == [cheat.player.index]


@pytest.mark.parametrize("people", [2, 3])
def test_one_device_cannot_put_out_another_that_holds_nothing_up(people):
    network, cheat, victim = at_a_choice(people)
    head = victim.room.log.head
    away = entry(rules.AWAY, cheat.player.index, victim.player.index)
    tell(cheat, branch(cheat, len(cheat.room.log), away))
    assert network.agree() and victim.room.log.head == head


def test_no_link_is_out_before_the_tap_and_none_beyond_the_roll():
    network = table(3)
    for rolls in range(4):
        network.play_until(lambda: all(d.state.phase == "tap" for d in network.devices))
        network.run(SILENCE)
        log = network.devices[0].room.log
        for device in log.state.devices:
            assert device.used >= rolls
            assert log.revealed.link(device.commitment, device.used + 1) is None
        network.play(1)


def test_a_link_that_was_not_committed_to_is_refused():
    chain, other = chains.make_chain(b"a", ""), chains.make_chain(b"b", "")
    revealed = chains.Revealed()
    revealed.learn(chain[0], chain[3])
    assert revealed.link(chain[0], 1) == chain[1]
    with pytest.raises(ValueError, match="does not match"):
        revealed.learn(chain[0], other[4])


def test_one_honest_link_makes_the_draws_even():
    fixed = chains.make_chain(b"cheat", "")[1]
    links = [link for n in range(12) for link in chains.make_chain(b"honest", str(n))[1:]]
    counts = Counter(chains.draw_from([fixed, link], 30) for link in links)
    expected = len(links) / 30
    assert sum((counts[n] - expected) ** 2 / expected for n in range(30)) < 58.3  # p = 0.001


def test_a_stand_in_in_mid_roll_uses_links_that_nobody_has_seen_and_is_counted():
    network = table(3)
    roller = device_of(network, mover(network))
    leaver = device_of(network, (roller.player.index + 1) % 3)
    leaver.disconnect()
    roller.act(network.random)
    network.run(SILENCE + 1)
    roller.room.stand_in()
    network.run(1)
    spent, rolls = roller.state.devices[roller.player.index].used, len(roller.state.played) // 2
    assert roller.state.redrawn == 1 and spent == rolls + 1 > 1


def test_nobody_can_leave_or_return_in_mid_roll():
    network = table(2)
    roller = device_of(network, mover(network))
    roller.act(network.random)
    roller.player.leave()
    assert roller.player.is_present


def test_a_guest_cannot_pose_as_the_host():
    network = lobby(3)
    _, cheat, guest = network.devices
    plan, own = guest.room.plan, guest.room.plan._replace(host=cheat.room.key, helps=True)
    cheat.say({"lobby": own.to_json()})
    for proposal in (own, plan):
        log = type(cheat.room.log)()
        log.append(rules.start_entry(proposal))
        log.seal(cheat.room.key, -1, cheat.room.wire.sign)
        tell(cheat, log)
    assert guest.room.plan == plan and not guest.room.log


def test_bad_packets_are_dropped_by_cause_and_the_game_goes_on():
    network = table(2)
    host, cheat = network.devices
    crypto, key = network.crypto, network.invitation.key
    tampered = crypto.decrypt(key, cheat.room.wire.pack({}, network.now + 99))[:-1] + b"]"
    for packet in (
        cheat.sent[0],
        b"",
        bytes(wire.LARGEST_PACKET + 1),
        crypto.encrypt(key, tampered),
    ):
        host.room.receive(packet)
    for body in ([], [[[[[[[[[[[[[[[]]]]]]]]]]]]]]], {"wish": "a" * 25}, {"wish": "\ud800"}):
        cheat.say(body)
        network.run(0.2)
    expected = {"repeated": 1, "unreadable": 1, "oversized": 1, "forged": 1}
    assert host.room.wire.dropped == expected | {"malformed": 2, "invalid": 2}
    network.play()
    assert network.agree()


def test_a_flood_from_strangers_leaves_the_tables_allowance_alone():
    network = table(2)
    host, guest = network.devices
    for _ in range(4):
        stranger = network.arrive()
        for _ in range(200):
            host.room.receive(stranger.room.wire.pack({"length": 0, "head": ""}, network.now))
    assert host.room.wire.dropped["too frequent"] >= 800 - wire.BURST
    host.room.receive(guest.room.wire.pack({"length": 0, "head": "", "reaction": 1}, network.now))
    assert guest.room.key in host.room.reactions


def test_another_version_is_noticed_only_from_the_table():
    network = table(2)
    host, guest = network.devices
    network.arrive().say({}, version=wire.VERSION + 1)
    network.run(0.2)
    assert host.room.other_version is None
    host.room.receive(guest.room.wire.pack({}, network.now, wire.VERSION + 1))
    assert host.room.other_version == wire.VERSION + 1
    network.run(5)
    assert host.room.other_version is None


def test_rules_from_a_later_release_are_called_that():
    network = lobby(1, computers=1)
    host = network.devices[0]
    later = {
        "lobby": host.room.plan.to_json() | {"rules": "2-ludo-flying"},
        "length": 0,
        "head": "",
    }
    network.retained = host.room.wire.pack(later, network.now)
    assert network.arrive().room.other_version > wire.VERSION
