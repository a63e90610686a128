"""Writes the Python functions of the commands, and the attributes of the fields."""

import re
import textwrap
from typing import NamedTuple

from .tables import (
    FLAG_FOR_SHAPE,
    NOTICE,
    OPTION_TYPES,
    RESULT_TYPES,
    Row,
    library_options,
    literals,
    option_help,
)

# The functions of _arguments.py that take some types. The others go through `option`.
CONVERTERS = {"whole_range": "bounds", "real_range": "bounds", "path": "path", "words": "words"}
FIELD_TYPES = {
    "flag": "bool",
    "whole": "int",
    "real": "float",
    "text": "str",
    "moves": "list[dict[str, Any]]",
    "list": "list[Any]",
}


PLAIN_RESULTS = {"record": "records[0]", "records": "records", "bytes": "content"}
# These results have a class with methods in the package. Any other is a TypedDict.
RESULT_CLASSES = {"Plan", "PlayResult", "Sample", "Solution", "Tails"}


class Extra(NamedTuple):
    """What a Python function does beyond its command."""

    parameter: str
    note: str
    code: str
    """It runs once `options` is made."""
    overload: str = ""
    """The parameters before the keywords, in a call whose result is of another type."""
    also_takes: str = ""
    """More types for the input, which the code turns into the usual ones."""


EXTRAS = {
    "clicks": Extra(
        "",
        "A Game or a Recorder gives the fewest clicks from where it stands.",
        "if isinstance(board, (Game, Recorder)):\n"
        '        board, options["cells"] = board_and_cells(board)',
        also_takes=" | Game | Recorder",
    ),
    "generate": Extra(
        "fits: PositionLike | None = None",
        "fits: Anything that `Position` takes, in place of a size, for boards that fit it.",
        "",
    ),
    "play": Extra(
        "bot: _play.Bot | None = None",
        "bot: A function that plays the same boards. It is given a Position, and returns a cell to "
        "open or several. The result is then its own, with its `difference` from `ours`.",
        "return _play.play(options, bot, progress)",
    ),
    "solve": Extra(
        "threads: int = 0",
        "threads: For an array of the shape (n, rows, cols), which gives Solutions, the most "
        "threads to use, or 0 for one a core. `mines` may then be one for each position.",
        "if _stacks.is_stack(position):\n"
        "        return _stacks.solve(position, mines, options, threads, progress)",
        "position: ArrayLike, mines: Any = None",
    ),
}


class CommandInput(NamedTuple):
    """What a Python function takes first, by what its command takes."""

    name: str
    type: str
    options: list[str]
    """Those that go into making it, before the reading options."""
    help: str


INPUTS = {
    "board": CommandInput(
        "board", "BoardLike | Position", [], "A replay, or anything that `Board` takes."
    ),
    "boards": CommandInput(
        "sources",
        "Many",
        [],
        "One or several of: a file, folder or link, anything else that `read` takes, a Board, a "
        "Replay, nested lists, or an array.",
    ),
    "position": CommandInput(
        "position", "PositionLike", ["mines", "at"], "Anything that `Position` takes."
    ),
}


def python_default(option: Row) -> str:
    """Give an option's default as Python."""
    if option["type"] == "time_limit" and option["default"] is not None:
        return repr(float(option["default"]))
    return "False" if option["type"] == "flag" else repr(option["default"])


def python_parameter(option: Row) -> str:
    """Give an option with its type and its default."""
    choices = literals(option)
    kind = f"Literal[{', '.join(choices)}]" if choices else OPTION_TYPES[option["type"]].python
    if option["name"] == "count":
        kind = "float"  # So that 1e6 passes a type checker.
    if option["operand"]:
        return f"{option['python_name']}: {kind}"
    if python_default(option) == "None" and not kind.endswith(("None", "Bounds")):
        kind += " | None"
    return f"{option['python_name']}: {kind} = {python_default(option)}"


