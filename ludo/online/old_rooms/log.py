"""Checking the whole log of an old room."""

from ludo.formats.fields import field, short_list
from ludo.online.crypto import Signatures, digest, is_signed
from ludo.online.game.chains import Revealed
from ludo.online.old_rooms.state import COMMIT, MOST_DEVICES, NO_VOTE, RoomState, after, opening


def read_room_log(data: object, signatures: Signatures) -> list[RoomState]:
    """The last state of each of its games. Raises ValueError unless every entry is proven."""
    first, *rest = field(data, "entries", str).split(" ")
    links, revealed = field(data, "links", dict), Revealed()
    state, hashes = opening(first), ["", digest("entry", first)]
    games = {0: state}
    for number, entry in enumerate(rest, 2):
        try:
            state = after(state, entry, revealed)
        except ValueError as error:
            raise ValueError(f"entry {number}, {entry!r:.20}: {error}") from error
        games[state.game] = state
        hashes.append(digest("entry", hashes[-1] + entry))
        if entry.startswith(COMMIT):
            commitment = entry.rpartition(":")[2]
            revealed.learn(commitment, links.get(commitment, commitment))
    seals = short_list(data, "seals", MOST_DEVICES)
    for index, device in enumerate(state.devices):
        seal = seals[index] if index < len(seals) else [0, NO_VOTE, ""]
        if not isinstance(seal, list) or list(map(type, seal)) != [int, int, str]:
            raise ValueError("a seal is a length, a vote and a signature")
        (length, vote, signature), (needed, needed_vote) = seal, device.must_sign
        if length < needed or (length == needed and needed_vote not in (NO_VOTE, vote)):
            raise ValueError("an entry lacks the seal of a device that it needs")
        if length >= len(hashes):
            raise ValueError("a seal is for entries that are not there")
        statement = f"ludo seal {hashes[length]} {vote}"
        if length and not is_signed(signatures, device.key, signature, statement):
            raise ValueError("a seal is forged")
    return list(games.values())
