"""What happens to honest devices."""

import pytest

from ludo.engine.games import PRESETS
from ludo.online import chains
from ludo.online import state as rules
from ludo.online.proof import game_from
from ludo.online.room import PATIENCE, PATIENCE_WITH_PEOPLE, SILENCE
from tests.online.network import lobby, table


def mover(network):
    return network.devices[0].state.mover


def device_of(network, index):
    return next(device for device in network.devices if device.player.index == index)


@pytest.mark.parametrize(
    ("name", "seats"),
    [*((name, 4 if name == "teams" else 2) for name in PRESETS), ("quick", 5), ("nigerian", 6)],
)
def test_every_preset_is_played_to_one_end_and_a_watcher_sees_it(name, seats):
    network = table(2, name, computers=seats - 2)
    watcher = network.arrive()
    network.run(2)
    network.play()
    assert network.agree() and watcher.player.index is None
    assert game_from(watcher.state.plan, watcher.state.played).over
    assert all(set(device.room.wire.dropped) <= {"repeated"} for device in network.devices)


def test_guests_take_open_seats_rename_themselves_and_give_seats_up():
    network = lobby(2, computers=1)
    host, guest = network.devices
    late = network.arrive("Late")
    guest.room.wish = "Tom"
    network.run(2)
    assert [seat.name for seat in late.room.plan.seats] == ["Asha", "Tom", ""]
    guest.room.wish = None
    network.run(6)
    assert [seat.name for seat in host.room.plan.seats] == ["Asha", "Late", ""]


def test_the_lobby_is_there_while_the_host_sleeps():
    network = lobby(2)
    network.devices[0].disconnect()
    guest = network.arrive()
    assert guest.room.plan == network.devices[0].room.plan
    assert not guest.room.hears(guest.room.plan.host)


def test_seats_that_are_open_at_the_start_are_computers():
    network = lobby(2)
    host, guest = network.devices
    guest.room.wish = None
    network.run(2)
    host.room.start("hard")
    network.run(2)
    assert {seat.kind for seat in guest.room.plan.seats} == {"person", "hard"}


def test_a_reload_and_ten_minutes_of_sleep_keep_the_seat_and_the_roll():
    network = table(3)
    network.play_until(lambda: all(d.state.phase == "choose" for d in network.devices))
    device = device_of(network, mover(network))
    before = (device.player.index, device.state.played)
    device.reload()
    device.disconnect()
    network.run(600)
    device.reload()
    assert (device.player.index, device.state.played) == before
    network.play()
    assert network.agree() and device.state.played.startswith(before[1])


def test_a_reload_in_mid_roll_gives_the_roll_that_was_due():
    draws = []
    for reloading in (False, True):
        network = table(2)
        device_of(network, mover(network)).act(network.random)
        for device in network.devices * reloading:
            device.reload()
        network.run(3)
        draws.append(network.devices[0].state.played[0])
    assert draws[0] == draws[1]


def test_the_others_play_on_without_the_host_who_can_come_back():
    network = table(3)
    host, *others = network.devices
    network.play(20)
    host.disconnect()
    network.play(8, others)
    assert others[0].room.replaceable() == []
    network.play(int(4 * SILENCE), others)
    assert others[0].room.replaceable() == [host.player.index]
    others[0].room.stand_in()
    network.play(40, others)
    assert len(others[1].state.played) > len(host.state.played) + 10
    host.reload()
    network.run(3)
    assert network.agree() and not host.player.is_present
    host.player.come_back()
    network.run(3)
    assert host.player.is_present and host.state.devices[host.player.index].missed
    network.play()
    assert network.agree()


def test_a_person_who_is_there_gets_longer_and_keeps_the_roll_for_the_computer():
    network = table(2)
    network.play_until(lambda: all(d.state.phase == "choose" for d in network.devices))
    other, played = device_of(network, 1 - mover(network)), network.devices[0].state.played
    network.run(PATIENCE + 2)
    assert other.room.replaceable() == []
    network.run(PATIENCE_WITH_PEOPLE - PATIENCE)
    other.room.stand_in()
    network.run(2)
    assert network.agree() and other.state.played.startswith(played) and not other.state.redrawn
    assert len(other.state.played) > len(played)


