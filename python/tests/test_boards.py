"""Every way to give a board."""

import io
import re

import numpy as np
import pandas as pd
import pytest

import sweepkit
from sweepkit import Board

MINES = [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]
HINTS = [[-1, 1, 0, 0], [1, 1, 1, 1], [0, 0, 1, -1]]
BOARD = Board.from_mines(3, 4, [(0, 0), (2, 3)])
DTYPES = [
    "?",
    "i1",
    "u1",
    "i2",
    "u2",
    "i4",
    "u4",
    "i8",
    "u8",
    "f2",
    "f4",
    "f8",
    "g",
    ">i4",
    ">f8",
    "O",
]


@pytest.mark.parametrize(
    "form",
    [
        MINES,
        HINTS,
        [[-cell for cell in row] for row in MINES],
        [[bool(cell) for cell in row] for row in MINES],
        [[float(cell) for cell in row] for row in HINTS],
        tuple(map(tuple, HINTS)),
        list(np.array(MINES, bool)),
        [list(row) for row in np.array(HINTS)],
        pd.DataFrame(HINTS),
        memoryview(np.array(MINES)),
        "*...\n....\n...*",
        "3 4\n1 0 0 0\n0 0 0 0\n0 0 0 1\n",
        ["*...", "....", "...*"],
        np.array([list("*..."), list("...."), list("...*")]),
        b"*...\r\n....\r\n...*\r\n",
        BOARD.to_link(),
        BOARD.to_bytes("mbf"),
        BOARD,
    ],
    ids=lambda form: type(form).__name__,
)
def test_each_form_gives_the_board(form):
    assert Board(form) == BOARD
    assert sweepkit.bbbv(form) == 2
    assert np.array_equal(sweepkit.hints(form), HINTS)


def layouts(array):
    """Give the same values in each kind of layout in memory."""
    spread = np.repeat(np.repeat(array, 2, -1), 3, -2)
    backwards = array[..., ::-1, ::-1].copy()
    yield from (array, np.asfortranarray(array), spread[..., ::3, ::2], backwards[..., ::-1, ::-1])
    if array.dtype != object:
        yield np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("dtype", DTYPES)
def test_arrays_of_any_dtype_order_and_stride(dtype):
    boards = sweepkit.generate(rows=7, cols=33, mines=40, count=70, seed=1)
    signed = np.dtype(dtype).kind not in "bu"
    array = np.array([sweepkit.hints(b) if signed else b.to_list() for b in boards]).astype(dtype)
    for layout in layouts(array):
        assert Board(layout[5]) == boards[5]
        counts = sweepkit.bbbv(layout)
        assert counts.dtype == np.int64
        assert counts.tolist() == [board.bbbv for board in boards]


def test_batches_on_threads_and_of_any_size():
    mines = np.random.default_rng(1).random((6000, 16, 30)) < 0.2
    assert sweepkit.bbbv(mines, threads=3).tolist() == [sweepkit.bbbv(one) for one in mines]
    large = mines.reshape(4, 2400, 300)
    assert sweepkit.bbbv(large).tolist() == [Board(one).bbbv for one in large]
    assert sweepkit.bbbv(np.zeros((0, 5, 5))).tolist() == []
    assert sweepkit.bbbv(np.zeros((2, 0, 5))).tolist() == [0, 0]
    assert sweepkit.bbbv([]) == sweepkit.bbbv([[]]) == 0


