"""Nothing that is shown or spoken in a game of Horses calls a horse a token."""

import re

from ludo.app.core.effects import Say
from ludo.app.paper.headline import headline
from ludo.app.storage.settings import Settings
from ludo.app.table import turns
from ludo.app.table.highlights import highlights
from ludo.app.table.keys import press_key
from ludo.app.table.menus import go_back
from ludo.app.table.narration import happening, outcome
from ludo.app.table.spoken import describe_choice
from tests.support import play_randomly
from tests.web.visits import seated


def of_ludo(texts):
    return {text for text in texts if re.search(r"\b(token|yard|column)", text, re.IGNORECASE)}


def test_no_move_and_no_story_speaks_of_tokens():
    said = []
    for seed in range(4):
        match = Settings(rules="horses").new_match(seed)
        game = play_randomly(match.game, seed=seed)
        for turn in game.turns:
            said += outcome(match, turn), happening(match, turn)
            said.append(describe_choice(game.engine, turn.move))
        said += [*headline(game, "Ann"), *(each.text for each in highlights(match))]
    assert any("loses a horse" in text for text in said)
    assert not of_ludo(said)


def test_no_screen_speaks_of_tokens():
    said = []

    def note(visitor):
        screen = visitor.screen
        said.extend([*screen.text.split(". "), visitor.view.toast])
        said.extend(each["label"] or "" for each in screen.controls)
        said.extend(s for each in visitor.done if isinstance(each, Say) for s in each.sentences)

    match = Settings(rules="horses").new_match(1)
    match.assisted = True
    visitor = seated(match, easy_to_see=True)
    visitor.settle()
    for key in "hd":
        visitor.send(press_key(key))
        note(visitor)
    while visitor.play(taps=1) != "choose":
        pass
    for message in (turns.roll(), turns.read_position(), press_key("h")):
        visitor.send(message)
        visitor.settle()
        note(visitor)
    for doors in (["why"], ["Menu", "Help"]):
        visitor.press(*doors)
        note(visitor)
        visitor.send(go_back())
    assert "Tap one of the glowing horses." in said
    assert not of_ludo(said)
