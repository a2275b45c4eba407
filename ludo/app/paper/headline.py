"""The most remarkable true thing about a win."""

from typing import Final, NamedTuple

from ludo.app.table.highlights import comeback, lead, won_from_behind
from ludo.app.words.text import tr, tr_n
from ludo.game import Game

_CLOSE: Final = 6
"""In squares, or in points."""
_MANY_CAPTURES: Final = 5
_SOME_CAPTURES: Final = 3


class Headline(NamedTuple):
    shout: str
    fact: str


def headline(game: Game, name: str) -> Headline:
    """The rarer story comes first. Play for the other places is no part of it. No shout has the
    winners as its subject, so each fits one name or two, of any gender."""
    engine, winners = game.engine, game.winners
    turns = [turn for turn in game.turns if not engine.winners(turn.before)]
    end = turns[-1].move.position if turns else game.position
    captures = [(turn.move.seat, victim) for turn in turns for victim, _ in turn.move.captures]
    taken = sum(seat in winners and victim not in winners for seat, victim in captures)
    lost = sum(victim in winners for _, victim in captures)
    home = [engine.tokens_home(end.tokens[seat]) for seat in game.seats if seat not in winners]
    own_home = sum(engine.tokens_home(end.tokens[seat]) for seat in winners)

    if 0 < (margin := lead(game, end)) <= _CLOSE:
        fact = tr_n("Won by just {count} square.", "Won by just {count} squares.", margin)
        if engine.points:
            fact = tr_n("Won by just {count} point.", "Won by just {count} points.", margin)
        return Headline(tr("A photo finish for {name}!", name=name), fact)
    if own_home > 2 and not any(home):
        fact = tr("Nobody else got home at all.")
        return Headline(tr("A clean sweep for {name}!", name=name), fact)
    if not lost and len(captures) >= _SOME_CAPTURES:
        fact = tr("Won without being captured once.")
        return Headline(tr("Not a scratch on {name}!", name=name), fact)
    if lost >= _MANY_CAPTURES and lost > taken:
        fact = tr_n(
            "Was captured {count} time, and still won.",
            "Was captured {count} times, and still won.",
            lost,
        )
        return Headline(tr("Nothing can stop {name}!", name=name), fact)
    if (behind := comeback(game)) >= game.board.track_length:
        return Headline(tr("What a comeback by {name}!", name=name), won_from_behind(game, behind))
    if taken >= _MANY_CAPTURES:
        fact = tr_n("Won with {count} capture.", "Won with {count} captures.", taken)
        return Headline(tr("No mercy from {name}!", name=name), fact)
    rolls = sum(bool(turn.faces) and turn.before.turn in winners for turn in turns)
    fact = tr_n("Won in {count} roll.", "Won in {count} rolls.", rolls)
    return Headline(tr("Victory for {name}!", name=name), fact)
