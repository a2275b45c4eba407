"""Every player's faces, beside what chance allows."""

from typing import Final

from ludo.ai.levels import LEVELS
from ludo.app.games.help.words import about_the_die
from ludo.app.games.names import level_name, player_name
from ludo.app.games.registry import look_of
from ludo.app.matches.cast import rival_name
from ludo.app.matches.player import Player
from ludo.app.storage.records import OTHER_PEOPLE, ROLLER_KINDS, Faces, faces_rolled
from ludo.app.storage.settings import Settings
from ludo.app.table.dialogs import DiceTally
from ludo.app.table.fairness import Verdict, judge, usual_ranges
from ludo.app.table.menus import count_all_time
from ludo.app.words.text import isolated, later, listed, tr, tr_n
from ludo.engine.dice import ONE_DIE, Dice
from ludo.engine.rules import Rules
from web.markup import Content, Html, tag
from web.sheet import Sheet, framed
from web.widgets import (
    chip,
    face,
    radios,
    section,
)

_VERDICTS: Final[dict[Verdict, str]] = {
    "too_few": later("Too few rolls to tell yet."),
    "usual": later("Normal for fair rolls."),
    "unusual": later("Unusual, but fair rolls do this up to 1 time in 20."),
    "rare": later("Very unusual: fair rolls do this less than 1 time in 1000."),
}


def panel(dice: DiceTally, _: Settings) -> Sheet:
    spans = {False: tr("This game"), True: tr("All time")}
    cards = _all_time(dice) if dice.all_time else _this_game(dice)
    counted = tag("small", tr("Only finished games with the game's own random dice are counted."))
    body = [
        radios("span", tr("Dice"), spans, dice.all_time, count_all_time) if dice.match else None,
        tag("div.rollers", cards) if cards else tag("p", tr("Nobody has rolled yet.")),
        tag("small", tr("With fair rolls, the bars nearly always end inside the shaded band.")),
        counted if dice.all_time else None,
        _about(dice.match.game.rules) if dice.match and dice.match.game.streams else None,
    ]
    return Sheet(framed(dice, tr("Dice"), body), "wide")


def _about(rules: Rules) -> Html:
    title = look_of(rules.board).say(later("The die"))
    return section(title, (tag("p", line) for line in about_the_die(rules)))


def _this_game(dice: DiceTally) -> list[Html]:
    match = dice.match
    if match is None or not match.game.turns:
        return []
    cards = []
    for seat in sorted(match.players):
        own = match.colours(seat)
        rolls = sum(turn.before.turn in own and bool(turn.faces) for turn in match.game.turns)
        amount = tr_n("{count} roll", "{count} rolls", rolls)
        name: Content = [map(chip, own), player_name(match, seat)]
        cards.append(
            _card(name, amount, match.game.engine.dice, faces_rolled(match.game, *own), seat)
        )
    return cards


def _all_time(dice: DiceTally) -> list[Html]:
    players = sorted(
        dice.lifetime, key=lambda player: (ROLLER_KINDS.index(player.kind), player.name)
    )
    cards = []
    for player in players:
        faces = dice.lifetime[player]
        # The totals mix games with one die and with two, so they do not know their rolls.
        thrown = sum(faces.fair) + sum(faces.helped)
        amount = tr_n("{count} die rolled", "{count} dice rolled", thrown)
        cards.append(_card(_roller_name(player), amount, ONE_DIE, faces))
    return cards


def _roller_name(player: Player) -> str:
    if player.rival:
        return rival_name(player.rival)
    if player.kind in LEVELS:
        return level_name(player.kind)
    if player == OTHER_PEOPLE:
        return tr("Other people")
    return isolated(player.name) if player.name else tr("You")


def _card(name: Content, amount: str, kind: Dice, faces: Faces, seat: int | None = None) -> Html:
    usual, verdict = usual_ranges(kind, sum(faces.fair)), judge(kind, faces.fair)
    helped = [
        tag("span", face(roll, "helped"), tag("span.unseen", f"{roll}: "), count)
        for roll, count in zip(kind.faces, faces.helped, strict=True)
        if count
    ]
    low, high = usual[0][0], usual[0][-1]
    allowed = tr("Chance allows {low} to {high} of each number.", low=low, high=high)
    note = None if kind.weights else tag("small", allowed)
    return tag(
        "section.stack" if seat is None else f"section.stack.seat-{seat}",
        tag("h3.entrant", name, tag("small", amount)),
        _bars(kind, faces.fair, usual),
        tag("p", tag(f"b.{verdict}", tr(_VERDICTS[verdict])), " ", note),
        tag("p.row.soft", tr("Helping hands, counted apart:"), helped) if helped else None,
    )


def _bars(dice: Dice, counts: tuple[int, ...], usual: list[range]) -> Html:
    """Uneven faces have their odds under them."""
    faces, total = dice.faces, sum(dice.weights)
    odds = {roll: f"{dice.weight_of(roll)}/{total}" for roll in faces if dice.weights}
    tallest = max(*counts, *(band[-1] for band in usual), 1)
    columns = (
        tag(
            "div",
            tag("b", count),
            tag("span", tag("i", style=f"height:{count / tallest:.1%}")),
            face(roll, dice=dice),
            tag("small", odds[roll]) if odds else None,
            style=f"--low:{band[0] / tallest:.3f};--high:{band[-1] / tallest:.3f}",
        )
        for roll, count, band in zip(faces, counts, usual, strict=True)
    )
    spoken = listed(
        f"{roll} ({odds[roll]}): {count}" if odds else f"{roll}: {count}"
        for roll, count in zip(faces, counts, strict=True)
    )
    return tag("div.faces", columns, role="img", aria_label=spoken)
