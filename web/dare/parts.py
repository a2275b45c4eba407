"""What the panels of a dare share."""

from ludo.app.dare.link import Dare
from ludo.app.dare.verdict import Finishing, finishing
from ludo.app.games.names import game_name, likeness, place_name, player_name, player_role
from ludo.app.games.registry import look_of
from ludo.app.words.text import isolated, later, listed, tr, tr_n
from web.markup import Content, Html, tag
from web.widgets import portrait


def name_of(dare: Dare, index: int, own: int | None = None) -> str:
    """Two who would be called the same get a number each."""
    if index == own:
        return tr("You")
    names = [each.name.strip() for each in dare.tries]
    if own is None and names.count(names[index]) > 1:
        return f"{isolated(names[index]) if names[index] else tr('Player')} {index + 1}"
    return isolated(names[index]) if names[index] else tr("Your friend")


def place(ending: Finishing) -> str:
    return place_name(ending.place) if ending.place else tr("Won")


def score(dare: Dare, ending: Finishing) -> str:
    if dare.tries[0].game.engine.points:
        return tr_n("{count} point", "{count} points", ending.score)
    if ending.place and any(finishing(dare, index).score for index in range(len(dare.tries))):
        say = look_of(dare.tries[0].game.board.name).say
        return f"{say(later('Tokens home'))}: {ending.score}"
    return "" if ending.place else tr_n("{count} roll", "{count} rolls", ending.rolls)


def card(
    dare: Dare, index: int, own: int | None = None, *more: Content, best: bool = False
) -> Html:
    """Who played, and how it ended. It gives no move away."""
    ending = finishing(dare, index)
    mood = "glad" if best or not ending.place else ""
    match = dare.shown(index)
    face = portrait(likeness(match, dare.person), match.colours(dare.person), mood)
    crown = tag("svg.crown", tag("use", href="#crown"), aria_hidden="true") if best else None
    return tag(
        f"div.try.{'best' * best}",
        tag("div.face-of", crown, face),
        tag("h3", name_of(dare, index, own)),
        tag("p", tag("b", place(ending)), " ", tag("span", score(dare, ending))),
        tag("small", tr("With help.") if dare.tries[index].assisted else None),
        more,
    )


def rivals(dare: Dare) -> Html:
    match = dare.shown(0)
    seats = [seat for seat in match.players if seat != dare.person]
    faces = (portrait(likeness(match, seat), match.colours(seat)) for seat in seats)
    levels = dict.fromkeys(filter(None, (player_role(match, seat) for seat in seats)))
    game = listed([game_name(match), *levels])
    start = tr("It begins at a set position.") if dare.opening.start else None
    words = tag("p", tag("b", listed(player_name(match, seat) for seat in seats)), " ")
    return tag("div.rivals", tag("span", faces), tag("div", words, tag("small", game, " ", start)))