def python_entry(option: Row) -> str:
    """Give the statement that passes an option on. Those that are left out cost no time."""
    entry, parameter = f'options["{option["name"]}"]', option["python_name"]
    if option["type"] == "flag":
        return f"if {parameter}: {entry} = True"
    statement = f'{entry} = {CONVERTERS.get(option["type"], "option")}("{parameter}", {parameter})'
    is_always_given = option["operand"] or option["default"] is not None
    return statement if is_always_given else f"if {parameter} is not None: {statement}"


def python_input(command: Row, reading: list[Row]) -> tuple[list[str], list[str], str, list[str]]:
    """Give an input's parameters, their notes, its expression, and the options that it uses."""
    if command["takes"] == "answer":
        notes = [
            "input: The problem's input: a path, bytes, text of several lines or an open file.",
            "output: A program's output, likewise. A str is text, unless `input` is a str that is "
            "a path.",
        ]
        parameters = ["input: Source", "output: Source | None = None"]
        return parameters, notes, "_inputs.answer(input, output)", []
    if command["takes"] == "fits":
        return [], [], "[] if fits is None else [raw_position(fits, mines, None, {})]", []
    given = INPUTS.get(command["takes"])
    if given is None:
        return [], [], "[]", []
    names = {option["name"]: option["python_name"] for option in library_options(command)}
    keywords = ", ".join(f'"{name}": {name}' for name in (some["python_name"] for some in reading))
    arguments = [
        given.name,
        *(names.get(name, "None") for name in given.options),
        f"{{{keywords}}}",
    ]
    return (
        [f"{given.name}: {given.type}"],
        [f"{given.name}: {given.help}"],
        f"_inputs.{command['takes']}({', '.join(arguments)})",
        given.options + [option["name"] for option in reading],
    )


def result_of(command: Row, shape: str | None) -> tuple[str, str]:
    """Give the type of a command's result, and the expression that takes it from the reply."""
    gives = command["gives"]
    if shape in RESULT_CLASSES or gives == "boards":
        kind = shape or RESULT_TYPES[gives].python
        return kind, f"{kind}._of(reply)"
    kind = RESULT_TYPES[gives].python
    if shape is not None:
        kind = f"_records.{shape}Record" if gives == "record" else f"list[_records.{shape}Record]"
    value = f"reply.{PLAIN_RESULTS[gives]}"
    return kind, f'cast("{kind}", {value})' if gives == "record" else value


