"""All that the front page says. It is read by others, so nobody in it is "you"."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Final, NamedTuple

from ludo.ai.coach.review import Review
from ludo.app.coach.numbers import percents
from ludo.app.coach.words import knows_chances
from ludo.app.core.model import Surroundings
from ludo.app.games.names import likeness, player_name, rules_name
from ludo.app.matches.match import Match, SharedMatch
from ludo.app.paper.headline import Headline, headline
from ludo.app.table.highlights import highlights, place_of
from ludo.app.words.text import isolated, listed, sentences, tr, tr_n
from ludo.formats.address import opens_only_here

_FEWEST_BEST_MOVES: Final = 2


class Celebrity(NamedTuple):
    seat: int
    name: str
    portrait: str
    second_colour: int | None = None


class Column(NamedTuple):
    title: str
    who: Celebrity | None
    text: str
    mood: str = "glad"


class Story(NamedTuple):
    masthead: str
    dateline: list[str]
    headline: Headline
    podium: list[tuple[int, Celebrity]]
    """With their places, from 0, best first."""
    columns: list[Column]
    address: str

    @property
    def as_text(self) -> str:
        """For whoever cannot see the picture."""
        places = listed(f"{place + 1}. {who.name}" for place, who in self.podium)
        columns = (
            f"{title}: {who.name}. {text}" if who else f"{title}: {text}"
            for title, who, text, _ in self.columns
        )
        return sentences(*self.headline, f"{places}.", *columns)


def story_of(played: Match, review: Review | None, site: Surroundings) -> Story:
    """Without a finished review, the columns tell the game's highlights."""
    match = SharedMatch(*(getattr(played, each.name) for each in fields(played)))
    game = match.game
    rolls = sum(bool(turn.faces) for turn in game.turns)
    dateline = [
        site.date_text(match.started) if match.started else "",
        rules_name(match.preset, match.title),
        tr_n("{count} roll", "{count} rolls", rolls),
    ]
    shout, fact = headline(game, _celebrity(match, match.winners).name)
    helped = match.assisted and any(map(match.is_person, match.own_winners))
    if review:
        columns = [_luckiest(match, review), _best(match, review), _blunder(match, review)]
    else:
        told = highlights(match)
        columns = [Column(title, _celebrity(match, [seat]), text) for seat, title, text in told]
    is_public = not (site.on_portal or opens_only_here(site.address))
    return Story(
        # Translators: the name of a newspaper. The title is the site's, such as "Ludo".
        tr("The {title} Times", title=isolated(site.title)),
        [*filter(None, dateline)],
        Headline(shout, sentences(fact, tr("With help.") if helped else "")),
        [(place_of(match, player), _celebrity(match, [player])) for player in match.standings],
        columns,
        site.address.partition("//")[2].removesuffix("index.html").rstrip("/") * is_public,
    )


def _celebrity(match: Match, seats: Sequence[int]) -> Celebrity:
    """Partners go by both names and the first one's face."""
    names = (tr("Computer") if s in match.handed_over else player_name(match, s) for s in seats)
    second = match.colours(seats[0])[1:2]
    return Celebrity(seats[0], listed(names), likeness(match, seats[0]), *second)


def _luckiest(match: Match, review: Review) -> Column:
    """Partners have one chance, and so one luck."""
    sides = match.game.engine.sides
    luck = {
        player: sum(map(review.total_luck, {min(sides[seat]) for seat in match.colours(player)}))
        for player in match.standings
    }
    most = max(luck.values())
    title, points = tr("Luckiest player"), round(100 * most)
    if points < 1:
        return Column(title, None, tr("The dice favoured nobody."))
    text = tr_n(
        "The dice added {count} point to the chance of winning.",
        "The dice added {count} points to the chance of winning.",
        points,
    )
    if not knows_chances(match.game.engine, match.game.position):
        text = tr("Nobody had more luck with the dice.")
    return Column(title, _celebrity(match, [each for each in luck if luck[each] == most]), text)


def _best(match: Match, review: Review) -> Column:
    """By accuracy if all have one. A short game seldom gives that, so then by their best moves."""
    title, players = tr("Best player"), match.standings
    figures = {player: review.accuracy(*match.colours(player)) for player in players}
    if None not in figures.values():
        best = max(players, key=lambda player: figures[player] or 0)
        text = tr("Played with an accuracy of {share}.", share=isolated(f"{figures[best]:.0f}%"))
        return Column(title, _celebrity(match, [best]), text)
    choices = {player: review.choices_of(match.colours(player)).values() for player in players}
    found = {player: sum(each.grade == "best" for each in choices[player]) for player in players}
    if not (able := [player for player in players if found[player] >= _FEWEST_BEST_MOVES]):
        return Column(title, None, tr("There were too few choices to tell."))
    best = max(able, key=lambda player: (found[player] / len(choices[player]), found[player]))
    text = tr("Best moves: {found} out of {total}.", found=found[best], total=len(choices[best]))
    return Column(title, _celebrity(match, [best]), text)


def _blunder(match: Match, review: Review) -> Column:
    title = tr("Blunder of the night")
    errors = [index for index in review.errors(match.game.seats) if index < review.contested]
    if not errors:
        return Column(title, None, tr("Nobody made a mistake."))
    index = max(errors, key=lambda each: review.choices[each].loss)
    options, played = review.choices[index]
    best, made = map(isolated, percents([max(options.chances), options.chances[played]]))
    text = tr("One move cut the chance of winning from {best} to {made}.", best=best, made=made)
    if not knows_chances(match.game.engine, match.game.position):
        text = tr("No other move gave away as much.")
    return Column(title, _celebrity(match, [match.game.turns[index].before.turn]), text, "sad")