def test_a_move_that_reached_nobody_does_not_undo_the_game_since():
    network = table(2)
    network.play_until(lambda: all(d.state.phase == "choose" for d in network.devices))
    lost, other = device_of(network, mover(network)), device_of(network, 1 - mover(network))
    lost.disconnect()
    lost.act(network.random)
    network.run(SILENCE + 1)
    other.room.stand_in()
    network.play(20, [other])
    reached = (len(other.room.log), other.room.log.head)
    lost.connect()
    network.run(3)
    assert network.agree() and lost.room.log.passed(*reached)


def test_a_seat_that_has_come_free_can_be_given_to_somebody_new():
    network = table(2)
    host, guest = network.devices
    (seat,) = guest.room.plan.seats_on(guest.room.key)
    new = network.arrive("New")
    network.run(2)
    host.player.give(seat.number, new.room.key, "New")
    assert host.room.plan.seat(seat.number) == seat  # Not while its owner plays.
    guest.player.leave()
    guest.room.settle()
    network.run(1)
    assert host.room.guests() == {new.room.key: "New"}
    host.player.give(seat.number, new.room.key, "New")
    host.room.settle()
    network.run(3)
    assert new.player.is_present and guest.player.index is None
    network.play()
    assert network.agree()


def test_a_rematch_waits_for_everyone_and_has_new_dice():
    network = table(2, "quick")
    host, guest = network.devices
    network.play()
    first = host.state.played
    guest.player.game = 1
    network.run(3)
    assert (host.state.game, guest.player.waiting_for()) == (1, [host.player.index])
    host.player.game = 1
    network.run(3)
    network.play()
    assert network.agree() and host.state.played != first
    assert host.room.log.last_state_of(0).played == first


@pytest.mark.parametrize("allowed", [False, True])
def test_undo_needs_the_lobbys_leave_and_brings_the_same_dice_again(allowed):
    network = table(1, computers=1, helps=allowed)
    (host,) = network.devices
    for _ in range(5):
        network.play_until(lambda: host.state.phase == "choose")
        before = host.state.played
        host.player.choose(0)
        network.run(2)
        after = host.state.played
        host.player.undo()
        assert host.state.played == (before if allowed else after)
        host.player.choose(0)
        network.run(2)
        assert host.state.played == after


def test_an_owed_count_takes_no_tap_and_no_link_and_the_move_before_it_can_be_undone():
    network = table(2, "nigerian", helps=True)
    host = network.devices[0]
    network.play_until(lambda: host.state.phase == "choose" and host.state.position.owed)
    network.run(1)
    chooser, state = device_of(network, mover(network)), host.state
    assert state.rolls == state.devices[0].used < (len(state.played) + 1) // 2
    assert game_from(state.plan, state.played).pending.moves == state.moves
    chooser.player.undo()
    network.run(2)
    assert host.state.played == state.played[:-2] and host.state.rolls == state.rolls


def test_a_used_up_commitment_is_renewed(monkeypatch):
    monkeypatch.setattr(chains, "LENGTH", 7)
    network = table(2, "quick")
    network.play()
    entries = network.devices[0].room.log.entries
    assert network.agree() and sum(each.startswith(rules.COMMIT) for each in entries) > 6
    late = network.arrive()
    network.run(2)
    assert late.state.phase == "over"


def test_reactions_are_fixed_spaced_and_only_from_the_table():
    network = table(2)
    host, guest = network.devices
    watcher = network.arrive()
    guest.room.react(2)
    network.run(0.5)
    guest.say({"reaction": 3})
    watcher.say({"reaction": 1})
    network.run(3)
    guest.say({"reaction": 99})
    network.run(1)
    assert {key: said for key, (said, _) in host.room.reactions.items()} == {guest.room.key: 2}


def test_a_watcher_leaves_a_branch_that_no_player_holds():
    network = table(2)
    host, guest = network.devices
    watcher = network.arrive()
    guest.disconnect()
    network.play_until(host.room.replaceable)
    host.room.stand_in()
    network.play_until(lambda: host.state.phase == "tap")
    old_save = host.room.remembered()
    network.play(40, [host])
    assert network.agree([host, watcher])
    network.retained = None
    host.reload(old_save)
    guest.connect()
    network.run(3)
    guest.player.come_back()
    network.run(3)
    assert guest.player.is_present and not watcher.room.log.gives_way_to(host.room.log)
    network.run(20)
    assert network.agree()
