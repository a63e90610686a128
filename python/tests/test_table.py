"""What follows from the library's tables: functions, attributes and errors."""

import inspect
import json
import pickle
import re
import subprocess
import sys

import pytest

import sweepkit


def raised(call, *arguments, **keywords):
    with pytest.raises(sweepkit.Error) as caught:
        call(*arguments, **keywords)
    return caught.value


def test_every_command_option_and_field_is_here(program, replay):
    tables = json.loads(program("--describe"))
    for command in tables["commands"]:
        if command["gives"] == "stream":
            continue
        parameters = inspect.signature(getattr(sweepkit, command["name"])).parameters
        for option in command["options"]:
            if option["operand"]:
                assert parameters[option["python_name"]].default is inspect.Parameter.empty
            elif not option["shell_only"]:
                assert (parameters[option["python_name"]].default or None) == (
                    option["default"] or None
                )
    kinds = {"flag": bool, "whole": int, "real": float, "text": str, "moves": list, "list": list}
    for field in tables["fields"]:
        if field["of"] != "click" and field["name"] not in ("source", "board_number"):
            value = getattr(replay, field["name"])
            assert type(value) is kinds[field["type"]] or (value is None and field["nullable"])


def test_errors_are_data_in_the_words_of_python():
    error = pickle.loads(pickle.dumps(raised(sweepkit.read, b"2 3\n1 0 0\n0 1\n")))
    assert (error.code, error.values, error.line) == ("row-length", {"cells": 2, "expected": 3}, 3)
    assert str(raised(sweepkit.bbbv, "10")).endswith('pass format="matrix" for the board')
    assert sweepkit.bbbv("10", format="matrix") == 1
    assert raised(sweepkit.solve, "1xx").cause.endswith('mine_symbol="x" or covered_symbol="x"')
    needs = raised(sweepkit.sample, "expert", method="repair")
    assert str(needs) == 'method="repair" needs no_guess'
    wrong = raised(sweepkit.generate, "expert", count="many")
    assert (type(wrong), wrong.code, wrong.values["option"]) == (
        sweepkit.WrongType,
        "wrong-type",
        "count",
    )


@pytest.mark.parametrize(
    "keywords", [{"bbbv": range(10, 14, 2)}, {"bbbv": {10, 20}}, {"start": range(3)}]
)
def test_a_list_is_not_taken_for_its_ends(keywords):
    assert type(raised(sweepkit.generate, "beginner", **keywords)) is sweepkit.WrongType


def test_convert_goes_on_past_a_board():
    boards, errors = b"*.\n..\n\n*..\n\n.\n", []
    assert sweepkit.convert(boards, "kickstart", on_error=errors.append) == b"2\n2\n*.\n..\n1\n.\n"
    assert [(error.code, error.board) for error in errors] == [("cannot-write", 2)]
    assert raised(sweepkit.convert, boards, "kickstart").board == 2


def test_show(replay):
    assert sweepkit.show("*..").decode() == sweepkit.Board("*..").to_terminal()
    assert sweepkit.show(replay, "png") == replay.to_png()


def test_front_ends_use_codes_of_the_catalogue(examples, program):
    root = examples.parent
    known = {some["code"] for some in json.loads(program("--describe"))["messages"]}
    used = {
        code
        for pattern in ("cli/*", "python/core/*", "python/sweepkit/*.py", "web/engine/*")
        for file in root.glob(pattern)
        for code in re.findall(
            r'(?:Message\w*\{|note\(\{|\berror\()\s*"([\w-]+)"', file.read_text()
        )
    }
    assert len(used) > 20
    assert used <= known


@pytest.mark.parametrize(
    ("file", "header", "complaint"),
    [
        ("src/solve/a.cpp", "game/private.h", None),
        ("include/sweepkit/io/a.h", "sweepkit/internal/io/a.h", "an installed header"),
        ("src/simd/a.h", "game/private.h", "simd is below game"),
        ("src/solve/a.cpp", "sweepkit/formats/boards.h", "solve is below formats"),
        ("src/solve/a.cpp", "sweepkit/solve.h", "by its layer"),
        ("src/solve/a.cpp", "../report/fields.h", "by its layer"),
        ("include/sweepkit/solve/a.h", "game/private.h", "the private"),
        ("web/engine/a.cpp", "game/private.h", "a front end"),
        ("src/extras/a.cpp", "vector", "not on the ladder"),
    ],
)
def test_the_ladder_is_checked(examples, tmp_path, file, header, complaint):
    for name, text in {
        "src/game/private.h": "",
        "include/sweepkit/a.h": "",
        "include/sweepkit/internal/io/a.h": "",
        file: f'#include "{header}"',
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    script = examples.parent / "scripts/check-layers"
    result = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
    assert result.returncode == (1 if complaint else 0)
    assert (complaint or "") in result.stderr
