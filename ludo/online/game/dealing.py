"""One device's secrets in a `Deal`: the chain that it makes, and those that it is told."""

from ludo.online.crypto import DIGEST_BYTES, Identity, decode, derive, encode
from ludo.online.game.chains import make_chain
from ludo.online.game.entries import COMMIT, entry
from ludo.online.game.state import Deal


class Dealer:
    """It stores nothing: a reload or a second browser finds every secret again from the log."""

    def __init__(self, me: Identity) -> None:
        self._me = me
        self._chains: dict[tuple[str, str], list[str]] = {}

    def commit_entry(self, deal: Deal, players: tuple[str, ...]) -> str:
        secret, chain = self._own_secret(deal), len(deal.commitments)
        place = f"{deal.place} {deal.holders} {chain}"
        boxes = (encode(self._me.mask(secret, players[each], place)) for each in deal.told(chain))
        return entry(COMMIT, make_chain(secret)[0], *boxes)

    def chains(self, deal: Deal, players: tuple[str, ...]) -> dict[str, list[str]]:
        """Those that this device should know, by commitment. One that it was told wrongly does not
        begin with that commitment."""
        own, known = players.index(self._me.key), {}
        for chain, commitment in enumerate(deal.commitments):
            maker, told = deal.holders[chain], deal.told(chain)
            if own != maker and own not in told:
                continue
            box = "" if own == maker else deal.boxes[chain][told.index(own)]
            place = f"{deal.place} {deal.holders} {chain}"
            if (place, box) not in self._chains:
                if box:
                    secret = self._me.mask(decode(box), players[maker], place)
                else:
                    secret = self._own_secret(deal)
                self._chains = dict(list(self._chains.items())[-11:])
                self._chains[place, box] = make_chain(secret)
            known[commitment] = self._chains[place, box]
        return known

    def was_told_truly(self, deal: Deal, players: tuple[str, ...]) -> bool:
        return all(chain[0] == first for first, chain in self.chains(deal, players).items())

    def _own_secret(self, deal: Deal) -> bytes:
        # The holders belong in it: a rival deal at the same place must not tell the same secret.
        place = f"{deal.place} {deal.holders}"
        return derive("chain", self._me.seed + place.encode())[:DIGEST_BYTES]
