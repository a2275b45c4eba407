"""Where a feature reaches the browser."""

from collections.abc import Callable
from typing import Final

from ludo.app.core.effects import FeatureEffect
from ludo.app.core.hooks import Hook
from ludo.app.core.messages import Message

Send = Callable[[Message], None]

PAGE_STARTED: Final = Hook[[Send], None]()
"""For listening to the browser, and sending what is heard."""
PERFORM: Final = Hook[[FeatureEffect, Send], None]()
"""Carries the effect out, if it is the feature's own."""
