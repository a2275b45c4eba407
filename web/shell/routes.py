"""A dialog's class is its route: `MoveLog` of ludo/app/table/ is drawn by web/table/move_log.py.

Each panel is imported when it is first shown.
"""

import re
from collections.abc import Callable
from importlib import import_module

from ludo.app.core.model import Dialog
from ludo.app.storage.settings import Settings
from web.sheet import Sheet

Panel = Callable[[Dialog, Settings], Sheet]


def panel_of(kind: type[Dialog]) -> Panel:
    folder = kind.__module__.removeprefix("ludo.app.").rpartition(".")[0]
    file = re.sub(r"\B(?=[A-Z])", "_", kind.__name__).lower()
    panel: Panel = import_module(f"web.{folder}.{file}").panel
    return panel


def sheet_for(dialog: Dialog, settings: Settings) -> Sheet:
    return panel_of(type(dialog))(dialog, settings)
