"""Writes the TypeScript of the commands, of their results and of the palette."""

import json
import re
import textwrap

from .tables import (
    FLAG_FOR_SHAPE,
    NOTICE,
    OPTION_TYPES,
    RESULT_TYPES,
    Row,
    flag_of,
    literals,
    option_help,
    own_options,
    reads_inputs,
)

SCALARS = {
    "flag": "boolean",
    "whole": "number",
    "real": "number",
    "seed": "string",  # It may be too large for a number.
    "text": "string",
    "values": "Result",
    "cell": "[row: number, col: number]",
}
# These records hold lists, which the type Figures does not.
NESTED_RECORDS = {"review": "Result[]"}


def camel_case(name: str) -> str:
    """Give a name as JavaScript has it."""
    return re.sub(r"[_-](\w)", lambda found: found[1].upper(), name)


def comment(text: str) -> str:
    """Give a documentation comment."""
    lines = textwrap.wrap(text, 92)
    return (
        f"/** {text} */\n"
        if len(lines) == 1
        else "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"
    )


def options_type(command: Row) -> str:
    """Give the name of a command's options in TypeScript."""
    return camel_case(f"_{command['name']}_options")


def option_members(options: list[Row]) -> str:
    """Give some options as the members of an interface. WebAssembly has one thread."""
    members = ""
    for option in options:
        if option["shell_only"] or option["operand"] or option["name"] == "threads":
            continue
        default = "" if option["default"] is None else f" By default {option['default']}."
        kind = " | ".join(literals(option)) or OPTION_TYPES[option["type"]].typescript
        members += (
            f"{comment(option_help(option) + default)}{camel_case(option['name'])}?: {kind};\n"
        )
    return members


def typescript_options(command: Row, reading: list[Row]) -> str:
    """Give the interface of a command's options."""
    members, bases = option_members(own_options(command, reading)), "Listeners"
    if reads_inputs(command):
        members += f"{comment('Which of the boards or games of a file, from 0.')}index?: number;\n"
        bases = "ReadOptions, Listeners"
    if command["takes"] == "fits":
        members += (
            f"{comment('A position, in place of a size, that the boards must fit.')}fits?: Input;\n"
        )
    return f"export interface {options_type(command)} extends {bases} {{\n{members}}}\n\n"


def request_tables(generate: Row) -> str:
    """Give the options of `generate` and their choices, from which the page makes its form."""
    options = [
        some for some in generate["options"] if not some["shell_only"] and some["name"] != "threads"
    ]
    rows = [
        {"name": camel_case(some["name"]), "flag": flag_of(some)[2:], "type": some["type"]}
        for some in options
    ]
    choices = {camel_case(some["name"]): some["choices"] for some in options if some["choices"]}
    return f"""/** The options of `generate`, each with its flag on the command line. */
export const GENERATE_OPTIONS = {json.dumps(rows)};

/** The choices of those that have some. */
export const CHOICES = {json.dumps(choices)} as const;
export type Level = (typeof CHOICES.level)[number];
"""


def typescript_method(command: Row) -> str:
    """Give the method for a command."""
    kind = NESTED_RECORDS.get(command["name"], RESULT_TYPES[command["gives"]].typescript)
    if command["results"]:
        kind = command["results"][0] + "[]" * (command["gives"] == "records")
    takes_input = command["takes"] not in ("nothing", "fits")
    parameters = (
        f"input: Input, options: {options_type(command)} = {{}}"
        if takes_input
        else f"options: {options_type(command)}"
    )
    given = "input" if takes_input else "undefined"
    options = "options"
    if command["takes"] == "answer":
        parameters = parameters.replace(
            "input: Input", "problem: Problem, input: Source, output?: Source"
        )
        given, options = (
            "output === undefined ? [input] : [input, output]",
            "{ ...options, problem }",
        )
    elif command["takes"] == "fits":
        parameters, given = parameters.replace("options:", "{ fits, ...options }:"), "fits"
    elif command["takes"] == "boards":
        parameters = parameters.replace("Input", "Input | Source[]")
    about = comment(command["summary"] + ".")
    name = camel_case(command["name"])
    for other in command["results"][1:]:
        flag = FLAG_FOR_SHAPE[other]
        about += f"{name}({parameters} & {{ {flag}: true }}, progress?: Progress): {other};\n"
        about += f"{name}({parameters}, progress?: Progress): {kind};\n"
        kind += f" | {other}"
    reply = f'this.run("{command["name"]}", {given}, {options}, progress)'
    result = {
        "record": f"{reply}.records[0] as {kind}",
        "records": f"{reply}.records as {kind}",
        "boards": f"generatedOf({reply})",
        "bytes": f"{reply}.content",
    }[command["gives"]]
    return f"{about}{name}({parameters}, progress?: Progress): {kind} {{ return {result}; }}\n\n"


