"""`python -m web.first_screen`: index.html with all that shows before Python has loaded.

Only the build runs this, so that the first screen comes from the same code as every later one.
"""

import sys
from pathlib import Path

from ludo.app.dialogs import Setup
from ludo.app.layout import LAYOUTS
from ludo.app.settings import Settings
from web.board_art import board_art
from web.markup import join
from web.pictures import layer, use_art
from web.routes import sheet_for


def first_screen(template: str) -> str:
    setup = Setup()
    setup.ready = False
    parts = {
        "board art": join(map(board_art, LAYOUTS)),
        "empty board": layer(LAYOUTS[0], "art", use_art(LAYOUTS[0])),
        "setup": sheet_for(setup, Settings()).markup,
    }
    for name, markup in parts.items():
        before, after = template.split(f"<!-- {name} -->")
        template = before + markup + after
    return template


if __name__ == "__main__":
    sys.stdout.buffer.write(first_screen(Path("index.html").read_text("utf-8")).encode())
