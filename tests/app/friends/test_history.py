"""A finished game between devices can join the player's own history."""

from ludo.ai.thinking import finish
from ludo.app.progress.counting import deeds_of, read_deeds
from ludo.app.storage.backup import read_backup, take_backup
from ludo.app.storage.history import Entry
from tests.app.friends.party import Party
from tests.support import Shelf, Tab
from tests.visitor import Visitor


def test_it_is_kept_once_knows_whose_it_was_and_can_be_exported_and_reviewed():
    party = Party()
    _, guest = party.seat(rules="quick")
    party.play()
    match, tab = guest.match, Tab(shelf := Shelf())
    tab.count_result(match)
    tab.count_result(match)

    (entry,) = read_backup(take_backup(tab).to_text().encode()).history.entries
    kept = entry.open()
    assert (kept.game.turns, kept.players) == (match.game.turns, match.players)
    assert kept.lone_person == match.lone_person is not None
    assert tab.records().games == 0

    later = Visitor(shelf)
    later.press("Trophies")
    later.settle()
    assert later.model.vault.progress().counted == (match.id,)
    later.press("Close", "Records")
    later.use(later.screen.controls[-1])
    assert later.dialogs[-1] == "review"


def test_counting_the_progress_can_replay_it():
    party = Party()
    party.seat(rules="quick")
    party.play()
    (won,) = [each.match for each in party.friends if each.model.top.celebrate]
    (deeds,) = finish(read_deeds([Entry.of(won)]))
    assert deeds.won and deeds == finish(deeds_of(won))
