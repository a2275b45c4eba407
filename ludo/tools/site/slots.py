"""The parts of the page that a build fills in. Each lies between two comments with its name."""

import json


def slot_of(page: str, name: str) -> str:
    return _split(page, name)[1]


def filled(page: str, **contents: str) -> str:
    """The comments stay, so that a later step can fill the same slot again."""
    for name, content in contents.items():
        before, _, after = _split(page, name)
        page = before + content + after
    return page


def extended(page: str, **contents: str) -> str:
    return filled(page, **{name: slot_of(page, name) + more for name, more in contents.items()})


def script_json(value: object) -> str:
    """Safe inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _split(page: str, name: str) -> tuple[str, str, str]:
    start, end = f"<!--[{name}]-->", f"<!--[/{name}]-->"
    if page.count(start) != 1 or page.count(end) != 1:
        raise ValueError(f"index.html must hold {start} and {end} exactly once")
    first, last = page.index(start) + len(start), page.index(end)
    return page[:first], page[first:last], page[last:]