def wrong_at(shape, index, value):
    array = np.zeros(shape, np.asarray(value).dtype)
    array[index] = value
    return array


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ([[0, 1], [0]], "row 1 has a length of 1, expected 2"),
        ([[0, 2]], "the cell 0,1 is 2, expected 0 or 1"),
        ([[-1, 1, 1]], "the cell 0,2 is 1, expected its hint, 0"),
        ([[0, 256]], "the cell 0,1 is 256"),
        ([[0, 2**64 + 1]], "the cell 0,1 is 18446744073709551617"),
        ([[0, 0.5]], "the cell 0,1 is 0.5"),
        ([[0, None]], "the cell 0,1 is None"),
        ([0, 1], "row 0 is 0"),
        (None, "the board is None"),
        ("1 0\n0 !\n1 1", "<text>:"),
        ("*.\n\n.*", "the input has 2 boards"),
        ("games/best.avf", "give a file as a Path"),
        (np.zeros(4), "the shape (4,)"),
        (wrong_at((2, 2), (1, 0), 257), "the cell 1,0 is 257"),
        (wrong_at((2, 2), (1, 0), 2**32), "the cell 1,0 is 4.29"),
        (wrong_at((2, 2), (1, 0), np.uint8(255)), "the cell 1,0 is 255"),
        (wrong_at((2, 2), (1, 0), np.nan), "the cell 1,0 is nan"),
        (wrong_at((90, 2, 2), (77, 1, 0), 3), "board 77: the cell 1,0 is 3"),
        (wrong_at((90, 2, 2), (77, 1, 0), 0.5), "board 77: the cell 1,0 is 0.5"),
        (wrong_at((9, 2, 2), (7, 1, 0), np.float16(3)), "board 7: the cell 1,0 is 3"),
        (np.broadcast_to(False, (2**20, 2**20)), "past the limit of 2^32"),
        ([[0] * 2**17] * 2**17, "past the limit of 2^32"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_names_its_place(board, message):
    with pytest.raises(sweepkit.Error, match=re.escape(message)):
        sweepkit.bbbv(board)


def test_a_board_gives_itself_back():
    assert (BOARD.rows, BOARD.cols, BOARD.mines, BOARD[2, 3], BOARD[1, 1]) == (3, 4, 2, True, False)
    assert (BOARD.bbbv, BOARD.openings, BOARD.islands, BOARD.zini) == (2, 2, 0, 2)
    assert BOARD.to_list() == np.array(BOARD).tolist() == MINES
    assert str(BOARD) == "*...\n....\n...*"
    assert BOARD.to_text("matrix", hints=True) == "9 1 0 0\n1 1 1 1\n0 0 1 9\n"
    assert len({BOARD, Board(HINTS), Board("*")}) == 2


def test_jupyter_gets_a_picture_of_a_fitting_kind():
    assert BOARD._repr_svg_().startswith("<svg")
    assert BOARD._repr_png_() is None
    large = Board.from_mines(300, 300)
    assert large._repr_svg_() is None
    assert large._repr_png_().startswith(b"\x89PNG")


def test_read_takes_paths_bytes_and_open_files(tmp_path):
    path = tmp_path / "b\udcff.txt"
    path.write_text(str(BOARD))
    for source in (path, str(path), path.read_bytes(), io.StringIO(str(BOARD)), BOARD.to_link()):
        assert sweepkit.read(source) == BOARD
    assert sweepkit.stats(tmp_path, "source") == [{"source": str(path)}]
    assert sweepkit.read_all("*.\n\n.*\n") == [Board("*."), Board(".*")]
    assert sweepkit.read(b"0", "matrix") == Board(".")


def test_an_error_has_its_place(tmp_path, replay):
    path = tmp_path / "bad.txt"
    path.write_text("2 3\n1 0 0\n0 ! 1\n")
    with pytest.raises(ValueError, match=r"bad\.txt:3:3: unexpected") as caught:
        sweepkit.read(path)
    error = caught.value
    assert (error.source, error.line, error.column, error.offset) == (str(path), 3, 3, None)
    assert error.cause == (
        "unexpected '!', expected 0 or 1; "
        "mine_symbol, safe_symbol and covered_symbol name other symbols"
    )
    with pytest.raises(sweepkit.Error) as caught:
        sweepkit.read(replay.to_bytes("evf")[:200])
    assert caught.value.offset > 0
    with pytest.raises(sweepkit.Error, match="No such file"):
        sweepkit.read(tmp_path / "missing")


@pytest.mark.parametrize("dtype", ["int8", "int64", "float32", "object"])
def test_a_position_is_the_same_from_an_array_or_lists_as_from_text(dtype):
    position = sweepkit.Position("1?F\n*S2", 3)
    for cells in (position.cells, [[1, 10, 11], [-3, -4, 2]]):
        array = np.array(cells, dtype)
        for source in (cells, array, np.asfortranarray(array)):
            assert sweepkit.Position(source, 3) == position
    with pytest.raises(sweepkit.Error, match="1,2"):
        sweepkit.Position(np.array([[1, -1, -1], [-1, -1, 9]], dtype))
