"""`show`: anything that has a position, as text and as a board in a notebook."""

from ludo.diagram import Diagram
from ludo.engine.given import checked_position
from ludo.engine.rules import Rules
from ludo.game import Decision, Game
from ludo.study.looking_ahead import AnyPosition


class DrawnDiagram(Diagram):
    def _repr_svg_(self) -> str:
        from ludo.study.drawing import svg  # A search has no use for the page's layouts.

        return svg(self.engine, self.position, self.headline)


def show(
    subject: Game | Decision | str | Rules, position: AnyPosition | None = None
) -> DrawnDiagram:
    """A game, a decision, or rules and a position. It prints as text, and a notebook draws it."""
    if isinstance(subject, Game | Decision) != (position is None):
        raise ValueError("show takes a game, a decision, or rules and a position")
    if isinstance(subject, Game):
        pending = subject.pending
        return show(pending) if pending else DrawnDiagram(subject.engine, subject.position)
    if isinstance(subject, Decision):
        engine, position = checked_position(subject.rules, subject.position)
        return DrawnDiagram(engine, position, subject.roll, tuple(subject.moves))
    return DrawnDiagram(*checked_position(subject, position))
