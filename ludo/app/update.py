"""The one door through which the model changes."""

from ludo.app.actions import coach, keeping, progress, turns
from ludo.app.effects import Effect
from ludo.app.messages import Message
from ludo.app.model import Model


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
