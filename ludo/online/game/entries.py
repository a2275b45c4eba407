"""The entries of a game's log, and the state that follows from each.

An entry is a letter and its arguments, joined by colons. Nothing here checks a signature: the state
only notes how much of the log must have been signed, and by whom.
"""

from collections.abc import Callable
from typing import Final

from ludo.engine.moves import is_real_choice
from ludo.formats.fields import from_text, to_text
from ludo.online.crypto import DIGEST_BYTES, checked_key, decode, encode
from ludo.online.game import chains
from ludo.online.game.plan import Plan, Seat
from ludo.online.game.state import Deal, GameState, LastChoice, LoneRolls
from ludo.online.texts import checked_text

START, CARRY, DEAL, COMMIT, DEALT, TAP, ROLL, LONE = "sodcetrl"
MOVE, UNDO, STAND_IN, GIVE, ACCEPT, REFUSE = "mukgyx"
MOST_PLAYERS: Final = 16


def entry(letter: str, *arguments: object) -> str:
    return ":".join(map(str, (letter, *arguments)))


def start_entry(plan: Plan) -> str:
    return entry(START, encode(to_text(plan.to_json()).encode()))


def opening(first: str) -> GameState:
    letter, _, code = first.partition(":")
    _require(letter == START, "the log does not begin with a plan")
    plan = Plan.from_json(from_text(decode(code).decode()))
    game, players = plan.game(), plan.members
    _require(plan.starter in players, "the starter has no seat")
    must_sign = tuple(int(key == plan.starter and plan.serial > 0) for key in players)
    everybody, captures = frozenset(range(len(players))), (0,) * len(game.position.tokens)
    return GameState(plan, game.engine, game.position, players, must_sign, everybody, captures)


def after(before: GameState, text: str, head: str, revealed: chains.Revealed) -> GameState:
    """Raises ValueError, with the cause, if the entry cannot come next."""
    letter, *words = text.split(":")
    state = before._replace(length=before.length + 1)
    if text == ROLL:
        return _roll(state, revealed)
    if letter == DEAL:
        return _deal(state, words, head)
    _require(letter in _RULES, "an entry is of no known kind")
    rule, count = _RULES[letter]
    _require(count in (None, len(words)), "an entry has the wrong number of parts")
    return rule(state, *words)


# The dice


def _deal(state: GameState, words: list[str], head: str) -> GameState:
    """With no holders, it calls off the deal that was under way."""
    holders = tuple(_seated(state, word) for word in words)
    _require(list(holders) == sorted(set(holders)), "a deal's holders are out of order")
    _require(len(holders) != 1, "a deal needs two holders")
    _require(bool(holders or state.dealing), "there is no deal to call off")
    _require(state.phase != "over", "the dice are dealt after the end")
    _require(state.phase != "roll" or not state.deal.is_usable, "the dice are dealt in mid-roll")
    return state._replace(dealing=Deal(holders, head) if holders else None)


def _commit(state: GameState, *words: str) -> GameState:
    deal = state.dealing
    if deal is None or len(deal.commitments) == len(deal.holders):
        raise ValueError("no commitment is due")
    chain = len(deal.commitments)
    _require(len(words) == 1 + len(deal.told(chain)), "a commitment lacks a holder's secret")
    for word in words:
        decode(word, DIGEST_BYTES)
    deal = deal._replace(commitments=(*deal.commitments, words[0]), boxes=(*deal.boxes, words[1:]))
    return _signed_by(state._replace(dealing=deal), deal.holders[chain])


def _dealt(state: GameState) -> GameState:
    """Every holder has checked the secrets that it was given."""
    deal = state.dealing
    if deal is None or len(deal.commitments) < len(deal.holders):
        raise ValueError("the deal is not complete")
    must_sign = (
        state.length - 1 if player in deal.holders else length
        for player, length in enumerate(state.must_sign)
    )
    vouched = deal.holders if len(state.trusted.intersection(deal.holders)) > 1 else ()
    trusted = state.trusted.union(vouched)
    return state._replace(deal=deal, dealing=None, must_sign=tuple(must_sign), trusted=trusted)


def _tap(state: GameState) -> GameState:
    _require(state.phase == "tap", "the die is tapped out of turn")
    return _by_mover(state)._replace(tapped=True, choice=None)


