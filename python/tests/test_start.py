"""The start of a no-guess board, in files and links."""

import pickle

import pytest

import sweepkit


@pytest.mark.parametrize("to", ["json", "link", "link-ptta", "board"])
def test_a_no_guess_board_keeps_its_start(to, program):
    boards = sweepkit.generate("beginner", seed=1, no_guess=True, start=(2, 3))
    text = program(
        "generate", "--level=beginner", "--seed=1", "--no-guess", "--start=2,3", f"--to={to}"
    )
    assert text == boards[0].to_text(to)
    board = pickle.loads(pickle.dumps(sweepkit.Board(text)))
    assert (board, board.start, hash(board)) == (
        boards[0],
        (2, 3),
        hash(sweepkit.Board(str(board))),
    )
    assert board.no_guess
    assert sweepkit.is_no_guess(board)
    assert sweepkit.Board(sweepkit.convert(text, "json")).start == (2, 3)
    for source in (text, board):
        with pytest.warns(sweepkit.SweepkitWarning, match="does not keep the start, 2,3"):
            sweepkit.convert(source, "grid")


def test_the_pages_links_are_read_with_their_start():
    link = sweepkit.generate("expert", seed=1)[0].to_link()
    assert sweepkit.Board(link).start is None
    assert sweepkit.Board(f"{link}&start=8,15&level=expert&view=play").start == (8, 15)
    with pytest.raises(sweepkit.Error, match="no cell of the 16x30 board"):
        sweepkit.Board(f"{link}&start=16,0")
