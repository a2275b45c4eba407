"""Lifetime totals: results by table, and faces rolled by player. Their size is bounded."""

from typing import Any, Final, NamedTuple

from ludo.ai.levels import LEVELS
from ludo.app.matches.match import Match
from ludo.app.matches.player import BOT, PERSON, Player
from ludo.engine.board import MOST_SEATS
from ludo.engine.checks import whole_number, whole_numbers
from ludo.engine.dice import ONE_DIE
from ludo.formats.documents import read_document, write_document
from ludo.formats.fields import field, one_of, short_list, without_defaults
from ludo.formats.rules_code import rules_code, rules_from_code
from ludo.game import Game

MOST_TABLES: Final = 200
MOST_ROLLERS: Final = 30
_MOST_COUNTED: Final = 200
_LONGEST_MARK: Final = 40
_LARGEST: Final = 10**12

OTHER_PEOPLE: Final = Player("others")
"""Unnamed people at a shared screen, and named ones for whom the tallies have no more room."""
ROLLER_KINDS: Final = (PERSON, OTHER_PEOPLE.kind, BOT, *LEVELS)


class TableKey(NamedTuple):
    rules: str
    """A rules code, or "" for the sum of the tables that were dropped for room."""
    seats: int
    """How many players there were."""
    level: str


OTHER_TABLES: Final = TableKey("", 2, LEVELS[0])


class Score(NamedTuple):
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    assisted: int = 0
    """How many of the wins and losses had an undo or a hint."""

    @property
    def games(self) -> int:
        return self.wins + self.losses

    def after(self, *, won: bool, assisted: bool) -> "Score":
        streak = self.streak + (not assisted) if won else 0
        return Score(
            self.wins + won,
            self.losses + (not won),
            streak,
            max(streak, self.best_streak),
            self.assisted + assisted,
        )

    def followed_by(self, later: "Score") -> "Score":
        streak = later.streak + (0 if later.losses else self.streak)
        return Score(
            self.wins + later.wins,
            self.losses + later.losses,
            streak,
            max(streak, self.best_streak, later.best_streak),
            self.assisted + later.assisted,
        )


class Faces(NamedTuple):
    """How often each face came up, by the die alone and by a helping hand."""

    fair: tuple[int, ...] = (0,) * ONE_DIE.sides
    helped: tuple[int, ...] = (0,) * ONE_DIE.sides

    def plus(self, other: "Faces") -> "Faces":
        return Faces(
            tuple(a + b for a, b in zip(self.fair, other.fair, strict=True)),
            tuple(a + b for a, b in zip(self.helped, other.helped, strict=True)),
        )


def faces_rolled(game: Game, *seats: int) -> Faces:
    dice = game.engine.dice
    fair, helped = [0] * dice.sides, [0] * dice.sides
    for turn in game.turns:
        if turn.before.turn in seats:
            for face in turn.faces:
                (helped if turn.helped else fair)[dice.faces.index(face)] += 1
    return Faces(tuple(fair), tuple(helped))


def table_key(match: Match) -> TableKey | None:
    level = match.strongest_level
    if level is None or not match.counts_for_records:
        return None
    return TableKey(rules_code(match.game.rules), len(match.players), level)


class SettledGame(NamedTuple):
    """What is settled of a game, small enough to keep until it is safely stored."""

    id: str
    table: TableKey | None
    """None unless there is a result to count."""
    won: bool
    assisted: bool
    faces: list[tuple[Player, Faces]]

    @staticmethod
    def of(match: Match) -> "SettledGame":
        game, faces = match.game, []
        dice = game.engine.dice
        # The totals are those of an ordinary die, so any other would spoil them.
        usual_die = (dice.faces, dice.weights) == (ONE_DIE.faces, ONE_DIE.weights)
        if game.over and match.is_ordinary and usual_die:
            for number, seated in match.players.items():
                player = seated._replace(avatar="")  # A new face is the same roller.
                anonymous = player == Player(PERSON) and match.lone_person is None
                rolled = faces_rolled(game, *match.colours(number))
                faces.append((OTHER_PEOPLE if anonymous else player, rolled))
        table = table_key(match) if game.winners else None
        return SettledGame(
            match.id, table, match.lone_person in match.winners, match.assisted, faces
        )


