"""The ladder: Duels against the rivals, from the weakest to the strongest."""

from ludo.app.matches.cast import CAST
from ludo.app.matches.match import PERSON, Match, Player
from ludo.app.storage.progress import Progress
from ludo.app.storage.settings import Settings
from ludo.engine.games import PRESETS
from ludo.engine.presets import default_seats


def open_rungs(progress: Progress) -> list[str]:
    """The first, those that are beaten, and each one above a beaten one."""
    rivals, beaten = list(CAST), progress.beaten
    return [
        rival
        for below, rival in zip([None, *rivals], rivals, strict=False)
        if below is None or below in beaten or rival in beaten
    ]


def next_rung(progress: Progress, after: str = "") -> str | None:
    """The rival to try: the first open and unbeaten one above `after`, else the highest."""
    waiting = [rival for rival in open_rungs(progress) if rival not in progress.beaten]
    above = list(CAST)[list(CAST).index(after) + 1 :] if after else []
    return next((rival for rival in waiting if rival in above), waiting[-1] if waiting else None)


def duel_against(rival: str, settings: Settings, event: str, seed: int | None = None) -> Match:
    """Always the usual Duel, in which the person rolls first. Only their name is their own."""
    duel = PRESETS["duel"]
    names = [player.name for player in settings.duel_table if player.kind == PERSON]
    players = Player(PERSON, names[0] if len(names) == 1 else ""), Player.computer(rival)
    seated = dict(zip(default_seats(duel), players, strict=True))
    match = Match.begin(duel, seated, name="duel", seed=seed)
    match.event = event
    return match


def duel_rival(match: Match) -> str | None:
    """The rival, if this is a Duel that counts for the rating and the ladder."""
    duel = match.game.rules == PRESETS["duel"].rules and len(match.game.seats) == 2
    if not (duel and match.counts_for_records):
        return None
    return next(player.character for player in match.players.values() if player.is_computer)
