"""Members, presence and the choice of the next game."""

import pytest

from ludo.online.circle import Circle
from ludo.online.game.plan import ChosenRules, Seat
from ludo.online.network.invitation import read_invitation, read_personal_seed
from tests.online.network import Network, lobby, table


def names(browser):
    return [member.name for member in browser.circle.members]


def test_friends_sit_down_and_play_while_the_founder_is_gone():
    network = Network()
    founder = network.arrive("Asha")
    founder.do("choose", name="Friday night", chosen=ChosenRules.named("quick"), seat_count=2)
    founder.carry_out(founder.circle.close())
    founder.freeze()
    ben, chloe = network.arrive("Ben"), network.arrive("Chloé")
    network.run(3)
    assert ben.circle.lobby.name == "Friday night" and names(ben) == ["Asha", "Ben", "Chloé"]
    assert ben.circle.whereabouts(founder.key) == "away"
    chloe.do("start")
    network.run(2)
    network.play()
    ben.freeze(), chloe.freeze()
    network.skip(3600)
    founder.reload()
    assert founder.league() == ben.league() and founder.league()[1][0].wins == 1
    assert founder.game is None and len(founder.told("result")) == 1


def test_presence_tells_typing_hidden_away_and_our_own_connection_apart():
    network = lobby(2)
    asha, ben = network.browsers
    network.arrive()
    ben.do("set_hidden", True)
    network.run(1)
    assert (asha.circle.typing, asha.circle.whereabouts(ben.key)) == (1, "hidden")
    ben.freeze()
    network.run(13)
    assert asha.circle.whereabouts(ben.key) == "away"
    asha.disconnect()
    assert asha.circle.whereabouts(ben.key) == "unknown"


def test_changes_at_one_moment_meet_with_a_reason():
    network = lobby(2)
    asha, ben = network.browsers
    asha.do("choose", chosen=ChosenRules.named("german"), clock=0)
    ben.do("choose", chosen=ChosenRules.named("danish"), helps=True)
    network.run(2)
    found = ben.circle.lobby
    assert asha.circle.lobby == found and (found.clock, found.helps) == (0, 1)
    (clash,) = found.clashes
    assert found.chosen.preset == {asha.key: "german", ben.key: "danish"}[clash.kept]


def test_two_starts_at_one_moment_are_one_game():
    network = lobby(4)
    for browser in network.browsers[:2]:
        browser.do("start")
    network.run(3)
    assert len({each.game.log.head for each in network.browsers}) == 1
    assert len(network.browsers[0].state.deal.holders) == 4
    starter = network.browsers[0].state.plan.starter
    for browser in network.browsers[:2]:
        assert [news.member for news in browser.told("other_start")] == [starter]


def test_people_pick_colours_and_partners_and_a_guest_shares_a_device():
    network = lobby(2, "teams", 2)
    asha, ben = network.browsers
    ben.do("place", Seat(3, ben.key))
    network.run(1)
    asha.do("place", Seat(0, asha.key, name="Gran", guest=True))
    asha.do("place", Seat(2, level="hard"))
    network.run(1)
    ben.do("start")
    network.run(2)
    seats = [seat.name or seat.level for seat in asha.state.plan.seats]
    assert seats == ["Gran", "Asha", "hard", "Ben"]
    network.play_rolls(12)


def test_a_table_starts_by_itself_once_and_a_reload_accepts_no_rematch():
    network = lobby(2, "quick")
    asha, ben = network.browsers
    asha.do("start_when", 3)
    network.run(2)
    assert asha.game is None
    chloe = network.arrive("Chloé")
    network.run(3)
    network.play()
    first = asha.game.log.id
    asha.do("rematch"), ben.do("rematch"), chloe.reload()
    network.run(6)
    assert asha.game is None and chloe.game.log.id == first and chloe.circle.starts_when == 3
    chloe.do("rematch")
    network.run(3)
    assert asha.game.log.id == chloe.game.log.id != first


@pytest.mark.parametrize("people", [1, 2])
def test_a_latecomer_is_given_a_computers_seat_and_a_share_of_the_dice(people):
    network = table(people, "quick", 1)
    network.play_rolls(6)
    asha, late = network.browsers[0], network.arrive("Late")
    network.run(3)
    assert late.game.index is None
    asha.do("give_seat", next(s.number for s in asha.state.plan.seats if not s.member), late.key)
    network.play()
    assert late.game.index in late.state.deal.holders
    assert late.circle.games[0].verdict == "counted" and late.league() == asha.league()


def test_a_personal_link_is_the_same_member_in_the_same_seat():
    network = table(2, "quick")
    network.play_rolls(6)
    asha, ben = network.browsers
    link = ben.circle.personal_link
    assert read_invitation(link) == network.invitation
    assert read_personal_seed(network.invitation.fragment) is None
    second = network.arrive(seed=read_personal_seed(link))
    network.run(3)
    assert second.circle.me.name == "Ben" and second.game.index == ben.game.index
    network.play_rolls(6)
    ben.freeze()
    network.play()
    assert second.circle.games[0].verdict == "counted" and names(asha) == ["Asha", "Ben"]


def test_a_member_who_lost_their_browser_is_vouched_for_and_the_old_one_is_told():
    network = table(2, "quick")
    network.play()
    asha, ben = network.browsers
    before = sorted(row[1:4] for row in asha.circle.standings())
    asha.do("rematch"), ben.do("rematch")
    network.run(3)
    ben.freeze()
    again = network.arrive()
    again.do("join", "Ben", "fox", was=ben.key)
    again.do("vouch", again.circle.me)
    network.run(4)
    assert len(asha.circle.members) == 3
    asha.do("vouch", *asha.circle.claims)
    assert sorted(row[1:4] for row in asha.circle.standings()) == before
    seat = next(seat.number for seat in asha.state.plan.seats if seat.member == ben.key)
    asha.do("give_seat", seat, again.key)
    network.play_rolls(4)
    ben.connect()
    network.run(4)
    assert [news.member for news in ben.told("seat_given")] == [again.key]


def test_no_name_breaks_a_table_or_loses_its_spaces():
    network = lobby(2)
    asha, ben = network.browsers
    asha.do("join", "Mary  Ann\u202e\ud800\n", "owl")
    asha.do("choose", chosen=ChosenRules.named("quick")._replace(preset="", title="\u2067ours"))
    asha.do("start")
    network.run(2)
    assert names(ben)[0] == "Mary  Ann" and ben.state.plan.chosen.title == "ours"


def test_a_table_never_fills_up():
    network = Network()
    for number in range(55):
        network.arrive(f"Guest {number}")
        network.run(1.6)
        network.browsers[-1].freeze()
    last = network.browsers[-1]
    assert names(last)[-1] == "Guest 54" and len(names(last)) == 50
    assert len(Circle.reopen(last.storage, network.crypto, network.now).members) == 50
