"""What the generators share about the tables that `sweepkit --describe` prints."""

import json
from typing import Any, NamedTuple

NOTICE = "`make bindings` generates this file from the library's tables. Do not edit it."

Row = dict[str, Any]


class Types(NamedTuple):
    """One type, as each language writes it."""

    python: str
    typescript: str
    unit: str = ""


OPTION_TYPES = {
    "flag": Types("bool", "boolean"),
    "whole": Types("int", "number"),
    "seed": Types("int", "number | bigint | string"),
    "time_limit": Types("float | None", "number", "In seconds."),
    "memory_limit": Types("int | None", "number", "In bytes."),
    "moment": Types("float", "number", "In seconds."),
    "text": Types("str", "string"),
    "choice": Types("str", "string"),
    "choices": Types("str | Iterable[str]", "string[]"),
    "cell": Types("Cell", "Cell"),
    "whole_range": Types("Bounds", "Bounds | number", "One value, or the least and the most."),
    "real_range": Types("Bounds", "Bounds | number", "One value, or the least and the most."),
    "path": Types("FilePath", "string"),
    "words": Types("Words", "string[]"),
    "box": Types("Box", "Box", "As x, y, width and height."),
}

# The result of a command that declares no shape, by what the command gives.
RESULT_TYPES = {
    "record": Types("dict[str, Any]", "Result"),
    "records": Types("list[dict[str, Any]]", "Figures[]"),
    "boards": Types("Boards", "Generated"),
    "bytes": Types("bytes", "Bytes"),
}
# A command with a second shape gives that one with this flag.
FLAG_FOR_SHAPE = {"Tails": "tails"}


def library_options(command: Row) -> list[Row]:
    """Give the options that are not about files and terminals."""
    return [option for option in command["options"] if not option["shell_only"]]


def literals(option: Row) -> list[str]:
    """Give the choices of an option that has a few of its own, which a type can list."""
    is_listed = option["type"] == "choice" and not option["from_table"]
    return [json.dumps(choice) for choice in option["choices"]] if is_listed else []


def option_help(option: Row) -> str:
    """Give what the docs of both languages say of an option."""
    text = f"{option['help']}. {OPTION_TYPES[option['type']].unit}".strip()
    if option["from_table"] and len(option["choices"]) <= 8:
        text += f" One of {', '.join(option['choices'])}."
    return text


def flag_of(option: Row) -> str:
    """Give an option as the command line spells it, with any short form first."""
    return str(option["flags"] or "--" + option["name"].replace("_", "-"))


def own_options(command: Row, reading: list[Row]) -> list[Row]:
    """Give a command's options without the reading options, which many commands share."""
    shared = {option["name"] for option in reading} if reads_inputs(command) else set()
    return [option for option in command["options"] if option["name"] not in shared]


def reads_inputs(command: Row) -> bool:
    """Tell whether a command takes the reading options."""
    return command["takes"] not in ("nothing", "answer", "fits")
