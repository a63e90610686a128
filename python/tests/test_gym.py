"""The Gymnasium environments."""

import copy
import pickle
import threading

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import sweepkit

ID = "sweepkit.gym:sweepkit/Minesweeper-v0"
SMALL = {"rows": 5, "cols": 6, "mines": 4}


def played(environment, steps=40, seed=0):
    """Gives all that comes of some seeded actions."""
    environment.action_space.seed(seed)
    return [environment.step(environment.action_space.sample()) for _ in range(steps)]


@pytest.mark.filterwarnings("error")
def test_the_environment_passes_gymnasiums_checker_and_has_our_boards():
    environment = gymnasium.make("sweepkit.gym:sweepkit/Minesweeper-v0", rows=8, cols=9, mines=14)
    check_env(environment.unwrapped)
    rewards = []
    for game in range(8):
        view, info = environment.reset(seed=5 if game == 0 else None)
        over = False
        while not over:
            row, col = sweepkit.solve(view, info["mines"], best=True, effort="quick").best
            assert info["action_mask"][row * 9 + col] == 1
            view, reward, over, _, info = environment.step(row * 9 + col)
        rewards.append(reward)
    ours = sweepkit.play(rows=8, cols=9, mines=14, seed=5, count=8, effort="quick")
    assert rewards == ours.outcomes


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(
    "how",
    [{}, {"reward": "safety", "one_hot": True}, {"reward": "progress", "no_guess": True}],
    ids=str,
)
def test_the_vector_is_gymnasiums_own_vector_of_single_games(mode, how):
    asked = {**SMALL, **how, "max_episode_steps": 6}
    ours = gymnasium.make_vec(ID, 5, autoreset_mode=mode, **asked)
    theirs = gymnasium.make_vec(ID, 5, "sync", {"autoreset_mode": mode}, **asked)
    assert type(ours).__name__ == "MinesweeperVectorEnv"
    assert ours.observation_space == theirs.observation_space
    for seed in (7, None, [3, None, 3, 2**70, 0]):
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=seed), exact=True)
        for mine, due in zip(played(ours), played(theirs), strict=True):
            # TimeLimit also truncates a game that its last step has ended.
            assert numpy.array_equal(mine[3], due[3] & ~due[2])
            assert data_equivalence(mine[:3], due[:3], exact=True)
            ended = mine[2] | mine[3]
            if mode is AutoresetMode.SAME_STEP and ended.any():
                for name, values in mine[4].pop("final_info").items():
                    assert numpy.array_equal(values[ended], due[4]["final_info"][name][ended])
                del due[4]["final_info"]
            assert data_equivalence(mine[4], due[4], exact=True)


def test_without_autoreset_a_game_waits_to_be_reset():
    games = gymnasium.make_vec(ID, 8, autoreset_mode="Disabled", **SMALL)
    first, _ = games.reset(seed=1)
    *_, (views, _, ended, truncated, _), (again, rewards, still, *_) = played(games)
    assert (ended | truncated).all()
    assert numpy.array_equal(views, again)
    assert (list(still), rewards.any()) == (list(ended), False)
    which = numpy.arange(8) < 3
    now, _ = games.reset(options={"reset_mask": which, "board": 0})
    assert numpy.array_equal(now, numpy.concatenate([first[:3], views[3:]]))


@pytest.mark.parametrize("make", [gymnasium.make, lambda *a, **k: gymnasium.make_vec(*a, 3, **k)])
def test_boards_follow_np_random(make):
    def run(environment, **how):
        return [environment.reset(**how), *played(environment), environment.reset()]

    one, other = make(ID), make(ID)
    unseeded = run(one)
    assert one.np_random_seed >= 2**64
    assert data_equivalence(unseeded, run(other, seed=one.np_random_seed), exact=True)
    runs = []
    for environment, seed in ((one, 1), (other, 1), (one, 2)):
        environment.np_random = numpy.random.default_rng(seed)
        runs.append(run(environment))
    assert data_equivalence(runs[0], runs[1], exact=True)
    assert not data_equivalence(runs[0], runs[2])
    assert data_equivalence(run(make(ID, seed=7)), run(one, seed=7), exact=True)


def test_a_seed_gives_each_game_its_own_boards():
    games = gymnasium.make_vec(ID, 3, seed=7, start=(4, 4), start_rule="opening")
    for view, seed in zip(games.reset()[0], (7, 8, 9), strict=True):
        (board,) = sweepkit.generate("beginner", seed=seed, start=(4, 4), start_rule="opening")
        game = sweepkit.Game(board)
        game.left(4, 4)
        assert view.tolist() == sweepkit.Position(game).cells


@pytest.mark.parametrize("how", [{"reward": "safety"}, {"no_guess": True}], ids=str)
def test_no_result_depends_on_the_threads(how):
    runs = []
    for threads in (1, 3):
        games = gymnasium.make_vec(ID, 64, threads=threads, seed=3, **how)
        runs.append([games.reset(), *played(games, 10)])
    assert data_equivalence(*runs, exact=True)


