"""The catalogues are whole, and agree with the code that uses them."""

import ast
import gettext
import re
from string import Formatter

import pytest
from babel import Locale

from ludo.app.coach.numbers import percent
from ludo.app.words import text
from ludo.tools.catalogues import ROOT, TRANSLATED, forms_of, read, template
from ludo.tools.site.languages import conventions_of

SCRIPTS = {
    "hi": "[\u0900-\u097f]",
    "bn": "[\u0980-\u09ff]",
    "ur": "[\u0600-\u06ff]",
    "ar": "[\u0600-\u06ff]",
}


@pytest.fixture(scope="module")
def messages():
    return [message for message in template() if message.id]


@pytest.fixture
def english_again():
    yield
    text.use_language("en", {})


def speak(tag, texts=()):
    text.use_language(tag, dict(texts) | {text.CONVENTIONS: list(conventions_of(tag))})


@pytest.mark.parametrize(
    ("tag", "figure", "direction"),
    [
        ("de", "12,5%", "ltr"),
        ("pt", "12,5%", "ltr"),
        ("hi", "12.5%", "ltr"),
        ("ar", "12.5%", "rtl"),
    ],
)
def test_a_language_brings_its_decimal_mark_and_direction(tag, figure, direction, english_again):
    speak(tag)
    assert (percent(0.125, 1), text.conventions().direction) == (figure, direction)


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


@pytest.mark.parametrize("tag", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(tag, messages):
    catalog = read(tag)
    assert {each.id for each in catalog if each.id} == {each.id for each in messages}
    for message in messages:
        entry, english = catalog[message.id], forms_of(message.id)[-1]
        forms = forms_of(entry.string)
        assert len(forms) == (catalog.num_plurals if message.pluralizable else 1)
        assert all(forms) and not entry.fuzzy, english
        # A plural form may spell its number out, as Arabic does for one and two.
        optional = {"count"} if message.pluralizable else set()
        assert all(
            placeholders(form) | optional == placeholders(english) | optional for form in forms
        ), english
        assert placeholders(forms[-1]) == placeholders(english), english
        if tag in SCRIPTS and re.search("[a-z]{3}", re.sub(r"\{.*?\}", "", english)):
            assert re.search(SCRIPTS[tag], forms[-1]), english


@pytest.mark.parametrize("tag", TRANSLATED)
def test_the_plural_rule_is_the_catalogues_and_unicodes(tag, english_again):
    speak(tag)
    catalog = read(tag)
    in_header = gettext.c2py(catalog.plural_expr)
    unicode_rule = Locale.parse(tag).plural_form
    names = [
        n
        for n in ("zero", "one", "two", "few", "many", "other")
        if n in map(unicode_rule, range(250))
    ]
    for count in range(2500):
        assert text.plural_form(count) == in_header(count) == names.index(unicode_rule(count))


def test_each_call_supplies_the_placeholders_of_its_message():
    checked = 0
    for path in [*(ROOT / "ludo/app").rglob("*.py"), *(ROOT / "web").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            if name in ("tr", "tr_n"):
                assert not isinstance(node.args[0], ast.JoinedStr), f"{path}:{node.lineno}"
                given = {keyword.arg for keyword in node.keywords}
                if isinstance(node.args[0], ast.Constant) and None not in given:
                    given |= {"count"} if name == "tr_n" else set()
                    assert placeholders(node.args[0].value) <= given, f"{path}:{node.lineno}"
                    checked += 1
    assert checked > 200


def test_plurals_and_missing_messages(english_again):
    speak("ar", {"{count} day": [f"form {n}: {{count}}" for n in range(6)]})
    assert text.tr_n("{count} day", "{count} days", 11) == "form 4: 11"
    assert text.tr_n("{count} week", "{count} weeks", 2) == "2 weeks"
    assert text.tr("Hello {name}", name="{x}") == "Hello {x}"


def test_the_first_language_that_we_speak_is_taken_whatever_its_region():
    assert text.match_language(["auto", "it-CH", "PT_br", "de"]) == "pt"
    assert text.match_language(["it"]) is None


def test_the_extractor_sees_every_marked_text(messages):
    """It misses a call inside an f-string."""
    known = {forms_of(message.id)[0] for message in messages}
    for path in [*(ROOT / "ludo/app").rglob("*.py"), *(ROOT / "web").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("tr" | "tr_n" | "later"), [ast.Constant(english), *_]):
                    assert english in known, path