def python_function(command: Row, reading: list[Row]) -> str:
    """Give the function for a command."""
    options = library_options(command)
    operands = [option for option in options if option["operand"]]
    named = [option for option in options if not option["operand"]]
    parameters, notes, inputs, used = python_input(command, reading)
    first = [*map(python_parameter, operands), *parameters]
    first += [python_parameter(option) for option in named if option["positional"]]
    keywords = [python_parameter(option) for option in named if not option["positional"]]

    notes = [*(f"{option['python_name']}: {option_help(option)}" for option in operands), *notes]
    for option in named:
        limitless = option["type"].endswith("_limit") and option["default"] is not None
        notes.append(
            f"{option['python_name']}: {option_help(option)}{' None is no limit.' * limitless}"
        )
    callbacks = "progress=progress"
    if command["takes"] == "boards":
        keywords.append("on_error: OnError = None")
        notes.append("on_error: Hears the fault of a bad input, and the rest are still done.")
        callbacks = f"on_error=on_error, {callbacks}"
    extra = EXTRAS.get(command["name"], Extra("", "", ""))
    if extra.parameter:
        keywords.append(extra.parameter)
        notes.append(extra.note)
    if extra.also_takes:
        first[0] += extra.also_takes
        notes[0] += f" {extra.note}"
    keywords.append("progress: Progress = None")
    notes.append("progress: Hears what is done and the total. Returning False ends the work.")

    entries = "\n    ".join(python_entry(some) for some in options if some["name"] not in used)
    kind, result = result_of(command, next(iter(command["results"]), None))
    docs = "\n".join(
        textwrap.fill(note, 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
        for note in notes
    )
    name = command["name"].replace("-", "_")

    def signature_of(leading: str, returns: str) -> str:
        return f"def {name}({leading}{', '.join(['*', *keywords])},) -> {returns}:"

    leading = "".join(f"{parameter}, " for parameter in first)
    signature = signature_of(leading, kind)
    if extra.overload:
        overloads = (signature_of(f"{extra.overload}, ", "Any"), signature)
        signature = "".join(f"@overload\n{some} ...\n" for some in overloads)
        signature += signature_of(leading, "Any")
    for other in command["results"][1:]:
        flag = FLAG_FOR_SHAPE[other]
        usual = f"{flag}: bool = False"
        overloads = (
            signature.replace(usual, f"{flag}: Literal[False] = False"),
            signature_of(leading, other).replace(usual, f"{flag}: Literal[True]"),
        )
        signature = "".join(f"@overload\n{some} ...\n" for some in overloads)
        signature += signature_of(leading, f"{kind} | {other}")
        result = f"{other}._of(reply) if {flag} else {result}"
    call = f'''reply = run("{command["name"]}", {inputs}, options, {callbacks})
    return {result}'''
    return f'''
{signature}
    """{command["summary"]}.

{docs}
    """
    options: dict[str, Any] = {{}}
    {entries}
    {extra.code}
    {"" if extra.code.startswith("return") else call}
'''


def python_commands(commands: list[Row], reading: list[Row]) -> str:
    """Give _commands.py."""
    return f'''"""The commands.

{NOTICE}
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, cast, overload

from . import _inputs, _play, _records, _stacks
from ._arguments import (
    Bounds, Box, Cell, FilePath, OnError, Progress, Words, bounds, option, path, words
)
from ._board import BoardLike
from ._clicks import Plan, board_and_cells
from ._game import Game
from ._inputs import Many
from ._play import PlayResult
from ._random_boards import Boards, Sample, Tails
from ._recorder import Recorder
from ._run import run
from ._solve import Position, PositionLike, Solution, raw_position
from ._sources import ArrayLike, Source
{"".join(python_function(command, reading) for command in commands)}'''


def python_fields(tables: Row) -> str:
    """Give _fields.py."""
    # Some tell of an input and not of what is in it, and the size is known without measuring.
    left_out = {"source", "format", "board_number", "rows", "cols", "mines"}

    def attributes(of: str) -> str:
        return "".join(
            f"    {field['name']} = Figure[{FIELD_TYPES[field['type']]}"
            f"{' | None' * field['nullable']}]()\n"
            for field in tables["fields"]
            if field["of"] == of and field["name"] not in left_out
        )

    (solve,) = (command for command in tables["commands"] if command["name"] == "solve")
    defaults = {option["name"]: python_default(option) for option in solve["options"]}
    return f'''"""The fields as typed attributes, and the limits within which they are worked out.

{NOTICE}
"""

from typing import Any

from ._figure import Figure, HasFigures

TIME_LIMIT = {defaults["time_limit"]}
MEMORY_LIMIT = {defaults["memory_limit"]}

class BoardFields(HasFigures):
    """The fields of a board."""

    __slots__ = ()

{attributes("board")}
class ReplayFields(HasFigures):
    """The fields that only a replay has."""

    __slots__ = ()

{attributes("replay")}'''


def python_exports(text: str, commands: list[Row]) -> str:
    """Give __init__.py with every command imported, and every imported name in `__all__`."""
    functions = sorted(command["name"].replace("-", "_") for command in commands)
    imports = r"(?m)^from \.(%s) import (\([^)]*\)|.*)"
    text = re.sub(imports % "_commands", f"from ._commands import {', '.join(functions)}", text)
    names = [
        name for _, some in re.findall(imports % r"_\w+", text) for name in re.findall(r"\w+", some)
    ]
    return re.sub(r"__all__ = \[[^]]*\]", f"__all__ = {sorted(names)}", text)
