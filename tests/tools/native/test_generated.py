"""On generated programs, translated code gives what Python gives, or it refuses."""

import runpy
from collections import Counter
from random import Random
from string import Formatter
from types import FunctionType

import pytest
from numba.extending import is_jitted

from ludo.tools.native import heap, translator, writing

# Each letter is a kind of text: a number, a small number, a tuple, a list, a set, a word, a
# condition, anything, and a statement. The first forms of each go no deeper.
LEAVES = {
    "n": ["a", "a", "x", "0", "1", "2", "-3", "True", "2305843009213693951"],
    "i": ["0", "1", "2", "-1", "-2", "3"],
    "t": ["given", "pair", "()", "(1, 1)", "(2, 1)", "((2, 1), (1, 1))", "((1,), (1, 0))"],
    "l": ["own", "own", "other", "[]", "[2, 1]", "[(2, 1), (1, 2), (1, 1)]"],
    "s": ["seen", "set()", "set((2, 1))", "set((1, 2))", "set(((1, 2), 3))"],
    "w": ['""', '"safe"', '"block"', "word"],
    "c": ["a", "own", "None"],
    "v": ["None", "a", "x", "own", "pair", "word", "range(2)"],
    "d": ["x = a", "a += 1", "own.append(a)"],
}
FORMS = {
    "n": """{n} + {n}; {n} - {n}; -{n} * -{n}; {n} // {n}; {n} % {n}; -{n}; {n} ** {i}; {n} >> {n}
        {n} << {i}; {n} << 61; len({t}); len({l}); len({s}); len({w}); sum({t}); sum({s}); max({t})
        max({s}); min({n}, {n}); {t}[{i}]; {l}[{i}]; {t}.count({v}); {l}.index({v}); own.pop(); {c}
        sum({n} for x in {t} if {c}); {n} if {c} else {n}; {n} or {n}; {n} and {n}; (a := {n})
        Pair({n}, {v}).left; pair.left; less(second={n}, first={n}); less({n})""",
    "t": """({v}, {v}); ({n}, {n}); (*{l}, {n}); {t} + {t}; {t} * {i}; {i} * {t}; {t}[{i}:]
        {t}[:{i}]; {t}[{i}:{i}]; tuple({l}); tuple({s}); tuple(reversed({t}))
        tuple({v} for x in {t}); max(({t}, {t})); min({t}, {t})
        Pair(right={v}, left={n}); pair._replace(right={v})""",
    "l": """[{n}, {n}]; [{v}]; [*{t}]; {l} + {l}; {l} * {i}; {l}[{i}:{i}]; sorted({l}); sorted({s})
        sorted([{t}, {t}, {t}]); [{n} for x in {l} if {c}]; [x for x in range({i})]
        [(a, x) for a, x in enumerate({t})]; [a + x for a in {t} for x in {l}]
        [[x for x in x] for x in ({t}, {l})]; [x for x in {s}]; {l} or {l}""",
    "s": "set({t}); set({l}); set({s}); set(x % 3 for x in {t}); {s} - {s}",
    "c": """{n} < {n}; {n} <= {n} < {n}; {t} < {t}; {t} >= {t}; {l} > {l}; {l} <= {l}; {s} <= {s}
        {w} < {w}; {v} == {v}; {v} != {v}; {t} == {t}; {s} == {s}; {w} == {w}; {t} == {l}
        {v} in {t}; {n} not in {l}; {v} in {s}; {w} in {w}
        {v} is None; {v} is True; {l} is {l}; not {v}
        bool({v}); any({c} for x in {t}); all({c} for x in {l}); any({s}); isinstance({v}, tuple)
        {s}.isdisjoint({t}); {c} and {c}; {c} or {c}; {n} in range({i}); isinstance({v}, int)""",
    "v": "{n}; {n}; {t}; {t}; {l}; {s}; {w}; {c}",
    "d": """a = {n}; a, x = {t}; a, x = {n}, {n}; other = own; other = {l}; own += {l}; own += {t}
        own *= {i}; given += {t}; a -= {n}; own[{i}] = {v}; own[{n}] += {n}; own.append({v})
        own.insert({n}, {n}); own.remove({n}); own.sort(); seen.add({n}); seen.add({t})
        if {c}: {d}; for x in {t}: {d}; for x in reversed(own): own.pop(), other.append(x)
        for x in own: len(own) < 7 and own.append({n})
        for a, x in enumerate(own): own.remove(x)""",
}
HEAD = """
from typing import NamedTuple

class Pair(NamedTuple):
    left: int
    right: object = None

def less(first, second=1):
    return first - second
"""
PROGRAM = """
def program_{}(a, given, word):
    x, own, other, seen, pair = 1, [3, a, 1], [0], set((a, 4)), Pair(a, 2)
    {}
    {}
    found = {}
    return found, isinstance(found, tuple), a, x, given, own, other, seen
"""
ARGUMENTS = [(2, (4, 1, 9), "block"), (-7, (2, 1), ""), (0, (0,), "safe")]


