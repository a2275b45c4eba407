"""Rare turns of the flow that a whole game seldom meets."""

from ludo.app.matches.flow import Flow, Think
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from ludo.engine.rules import Rules
from tests.support import match_at, position

TWO_PEOPLE = (Player("person", "Asha"), Player("person", "Ben"), *[Player("easy")] * 2)


def answer_all(flow, cues):
    while cues:
        cue = cues.pop(0)
        if hasattr(cue, "ticket"):
            start = cue.decision.moves[-1].start if isinstance(cue, Think) else None
            cues += flow.done(cue.ticket, start)


def test_undo_never_crosses_a_first_place_while_the_others_play_on():
    custom = Settings().custom._replace(rules=Rules(goal=1, play_on=True))
    match = Settings(rules="custom", custom=custom, full_table=TWO_PEOPLE[:2] * 2).new_match(1)
    flow = Flow(match)
    flow.resume()
    while not match.game.winners:
        could_undo = flow.undo_length
        answer_all(flow, flow.pick(flow.choices[-1].start) if flow.choices else flow.roll())
    assert could_undo and not match.game.over
    assert (flow.undo_length, Flow(match).undo_length) == (0, 0)


def test_a_new_entry_of_a_real_die_ends_redo():
    flow = Flow(Settings(own_die=True).new_match())
    flow.resume()
    flow.roll(3)
    flow.undo()
    flow.roll(6)
    assert not flow.can_redo


def test_a_seat_taken_back_forgets_the_move_that_its_computer_had_picked():
    match = match_at(position([3, 9], None, []), roll=2)
    match.handed_over = (0,)
    flow = Flow(match)
    (think,) = flow.resume()
    flow.done(think.ticket, 9)
    flow.pause()
    match.handed_over = ()
    flow.resume()
    assert flow.phase == "choose"


def test_in_teams_a_finished_person_still_plays():
    match = match_at(position([], [56] * 4, [], [], turn=1, finished=(1,)), rules="teams")
    assert not Flow(match).people_are_done
