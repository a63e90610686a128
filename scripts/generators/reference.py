"""Writes the pages of docs/reference."""

import re
import textwrap
from collections.abc import Iterable

from .tables import NOTICE, Row, flag_of, own_options, reads_inputs

WORDS = {
    "flag": "true or false",
    "whole": "whole number",
    "real": "number",
    "values": "object",
    "cell": "[row, col]",
    "moves": "list of [Move](results.md#move)",
}


def page(title: str, about: str, body: str) -> str:
    """Give a whole page."""
    text = f"{textwrap.fill(about, 100)}\n\n{body.rstrip()}\n"
    return f"<!-- {NOTICE} -->\n\n# {title}\n\n{text}"


def plain(text: str) -> str:
    """Keep Markdown from reading the marks in some text, but for its code spans."""
    parts = text.split("`")
    parts[::2] = (re.sub(r"([*_<\[\\])", r"\\\1", part) for part in parts[::2])
    return "`".join(parts)


def table(heads: list[str], rows: Iterable[list[str]]) -> str:
    """Give a table."""
    lines = [
        heads,
        ["---"] * len(heads),
        *([cell.replace("|", "\\|") for cell in row] for row in rows),
    ]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def option_row(option: Row) -> list[str]:
    """Give an option's flag, its meaning and its default."""
    flag = "" if option["operand"] else flag_of(option).replace(",", ", ")
    meaning = plain(option["help"])
    if 0 < len(option["choices"]) <= 8 and not all(some in meaning for some in option["choices"]):
        meaning += f". One of {', '.join(f'`{some}`' for some in option['choices'])}"
    default = option["default"] >> 20 if option["type"] == "memory_limit" else option["default"]
    return [
        f"`{(flag + ' ' + option['placeholder']).strip()}`",
        meaning,
        "" if default is None else f"`{default}`",
    ]


def commands_page(tables: Row) -> str:
    """Give commands.md."""
    heads = ["Option", "Meaning", "Default"]
    body = table(
        ["Command", "Does"],
        (
            [f"[`{some['name']}`](#{some['name']})", plain(some["summary"])]
            for some in tables["commands"]
        ),
    )
    body += "## Reading options\n\nThese settle what an input leaves open.\n\n"
    body += table(heads, map(option_row, tables["reading"]))
    for command in tables["commands"]:
        body += f"## {command['name']}\n\n{plain(command['summary'])}."
        if reads_inputs(command):
            body += " It also takes the [reading options](#reading-options)."
        if command["results"]:
            links = " or ".join(
                f"[{name}](results.md#{name.lower()})" for name in command["results"]
            )
            body += f" A program gets its result as {links}."
        body += "\n\n" + table(heads, map(option_row, own_options(command, tables["reading"])))
    about = (
        "`sweepkit help COMMAND` prints the same, with examples. In Python and in the C API's"
        " JSON an option has `_` for `-`, and in JavaScript it is in camel case."
    )
    return page("Commands", about, body)


def fields_page(tables: Row) -> str:
    """Give fields.md."""
    body = ""
    for of, title in (
        ("board", "Of a board"),
        ("replay", "Of a replay"),
        ("click", "Of a click, with `--events`"),
    ):
        rows = (
            [
                f"`{some['name']}`",
                plain(some["summary"]),
                WORDS.get(some["type"], some["type"]),
                "yes" * some["by_default"],
            ]
            for some in tables["fields"]
            if some["of"] == of
        )
        body += f"## {title}\n\n{table(['Field', 'Meaning', 'Type', 'By default'], rows)}"
    about = (
        "`stats --fields` takes these names, and so do `clicks` and `review`. Later releases "
        "may add default fields, so a program should name those that it needs."
    )
    return page("Fields", about, body)


def formats_page(tables: Row) -> str:
    """Give formats.md."""
    body = ""
    for of_replays, title in ((False, "Boards"), (True, "Replays")):
        rows = (
            [
                f"`{some['name']}`",
                plain(some["summary"]),
                " ".join(f"`.{end}`" for end in some["extensions"].split()),
                "yes" * some["is_written"],
            ]
            for some in sorted(tables["formats"], key=lambda some: str(some["name"]))
            if some["of_replays"] == of_replays
        )
        body += f"## {title}\n\n{table(['Name', 'Is', 'Extensions', 'Written too'], rows)}"
    about = (
        "`--from` and `--to` take these names. [Inputs and outputs](../inputs.md) says how "
        "they are recognised."
    )
    return page("Formats", about, body)


def type_in_words(words: list[str]) -> str:
    """Give a member's type, from the words that describe it."""
    first, *rest = words
    if first == "one_of":
        return ", ".join(f"`{choice}`" for choice in rest)
    if rest:
        forms = {"maybe": "{} or null", "list": "list of {}", "by_number": "for each value, {}"}
        return forms[first].format(type_in_words(rest))
    return f"[{first}](#{first.lower()})" if first[0].isupper() else WORDS.get(first, first)


def results_page(tables: Row) -> str:
    """Give results.md."""
    body = ""
    for shape in tables["shapes"]:
        rows = (
            [
                f"`{some['name']}`",
                type_in_words(some["type"].split()) + ", or absent" * some["optional"],
                plain(some["help"]),
            ]
            for some in shape["members"]
        )
        body += f"## {shape['name']}\n\n{plain(shape['help'])}\n\n"
        body += table(["Member", "Type", "Meaning"], rows)
    about = (
        "`--format json`, the C API, Python and JavaScript give these members. JavaScript has"
        " a seed as text."
    )
    return page("Results", about, body)


def messages_page(tables: Row) -> str:
    """Give messages.md."""
    rows = (
        [f"`{some['code']}`", plain(some["text"] + some["way_on"])] for some in tables["messages"]
    )
    about = (
        "A program should test a message's code, as the words may change. `{name}` is one of "
        "its values, and `<name>` an option, which each front end spells in its own way. Some"
        " messages are only parts of others."
    )
    return page("Messages", about, table(["Code", "Words"], rows))


PAGES = {
    "commands": commands_page,
    "fields": fields_page,
    "formats": formats_page,
    "messages": messages_page,
    "results": results_page,
}