def _roll(state: GameState, revealed: chains.Revealed) -> GameState:
    deal = state.deal
    _require(state.phase == "roll", "no roll is due")
    _require(deal.is_usable, "a roll comes before the dice are dealt")
    links = [revealed.link(each, deal.next_link) or "" for each in deal.commitments]
    _require(all(links), "a roll lacks a link")
    if not state.trusted.issuperset(deal.holders):
        state = _noted_as_lone(state, deal.holders)
    draw = chains.draw_from(links, state.engine.dice.draws)
    return _thrown(state._replace(last_roll=state.length - 1), draw)


def _lone(state: GameState, author: str, word: str) -> GameState:
    _require(state.phase == "roll", "no lone roll is due")
    player, draw = _seated(state, author), _number(word, state.engine.dice.draws, "draw")
    return _thrown(_signed_by(_noted_as_lone(state, (player,)), player), draw)


def _noted_as_lone(state: GameState, makers: tuple[int, ...]) -> GameState:
    if any(each.makers == makers for each in state.lone):
        lone = (e._replace(rolls=e.rolls + (e.makers == makers)) for e in state.lone)
        return state._replace(lone=tuple(lone))
    rolls = LoneRolls(makers, state.trusted.difference(makers), state)
    return state._replace(lone=(*state.lone, rolls))


def _thrown(state: GameState, draw: int) -> GameState:
    seat, kept, choice, deal = state.position.turn, list(state.kept), state.choice, state.deal
    if again := next((each for each in kept if each[0] == seat), None):
        kept.remove(again)
        draw = again[1]
    state = state._replace(
        deal=deal._replace(used=max(deal.used, deal.next_link), again=0),
        tapped=False,
        kept=tuple(kept),
        choice=choice and choice._replace(drawn_since=(*choice.drawn_since, (seat, draw))),
        counts=state.counts._replace(rolls=state.counts.rolls + 1),
    )
    return _offer(state, draw)


def _accept(state: GameState, author: str) -> GameState:
    player = _number(author, len(state.players), "player")
    _require(bool(state.to_judge(player)), "there are no lone rolls to accept")
    return _signed_by(_accepted_by(state, player), player)


def _accepted_by(state: GameState, player: int) -> GameState:
    if not (judged := state.to_judge(player)):
        return state
    accepted = state.counts.accepted + sum(each.rolls for each in judged)
    lone = tuple(each for each in state.lone if player not in each.judges)
    return state._replace(lone=lone, counts=state.counts._replace(accepted=accepted))


def _refuse(state: GameState, author: str) -> GameState:
    """Back to the first lone roll. That is then the roll it would have been, so silence buys
    nothing. The links after it may have been seen, and are skipped."""
    player = _number(author, len(state.players), "player")
    _require(bool(judged := state.to_judge(player)), "there are no lone rolls to refuse")
    then, deal = judged[0].before, state.deal
    if deal.place == then.deal.place:
        deal = deal._replace(again=then.deal.next_link)
    refused = state.counts.refused + state.counts.rolls - then.counts.rolls
    state = _rewound(state, then)._replace(deal=deal, dealing=None, kept=then.kept)
    return _signed_by(state._replace(counts=state.counts._replace(refused=refused)), player)


# The moves


def _offer(state: GameState, draw: int) -> GameState:
    engine, position = state.engine, state.position
    moves = engine.moves(position, engine.throw(position).rolls[draw])
    state = state._replace(played=state.played + chr(draw), moves=tuple(moves))
    return state if is_real_choice(moves) else _play(state, 0)


def _play(state: GameState, place: int) -> GameState:
    move, turn, captures = state.moves[place], state.position.turn, list(state.captures)
    captures[turn] += len(move.captures)
    state = state._replace(
        position=move.position,
        played=state.played + chr(place),
        moves=(),
        captures=tuple(captures),
        stand_in=state.stand_in and move.position.turn == turn,
    )
    return _offer(state, 0) if move.position.owed and not move.position.over else state


def _move(state: GameState, word: str) -> GameState:
    _require(state.phase in ("choose", "think"), "no move is due")
    place, mover = _number(word, len(state.moves), "move"), state.mover
    if mover is None:
        return _play(state._replace(last_claim=state.length), place)
    state = _by_mover(state)._replace(choice=None)
    return _play(state._replace(choice=LastChoice(mover, state)), place)


