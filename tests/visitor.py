"""The whole page without a browser: it draws the real markup, and presses what it finds there."""

import json
from html.parser import HTMLParser
from pathlib import Path
from random import Random

from ludo.ai.thinking import finish
from ludo.app.core import effects
from ludo.app.core.launch import read_launch
from ludo.app.core.messages import Message
from ludo.app.core.model import Model, Surroundings
from ludo.app.core.update import update
from ludo.app.setup.title import arrive
from ludo.app.storage.settings import Settings
from ludo.app.storage.store import PREFIX
from ludo.app.table.view import view
from ludo.app.words.text import language, tr
from ludo.formats.fields import to_text
from tests.support import Shelf
from web import features  # noqa: F401  # Importing it loads them.
from web.shell.routes import sheet_for
from web.table import hud

ROOT = Path(__file__).parents[1]


class Markup(HTMLParser):
    """The text of some markup, and its controls as dictionaries of attributes with a `label`."""

    def __init__(self, markup):
        super().__init__()
        self.text, self.controls = "", []
        self._words, self._waiting = "", []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        if tag in ("button", "label"):
            self._words = ""
        control = dict(attributes) | {"tag": tag}
        if "data-do" in control and not ("hidden" in control and tag == "button"):
            self.controls.append(control | {"label": control.get("aria-label", control.get("id"))})
            self._waiting += [] if "aria-label" in control else self.controls[-1:]

    def handle_data(self, data):
        self.text += data
        self._words += data

    def handle_endtag(self, tag):
        self.text += " " if tag in ("p", "td", "th", "h2", "li", "dt", "dd", "button") else ""
        if tag in ("button", "label"):
            for control in self._waiting:
                control["label"] = self._words.strip()
            self._waiting = []


def shelf_with(**documents):
    return Shelf({PREFIX + key: to_text(part.to_json()) for key, part in documents.items()})


class Visitor:
    """Timers and work wait in `due` until `settle` or `tick` runs them."""

    relays = ()
    archives_arrive = True
    waits_for_lessons = False
    """Without the browser's kernel, grading a game takes many times as long as playing it."""
    first_settings = Settings()

    def __init__(self, shelf=None, link="", reloaded=False, **query):
        self.shelf = Shelf() if shelf is None else shelf
        launch = read_launch({key: str(value) for key, value in query.items()})
        address = "https://ludo.test/"
        site = Surroundings(self.shelf, launch, [language()], address, str, self.relays)
        self.model = Model(site._replace(first_settings=self.first_settings))
        self.due, self.done = [], []
        # As in the browser, the address can only tick a choice that the popup has.
        form = {key: pick for key in ("rules", "level") if (pick := getattr(launch, key))}
        self.send(arrive(form, "", reloaded, link))

    def send(self, message):
        self.shelf.read_only = True
        asked = update(self.model, message)
        self.shelf.read_only = False
        answers = [each.write() for each in asked if isinstance(each, effects.WriteStorage)]
        for effect in asked:
            self.done.append(effect)
            if isinstance(effect, effects.Stop):
                self.due = [each for each in self.due if getattr(each, "owner", 0) != effect.owner]
            elif isinstance(effect, effects.After | effects.Work | effects.Fetch):
                if self.waits_for_lessons or getattr(effect, "owner", 0) != "lesson":
                    self.due.append(effect)
            elif isinstance(effect, effects.LoadArchive) and self.archives_arrive:
                answers.append(effect.then)
        for answer in filter(None, answers):
            self.send(answer)

    def tick(self):
        """Answers one effect: downloads and work first, then the shortest wait."""
        effect = min(self.due, key=lambda each: getattr(each, "milliseconds", -1))
        self.due.remove(effect)
        if isinstance(effect, effects.After):
            self.send(effect.then)
        elif isinstance(effect, effects.Work):
            self.send(effect.then(finish(effect.thinking)))
        else:
            self.send(effect.then(asset(effect.asset)))

    def settle(self):
        """Until only the toast's timer is left."""
        while any(getattr(effect, "owner", None) != "toast" for effect in self.due):
            self.tick()
        return self.phase

    @property
    def view(self):
        return view(self.model)

    @property
    def phase(self):
        return self.view.phase

    @property
    def dialogs(self):
        return [dialog.name for dialog in self.model.dialogs]

    @property
    def match(self):
        return self.model.table.match

    @property
    def screen(self):
        """What can be reached: the top dialog, or else the table."""
        seen = self.view
        if seen.dialogs:
            return Markup(sheet_for(seen.dialogs[-1], seen.settings).markup)
        return Markup("".join(hud.regions(seen).values()))

    @property
    def counts(self):
        return [each for each in self.screen.controls if "data-count" in each]

    @property
    def can_continue(self):
        return any(each.name == "setup" and each.can_continue for each in self.model.dialogs)

    def told_host(self):
        return [each.fields["type"] for each in self.done if hasattr(each, "fields")]

    def control(self, label):
        """By its label, which may be given in English, or else by its id or its message's name."""
        controls, labels = self.screen.controls, (label, translated(label))
        found = [each for each in controls if each["label"] in labels or each.get("id") == label]
        found = found or [each for each in controls if each["data-do"] == label]
        assert found, f"no {label!r} among {[each['label'] for each in controls]}"
        return found[-1]

    def use(self, control, *value):
        arguments = json.loads(control.get("data-with", "[]"))
        if control.get("type") == "checkbox":
            value = ("checked" not in control,)
        self.send(Message(control["data-do"], (*arguments[: len(arguments) - len(value)], *value)))

    def press(self, *labels):
        for label in labels:
            self.use(self.control(label))

    def fill(self, label, value):
        self.use(self.control(label), value)

    def play(self, taps=100_000):
        """Rolls, and picks the last choice, until the game is over or the taps are used up."""
        for _ in range(taps):
            if (phase := self.settle()) not in ("roll", "choose"):
                break
            if phase == "roll":
                # All is drawn, but only the die's part is read, which takes longer.
                dock = Markup(hud.regions(self.view)["dock"]).controls
                faces = [each for each in dock if each["data-do"] == "enter_roll"]
                die = [each for each in dock if each.get("id") == "die"]
                self.use(die[0] if die else Random(len(self.done)).choice(faces))
            else:
                board = self.view.table.board
                self.send(board.on_tap(board.choices[-1].seat, board.choices[-1].start))
                if self.model.table.flow.counts_on_offer:
                    self.use(self.counts[-1])
        return self.settle()


def translated(label):
    return label if "{" in label else tr(label)


def asset(name):
    if name.startswith("weights/"):
        return (ROOT / "ludo/ai" / name).read_bytes()
    from ludo.tools.catalogues import read
    from ludo.tools.site.languages import with_conventions

    catalog = read(Path(name).stem)
    texts = {each.id[0] if each.pluralizable else each.id: each.string for each in catalog}
    file = Path(name).name
    return with_conventions({file: json.dumps(texts).encode()})[file]
