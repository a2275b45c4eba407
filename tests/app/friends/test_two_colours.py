"""Two colours each at a table of friends."""

from dataclasses import replace

import pytest

from ludo.online.game.plan import ChosenRules, Seat
from ludo.online.proof import check_proof, write_proof
from tests.app.friends.party import Party, choose, one_record, wins_in


def test_two_friends_play_it_while_a_third_watches():
    party = Party()
    ann, bob, _ = party.gather(3, rules="classic")
    ann.press("next-board", "two-colours")
    choose(ann, "table-game", "nigerian")
    ann.press("Done")
    party.wait(1)
    assert [seat.name for seat in bob.circle.seating.values()] == ["Bob", "Ann"]
    chosen = bob.circle.lobby.chosen
    assert chosen == ChosenRules.named("nigerian", True)
    short = replace(chosen.rules, goal=1, start_tokens=4)
    ann.circle.choose(chosen=ChosenRules(short, ""))
    ann.press("start")
    party.wait(1)
    log = ann.circle.game.log
    assert [len(card.homes) for card in bob.view.table.cards] == [2, 2]
    party.play()
    assert one_record(party)
    game, plan = ann.match.game, log.state.plan
    assert (game.over, game.rules.board, game.rules.two_colours) == (True, "nigerian", True)
    assert check_proof(write_proof(log), party.crypto).is_proven
    ann.press("New game")
    assert sorted(wins_in(ann)) == [0, 0, 1]
    ann.press("open-league")
    assert ann.text.count(f"Winner: {plan.seat(game.winners[0] % 2).name}") == 1

    ahead = plan._replace(chosen=chosen).with_seat(plan.seat(0)._replace(head_start=2)).game()
    assert [hand.count(56) for hand in ahead.position.tokens] == [1, 0, 1, 0]
    with pytest.raises(ValueError, match="for two players"):
        plan._replace(seats=(*plan.seats, Seat(2), Seat(3))).game()
