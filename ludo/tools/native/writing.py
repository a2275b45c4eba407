"""The pieces of the source that the translator writes, and where that is compiled."""

from functools import reduce
from typing import Final

from ludo.tools.native import comparisons, heap, operations

_SHORT: Final = 700
"""A function of no more characters is left for its callers to take in."""

SPACE: Final = vars(heap) | vars(operations) | vars(comparisons)
_defined: Final[dict[str, str]] = {}
"""The name of each compiled text. The games share what they do not override."""


def define(hint: str, parameters: list[str], body: list[str], *, inline: bool = False) -> str:
    text = "\n".join([f"({', '.join(map(variable, parameters))}):", *indented(body)])
    if text not in _defined:
        name = f"run_{hint.strip('_')}_{len(_defined)}"  # Unlike any variable's.
        exec(f"def {name}{text}", SPACE)
        SPACE[name] = heap.on_values(SPACE[name], inline=inline)
        if not inline and len(text) > _SHORT:
            heap.stand_alone(SPACE[name])
        _defined[text] = name
    return _defined[text]


def variable(name: str) -> str:
    """Kept apart from the names of `heap`."""
    return f"the_{name}"


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]


def listed(values: list[str], type_: str = "TUPLE") -> str:
    return reduce("filled({}, {})".format, values, f"of_type(new({len(values)}), {type_})")


def kept(name: str, value: str) -> str:
    """Numba 0.68 loses the value of `:=` unless it comes out of a branch, hence this sure one."""
    return f"({name} := ({value} if REFERENCE else 0))"


def constant(thing: object) -> str:
    return f"({heap.constant_of(thing)})"
