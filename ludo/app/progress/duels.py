"""The Duels against the rivals, which close the journey's chapters and make the rating."""

from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.storage.settings import Settings
from ludo.engine.games import PRESETS
from ludo.engine.presets import default_seats


def duel_against(rival: str, settings: Settings, event: str, seed: int | None = None) -> Match:
    """Always the usual Duel, in which the person rolls first. Only name and face are theirs."""
    duel = PRESETS["duel"]
    players = settings.me, Player.computer(rival)
    seated = dict(zip(default_seats(duel), players, strict=True))
    match = Match.begin(duel, seated, name="duel", seed=seed)
    match.event = event
    return match


def duel_rival(match: Match) -> str | None:
    """The rival, if this is a Duel that counts for the rating and the journey."""
    duel = match.game.rules == PRESETS["duel"].rules and len(match.game.seats) == 2
    if not (duel and match.counts_for_records):
        return None
    return next(player.character for player in match.players.values() if player.is_computer)
