"""Takes a game with a real die out of the progress again, because its last entry was mistyped.

Such a game is never rated and holds no feat, so it has only added to counts of games.
"""

from ludo.app.storage.family import Family
from ludo.app.storage.progress import Gains, Progress


def uncounted(progress: Progress, game: str, score: Family | None) -> Progress | None:
    """Safe to repeat. `score` is what the game added to its family's."""
    if game not in progress.counted:
        return None
    new = progress._replace(counted=tuple(each for each in progress.counted if each != game))
    if score and score.among(progress.families):
        members = tuple(each._replace(wins=-each.wins) for each in score.members)
        families = Family(members, -score.games).added_to(progress.families)
        new = new._replace(families=tuple(family for family in families if family.games))
    if progress.latest.game == game:
        kept = tuple(name for name in progress.trophies if name not in progress.latest.trophies)
        new = new._replace(trophies=kept, latest=Gains())
    return new
