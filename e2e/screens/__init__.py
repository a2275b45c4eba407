"""Every screen of the game, for the checks of test_screens.py and for `python -m e2e.screens`.

Each file here lists a feature's screens. A walk is a public generator function: it leads a Visitor
through them, and yields a name and the visitor at each. It runs once in each language.
"""

import inspect
import json
import pkgutil
from contextlib import contextmanager
from importlib import import_module

from e2e.stage import built
from ludo.app.matches.player import PERSON, Player
from ludo.app.matches.seating import COMPUTER
from ludo.app.storage.settings import Settings
from ludo.app.table.menus import go_back
from ludo.app.words import text

NAMES = ["Muhammad Abdul Rahman Al", "Wolfeschlegelsteinhausen", "Maximiliane Wohlgemuth-M"]
"""As long as names may be. They alone may break in mid-word."""
PEOPLE = [Player(PERSON, name) for name in NAMES]
LONG_NAMES = {
    "full_table": (*PEOPLE[:2], Player(COMPUTER), PEOPLE[2]),
    "rules": "custom",
    "custom": Settings().custom._replace(name=NAMES[1]),
}


def walks():
    """By names such as `table.playing`."""
    files = [each.name for each in pkgutil.iter_modules(__path__) if each.name != "__main__"]
    return {
        f"{file}.{name}": walk
        for file in files
        for name, walk in vars(import_module(f"{__name__}.{file}")).items()
        if inspect.isgeneratorfunction(walk) and walk.__module__ == f"{__name__}.{file}"
        if not name.startswith("_")
    }


def visit(visitor, *doors):
    """Opens each of these dialogs, and goes back from it."""
    for door in doors:
        visitor.press(door)
        yield door, visitor
        visitor.send(go_back())


@contextmanager
def speaking(language, site):
    if language != "en":
        text.use_language(language, json.loads(built(site, f"{language}.json")))
    try:
        yield
    finally:
        text.use_language("en", {})