class Records:
    """Both dictionaries are in order of last use, so the stalest entry is the first."""

    def __init__(self) -> None:
        self.scores: dict[TableKey, Score] = {}
        self.faces: dict[Player, Faces] = {}
        self._counted: list[str] = []

    @property
    def games(self) -> int:
        return sum(score.games for score in self.scores.values())

    def count(self, match: Match) -> bool:
        return self.add(SettledGame.of(match))

    def add(self, outcome: SettledGame) -> bool:
        """Adds whatever of this game is not yet counted; True if anything was."""
        changed = False
        if outcome.table and self._first_time(f"{outcome.id}:result"):
            score = self.scores.pop(outcome.table, Score())
            self.scores[outcome.table] = score.after(won=outcome.won, assisted=outcome.assisted)
            self._make_room_for_scores()
            changed = True
        if outcome.faces and self._first_time(f"{outcome.id}:dice"):
            self._add_rollers(outcome.faces)
            changed = True
        return changed

    def absorb(self, other: "Records") -> bool:
        """Adds the totals of later games. False, with nothing added, if both hold one game."""
        if set(self._counted) & set(other._counted):
            return False
        for table, later in other.scores.items():
            self.scores[table] = self.scores.pop(table, Score()).followed_by(later)
        self._make_room_for_scores()
        self._add_rollers(list(other.faces.items()))
        self._counted = [*self._counted, *other._counted][-_MOST_COUNTED:]
        return True

    def _add_rollers(self, rollers: list[tuple[Player, Faces]]) -> None:
        for player, faces in rollers:
            self._add_faces(player, faces)
        while len(self.faces) > MOST_ROLLERS:
            stalest = next(player for player in self.faces if player.name or player.rival)
            self._add_faces(OTHER_PEOPLE, self.faces.pop(stalest))

    def _first_time(self, mark: str) -> bool:
        if mark in self._counted:
            return False
        self._counted = [*self._counted, mark][-_MOST_COUNTED:]
        return True

    def _add_faces(self, player: Player, faces: Faces) -> None:
        self.faces[player] = self.faces.pop(player, Faces()).plus(faces)

    def _make_room_for_scores(self) -> None:
        while len(self.scores) > MOST_TABLES:
            dropped = self.scores.pop(next(key for key in self.scores if key != OTHER_TABLES))
            rest = self.scores.get(OTHER_TABLES, Score())
            self.scores[OTHER_TABLES] = Score(
                wins=rest.wins + dropped.wins,
                losses=rest.losses + dropped.losses,
                best_streak=max(rest.best_streak, dropped.best_streak),
                assisted=rest.assisted + dropped.assisted,
            )

    def to_json(self) -> dict[str, Any]:
        scores = [
            key._asdict() | without_defaults(score._asdict(), Score._field_defaults)
            for key, score in self.scores.items()
        ]
        faces = [
            player.to_json() | {kind: list(n) for kind, n in rolled._asdict().items() if any(n)}
            for player, rolled in self.faces.items()
        ]
        data = {"scores": scores, "faces": faces, "counted": self._counted}
        return write_document("records", data, {})

    @staticmethod
    def from_json(data: object) -> "Records":
        given = read_document("records", data, {})
        records = Records()
        for row in short_list(given, "scores", MOST_TABLES):
            key = _table_key(row)
            if key in records.scores:
                raise ValueError("the records list a table twice")
            records.scores[key] = _score(row)
        for row in short_list(given, "faces", MOST_ROLLERS):
            player = Player.from_json(row, ROLLER_KINDS)._replace(avatar="", head_start=0)
            counts = (
                whole_numbers(row.get(kind, list(none)), kind, 0, _LARGEST, count=len(none))
                for kind, none in Faces._field_defaults.items()
            )
            records._add_faces(player, Faces(*counts))
        records._counted = short_list(given, "counted", _MOST_COUNTED).copy()
        if not all(type(mark) is str and len(mark) <= _LONGEST_MARK for mark in records._counted):
            raise ValueError("counted must hold short texts")
        return records


def _table_key(row: dict[str, Any]) -> TableKey:
    code = field(row, "rules", str)
    seats = whole_number(row.get("seats"), "seats", 2, MOST_SEATS)
    # An old code is written anew, so that its tally goes on.
    return TableKey(code and rules_code(rules_from_code(code)), seats, one_of(row, "level", LEVELS))


def _score(row: dict[str, Any]) -> Score:
    score = Score(*(whole_number(row.get(key, 0), key, 0, _LARGEST) for key in Score._fields))
    if not score.streak <= score.best_streak <= score.wins or score.assisted > score.games:
        raise ValueError("a streak or a count in the records is impossible")
    return score
