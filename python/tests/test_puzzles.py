"""Boards that fit a position, fair modes, puzzles and game IDs, through Python."""

import pickle
from collections import Counter

import pytest

import sweepkit


def test_boards_fit_anything_that_is_a_position(program, tmp_path):
    (tmp_path / "p.txt").write_text("?1?1????\n")
    boards = sweepkit.generate(fits="?1?1????", mines=2, count=400, seed=5)
    assert len(Counter(boards)) == 4
    printed = program(
        "generate", "--fits", tmp_path / "p.txt", "--mines=2", "--count=400", "--seed=5"
    )
    assert sweepkit.read_all(printed) == boards
    cells = [[sweepkit.Position.SAFE, 1, -1, 1, -1, -1, sweepkit.Position.MINE, -1]]
    assert sweepkit.generate(fits=sweepkit.Position(cells, 2))[0] == sweepkit.Board("..*...*.\n")
    with pytest.warns(sweepkit.SweepkitWarning, match="no mine count"):
        sweepkit.generate(fits="?1?1????")
    with pytest.raises(sweepkit.Error, match="either"):
        sweepkit.generate("expert", fits="?1?")


def test_a_fair_game_goes_on_alike_after_a_pickle():
    game = sweepkit.Game("*.......\n......**\n", guess_rule="forgive")
    assert (game.left(0, 0).effect, game.ruling) == ("opened", "forgiven")
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.board, twin.ruling, twin.score) == (game.board, game.ruling, game.score)
    for col in range(8):
        assert twin.left(1, col) == game.left(1, col)
    assert twin.board == game.board
    with pytest.raises(sweepkit.Error, match="unknown guess rule"):
        sweepkit.Game("*.\n", guess_rule="fair")


def test_a_recorder_punishes_and_its_replay_has_the_mode():
    recorder = sweepkit.Recorder("..*..*..\n", guess_rule="punish", seed=1, cell_size=1)
    for time, col in enumerate((1, 7)):
        recorder.step("left_press", col, 0, time)
        recorder.step("left_release", col, 0, time)
    assert (recorder.status, recorder.ruling) == ("lost", "punished")
    replay = sweepkit.read(recorder.to_bytes())
    assert (replay.mode, replay.won, replay.board) == (6, False, recorder.board)


def test_a_game_that_is_too_large_to_judge_warns():
    game = sweepkit.Game([[0] * 300] * 299 + [[1] * 300], guess_rule="kaboom")
    with pytest.warns(sweepkit.SweepkitWarning, match="took its chance"):
        game.left(0, 0)
    assert game.ruling == "too-hard"


def test_a_puzzle_has_the_answer_that_solve_gives():
    for puzzle in sweepkit.puzzle(difficulty="hard", seed=1, count=3):
        position = sweepkit.Position(puzzle["position"], puzzle["mines"])
        solution = sweepkit.solve(position)
        assert solution.unique
        assert solution.sure_mines == [tuple(cell) for cell in puzzle["sure_mines"]]
        assert sweepkit.stats(position, fields="difficulty") == [{"difficulty": "hard"}]
        assert sweepkit.Position(puzzle["link"]).cells == position.cells
        assert sweepkit.show(position, to="svg").decode() == position.to_svg()


def test_what_a_solution_gains_outlasts_a_pickle():
    for source, is_unique in (
        ("9x9:4,4,m00b7d48a3e0231c419200", False),
        ("?2???\n????1\n3????\n??13?\n", True),
    ):
        solution = sweepkit.solve(source, explain=True, solutions=True)
        assert solution.unique is is_unique
        assert len(solution.solutions or []) == (0 if is_unique else 2)
        assert pickle.loads(pickle.dumps(solution)).to_json() == solution.to_json()
    assert sweepkit.solve("5x4:0,2,ma7253").no_guess is True
    assert sweepkit.read("5x4:0,2,ma7253").no_guess is True
