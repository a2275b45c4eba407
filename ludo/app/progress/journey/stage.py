"""Playing a stage: three choices, with the rivals' moves between them.

Its dice are fixed, and it always goes on from the best move, so only the choices decide the stars.
"""

from typing import Final

from ludo.app.coach.puzzle import Puzzle
from ludo.app.core.board_view import BoardView, Motion, comes_home
from ludo.app.core.effects import After, Focus, Play, Say, Stop
from ludo.app.core.messages import Message, message
from ludo.app.core.model import Model, message_to
from ludo.app.core.table import SPEED_FACTORS
from ludo.app.games.layout import layout_of
from ludo.app.matches.match import Match
from ludo.app.matches.player import Player
from ludo.app.progress.journey.journey_map import JourneyMap
from ludo.app.progress.journey.stages import PLAYER, Beat, read_stage
from ludo.app.progress.path import STAGES, chapter_of, next_step, open_steps
from ludo.app.storage.settings import Settings
from ludo.app.storage.vault import Vault
from ludo.app.table import narration, pace
from ludo.engine.position import seats_of
from ludo.game import Game, Turn

_READING_MS: Final = 550
"""For a rival's roll, before its token moves."""


class Stage(Puzzle):
    name = "stage"

    def __init__(self, stage: str, me: Player) -> None:
        self.stage, self.chapter = stage, chapter_of(stage)
        rules, self._beats = read_stage(stage)
        game, rival = Game(rules, seats_of(self._beats[0].before)), self.chapter.rival
        players = {seat: me if seat == PLAYER else Player.computer(rival) for seat in game.seats}
        self.match = Match("", game, players, rules, "", "seeded", 0)
        self.earned: list[bool] = []
        """For each choice so far, whether it was right at the first try."""
        self.has_ended = False
        self.go_to(0)

    def refresh(self, vault: Vault) -> None:
        self.upcoming = next_step(vault.progress(), after=self.stage)

    def go_to(self, index: int) -> None:
        self.index, self.is_played = index, False
        self.motion: Motion | None = None
        if options := self.beat.options:
            self.pose(self.beat.before, self.beat.roll, options)

    @property
    def beat(self) -> Beat:
        return self._beats[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self._beats) - 1

    def note(self, model: Model, miss: int | None = None, end: str = "") -> None:
        if not end or self.is_played:
            return
        self.earned.append(end == "solved" and self.missed is None)
        model.do(After(self, self.play(model), _end_hop()))
        if self.is_last:
            stars = sum(self.earned)
            model.vault.edit_progress(lambda progress: progress.with_stars(self.stage, stars))
            self.refresh(model.vault)

    def play(self, model: Model) -> float:
        """Makes the move, and says how many milliseconds it takes."""
        self.is_played, move = True, self.beat.move
        step_ms = pace.PERSON.step * SPEED_FACTORS[model.settings.speed]
        if not (step_ms and move.path):
            return 0
        self.motion = Motion(self.beat.before, move, step_ms)
        home = comes_home(self.match.game.board, move)
        if not self.beat.options:
            model.do(Play("home" if home else "move", move, self.motion.travel_ms / 1000))
        return pace.motion_ms(self.motion, home=home)

    def board(self, pointed: int | None) -> BoardView:
        before, _, move, options = self.beat
        if options and not self.is_played:
            return super().board(pointed)
        position = move.position if self.is_played and not self.motion else before
        view = BoardView(layout_of(self.match), self.match.game.rules, position)
        return view._replace(motion=self.motion, glow=None if options else before.turn)

    def instead_of_closing(self, settings: Settings) -> Message:
        return _back_to_map()


@message
def play_stage(model: Model, stage: str) -> None:
    if stage in STAGES and stage in open_steps(model.vault.progress()):
        if playing := model.find(Stage):
            model.close(playing)
        model.open(Stage(stage, model.settings.me))


@message_to(Stage)
def _back_to_map(model: Model, stage: Stage) -> None:
    model.close(stage)
    if journey := model.find(JourneyMap):
        journey.show_the_way(model)


@message_to(Stage)
def _end_hop(_: Model, stage: Stage) -> None:
    stage.motion = None


@message_to(Stage)
def go_on_stage(model: Model, stage: Stage) -> None:
    if not (stage.beat.options and stage.is_played) or stage.has_ended:
        return
    model.do(Stop(stage))
    if stage.is_last:
        stage.has_ended, stage.motion = True, None
        model.do(Play("trophy"), Say((), quote=".ending"), Focus(".primary"))
    else:
        model.send(_next_beat())


@message_to(Stage)
def _next_beat(model: Model, stage: Stage) -> None:
    stage.go_to(stage.index + 1)
    before, roll, move, options = stage.beat
    wait_ms = _READING_MS * SPEED_FACTORS[model.settings.speed]
    if wait_ms:
        model.do(Play("roll", seconds=pace.COMPUTER.tumble / 1000))
    if not options:
        outcome = narration.outcome(stage.match, Turn(before, roll, False, move))
        model.say(narration.rolled(stage.match, before, roll), outcome)
        model.do(After(stage, wait_ms, _move_rival()))
    elif model.top is stage:
        model.do(Say((), quote=".headline"), Focus(".picks button"))


@message_to(Stage)
def _move_rival(model: Model, stage: Stage) -> None:
    model.do(After(stage, stage.play(model), _next_beat()))