def text_of(kind, rng, depth):
    if kind in "ntlsw" and rng.random() < 0.03:
        kind = "v"  # Python's errors must not become answers.
    if kind not in FORMS or depth == 0 or rng.random() < 0.15:
        return rng.choice(LEAVES[kind])
    form = rng.choice(FORMS[kind].replace("\n", ";").split(";")).strip()
    text = "".join(
        words + (text_of(slot, rng, 0 if slot == "d" else depth - 1) if slot else "")
        for words, slot, _, _ in Formatter().parse(form)
    )
    return text if kind == "d" else f"({text})"


def programs(count, seed, folder):
    rng, sources = Random(seed), []
    while len(sources) < count:
        parts = text_of("d", rng, 2), text_of("d", rng, 2), text_of(rng.choice("ntlscc"), rng, 3)
        source = PROGRAM.format(len(sources), *parts)
        try:
            compile(source, "", "exec")
        except SyntaxError:  # A comprehension does not allow every `:=`.
            continue
        sources.append(source)
    (path := folder / "programs.py").write_text(HEAD + "".join(sources))
    space = runpy.run_path(str(path))
    return [(space[f"program_{number}"], source) for number, source in enumerate(sources)]


def as_returned(thing):
    if isinstance(thing, set):
        return frozenset(thing)
    return tuple(map(as_returned, thing)) if isinstance(thing, tuple | list | range) else thing


def compare(programs):
    """Counts how each run ends."""
    native, endings = translator.Translator([], {}), Counter()
    errors = ArithmeticError, AttributeError, IndexError, RecursionError, TypeError, ValueError
    for program, source in programs:
        for arguments in ARGUMENTS:
            try:
                expected = as_returned(program(*arguments))
            except errors as error:
                if "unhashable" in str(error):  # Nothing is hashed here.
                    continue
                expected = error
            try:
                found = native.run(program, *arguments)
            except errors:
                endings["failed" if isinstance(expected, Exception) else "refused"] += 1
            else:
                assert found == expected, f"{source}with {arguments}"
                endings["agreed"] += 1
    return endings


@pytest.fixture
def without_numba(monkeypatch):
    """Python runs the translated source and the operations, on the same heap."""
    space, words = dict(writing.SPACE), heap._words
    for name, each in writing.SPACE.items():
        if is_jitted(each):
            space[name] = FunctionType(each.py_func.__code__, space)
    space["peek"] = lambda reference: int(words[reference - heap.REFERENCE])
    space["poke"] = lambda reference, value: words.__setitem__(reference - heap.REFERENCE, value)

    def uncompiled(function, **_):
        function.py_func = function
        return function

    def name_of(self, function, name_of=translator.Translator.name_of):
        return function.__name__ if is_jitted(function) else name_of(self, function)

    monkeypatch.setattr(translator, "SPACE", space)
    monkeypatch.setattr(writing, "SPACE", space)
    monkeypatch.setattr(writing, "_defined", {})
    monkeypatch.setattr(translator.Translator, "name_of", name_of)
    monkeypatch.setattr(heap, "on_values", uncompiled)
    monkeypatch.setattr(heap, "stand_alone", uncompiled)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.usefixtures("without_numba")
def test_many_translated_programs_give_what_python_gives_or_refuse(tmp_path):
    endings = compare(programs(700, 1, tmp_path))
    assert endings["agreed"] > 2 * endings["refused"] and endings["failed"] > 300


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.usefixtures("without_inlining")
def test_so_do_a_few_once_numba_has_compiled_them(tmp_path):
    endings = compare(programs(8, 2, tmp_path))
    assert endings["agreed"] > 10
