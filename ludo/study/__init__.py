"""The public API's tools for looking ahead, judging and showing. `ludo` exports them."""

from ludo.study.judging import chances, move_chances, review
from ludo.study.looking_ahead import rolls, winners
from ludo.study.showing import show

__all__ = ["chances", "move_chances", "review", "rolls", "show", "winners"]
