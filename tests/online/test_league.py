import json
from pathlib import Path

import pytest

from ludo.formats.errors import TooNewError
from ludo.online.circle import Circle
from tests.online.network import lobby, table
from tests.online.real_crypto import RealSignatures
from tests.online.simulation import short_games

STORED = json.loads((Path(__file__).parents[1] / "fixtures/table-1.json").read_text())


def play_games(network, browsers, count):
    """Returns the winners' keys."""
    winners = []
    for number in range(count):
        for browser in browsers:
            browser.do("to_lobby")
        network.run(0.5)
        browsers[number % len(browsers)].do("start")
        network.run(1)
        network.play(browsers)
        state = browsers[0].state
        winners += [state.plan.seat(seat).member for seat in state.engine.winners(state.position)]
    network.run(9)
    return winners


def test_the_figures_are_those_of_the_game():
    network = table(3, "quick", seed=1)
    network.play()
    asha = network.browsers[0]
    plan, game = asha.state.plan, asha.state.plan.game(asha.state.played)
    rows = {row.member: row for row in asha.circle.standings()}
    for seat in plan.seats:
        captures = sum(len(t.move.captures) for t in game.turns if t.before.turn == seat.number)
        won, row = seat.number in game.winners, rows[seat.member]
        assert (row.games, row.wins, row.captures, [*row.beat.values()]) == (
            1,
            won,
            captures,
            [won] * 2,
        )
    assert any(row.captures for row in rows.values())
    assert asha.circle.standings(this_month=True) == asha.circle.standings()
    network.skip(31 * 24 * 3600)
    network.run(1)
    assert not any(row.games for row in asha.circle.standings(this_month=True))


def test_pairs_that_never_met_add_up_and_storage_stops_growing():
    with short_games(kept=3):
        network = lobby(4, "quick")
        network.browsers[0].do("choose", seat_count=2)
        network.run(1)
        pairs, winners, sizes = (network.browsers[:2], network.browsers[2:]), [], []
        for playing, absent in (pairs, pairs[::-1], pairs):
            network.retained.clear()
            network.skip(3600)
            for one, other in zip(playing, absent, strict=True):
                one.reload(), other.freeze()
            winners += play_games(network, playing, 10)
            sizes.append(len(json.dumps(playing[0].storage)))
        for browser in network.browsers:
            browser.reload()
        network.run(20)
        for browser in network.browsers:
            assert browser.league() == network.browsers[0].league()
            assert all(row.wins == winners.count(row.member) for row in browser.circle.standings())
            assert len(browser.storage) <= 4
        assert sizes[2] < 1.15 * sizes[0]


def test_a_game_that_is_accepted_late_is_added_to_a_book_that_has_passed_it():
    with short_games(kept=2):
        network = lobby(3, "quick")
        asha, ben, chloe = network.browsers
        chloe.do("watch_only", True)
        network.run(1)
        asha.do("start")
        network.run(1)
        ben.freeze(), chloe.freeze()
        network.play()
        ben.connect()
        network.run(2)
        ben.disconnect(), ben.do("to_lobby")
        ben.do("accept", ben.circle.games[0].id)
        chloe.connect(), chloe.do("watch_only", False)
        network.run(13)
        play_games(network, [asha, chloe], 6)
        assert asha.circle.kept.archive.books[asha.key].games == 2
        ben.connect()
        network.run(20)
        assert asha.league() == ben.league()
        assert max(row.games for row in asha.circle.standings()) == 7


def test_a_member_leaves_and_the_others_move_with_the_league():
    network = table(4, "quick", name="Friday")
    network.play()
    asha, ben, chloe, dev = network.browsers
    dev.do("leave")
    ben.freeze()
    network.run(1)
    figures = asha.league()[2]
    asha.do("move_without", [chloe.key])
    network.run(1)
    ben.reload()
    assert [each.invitation for each in chloe.circle.relocations] == [None]
    for browser in (asha, ben):
        browser.circle = browser.circle.follow(*browser.circle.relocations)
        browser.step()
        browser.reload()
    network.run(6)
    assert asha.circle.invitation == ben.circle.invitation != network.invitation
    assert [member.name for member in ben.circle.members] == ["Asha", "Ben"]
    assert ben.league()[2] == figures and ben.circle.lobby.name == "Friday"
    assert ben.circle.whereabouts(chloe.key) == "away" and not ben.circle.relocations


def test_the_first_stored_format_opens_and_only_its_current_game_is_replayed():
    circle = Circle.reopen(STORED["parts"], RealSignatures(), STORED["now"])
    assert [list(row[1:4]) for row in circle.standings()] == STORED["standings"]
    assert circle.lobby.name == "Friday night" and circle.me.name == "Asha"
    assert circle.kept.archive.books and circle.game.state.counts.rolls == STORED["rolls"]
    assert sum(game.log is not None for game in circle.kept.archive.games.values()) == 1
    assert "head" not in circle.step(STORED["now"]).store
    assert all(circle.log_of(game.id) for game in circle.games)


def test_damage_is_named_and_a_damaged_game_comes_again():
    head = STORED["parts"]["head"]
    with pytest.raises(TooNewError):
        Circle.reopen({"head": head.replace('"version":1', '"version":2', 1)}, RealSignatures(), 0)
    network = table(2, "quick")
    network.play()
    asha, ben = network.browsers
    network.retained.clear()
    asha.reload(
        {name: text if name == "head" else text[:-9] for name, text in asha.storage.items()}
    )
    network.run(15)
    assert asha.league() == ben.league()