def imports_for(body: str, module: str, source: str) -> str:
    """Give the import of the types that a module exports and the body uses."""
    exported = re.findall(r"export (?:type|interface) (\w+)", source)
    used = sorted(
        name for name in exported if re.search(rf"(: |as |\| |, |extends ){name}\b", body)
    )
    return f'import type {{ {", ".join(used)} }} from "./{module}.js";\n'


def typescript_commands(commands: list[Row], reading: list[Row], sources: dict[str, str]) -> str:
    """Give commands.ts. `sources` has the text of the modules whose types it may import."""
    problems = next(some for some in commands if some["takes"] == "answer")["options"][0]["choices"]
    body = f"""/** The judges' problems. */
export const PROBLEMS = {json.dumps(problems)} as const;
export type Problem = (typeof PROBLEMS)[number];

{request_tables(next(some for some in commands if some["name"] == "generate"))}
/** The options that settle how a source is read. */
export interface ReadOptions {{
{option_members(reading)}}}
export const READING = {json.dumps([camel_case(some["name"]) for some in reading])} as const;

{"".join(typescript_options(command, reading) for command in commands)}
export abstract class Commands {{
{"".join(map(typescript_method, commands))}
protected abstract run(
command: string, input: Input | Source[] | undefined,
options: object, progress?: Progress): Reply;
}}
"""
    imports = "".join(imports_for(body, module, source) for module, source in sources.items())
    about = comment(f"The commands. {NOTICE}")
    return f'{about}import {{ generatedOf, type Reply }} from "./reply.js";\n{imports}\n{body}'


def type_of(words: list[str]) -> str:
    """Give a member's type, from the words that describe it."""
    first, *rest = words
    if first == "one_of":
        return " | ".join(map(json.dumps, rest))
    forms = {"maybe": "{} | null", "list": "({})[]", "by_number": "Record<number, {}>"}
    return forms[first].format(type_of(rest)) if rest else SCALARS.get(first, first)


def typescript_records(shapes: list[Row]) -> str:
    """Give records.ts."""

    def interface(shape: Row) -> str:
        members = "".join(
            f"{comment(some['help'])}{some['name']}{'?' * some['optional']}: "
            f"{type_of(some['type'].split())};\n"
            for some in shape["members"]
        )
        return f"{comment(shape['help'])}export interface {shape['name']} {{\n{members}}}\n\n"

    about = comment(f"The results of the commands. {NOTICE}")
    return (
        f'{about}import type {{ Result }} from "./types.js";\n\n{"".join(map(interface, shapes))}'
    )


def typescript_palette(palette: Row) -> str:
    """Give palette.ts."""

    def spelled(value: int | list[int]) -> str:
        return f"0x{value:06x}" if isinstance(value, int) else f"[{', '.join(map(spelled, value))}]"

    members = "".join(f"{name}: {spelled(value)},\n" for name, value in palette.items())
    about = comment(f"The colours of the library's pictures. {NOTICE}")
    return f"{about}export const PALETTE = {{\n{members}}};\n"
