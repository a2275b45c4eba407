"""Shows a Visitor's screen in a page in which Python never starts.

The page's own `Screen` does the drawing. It runs here, and its `js` is a remote control.
"""

import gzip
import json
import sys
from functools import total_ordering
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

from ludo.app.core.effects import LoadArchive

WITHOUT_PYTHON = "WebAssembly.compile = () => new Promise(() => {})"
_PUPPET = """const things = new Map([[0, window]]);
const revive = (value) => {
    if (value?.thing !== undefined) return things.get(value.thing);
    return Array.isArray(value) ? value.map(revive) : value;
};
const verbs = {
    get: (target, name) => target[name],
    set: (target, name, value) => (target[name] = value),
    call: (target, name, ...values) => target[name](...values),
    new: (target, name, ...values) => new target(...values),
    same: (one, other) => one === other,
    truth: Boolean,
};
window.obey = async (orders) => {
    let result;
    for (const [number, verb, ...values] of JSON.parse(orders))
        things.set(number, (result = verbs[verb](...values.map(revive))));
    await result;
    return Object(result) === result ? null : result;
};"""


@total_ordering
class Remote:
    """A value in the page. What is done to it waits in a queue until an answer is needed."""

    def __init__(self, number, owner=None, name=None):
        vars(self).update(_number=number, _owner=owner, _name=name)

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]

    def __getitem__(self, name):
        return Remote(None, self, name)

    def __setattr__(self, name, value):
        _line.order("set", self, name, value)

    def __call__(self, *values):
        if self._name == "new":
            return _line.order("new", self._owner, None, *values)
        return _line.order("call", self._owner, self._name, *values)

    def __eq__(self, other):
        return _line.ask("same", self, other)

    def __lt__(self, other):
        return float(self) < float(other)

    def __bool__(self):
        return _line.ask("truth", self)

    def __str__(self):
        return _line.ask("call", WINDOW, "String", self)

    def __float__(self):
        return float(str(self))

    def __index__(self):
        return int(str(self))

    def __iter__(self):
        return iter([_line.order("get", self, index) for index in range(self.length)])

    def __hash__(self):
        return id(self)

    def _as_json(self):
        if self._number is None:
            return _line.order("get", self._owner, self._name)._as_json()
        return {"thing": self._number}


class _Line:
    def __init__(self):
        self.page, self._orders, self._count = None, [], 0

    def order(self, verb, *values):
        text = json.dumps([verb, *values], default=lambda each: each._as_json())
        self._count += 1
        self._orders.append(f"[{self._count},{text[1:]}")
        return Remote(self._count)

    def ask(self, verb, *values):
        self.order(verb, *values)
        orders, self._orders = f"[{','.join(self._orders)}]", []
        return self.page.evaluate("orders => obey(orders)", orders)


_line, WINDOW = _Line(), Remote(0)
_ffi = SimpleNamespace(
    JsException=OSError, create_proxy=lambda function: None, to_js=lambda value, **_: value
)


def _new_screen():
    stand_ins = {"js": WINDOW, "pyodide.ffi": _ffi}
    sys.modules.update(stand_ins)
    try:
        from web.shell.screen import Screen
    finally:
        for name in stand_ins:
            del sys.modules[name]
    screen = Screen()
    screen._has_avatars = True
    return screen


def _styles_of_archives(site):
    def read(archive, name):
        return ZipFile(BytesIO(gzip.decompress(built(site, f"{archive}.bin")))).read(name).decode()

    return {
        archive: [read(name, "style.css") for name in entry["files"] if name.endswith(".zip")]
        for archive, entry in json.loads(read("game.zip", "web/archives.json")).items()
    }


def built(site, name):
    return next(content for path, content in site.items() if path.endswith(f"/{name}"))


class Stage:
    """Animations and timers do not run, so the page should prefer reduced motion.

    Without `artwork`, pictures keep their places but are blank, which is several times quicker.
    """

    def __init__(self, page, site, artwork=True):
        self.page = _line.page = page
        self._styles, self._worn = _styles_of_archives(site), None
        page.add_init_script(f"{WITHOUT_PYTHON}; {_PUPPET}")
        page.goto("")
        page.wait_for_function("() => ludoHost.morph && true")
        page.evaluate(
            """async (artwork) => {
                ludoHost.ready();
                const drawings = document.querySelector(".artwork defs");
                const avatars = new TextDecoder().decode(await ludoHost.asset("avatars.bin"));
                drawings.innerHTML = artwork ? drawings.innerHTML + avatars : "";
                window.lateStyles = document.head.appendChild(document.createElement("style"));
            }""",
            artwork,
        )
        self._screen = _new_screen()

    def show(self, visitor):
        view = visitor.view
        loaded = [each.archive for each in visitor.done if isinstance(each, LoadArchive)]
        styles = dict.fromkeys(style for archive in loaded for style in self._styles[archive])
        if self._worn != list(styles):
            self._worn = list(styles)
            WINDOW.lateStyles.textContent = "".join(styles)
        self._screen.draw(view)
        _line.ask("call", WINDOW.ludoHost, "wear", view.settings.skin)
