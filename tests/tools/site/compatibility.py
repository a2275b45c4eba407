"""Finds what a style, a script or the page's Python uses that the oldest browsers lack.

The facts are MDN's. The match is by name, since nothing here knows an object's type: a member
counts as too new only if it is too new on every interface that has a member of that name.
"""

import ast
import json
import re
import subprocess
from collections import defaultdict
from functools import cache
from pathlib import Path

from ludo.tools.site import CHECKOUT
from ludo.tools.site.toolchain import STEPS, Toolchain

FLOOR = {
    name.lower(): version
    for name, version in json.loads((STEPS / "floor.json").read_text()).items()
}
FLOOR |= {"safari_ios": FLOOR["safari"], "chrome_android": FLOOR["chrome"]}
UNIT_GROUPS = {
    "container_query_length_units": "cq",
    "viewport_percentage_units_dynamic": "dv",
    "viewport_percentage_units_large": "lv",
    "viewport_percentage_units_small": "sv",
}
PYTHONS_OWN = {name for kind in (str, bytes, list, dict, set, int, re.Match) for name in dir(kind)}
PYTHONS_OWN.add("destroy")  # Of Pyodide's proxies.


def too_new_in_style(style):
    used = _listed("css", style)
    return {
        name
        for name in used & _style_features().keys()
        if not _supported(_style_features()[name], prefixed=f"-webkit-{name}" in used)
    }


def too_new_in_script(script, year):
    """Raises SyntaxError unless the script is in the JavaScript of that year."""
    return _too_new(_listed(str(year), script))


def too_new_in_python(sources):
    """Attributes that Python did not define, and the names of events, attributes and selectors."""
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    own = PYTHONS_OWN | {name for node in nodes if (name := _name_defined_by(node))}
    used = set()
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name("js"), name):
                used.add(name)
            case ast.Attribute(ast.Attribute(ast.Name("js"), owner), name):
                used.add(f"{owner}.{name}")
            case ast.Attribute(ast.Name("document"), name):
                used.add(f"document.{name}")
            case ast.Attribute(_, name) if name not in own:
                used.add(f".{name}")
            case ast.Call(ast.Name("listen"), [_, ast.Constant(event), *_]):
                used.add(f".{event}_event")
            case ast.Call(ast.Attribute(_, "setAttribute"), [ast.Constant(name), *_]):
                used.add(f"[{name}]")
            case ast.Call(ast.Name("tag"), _, keywords):
                used |= {f"[{keyword.arg}]" for keyword in keywords}
            case ast.Call(
                ast.Attribute(_, "matches" | "closest" | "querySelector" | "querySelectorAll"),
                [ast.Constant(selector)],
            ):
                used |= set(re.findall(r":[a-z-]+", selector))
    return _too_new(used)


def members_of_the_language():
    """Those of arrays, strings, sets and so on, as opposed to the browser's interfaces."""
    builtins = _data()["javascript"]["builtins"]
    return {f".{member}" for _, builtin in _parts(builtins) for member, _ in _parts(builtin)}


def missing_at_the_floor():
    """As [interface, member], with no member where the whole interface is missing."""
    return [
        [owner, member.removesuffix("_static")]
        for owner, interface in _parts(_interfaces())
        for member, feature in [("", interface), *_parts(interface)]
        if not _supported([feature["__compat"]])
    ]


def _name_defined_by(node):
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.AnnAssign(ast.Name(name)):
            return name
        case ast.Attribute(ast.Name("self"), name):
            return name
    return None


def _too_new(used):
    features = _script_features()
    # A member of an object that MDN does not know by name may be of any interface.
    names = {name if name in features else name[max(0, name.find(".")) :] for name in used}
    return {name for name in names & features.keys() if not _supported(features[name])}


def _listed(language, source):
    Toolchain(CHECKOUT).install()
    command = ["node", Path(__file__).with_name("list_features.mjs"), language]
    done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SyntaxError(done.stderr[-2000:])
    return set(json.loads(done.stdout))


def _supported(candidates, prefixed=False):
    def has(feature, browser):
        statements = feature["support"].get(browser, [])
        return any(
            _reached(each["version_added"], FLOOR[browser])
            and not _reached(each.get("version_removed"), FLOOR[browser])
            and not each.keys() & {"flags", "alternative_name"}
            and (prefixed or "prefix" not in each)
            for each in (statements if isinstance(statements, list) else [statements])
        )

    return all(any(has(feature, browser) for feature in candidates) for browser in FLOOR)


def _reached(version, floor):
    def number(text):
        return [int(part) for part in text.lstrip("≤").split(".")]

    return bool(version) and version != "preview" and number(version) <= number(floor)


@cache
def _data():
    return json.loads(Toolchain(CHECKOUT).package_file("@mdn/browser-compat-data/data.json"))


def _interfaces():
    data = _data()
    return (
        data["api"] | data["javascript"]["builtins"] | {"WebAssembly": data["webassembly"]["api"]}
    )


def _parts(group):
    return [(name, part) for name, part in group.items() if "__compat" in part]


@cache
def _script_features():
    data, features = _data(), defaultdict(list)
    for owner, interface in _parts(_interfaces()):
        features[owner].append(interface["__compat"])
        for member, feature in _parts(interface):
            member = member.removesuffix("_static")
            names = {f".{member}", f"{owner}.{member}"}
            if owner in ("Document", "Navigator", "Performance", "Crypto"):
                names.add(f"{owner.lower()}.{member}")
            if owner == "Window":
                names.add(member)
            for name in names:
                features[name].append(feature["__compat"])
    for element in (data["html"]["global_attributes"], *data["html"]["elements"].values()):
        for name, feature in _parts(element):
            features[f"[{name}]"].append(feature["__compat"])
    return {**features, **_style_features()}


@cache
def _style_features():
    css, features = _data()["css"], defaultdict(list)

    def add_types(group):
        for name, feature in _parts(group):
            features[f"{name}()"].append(feature["__compat"])
            add_types(feature)

    add_types(css["types"])
    for name, feature in _parts(css["types"]["length"]):
        start = UNIT_GROUPS.get(name)
        for unit in (
            [start + end for end in ("w", "h", "i", "b", "min", "max")] if start else [name]
        ):
            features[f"1{unit}"].append(feature["__compat"])
    for name, feature in _parts(css["selectors"]):
        features[f":{name}"].append(feature["__compat"])
    for group, form in (("properties", "{}:"), ("at-rules", "@{}")):
        for name, feature in _parts(css[group]):
            features[form.format(name)].append(feature["__compat"])
            for value, part in _parts(feature):
                features[f"{form.format(name)} {value}"].append(part["__compat"])
    return dict(features)
