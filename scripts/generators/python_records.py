"""Writes the Python types of the results and of the reading options."""

import textwrap

from .tables import NOTICE, OPTION_TYPES, Row

SCALARS = {
    "flag": "bool",
    "whole": "int",
    "real": "float",
    "seed": "int",
    "text": "str",
    "values": "dict[str, Any]",
}
# These shapes are also classes, in which a cell is a tuple. Solution adds to its own in _solve.py.
CLASSES = {"Step": "Step", "RunnerUp": "RunnerUp", "Solution": "SolutionMembers"}
# A Solution has these through its position.
OF_POSITION = {"rows", "cols", "mines", "mines_assumed"}
# It makes these lists only when they are read.
ON_DEMAND = {"probabilities", "safe", "sure_mines"}


def type_of(words: list[str], in_class: bool = False) -> str:
    """Give a member's type, from the words that describe it."""
    first, *rest = words
    if first == "one_of":
        return f"Literal[{', '.join(map(repr, rest))}]"
    if rest:
        forms = {"maybe": "{} | None", "list": "list[{}]", "by_number": "dict[str, {}]"}
        return forms[first].format(type_of(rest, in_class))
    if first == "cell":
        return "Cell" if in_class else "list[int]"
    return SCALARS.get(first) or (first if in_class and first in CLASSES else f"{first}Record")


def converted(words: list[str], value: str) -> str:
    """Give the expression that makes a member of a class from that of a record."""
    first, *rest = words
    if words[-1] != "cell" and words[-1] not in CLASSES:
        return value
    if first == "maybe":
        return f"None if {value} is None else {converted(rest, value)}"
    if first == "list":
        item = f"item{len(words)}"
        return f"[{converted(rest, item)} for {item} in {value}]"
    return f"tuple({value})" if first == "cell" else f"{first}._of({value})"


def docstring(text: str) -> str:
    """Give an indented docstring."""
    return textwrap.indent(textwrap.fill(f'"""{text}"""', 94), "    ") + "\n"


def record_type(shape: Row) -> str:
    """Give the TypedDict of a shape."""

    def member(some: Row) -> str:
        kind = type_of(some["type"].split())
        wrapped = f"NotRequired[{kind}]" if some["optional"] else kind
        return f"    {some['name']}: {wrapped}\n{docstring(some['help'])}"

    members = "".join(map(member, shape["members"]))
    return f"class {shape['name']}Record(TypedDict):\n{docstring(shape['help'])}\n{members}\n"


def record_class(shape: Row) -> str:
    """Give the class of a shape. Pickles name its members, so those must stay."""
    name, is_base = CLASSES[shape["name"]], shape["name"] == "Solution"
    members, values = "", ""
    for some in shape["members"]:
        if is_base and some["name"] in OF_POSITION:
            continue
        words = some["type"].split()
        value = f'record["{some["name"]}"]'
        if some["optional"]:
            words = words if words[0] == "maybe" else ["maybe", *words]
            value = f'record.get("{some["name"]}")'
        default = " = None" if some["optional"] else ""
        if some["name"] in ("code", "values"):
            default = " = dataclasses.field(repr=False)"
        members += f"    {some['name']}: {type_of(words, True)}{default}\n{docstring(some['help'])}"
        key = f'"{some["name"]}": ' if is_base else f"{some['name']}="
        if not (is_base and some["name"] in ON_DEMAND):
            values += f"{key}{converted(words, value)},"
    head = f"@dataclasses.dataclass(frozen=True)\nclass {name}:"
    if name == "RunnerUp":
        head = f"class {name}(NamedTuple):"
    maker = f"_of(record: Any) -> {name}:\n        return {name}({values})"
    if is_base:
        maker = f"_members_of(record: Any) -> dict[str, Any]:\n        return {{{values}}}"
    return f"{head}\n{docstring(shape['help'])}\n{members}\n    @staticmethod\n    def {maker}\n\n"


def reading_types(reading: list[Row]) -> str:
    """Give the TypedDicts of the reading options. `read` also takes the format without its name."""

    def members(options: list[Row]) -> str:
        return "".join(
            f"    {some['python_name']}: {OPTION_TYPES[some['type']].python} | None\n"
            + docstring(some["help"] + ".")
            for some in options
        )

    names = {option["python_name"]: option["name"] for option in reading}
    return f'''READING_NAMES = {names!r}
"""The library's name for each reading option."""

class ReadingOfContent(TypedDict, total=False):
    """The reading options but for the format."""

{members([option for option in reading if option["name"] != "from"])}
class Reading(ReadingOfContent, total=False):
    """The options that settle how an input is read."""

{members([option for option in reading if option["name"] == "from"])}'''


def python_records(tables: Row) -> str:
    """Give _records.py."""
    shapes = tables["shapes"]
    classes = "".join(record_class(shape) for shape in shapes if shape["name"] in CLASSES)
    return f'''"""The types of the results and of the reading options.

{NOTICE}
"""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict

from ._arguments import Box, Cell

if TYPE_CHECKING:
    from typing_extensions import NotRequired

{reading_types(tables["reading"])}
{"".join(map(record_type, shapes))}{classes}'''
