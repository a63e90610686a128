"""The best move, the player, arrays of positions, and users' bots."""

import json
import pickle
import subprocess

import numpy
import pytest

import sweepkit

RISKIER = "01??1\n12?2?\n??232\n?????\n"


def test_the_best_move_is_the_command_lines(program, tmp_path):
    (tmp_path / "p.txt").write_text(RISKIER)
    flags = ("solve", tmp_path / "p.txt", "--mines", 5, "--best")
    solution = pickle.loads(pickle.dumps(sweepkit.solve(RISKIER, 5, best=True)))
    assert (solution.best, solution.win_probability, solution.exact) == ((3, 0), 2 / 3, True)
    assert solution.to_json() == program(*flags, "--format", "json")
    assert solution.to_svg() == program(*flags, "--to", "svg")
    assert "best move" in solution.to_svg()
    assert "best:       3,0, wins exactly 66.67%" in program(*flags)
    assert "风险" in sweepkit.solve(RISKIER, 5, best=True, language="zh").reason["text"]
    assert sweepkit.solve(RISKIER, 5).exact is None


def test_results_are_the_command_lines_and_add_up(program):
    whole = sweepkit.play("beginner", seed=3, count=50)
    for format in ("table", "csv", "json"):
        printed = program("play", "--level=beginner", "--seed=3", "--count=50", "--format", format)
        assert whole.to_text(format) == printed
    record = json.loads(whole.to_text("json"))
    names = ("games", "wins", "win_rate", "low", "high", "guesses_per_game")
    assert [record[name] for name in names] == [getattr(whole, name) for name in names]
    assert whole.low < whole.win_rate < whole.high
    early, late = (sweepkit.play("beginner", seed=3, first=first, count=25) for first in (0, 25))
    assert pickle.loads(pickle.dumps(early)) + late == whole
    with pytest.raises(sweepkit.Error, match="begin at board 50"):
        late + early


def test_one_game_is_saved_as_a_replay(program, tmp_path):
    flags = ("play", "--level", "intermediate", "--seed", 1, "--first", 7)
    program(*flags, "-o", tmp_path / "game.evf")
    result = sweepkit.play("intermediate", seed=1, first=7, count=1, replay=True)
    (board,) = sweepkit.generate("intermediate", seed=1, first=7, start=(0, 0))
    for game in map(sweepkit.read, (tmp_path / "game.evf", result.replay)):
        assert (game.board, game.won, game.player) == (board, result.wins == 1, "sweepkit")
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        program(*flags, "--count", 2, "-o", tmp_path / "two.evf")
    assert b"--count must be 1" in refusal.value.stderr
    assert not (tmp_path / "two.evf").exists()


def test_a_bot_that_follows_solve_wins_the_same_games():
    def bot(view):
        assert type(view) is sweepkit.Position
        return sweepkit.solve(view).safe or sweepkit.solve(view, best=True).best

    result = sweepkit.play(rows=8, cols=8, mines=13, seed=1, first=3, count=30, bot=bot)
    assert result.outcomes == result.ours.outcomes
    assert 0 < result.wins < 30
    assert result.difference.low < result.difference.difference == 0 < result.difference.high


def test_a_weak_bot_is_seen_to_be_weaker():
    def first_covered(view):
        return numpy.argwhere(numpy.array(view.cells) == view.COVERED)[0]

    result = sweepkit.play("beginner", seed=1, count=40, effort="quick", bot=first_covered)
    difference = result.difference
    assert difference.difference == (result.wins - result.ours.wins) / 40
    assert difference.only_won - difference.only_lost == result.wins - result.ours.wins
    assert difference.low < difference.difference < difference.high < 0


@pytest.mark.parametrize("move", [(0, 0), (9, 0), [], None, "ab"])
def test_a_bot_that_opens_nothing_is_an_error(move):
    with pytest.raises(sweepkit.Error, match="the bot"):
        sweepkit.play("beginner", seed=1, count=3, bot=lambda view: move)


@pytest.mark.parametrize("kind", [bool, numpy.int64, object])
def test_the_hints_of_an_array_are_each_boards(kind):
    boards = (numpy.random.default_rng(1).random((30, 5, 70)) < 0.2).astype(kind)
    hints = sweepkit.hints(boards)
    assert hints.dtype == numpy.int8
    assert hints.tolist() == [sweepkit.hints(board.tolist()) for board in boards]
    assert sweepkit.hints(boards[:0]).shape == (0, 5, 70)


def test_the_solutions_of_an_array_are_each_positions():
    random = numpy.random.default_rng(2)
    boards = random.random((40, 3, 5)) < 0.25
    views = numpy.where(boards | (random.random(boards.shape) < 0.5), -1, sweepkit.hints(boards))
    mines = boards.sum(axis=(1, 2))
    found = sweepkit.solve(views, mines, best=True, threads=3)
    for i, view in enumerate(views):
        one = sweepkit.solve(view, mines[i], best=True)
        chances = numpy.array(one.probabilities, float)
        assert numpy.array_equal(found.probabilities[i], chances, equal_nan=True)
        assert list(map(tuple, numpy.argwhere(found.safe[i]))) == one.safe
        assert list(map(tuple, numpy.argwhere(found.sure_mines[i]))) == one.sure_mines
        assert tuple(found.best[i]) == (one.best or (-1, -1))
        assert (found.win_probability[i], found.exact[i]) == (one.win_probability, one.exact)
    assert sweepkit.solve(views[:0], 3).probabilities.shape == (0, 3, 5)


@pytest.mark.parametrize(("value", "cause"), [(8, "impossible"), (256, "256"), (0.5, "0.5")])
def test_a_bad_position_in_an_array_is_named(value, cause):
    views = numpy.full((9, 3, 3), 10.0)
    views[6, 0, 0] = value
    with pytest.raises(sweepkit.Error, match=f"6.*{cause}"):
        sweepkit.solve(views, 2)
