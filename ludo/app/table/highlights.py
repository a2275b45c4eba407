"""The moments of a finished game that are worth telling afterwards."""

from typing import Final, NamedTuple

from ludo.app.games.registry import look_of
from ludo.app.matches.match import Match
from ludo.app.words.text import tr, tr_n
from ludo.engine.board import YARD
from ludo.engine.position import Position
from ludo.game import Game

MOST_HIGHLIGHTS: Final = 2
_SHORTEST_CHASE: Final = 3
_SMALLEST_COMEBACK: Final = 15
_SMALLEST_CAPTURE: Final = 20
_SHORTEST_RUN: Final = 3


class Highlight(NamedTuple):
    seat: int
    title: str
    text: str


def highlights(match: Match) -> list[Highlight]:
    game, found = match.game, []
    if (behind := comeback(game)) >= _SMALLEST_COMEBACK:
        found.append(Highlight(game.winners[0], tr("The comeback"), won_from_behind(game, behind)))
    chased = match.reviewed_seats or game.seats
    turns, seat = max((longest_chase(game, seat), seat) for seat in chased)
    if turns >= _SHORTEST_CHASE:
        text = tr_n(
            "Survived {count} turn with a rival close behind.",
            "Survived {count} turns with a rival close behind.",
            turns,
        )
        found.append(Highlight(seat, tr("The longest chase"), text))
    squares, seat = biggest_capture(game)
    if squares >= _SMALLEST_CAPTURE:
        text = tr_n(
            "Sent a rival back {count} square.", "Sent a rival back {count} squares.", squares
        )
        found.append(Highlight(seat, tr("The biggest capture"), text))
    sixes, seat = longest_run_of_sixes(game)
    if sixes >= _SHORTEST_RUN:
        text = look_of(game.board.name).lucky_run(sixes)
        found.append(Highlight(seat, tr("The hottest die"), text))
    return found[:MOST_HIGHLIGHTS]


def place_of(match: Match, player: int) -> int:
    """From 0. Partners share theirs."""
    sides = match.game.engine.sides
    ranked = [min(map(match.holder, sides[each])) for each in match.standings]
    return list(dict.fromkeys(ranked)).index(min(map(match.holder, sides[player])))


def won_from_behind(game: Game, behind: int) -> str:
    if game.engine.points:
        return tr_n("Won from {count} point behind.", "Won from {count} points behind.", behind)
    return tr_n("Won from {count} square behind.", "Won from {count} squares behind.", behind)


def comeback(game: Game) -> int:
    """The most by which the winners trailed."""
    # A deficit is at its deepest just before the trailing side moves or captures.
    winners = game.winners
    moments = (turn.before for turn in game.turns if turn.move.seat in winners and turn.move.path)
    return max((-lead(game, position) for position in moments), default=0)


def lead(game: Game, position: Position) -> int:
    """The squares by which the winners are ahead of their best rival, counting the tokens that
    must finish. In a game with a score, the points."""
    winners, board = game.winners, game.board

    def covered(side: tuple[int, ...]) -> int:
        if game.engine.points:
            return sum(game.engine.score(position.tokens[seat]) for seat in side)
        hands = (sorted(map(board.past_start, position.tokens[seat])) for seat in side)
        return sum(max(steps, 0) for hand in hands for steps in hand[-game.engine.goal :])

    rivals = (game.engine.sides[seat] for seat in game.seats if seat not in winners)
    return covered(winners) - max(map(covered, rivals))


def longest_chase(game: Game, seat: int) -> int:
    """The most turns in a row that one token began with a rival within one roll behind it."""
    runs: dict[int, int] = {}
    longest, last_roller = 0, None
    for before, _, _, move in game.turns:
        if seat in game.engine.movers(before) and before.turn != last_roller:
            hand = before.tokens[seat]
            runs = {at: runs.get(at, 0) + 1 for at in hand if _is_chased(game, before, seat, at)}
            longest = max([longest, *runs.values()])
        if move.seat == seat and move.start in runs and move.end is not None:
            runs[move.end] = runs.pop(move.start)
        runs = {at: run for at, run in runs.items() if (seat, at) not in move.captures}
        last_roller = before.turn
    return longest


def _is_chased(game: Game, position: Position, seat: int, progress: int) -> bool:
    board, engine = game.board, game.engine
    if not engine.exposed(position, seat, progress):
        return False
    square = board.square_of(seat, progress)
    return any(
        theirs > YARD and 0 < board.progress_at(rival, square) - theirs <= engine.dice.reach
        for rival in engine.rivals[seat]
        if board.progress_at(rival, square) <= board.last_track
        for theirs in position.tokens[rival]
    )


def biggest_capture(game: Game) -> tuple[int, int]:
    """The squares that the victim lost, and the seat that rolled."""
    losses = (
        (min(progress, game.board.last_track + 1), turn.before.turn)
        for turn in game.turns
        for _, progress in turn.move.captures
    )
    return max(losses, default=(0, 0))


def longest_run_of_sixes(game: Game) -> tuple[int, int]:
    """Within one turn, and the seat that rolled them."""
    best, run, last_roller = (0, 0), 0, None
    dice = game.engine.dice
    for turn in (each for each in game.turns if not each.before.owed):
        carried = run if turn.before.turn == last_roller else 0
        run = carried + dice.number if turn.roll in dice.again else 0
        best, last_roller = max(best, (run, turn.before.turn)), turn.before.turn
    return best
