"""What strangers, watchers and a cheating player cannot do."""

from unittest.mock import patch

import pytest

from ludo.online.crypto import encode
from ludo.online.game.log import GameLog
from ludo.online.network import wire
from ludo.online.network.banter import LARGEST_CLIP, Remark
from ludo.online.network.wire import LARGEST_PACKET, Packet
from tests.online.network import lobby, table
from tests.online.simulation import forge_a_book
from tests.online.test_sleep import until_tap


def branch(cheat, *entries, length=None):
    log = cheat.game.log._cut_to(length or len(cheat.game.log))
    for entry in entries:
        log.append(entry)
    log.seal(cheat.circle.kept.me)
    return log.excerpt()


def dropped(browser):
    return browser.circle.session.wire.dropped


def test_a_stranger_who_floods_replays_and_overwrites_changes_nothing():
    network = table(3, "quick")
    network.play_rolls(10)
    asha, ben, chloe = network.browsers
    chloe.freeze()
    noise = [Packet("", network.random.randbytes(n), False) for n in (0, 9, 999, 100_000)]
    network.retained = dict.fromkeys(network.retained, noise[2].data)
    asha.reload()
    for packet in (noise + chloe.sent + ben.sent) * 5:
        network.carry(chloe, packet)
    network.run(1)
    assert asha.circle.whereabouts(chloe.key) == "away"
    assert {"oversized", "unreadable", "repeated"} <= dropped(asha).keys()
    network.play()
    assert asha.circle.games[0].verdict == "counted" and not asha.state.counts.accepted
    asha.freeze(), ben.freeze()
    assert network.arrive().league() == asha.league()


@pytest.mark.parametrize("people", [2, 3, 6])
def test_no_device_knows_every_chain_and_any_two_do(people):
    network = table(people)
    state = network.browsers[0].state
    known = [set(each.game._dealer.chains(state.deal, state.players)) for each in network.browsers]
    assert (
        all(len(one) == people - 1 for one in known) and len(set(map(frozenset, known))) == people
    )
    assert not any(network.browsers[0].game.log.revealed.link(c, 1) for c in state.deal.commitments)


def test_a_third_player_stops_a_chosen_roll():
    network = table(3)
    asha, ben, cheat = network.browsers
    until_tap(network, cheat)
    cheat.claim(log=branch(cheat, "t", f"l:{cheat.game.index}:5"))
    cheat.freeze()
    network.play_rolls(8)
    assert not any(entry[0] == "l" for entry in asha.game.log.entries + ben.game.log.entries)


def test_nobody_moves_for_another_or_runs_their_clock_out_early():
    network = table(3)
    asha, ben, cheat = network.browsers
    until_tap(network, asha)
    head, own = asha.game.log.head, cheat.game.index
    cheat.claim(log=branch(cheat, "t"))
    cheat.claim(log=branch(cheat, "k"))
    cheat.claim(log=branch(cheat, "d:{}:{}".format(*sorted([ben.game.index, own]))))
    cheat.claim(log=branch(cheat, f"g:{own}:{asha.state.position.turn}:{encode(bytes(32))}:"))
    network.run(2)
    assert asha.game.log.head == ben.game.log.head == head
    assert dropped(ben)["an entry lacks the seal of the player who made it"] == 1


def test_nobody_picks_a_computers_move():
    network = table(2, "quick", 1)
    asha, cheat = network.browsers
    with patch.object(type(asha.game), "to_think", None):
        assert network.play_until(lambda: asha.state.phase == cheat.state.phase == "think")
        head = asha.game.log.head
        cheat.claim(log=branch(cheat, "m:0"))
        network.run(1)
        assert asha.game.log.head == head


def test_lone_play_never_outweighs_what_two_have_signed():
    network = table(2, "quick")
    asha, cheat = network.browsers
    old = cheat.storage
    network.play_rolls(6)
    network.run(1)
    played = asha.state.played
    asha.freeze()
    network.retained.clear()
    cheat.reload(old)
    network.play()
    asha.connect()
    network.run(5)
    assert asha.state.played.startswith(played) and cheat.told("other_branch")


def test_an_accomplice_in_a_computers_seat_makes_no_roll_count():
    network = table(2, "quick", 1)
    asha, cheat = network.browsers
    asha.freeze()
    accomplice = network.arrive("Accomplice")
    network.run(3)
    seat = next(seat.number for seat in cheat.state.plan.seats if not seat.member)
    cheat.do("give_seat", seat, accomplice.key)
    network.play()
    accomplice.do("accept", cheat.game.log.id)
    (game,) = accomplice.circle.games
    assert (game.verdict, game.judges) == ("unaccepted", (asha.key,))


