"""Each message that the library makes has as many values as its words name."""

import json
import re
from pathlib import Path

SOURCES = Path(__file__).parents[2] / "src"
CALL = re.compile(r"\b(?:message|refuse)\(\s*Code::(k\w+)")
# Strings and characters may hold brackets and commas.
TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[][(){},]""")


def values_after(source, start):
    """Counts the arguments from there to the end of the call."""
    depth = count = 0
    for token in TOKEN.finditer(source, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            return count
        count += depth == 0 and token[0] == ","
    raise AssertionError("the call does not end")


def test_each_call_gives_its_message_the_right_number_of_values(program):
    due = {
        "k" + "".join(word[:1].upper() + word[1:] for word in some["code"].split("-")): len(
            set(re.findall(r"{(\w+)", some["text"]))
        )
        for some in json.loads(program("--describe"))["messages"]
    }
    calls = []
    for path in sorted([*SOURCES.rglob("*.cpp"), *SOURCES.rglob("*.h")]):
        source = path.read_text()
        # This file's refuse() adds the values itself.
        found = [
            call
            for call in CALL.finditer(source)
            if path.name != "check_options.cpp" or call[0].startswith("message")
        ]
        calls += [(path.name, call[1], values_after(source, call.end())) for call in found]
    assert len(calls) > 400
    assert [call for call in calls if call[2] != due[call[1]]] == []
