"""What goes into the archives, and what stays in the first download."""

from ludo.tools.site.compiler import game_sources
from ludo.tools.site.splitting import Contents, split
from tests.visitor import ROOT

DOORS = b"""
from ludo.app.fair import prices

@needs("fair")
def ride(model):
    from ludo.app.fair.rides import Wheel
    import ludo.app.shop.till

@needs("shop")
def buy(model): ...
"""


def test_only_what_is_imported_behind_its_own_decorator_waits():
    sources = {
        "web/features.py": b"import ludo.app.fair.doors",
        "ludo/app/fair/__init__.py": b"",
        "ludo/app/fair/doors.py": DOORS,
        "ludo/app/fair/prices.py": b"class PriceList: ...",
        "ludo/app/fair/rides.py": b"import ludo.app.shop.sweets",
        "ludo/app/shop/sweets.py": b"",
        "ludo/app/shop/till.py": b"",
        "web/fair/price_list.py": b"",
        "web/fair/wheel.py": b"",
    }
    assert split(sources) == {
        "fair": Contents({"ludo/app/fair/rides.py", "web/fair/wheel.py"}, ["shop", "fair"]),
        "shop": Contents({"ludo/app/shop/sweets.py"}, ["shop"]),
    }


def test_the_features_of_the_page_wait():
    archives = split(game_sources(ROOT))
    assert {"ludo/app/coach/hints.py", "ludo/ai/coach/choices.py"} <= archives["coach"].modules
    assert "web/progress/trophies.py" in archives["progress"].modules
    assert "ludo/app/progress/journey/stages.py" in archives["journey"].modules
    assert "ludo/app/progress/puzzles/finding.py" in archives["puzzles"].modules
    assert archives["progress"].brings == ["progress"]
    assert "ludo/app/devices/dialogs.py" in archives["devices"].modules
    assert archives["devices"].brings == ["devices"]
    assert "ludo/online/game/log.py" in archives["online"].modules
    online = [name for name in archives if "online" in archives[name].brings]
    assert online == ["online", "transfer"]