@pytest.mark.parametrize("reward", ["win", "progress", "safety"])
def test_an_agent_that_clicks_an_open_cell_earns_nothing_and_is_stopped(reward):
    environment = gymnasium.make(ID, reward=reward, **SMALL)
    environment.reset(seed=2)
    steps = [environment.step(0)[1:4] for _ in range(30)]
    assert steps == [(0, False, False)] * 29 + [(0, False, True)]


def test_the_rewards():
    environments = [gymnasium.make(ID, reward=some) for some in ("win", "progress", "safety")]
    wins = guesses = 0
    for seed in range(30):
        view, info = [some.reset(seed=seed) for some in environments][-1]
        sums, over = numpy.zeros(3), False
        while not over:
            risks = numpy.array(sweepkit.solve(view, 10).probabilities, float)
            action = numpy.nanargmin(risks)
            steps = [some.step(action) for some in environments]
            view, safety, over, _, info = steps[-1]
            assert safety == 1 - risks.flat[action]
            guesses += safety < 1
            sums += [step[1] for step in steps]
        assert sums[0] == info["is_success"] == (sums[1] == pytest.approx(1))
        wins += sums[0]
    assert 0 < wins < 30
    assert guesses > 0


def test_any_action_wins_a_board_that_the_start_clears():
    environment = gymnasium.make(ID, rows=2, cols=2, mines=0)
    environment.reset()
    assert environment.step(3)[1:4] == (1, True, False)


def test_one_hot_planes_and_masks_tell_the_same_as_the_view():
    plain, hot = (gymnasium.make_vec(ID, 4, seed=1, one_hot=some) for some in (False, True))
    (views, info), (planes, _) = plain.reset(), hot.reset()
    assert planes in hot.observation_space
    assert numpy.array_equal(planes, numpy.eye(10, dtype=int)[views].transpose(0, 3, 1, 2))
    covered = (views < 0).reshape(4, 81)
    assert plain.action_masks().dtype == bool
    assert numpy.array_equal(plain.action_masks(), covered)
    assert numpy.array_equal(info["action_mask"], covered)
    single = gymnasium.make(ID, seed=1)
    single.reset()
    assert numpy.array_equal(single.get_wrapper_attr("action_masks")(), covered[0])


def test_frames_have_one_size_and_show_the_mine_that_was_hit():
    text, pixels = (gymnasium.make(ID, render_mode=mode) for mode in ("ansi", "rgb_array"))
    (board,) = sweepkit.generate("beginner", seed=4, start=(0, 0))
    frames = []
    for environment in (text, pixels):
        environment.reset(seed=4)
        frames.append(environment.render())
        environment.step(numpy.argmax(board))
        frames.append(environment.render())
    assert (frames[0].count("*"), frames[1].count("*")) == (0, 1)
    assert (frames[2].dtype, frames[2].shape) == (numpy.uint8, frames[3].shape)
    assert not numpy.array_equal(frames[2], frames[3])
    games = gymnasium.make_vec(ID, 2, render_mode="ansi", seed=3)
    games.reset()
    assert games.render()[1] == frames[0]


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([0, 1, 81], "the action of game 2 is 81, expected 0 to 80"),
        ([5, -1, 5], "the action of game 1 is -1"),
        ([1, 2], r"actions has the shape \(2,\), expected \(3,\)"),
        ([[1], [2], [3]], r"the shape \(3, 1\)"),
        ([1.0, 2.0, 3.0], "actions has the type float64, expected whole numbers"),
        ([True, False, True], "the type bool"),
        (None, "the type object"),
    ],
)
def test_bad_actions_leave_every_game_as_it_was(actions, words):
    games = gymnasium.make_vec(ID, 3, seed=1)
    games.reset()
    twin = copy.deepcopy(games)
    with pytest.raises(sweepkit.Error, match=words):
        games.step(actions)
    assert data_equivalence(played(games), played(twin), exact=True)


def test_other_wrong_calls():
    games = gymnasium.make_vec(ID, 3)
    with pytest.raises(gymnasium.error.ResetNeeded):
        games.step([0, 0, 0])
    with pytest.raises(sweepkit.Error, match="one for each game"):
        games.reset(seed=[1, 2])
    with pytest.raises(sweepkit.Error, match="expected one of: win, progress, safety"):
        gymnasium.make(ID, reward="luck")
    with pytest.raises(sweepkit.Error, match="the count of games is 10000000000"):
        gymnasium.make_vec(ID, 10**10)


def test_a_step_lets_other_threads_run_but_not_into_its_games():
    games = gymnasium.make_vec(ID, 500, level="expert", no_guess=True, threads=1)
    games.reset()
    worker = threading.Thread(target=games.reset)
    codes = set()
    worker.start()
    while worker.is_alive():
        try:
            games.action_masks()
        except sweepkit.Error as fault:
            codes.add(fault.code)
    assert codes == {"environment-in-use"}


@pytest.mark.parametrize("steps", [0, 1, 3, 9])
def test_a_pickle_plays_on_as_the_environment_does(steps):
    for environment in (gymnasium.make(ID, **SMALL), gymnasium.make_vec(ID, 6, **SMALL)):
        environment.reset(seed=11)
        played(environment, steps)
        twin = pickle.loads(pickle.dumps(environment))
        runs = [[*played(some), some.reset()] for some in (environment, twin)]
        assert data_equivalence(*runs, exact=True)
