"""The one door through which the model changes."""

from ludo.app.coach import doors as coach
from ludo.app.core.effects import Effect
from ludo.app.core.messages import Message
from ludo.app.core.model import Model
from ludo.app.progress import doors as progress
from ludo.app.setup import keeping
from ludo.app.table import turns


def update(model: Model, message: Message) -> list[Effect]:
    """Applies the message, then everything that follows from the new state."""
    model.send(message)
    turns.pause_or_resume(model)
    if model.company:
        model.company.follow()
    keeping.report_storage(model)
    # Resuming or reporting may have opened a dialog.
    turns.pause_or_resume(model)
    coach.follow(model)
    progress.follow(model)
    effects, model.effects = model.effects, []
    return effects