def test_a_wrong_secret_is_never_sealed():
    network = lobby(3)
    asha, ben, cheat = network.browsers
    with patch.object(cheat.circle.kept.me, "mask", lambda data, *_: data[::-1]):
        asha.do("start")
        network.run(15)
    for browser in (asha, ben):
        state = browser.state
        assert browser.game._dealer.was_told_truly(state.deal, state.players)
    network.play_rolls(6)


def test_one_member_cannot_write_a_book():
    network = lobby(2)
    asha, cheat = network.browsers
    for _ in range(6):
        forge_a_book(cheat, network.random)
    network.run(1)
    assert not asha.circle.kept.archive.books and dropped(asha)["a book is forged"]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ("z", "no known kind"),
        ("t:1", "wrong number of parts"),
        ("t t", "tapped out of turn"),
        ("r", "no roll is due"),
        ("t r", "lacks a link"),
        ("m:0", "no move is due"),
        ("u", "nothing to undo"),
        ("t l:0:999999", "names a draw"),
        ("t l:7:0", "names a player"),
        ("t d:0:1", "in mid-roll"),
        ("d:1:0", "out of order"),
        ("d:0", "two holders"),
        ("d:0:1 e", "not complete"),
        ("c:x", "no commitment is due"),
        ("t l:0:0 y:0", "no lone rolls to accept"),
        ("x:1", "no lone rolls to refuse"),
        ("t k", "no person's turn"),
        ("o:1", "only an old room's game"),
    ],
)
def test_every_rejected_entry_has_its_cause(entries, cause):
    log = table(2).browsers[0].game.log
    with pytest.raises(ValueError, match=cause):
        for entry in entries.split():
            log.append(entry)


def test_no_malformed_packet_raises():
    network = table(2, "quick")
    network.play_rolls(6)
    asha, cheat = network.browsers
    session, random = cheat.circle.session, network.random
    bodies = []
    with patch.object(session.wire, "pack", lambda body, **named: bodies.append((body, named))):
        session._speak(**session._stock(set()), marks={}, remark=Remark("text").to_json())
        for name in session._librarian.marks(set()):
            session._librarian._pack(name, "new")
    session._packets.clear()

    def spoil(data):
        if not data or not isinstance(data, dict | list) or random.random() < 0.1:
            return random.choice([None, -1, 2**70, "", "c", "d:", [], {}, [[]], 1.5, True, "é"])
        data = data.copy()
        key = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data[key] = spoil(data[key])
        return data

    for _ in range(1500):
        body, named = random.choice(bodies)
        asha.step(session.wire.pack(spoil(body), **named).data)
        network.now += 0.5
    assert len(dropped(asha)) > 15 and "too frequent" not in dropped(asha)
    assert GameLog().read(asha.game.log.excerpt(), network.crypto)


def test_another_version_is_named():
    network = lobby(2)
    asha, ben = network.browsers
    with patch.object(wire, "VERSION", 3):
        ben.claim()
    network.run(0.2)
    assert asha.circle.session.other_version == 3


def test_banter_is_for_the_seated_limited_and_never_stored():
    network = table(2)
    asha, ben = network.browsers
    watcher = network.arrive("Watcher")
    network.run(3)
    stored, retained = dict(ben.storage), dict(network.retained)
    clip = Remark("voice", "audio/webm", clip=bytes(LARGEST_CLIP))
    assert asha.do("say", Remark("text", "<b>hi</b>")) and not asha.do("say", Remark("text", "x"))
    assert asha.do("say", clip) and len(asha.sent[-1].data) < LARGEST_PACKET
    assert asha.do("say", Remark("nudge", to=ben.key)) and not watcher.do("say", Remark("text"))
    watcher.claim(remark=Remark("text", "psst").to_json())
    asha.claim(remark=Remark("text", "again").to_json())
    network.run(0.3)
    assert [remark.kind for remark in ben.remarks] == ["text", "voice", "nudge"]
    assert ben.remarks[0].text == "<b>hi</b>" and (ben.storage, network.retained) == (
        stored,
        retained,
    )
    with pytest.raises(ValueError, match="at most"):
        asha.do("say", clip._replace(clip=bytes(LARGEST_CLIP + 1)))
