"""What Python's own tools print and save, and the options that settle the rest."""

import pickle

import numpy
import pandas
import pytest

import sweepkit

BOARD = sweepkit.Board("*.....\n....*.\n......\n...*.*")


@pytest.mark.parametrize(
    "cells",
    [
        BOARD.to_list(),
        sweepkit.hints(BOARD),
        [list(row) for row in str(BOARD).split()],
        numpy.array(BOARD),
        numpy.array(BOARD, float),
    ],
)
def test_what_numpy_and_pandas_print_or_save(cells):
    array, frame = numpy.array(cells), pandas.DataFrame(cells)
    for text in (
        repr(array.tolist()),
        repr([tuple(row) for row in array]),
        str(array),
        repr(array),
        str(frame),
        str(frame.rename_axis("row")),
        frame.to_csv(),
        frame.to_csv(index=False),
        frame.to_csv(sep=";", decimal=","),
        frame.to_json(orient="split"),
        frame.to_json(),
    ):
        assert sweepkit.Board(text) == BOARD, text


@pytest.mark.parametrize("dtype", [int, numpy.uint8, float, str])
def test_a_masked_cell_is_covered(dtype):
    hidden = numpy.array([[1, 1, 0], [9, 1, 0]]).astype(dtype)
    position = numpy.ma.array(hidden, mask=[[1, 0, 0], [1, 0, 0]])
    for given in (position, list(position)):
        assert sweepkit.solve(given, 1).probabilities == [[0.5, None, None]] * 2
    if dtype is not str:
        assert sweepkit.solve(position[None], 1).probabilities[0, :, 0].tolist() == [0.5, 0.5]


def test_a_board_with_masked_cells_is_refused():
    board = numpy.ma.array([[1, 0], [0, 0]], mask=[[0, 0], [0, 1]])
    for call in (sweepkit.Board, sweepkit.bbbv, sweepkit.hints, sweepkit.stats):
        for given in (board, board[None], list(board)):
            with pytest.raises(sweepkit.Error, match="masked"):
                call(given)
    assert sweepkit.bbbv(numpy.ma.array(board.data)) == 3


def test_a_size_answers_a_question():
    position, board = "- 1 #\n- 1 #\n", "* * .\n* . .\n"
    for kind, text in ((sweepkit.Position, position), (sweepkit.Board, board)):
        with pytest.raises(sweepkit.Error, match=r"cols=3.*cols=2"):
            kind(text)
        assert [kind(text, cols=cols).cols for cols in (2, 3)] == [2, 3]


def test_every_call_takes_the_symbols():
    text, symbols = "abb\nbbb\n", {"mine_symbol": "a", "safe_symbol": "b"}
    assert (
        sweepkit.Board(text, **symbols)
        == sweepkit.read(text, **symbols)
        == sweepkit.Board("*..\n...")
    )
    assert sweepkit.stats(text, ["bbbv"], **symbols) == [{"bbbv": 2}]
    assert sweepkit.clicks(text, **symbols).clicks == 2
    assert sweepkit.convert(text, "grid", **symbols) == b"*..\n...\n"
    assert sweepkit.Board("3 3 1\n1 2\n", origin=1)[0, 1]
    assert sweepkit.solve("01QQ", 1, covered_symbol="Q").safe == [(0, 3)]


def test_a_position_without_its_mine_count():
    solution = sweepkit.solve("*1##")
    assert (solution.safe, solution.sure_mines) == ([(0, 2)], [(0, 0)])
    assert solution.probabilities == [[1, None, 0, None]]
    position = pickle.loads(pickle.dumps(solution.position))
    assert (position.mines, position.to_text()) == (None, "*1??\n")
    assert sweepkit.convert("*1##\n", "position") == b"*1??\n"


def test_a_name_keeps_its_encoding_through_a_pickle(replay):
    name = "測試玩家"
    file = replay.to_bytes("rawvf").replace(replay.player.encode(), name.encode("big5"))
    assert sweepkit.Replay(file).player != name
    assert sweepkit.stats(file, ["player"], name_encoding="big5") == [{"player": name}]
    assert pickle.loads(pickle.dumps(sweepkit.Replay(file, name_encoding="big5"))).player == name
    for encoding, code in (("utf-8", "name-not-in-encoding"), ("nonsense", "no-converter")):
        with pytest.raises(sweepkit.Error) as caught:
            sweepkit.Replay(file, name_encoding=encoding)
        assert caught.value.code == code


def test_every_reader_takes_the_same_reading_options(examples):
    picture = examples / "screenshots/dark.png"
    for read in (sweepkit.read, sweepkit.read_all, sweepkit.Board, sweepkit.Position):
        with pytest.raises(sweepkit.Error) as caught:
            read(picture, crop=(0, 0, 20, 20))
        assert caught.value.code == "no-board-in-picture"
        with pytest.raises(TypeError, match="mine_symbols"):
            read(b"*.", mine_symbols="*")
