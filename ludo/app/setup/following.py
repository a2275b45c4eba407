"""Following a link. A shared game lives in its dialog only, and never reaches the store."""

import re

from ludo.app.core.effects import ForgetLink, Log
from ludo.app.core.model import Model
from ludo.app.friends.doors import play_with_friends
from ludo.app.matches.rule_sets import RuleSet
from ludo.app.progress.doors import open_daily
from ludo.app.setup.house_rules import edit_shared_rules
from ludo.app.storage.links import LinkError, open_link
from ludo.app.table.dialogs import Notice
from ludo.app.words.text import tr


def follow(model: Model, fragment: str) -> None:
    if re.match("room(=|%)", fragment, re.IGNORECASE):
        model.send(play_with_friends(fragment, 0))
        return
    if re.match(r"daily\b", fragment, re.IGNORECASE):
        _make_way(model)
        model.send(open_daily())
        return
    try:
        shared = open_link(fragment)
    except LinkError as error:
        _make_way(model)
        model.do(Log(str(error.__cause__)))
        model.open(Notice(tr("This link cannot be opened"), str(error)))
        return
    if isinstance(shared, RuleSet):
        _make_way(model)
        edit_shared_rules(model, shared)
    elif shared:
        from ludo.app.coach.review import open_review  # House rules need no coach.

        _make_way(model)
        open_review(model, shared)


def _make_way(model: Model) -> None:
    model.do(ForgetLink())
    while len(model.dialogs) > 1 and not model.dialogs[-1].holds_work:
        model.close(model.dialogs[-1])