def _undo(state: GameState) -> GameState:
    choice = state.choice
    if choice is None or not state.can_undo(choice.player):
        raise ValueError("there is nothing to undo")
    kept = choice.drawn_since + state.kept
    # Lone rolls stay to be judged, because their draws come again.
    undone = _rewound(state, choice.before)._replace(lone=state.lone)
    return _signed_by(undone._replace(kept=kept, undos=state.undos + 1), choice.player)


def _rewound(state: GameState, then: GameState) -> GameState:
    return state._replace(
        position=then.position,
        played=then.played,
        moves=then.moves,
        captures=then.captures,
        tapped=then.tapped,
        stand_in=then.stand_in,
        lone=tuple(each for each in state.lone if each.before.length < then.length),
        counts=then.counts,
        choice=None,
    )


def _carry(state: GameState, *numbers: str) -> GameState:
    """What was played in an old room, as `GameState.played` has it."""
    _require(state.length == 2 and not state.plan.serial, "only an old room's game is carried over")
    rolls = 0
    while (done := len(state.played)) < len(numbers):
        _require(not state.position.over, "the carried game goes on after its end")
        if state.moves:
            state = _play(state, _number(numbers[done], len(state.moves), "move"))
        else:
            rolls += 1
            state = _offer(state, _number(numbers[done], state.engine.dice.draws, "draw"))
    return state._replace(counts=state.counts._replace(rolls=rolls, carried=rolls))


# The seats


def _stand_in(state: GameState) -> GameState:
    _require(state.phase in ("tap", "choose"), "no person's turn is there to be played")
    counts = state.counts._replace(stand_ins=state.counts.stand_ins + 1)
    return state._replace(stand_in=True, choice=None, last_claim=state.length, counts=counts)


def _give(state: GameState, author: str, number: str, key: str, name: str) -> GameState:
    giver, seat = _seated(state, author), state.plan.seat(_number(number, 10, "seat"))
    _require(state.phase in ("tap", "choose", "think"), "a seat is given at the wrong moment")
    _require(checked_key(key) not in state.plan.members, "the newcomer has a seat already")
    if key not in state.players:
        _require(len(state.players) < MOST_PLAYERS, "the game has had too many players")
        state = state._replace(players=(*state.players, key), must_sign=(*state.must_sign, 0))
    if len(state.trusted) == 1:  # There is nobody whom the first player could cheat but this one.
        judges = frozenset([state.players.index(key)])
        lone = tuple(each._replace(judges=judges) for each in state.lone)
        state = state._replace(trusted=state.trusted | judges, lone=lone)
    name = checked_text(decode(name).decode())
    taken = Seat(seat.number, key, name=name, head_start=seat.head_start)
    state = state._replace(plan=state.plan.with_seat(taken), choice=None, last_claim=state.length)
    return _signed_by(state, giver)


_RULES: Final[dict[str, tuple[Callable[..., GameState], int | None]]] = {
    CARRY: (_carry, None),
    COMMIT: (_commit, None),
    DEALT: (_dealt, 0),
    TAP: (_tap, 0),
    LONE: (_lone, 2),
    MOVE: (_move, 1),
    UNDO: (_undo, 0),
    STAND_IN: (_stand_in, 0),
    GIVE: (_give, 4),
    ACCEPT: (_accept, 1),
    REFUSE: (_refuse, 1),
}
"""Each with the number of its arguments, where that is fixed."""


def _by_mover(state: GameState) -> GameState:
    """To play on is to accept the rolls that led here."""
    mover = state.mover
    assert mover is not None
    return _signed_by(_accepted_by(state, mover), mover)


def _signed_by(state: GameState, player: int) -> GameState:
    must_sign = list(state.must_sign)
    must_sign[player] = state.length
    return state._replace(must_sign=tuple(must_sign))


def _seated(state: GameState, word: str) -> int:
    player = _number(word, len(state.players), "player")
    _require(player in state.seated, "an entry names a player who has no seat")
    return player


def _number(word: str, below: int, what: str) -> int:
    plain = word.isascii() and word.isdecimal() and len(word) < 9 and str(int(word)) == word
    _require(plain and int(word) < below, f"an entry names a {what} that there is not")
    return int(word)


def _require(condition: bool, cause: str) -> None:
    if not condition:
        raise ValueError(cause)
