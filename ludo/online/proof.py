"""A game's record together with its signed log, and exactly what that log shows."""

from typing import Any, Final, NamedTuple

from ludo.formats.errors import TooNewError
from ludo.formats.fields import field
from ludo.game import Game
from ludo.online.crypto import Signatures
from ludo.online.game.log import GameLog
from ludo.online.game.plan import Plan

PROOF_VERSION: Final = 2


class Signer(NamedTuple):
    key: str
    names: tuple[str, ...]
    unsigned: int
    """The rolls that came after its last signature, or in an old room were made without it."""


class Findings(NamedTuple):
    over: bool
    signers: tuple[Signer, ...]
    rolls: int
    shared: int
    """Rolls that no single device could know or choose."""
    accepted: int = 0
    """Rolls made alone, which another player then accepted."""
    unproven: int = 0
    """Rolls that one device could have known or chosen, and that nobody accepted."""
    carried: int = 0
    """Rolls from an old room, of which this log shows nothing."""
    redrawn: int = 0
    """Rolls that were made and then thrown away: refused, or in an old room drawn again."""
    stand_ins: int = 0
    unwitnessed: bool = False
    """Whether a computer's last move, or a change of seats, has only one player's signature."""

    @property
    def is_proven(self) -> bool:
        return self.shared == self.rolls and not (self.redrawn or self.unwitnessed)


def write_proof(log: GameLog) -> dict[str, Any]:
    """`Game.from_record` reads it too, as it would any record."""
    proof = {"version": PROOF_VERSION, "log": log.excerpt()}
    return log.state.plan.game(log.state.played).to_record() | {"proof": proof}


def findings_of(log: GameLog) -> Findings:
    state, counts = log.state, log.state.counts

    def signer(key: str) -> Signer:
        signed = log.states[length - 1].counts.rolls if (length := log.sealed_by(key)) else 0
        return Signer(key, _names(state.plan, key), max(0, counts.rolls - signed))

    doubtful = counts.rolls - counts.carried
    unproven = min(doubtful, sum(each.rolls for each in state.lone))
    accepted = min(doubtful - unproven, counts.accepted)
    return Findings(
        state.position.over,
        tuple(map(signer, state.players)),
        counts.rolls,
        doubtful - unproven - accepted,
        accepted,
        unproven,
        counts.carried,
        counts.refused,
        counts.stand_ins,
        log.confirmed(state.players[each] for each in state.trusted) < state.last_claim,
    )


def check_proof(data: object, signatures: Signatures) -> Findings:
    """Raises ValueError unless the log is sound, and is that of the record."""
    record, proof = Game.from_record(data).record, field(data, "proof", dict)
    version = field(proof, "version", int)
    if version == 1:
        plan, played, findings = _read_version_1(proof, signatures)
    elif version == PROOF_VERSION:
        if not (log := GameLog().read(proof.get("log"), signatures)):
            raise ValueError("the log lacks its beginning")
        plan, played, findings = log.state.plan, log.state.played, findings_of(log)
    else:
        raise (TooNewError if version > PROOF_VERSION else ValueError)(f"unknown proof {version}")
    if plan.game(played).record != record:
        raise ValueError("the record is not the game that the log holds")
    return findings


def _read_version_1(proof: dict[str, Any], signatures: Signatures) -> tuple[Plan, str, Findings]:
    from ludo.online.old_rooms.log import read_room_log  # Few pages ever need it.

    games, number = read_room_log(proof.get("log"), signatures), field(proof, "game", int)
    if not 0 <= number < len(games):
        raise ValueError("the log does not hold that game")
    state = games[number]
    signers = tuple(Signer(d.key, _names(state.plan, d.key), d.missed) for d in state.devices)
    lone = min(state.lone, state.rolls)
    findings = Findings(state.position.over, signers, state.rolls, state.rolls - lone)
    return state.plan, state.played, findings._replace(unproven=lone, redrawn=state.redrawn)


def _names(plan: Plan, key: str) -> tuple[str, ...]:
    return tuple(seat.name or f"seat {seat.number}" for seat in plan.seats if seat.member == key)
