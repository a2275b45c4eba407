"""What the page tells a portal, and when."""

import json

from ludo.app.core.effects import AskForLink
from ludo.app.core.sharing import share_game, share_rule_set
from ludo.app.host.orders import hear_host
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.storage.links import open_link
from ludo.engine.rules import Rules
from tests.support import finished_match
from tests.visitor import Visitor


def asked_by(share, what):
    visitor = Visitor()
    model = visitor.model
    model.surroundings = model.surroundings._replace(on_portal=True)
    share(model, what)
    (asked,) = (effect for effect in model.effects if isinstance(effect, AskForLink))
    return visitor, asked


def test_a_portal_gets_no_typed_name():
    match = finished_match()
    match.title = "The Smiths"
    match.players = {seat: each._replace(name="Asha") for seat, each in match.players.items()}
    visitor, asked = asked_by(share_game, match)
    shared = open_link(asked.fragment)
    assert shared.game.record == match.game.record
    assert {shared.title, *(each.name for each in shared.players.values())} == {""}
    visitor.send(asked.then("https://portal.test/g?ludo=x"))
    assert "names are left out" in visitor.screen.text

    _, asked = asked_by(share_rule_set, RuleSet("The Smiths", Rules()))
    assert open_link(asked.fragment) == RuleSet("", Rules())


def test_without_the_portals_answer_a_link_starts_with_the_pages_address():
    visitor, asked = asked_by(share_game, finished_match())
    visitor.send(asked.then(""))
    assert visitor.model.top.link == f"https://ludo.test/#{asked.fragment}"


def test_a_hold_can_leave_the_sound_on_until_an_advertisement_starts():
    visitor = Visitor()
    for muted in (False, True):
        visitor.send(hear_host(json.dumps({"ludo": 1, "type": "hold", "muted": muted})))
        assert (visitor.view.volume == 0, visitor.screen.controls) == (muted, [])
