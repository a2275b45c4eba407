"""Phones sleep, and nothing is lost."""

import pytest

from ludo import Game
from tests.online.network import table


def until_tap(network, browser):
    assert network.play_until(lambda: browser.game.is_asked and browser.state.phase == "tap")
    network.run(0.5)


def time_to_face(network, roller, watchers):
    start, rolls = network.now, roller.state.counts.rolls
    roller.act()
    while any(each.state.counts.rolls == rolls for each in watchers):
        network.run(0.01)
        assert network.now - start < 30
    return network.now - start


@pytest.mark.parametrize("rules", ["classic", "german", "parchis", "nigerian", "danish"])
def test_all_play_one_game_over_a_bad_line(rules):
    network = table(3, rules, 1)
    network.loss, network.repeats, network.stragglers, network.jitter = 0.1, 0.1, 0.03, 0.1
    network.play_rolls(60)
    network.loss = 0
    network.run(3)
    assert len({each.game.log.head for each in network.browsers}) == 1


def test_a_roll_takes_one_round_trip():
    network = table(4)
    until_tap(network, asha := network.browsers[0])
    assert time_to_face(network, asha, network.browsers) < 2 * network.delay + 0.02


@pytest.mark.parametrize(("people", "limit"), [(2, 3), (3, 0.25), (6, 0.25)])
def test_a_sleeper_holds_no_roll_up_and_wakes_in_its_seat(people, limit):
    network = table(people)
    asha, ben, *_ = network.browsers
    until_tap(network, asha)
    ben.freeze()
    assert time_to_face(network, asha, [asha]) <= limit
    network.play_rolls(4 * people)
    assert asha.state.counts.stand_ins and bool(asha.state.lone) == (people == 2)
    ben.connect()
    network.run(2)
    until_tap(network, ben)
    assert time_to_face(network, ben, network.browsers) < 0.25


@pytest.mark.parametrize("people", [3, 4])
def test_silence_changes_no_roll(people):
    def dice(sleeper):
        network = table(people, seed=3)
        if sleeper is not None:
            network.browsers[sleeper].freeze()
        network.play_rolls(20)
        return next(each for each in network.browsers if each.awake).state.played[:40:2]

    assert len({dice(sleeper) for sleeper in (None, *range(people))}) == 1


def test_the_clock_gives_one_turn_to_a_computer():
    network = table(2, clock=10)
    asha, ben = network.browsers
    until_tap(network, ben)
    assert asha.game.waiting[:2] == ("turn", (ben.key,)) and 8 < asha.game.waiting.seconds_left < 10
    network.run(8)
    assert ben.game.is_asked
    network.run(4)
    assert asha.game.is_asked and ben.state.counts.stand_ins == 1
    until_tap(network, ben)


def test_a_sleeper_who_wakes_just_after_a_computer_moved_for_it_is_in_step():
    network = table(2)
    asha, ben = network.browsers

    def has_a_last_choice():
        moves = ben.state.moves if ben.game.is_asked else ()
        return moves and moves[-1].position.turn != ben.state.position.turn

    assert network.play_until(has_a_last_choice)
    network.run(0.5)
    ben.freeze()
    network.run(5)
    assert asha.game.log.entries[-2] == "k"
    ben.connect()
    network.run(2.5)
    assert asha.game.log.head == ben.game.log.head


def test_without_a_clock_the_table_waits_until_somebody_asks_for_a_computer():
    network = table(3, clock=0)
    asha, ben, _ = network.browsers
    until_tap(network, ben)
    ben.freeze()
    network.run(60)
    assert asha.game.waiting == ("asleep", (ben.key,), None)
    asha.game.play_for(ben.key)
    network.play_rolls(20)


def test_a_device_without_a_connection_blames_nobody_and_plays_nothing():
    network = table(2)
    asha = network.browsers[0]
    asha.disconnect()
    head = asha.game.log.head
    network.play_until(lambda: False, rounds=100)
    assert asha.game.waiting.why == "connection" and asha.game.log.head == head


def ended_alone():
    network = table(2, "quick")
    network.play_rolls(4)
    asha, ben = network.browsers
    until_tap(network, asha)
    ben.freeze()
    network.play()
    return network, asha, ben


@pytest.mark.parametrize("from_the_lobby", [False, True])
def test_lone_rolls_count_once_the_other_accepts_them(from_the_lobby):
    network, asha, ben = ended_alone()
    (game,) = asha.circle.games
    assert (game.verdict, game.judges) == ("unaccepted", (ben.key,)) and game.ahead
    ben.reload()
    if from_the_lobby:
        ben.do("to_lobby")
    network.run(5)
    assert ben.circle.games == [game] and not any(row.games for row in ben.circle.standings())
    ben.do("accept", game.id)
    network.run(3)
    assert asha.league() == ben.league() and asha.circle.standings()[0].wins == 1


@pytest.mark.parametrize("other_is_in_the_lobby", [False, True])
def test_a_sleeper_learns_of_the_end_although_the_relay_forgot(other_is_in_the_lobby):
    network, asha, ben = ended_alone()
    played = asha.state.played
    if other_is_in_the_lobby:
        asha.do("to_lobby")
    network.run(1)
    network.retained.clear()
    ben.connect()
    network.run(2)
    assert ben.state.played == played and not ben.circle.news


def test_refused_rolls_are_kept_for_review_and_the_withheld_roll_comes_after_all():
    network, asha, ben = ended_alone()
    alone, common = asha.state.played, len(ben.state.played)
    ben.connect()
    network.run(3)
    ben.do("refuse", ben.game.log.id)
    network.run(1)
    twin = table(2, "quick")
    twin.play_rolls(4)
    until_tap(twin, twin.browsers[0])
    twin.play_rolls(1)
    assert asha.state.played[: common + 1] == twin.browsers[0].state.played[: common + 1]
    (news,) = asha.told("refused")
    assert news.winners and len(Game.from_record(news.record).turns) == len(alone) // 2
    network.play()
    assert asha.circle.games[0].verdict == "counted"


def test_when_both_played_on_alone_the_one_whose_game_gives_way_is_told():
    network = table(2, "quick")
    network.play_rolls(4)
    network.browsers[1].connect(side=1)
    network.play()
    before = {each: each.state.played for each in network.browsers}
    network.browsers[1].connect()
    network.run(12)
    (loser,) = (each for each in network.browsers if each.state.played != before[each])
    assert len({each.game.log.head for each in network.browsers}) == 1
    loser.reload()
    (news,) = loser.told("other_branch")
    assert news.turns > 10 and Game.from_record(news.record).winners == news.winners
    assert loser.circle.games[0].verdict == "unaccepted"


def test_undo_buys_no_new_dice():
    network = table(2, "quick", 1, helps=True)
    asha, ben = network.browsers

    mover = next(each for each in network.browsers if each.game.index == 1)
    assert network.play_until(lambda: mover.state.can_undo(1) and mover.state.choice.drawn_since)
    network.run(1)
    drawn = mover.state.choice.drawn_since
    mover.game.undo()
    network.run(1)
    assert asha.state.kept == ben.state.kept == drawn and mover.game.is_asked
