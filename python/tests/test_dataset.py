"""Labelled positions."""

import pickle

import numpy
import pytest

import sweepkit


def test_the_labels_are_those_of_solve_and_the_layouts_those_of_generate():
    data = sweepkit.dataset("beginner", count=300, seed=5, effort="quick")
    solved = sweepkit.solve(data.positions, mines=10, best=True, effort="quick")
    for name in ("probabilities", "best", "win_probability", "exact"):
        numpy.testing.assert_array_equal(getattr(data, name), getattr(solved, name))
    boards = sweepkit.generate("beginner", seed=5, start=(0, 0), count=data.boards.max() + 1)
    numpy.testing.assert_array_equal(data.layouts, numpy.array(boards)[data.boards])
    is_open = data.positions >= 0
    assert (sweepkit.hints(data.layouts)[is_open] == data.positions[is_open]).all()
    assert len(data) == 300
    assert len(set(data.boards)) > 20


def test_the_probabilities_come_true_as_often_as_they_say():
    data = sweepkit.dataset(rows=4, cols=4, mines=4, count=20_000, seed=1, best=False)
    assert data.best is None
    for low, high in ((0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 1)):
        some = (data.probabilities > low) & (data.probabilities < high)
        assert data.layouts[some].mean() == pytest.approx(data.probabilities[some].mean(), abs=0.01)
    assert not data.layouts[data.probabilities == 0].any()
    assert data.layouts[data.probabilities == 1].all()


@pytest.mark.parametrize("how", [{"best": False}, {"effort": "quick", "no_guess": True}], ids=str)
def test_parts_add_up_whatever_the_threads(how):
    def part(first, count, threads=1):
        return sweepkit.dataset(
            "beginner", seed=9, first=first, count=count, threads=threads, **how
        )

    whole = part(0, 700, threads=3)
    assert part(0, 100) + part(100, 0) + part(100, 156) + part(256, 444) == whole
    assert pickle.loads(pickle.dumps(whole)) == whole != part(1, 700)
    with pytest.raises(sweepkit.Error, match="begin at position 100"):
        part(0, 100) + part(101, 5)


def test_a_board_that_the_start_clears_gives_its_one_position():
    data = sweepkit.dataset(rows=2, cols=2, mines=0, count=3)
    assert (data.boards.tolist(), data.best.tolist()) == ([0, 1, 2], [[-1, -1]] * 3)


def test_it_is_saved_by_numpy(tmp_path):
    data = sweepkit.dataset("beginner", count=5, best=False)
    numpy.savez(tmp_path / "data", **data.arrays())
    with numpy.load(tmp_path / "data.npz") as saved:
        assert list(saved) == ["positions", "layouts", "probabilities", "boards"]


def test_it_can_be_cancelled_and_refuses_what_cannot_be():
    with pytest.raises(sweepkit.Cancelled):
        sweepkit.dataset("expert", count=5000, progress=lambda done, total: False)
    with pytest.raises(sweepkit.Error, match="count is -1"):
        sweepkit.dataset("expert", count=-1)
    with pytest.raises(sweepkit.Error, match="mines"):
        sweepkit.dataset(rows=2, cols=2, mines=4)
