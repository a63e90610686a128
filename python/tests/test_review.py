"""Reasons, grades and reviews, from Python and the command line."""

import csv
import functools
import io
import json
import pickle
import random
import subprocess
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from xml.etree import ElementTree

import pytest

import sweepkit

STORY = """\
Lost after 3.5 s, on a forced guess, with a less risky cell to be had.
  The chord on (0,0) had a risk of 66.7%.
  It opened (0,1), as (1,0) had a flag and no mine.
  No cell was provably safe. The least risk was 8.3%, at (0,2).

1 click after the first took a risk, 0 of them needlessly:
  At 3.5 s, chord on (0,0), a risk of 66.7%, where (0,2) had 8.3%.

The longest pauses:
  2.5 s from 1 s, before a click that nothing proved right.
  1 s from 0 s, before a click that nothing proved right.

Wasted: 1 of 3 clicks: 0 left, 1 right and 0 chords.
The fewest clicks that clear the board are 4. This game took 3.
"""
MARKED = """\
1. The 2 at (1,1) needs 2 more mines, but the cells that it shares with the 1 at (1,2) \
hold only 1. So (0,0) is a mine (the 1-2-1 pattern).
         0  1  2
      0| ** F  ?
      1| 1 [2][1]

2. The 1 at (1,0) already has 1 mine, at (0,0), so (0,1) is safe: the flag at (0,1) is wrong.
         0  1
      0| *  ok
      1|[1] 2

[1] the step's hint   ok safe   ** a mine   - and * known before   ? covered
"""
LOSSES = ("known-mine", "needless-guess", "poor-guess", "unlucky")
BUTTONS = {
    "left": ["lc", "lr"],
    "flag": ["rc", "rr"],
    "chord": ["mc", "mr"],
}


def rawvf(rows, moves):
    """Give a game in which each move is (seconds, action, row, col)."""
    rows = rows.replace(".", "0").split("/")
    header = [
        "RawVF_Version: Rev6",
        f"Width: {len(rows[0])}",
        f"Height: {len(rows)}",
        f"Mines: {''.join(rows).count('*')}",
    ]
    events = [
        f"{seconds:.3f} {kind} {col + 1} {row + 1} ({16 * col + 8} {16 * row + 8})"
        for seconds, action, row, col in moves
        for kind in BUTTONS[action]
    ]
    return "\n".join([*header, "Board:", *rows, "Events:", *events, ""]).encode()


LOST_BY_CHORD = rawvf(
    ".*../..../...*/....", [(0, "left", 0, 0), (1, "flag", 1, 0), (3.5, "chord", 0, 0)]
)


def around(cell, rows, cols):
    return {
        (row, col)
        for row in range(max(cell[0] - 1, 0), min(cell[0] + 2, rows))
        for col in range(max(cell[1] - 1, 0), min(cell[1] + 2, cols))
    }


@functools.cache
def parted_by_hint(layouts, cell):
    """Part the layouts of a 3x4 board in which the cell is safe."""
    near, by_hint = around(cell, 3, 4), {}
    for layout in layouts:
        if cell not in layout:
            by_hint.setdefault(len(layout & near), set()).add(layout)
    return list(map(frozenset, by_hint.values()))


@functools.cache
def plain_wins(layouts):
    """Count those that the best play wins."""
    most = 1
    for cell in product(range(3), range(4)):
        parts = parted_by_hint(layouts, cell)
        if len(parts) > 1 and sum(map(len, parts)) > most:
            most = max(most, sum(map(plain_wins, parts)))
    return most


def is_due(cell, layouts, size):
    """Tell whether this cell and some others can always be swapped, unseen by the rest."""
    layouts = set(map(frozenset, layouts))
    others = set(product(*map(range, size)))

    def hides(swap, layout):
        return layout ^ swap in layouts and all(
            len(around(other, *size) & layout) == len(around(other, *size) & (layout ^ swap))
            for other in others - swap - layout
        )

    some = next(iter(layouts))
    swaps = [some ^ layout for layout in layouts if cell in some ^ layout]
    return any(all(hides(swap, layout) for layout in layouts) for swap in swaps)


def plain_verdict(cells, mines, opened):
    """Judge a fatal move that opens these cells, by listing every layout."""
    size = len(cells), len(cells[0])
    values = {(r, c): value for r, row in enumerate(cells) for c, value in enumerate(row)}
    covered = [cell for cell, value in values.items() if value < 0]
    hints = [(around(cell, *size), value) for cell, value in values.items() if value >= 0]
    layouts = [
        layout
        for layout in map(set, combinations(covered, len(mines)))
        if all(len(layout & near) == value for near, value in hints)
    ]
    counts = {cell: sum(cell in layout for layout in layouts) for cell in covered}
    risk, least = sum(bool(layout & opened) for layout in layouts), min(counts.values())
    risked, lost = [cell for cell in opened if counts[cell] > 0], None
    if len(risked) == 1 and counts[risked[0]] < len(layouts) and len(covered) < len(values):
        fitting = frozenset(map(frozenset, layouts))
        won = sum(map(plain_wins, parted_by_hint(fitting, risked[0])))
        lost = (plain_wins(fitting) - won) / len(layouts)
    was_due = 2 * risk == len(layouts) and all(is_due(cell, layouts, size) for cell in risked)
    fits = [
        any(counts[cell] == len(layouts) for cell in opened & mines),
        least == 0 and not was_due,
        risk > least and lost != 0 and not was_due,
        True,
    ]
    return LOSSES[fits.index(True)], risk / len(layouts), least / len(layouts), lost


def test_verdicts_equal_brute_force():
    chance, seen = random.Random(1), Counter()
    cells = [(row, col) for row in range(3) for col in range(4)]
    for _ in range(500):
        mines = set(chance.sample(cells, 3))
        rows = "/".join("".join(".*"[(r, c) in mines] for c in range(4)) for r in range(3))
        game, moves = sweepkit.Game(rows.replace("/", "\n")), []
        while game.status not in ("won", "lost"):
            action, cell = chance.choice(["left", "flag", *["chord"] * 6]), chance.choice(cells)
            before = sweepkit.Position(game).cells
            getattr(game, action)(*cell)
            moves.append((len(moves) / 10, action, *cell))
        (record,) = sweepkit.review(rawvf(rows, moves))
        if game.status == "won":
            assert (record["verdict"], record["risk"]) == ("won", None)
            continue
        reach = around(cell, 3, 4) if action == "chord" else {cell}
        opened = {(r, c) for r, c in reach if before[r][c] == sweepkit.Position.COVERED}
        verdict, risk, least, lost = plain_verdict(before, mines, opened)
        assert record["verdict"] == verdict
        assert (record["risk"], record["least_risk"]) == pytest.approx((risk, least))
        if lost is not None:
            assert record["win_probability_lost"] == pytest.approx(lost)
        assert (record["fatal_action"], record["fatal_cell"]) == (action, list(cell))
        assert bool(record["why_safe"]) == (least == 0)
        assert bool(record["why_mine"]) == (verdict == "known-mine")
        assert len(record["guess_list"]) == record["guesses"]
        if least == 0:
            assert record["safest_cell"] in record["why_safe"][-1]["safe"]
        assert sweepkit.Position(game).cells == before
        seen[verdict, action] += 1
    assert {verdict for verdict, _ in seen} == set(LOSSES)
    assert {verdict for verdict, action in seen if action == "chord"} >= set(LOSSES[:3])


def test_a_game_and_its_seven_images_get_one_verdict():
    chance, seen = random.Random(2), Counter()
    size = {"rows": 7, "cols": 10, "mines": 15}
    for seed in range(60):
        (board,) = sweepkit.generate(**size, start=(0, 0), seed=seed)
        game, cells = sweepkit.Game(board), [(0, 0)]
        game.left(0, 0)
        while game.status == "playing":
            solution = sweepkit.solve(sweepkit.Position(game))
            risks = [
                (solution.probabilities[row][col] + 0.3 * chance.random(), (row, col))
                for row, col in product(range(7), range(10))
                if solution.position.cells[row][col] < 0
            ]
            cells.append((solution.safe or [min(risks)[1]])[0])
            game.left(*cells[-1])
        verdicts = set()
        for down, across, turn in product((1, -1), (1, -1), (False, True)):
            rows = [row[::across] for row in board.to_text().split()[-7:][::down]]
            moved = [(range(7)[::down][row], range(10)[::across][col]) for row, col in cells]
            if turn:
                rows, moved = map("".join, zip(*rows, strict=True)), [cell[::-1] for cell in moved]
            moves = [(time, "left", *cell) for time, cell in enumerate(moved)]
            (record,) = sweepkit.review(rawvf("/".join(rows), moves), fields=["verdict"])
            verdicts.add(record["verdict"])
        assert len(verdicts) == 1
        seen.update(verdicts)
    assert min(seen["poor-guess"], seen["unlucky"]) >= 3


def test_a_fifty_fifty_costs_nothing_early():
    game = rawvf("*......./......../**....*.", [(0, "left", 0, 3), (1, "left", 0, 0)])
    (record,) = sweepkit.review(game)
    assert (record["verdict"], record["risk"], record["least_risk"]) == ("unlucky", 0.5, 0)


def test_the_mine_count_makes_a_fifty_fifty():
    solution = sweepkit.solve("1?3?1\n23?21\n??210\n??100\n", mines=5, best=True)
    assert solution.fifty_fifties == [[(2, 0), (2, 1), (3, 0), (3, 1)]]


def test_a_step_is_credited_to_the_first_click_that_needs_it():
    moves = [(0, "left", 2, 2), (2, "left", 0, 2), (2.5, "flag", 0, 1), (3, "left", 0, 0)]
    game = rawvf(".*.*./...../.....", moves)
    clicks = sweepkit.stats(game, events=True)
    assert [(click["pattern"], click["think_s"], click["risk"]) for click in clicks] == [
        (None, None, None),
        ("1-1", 2, 0),
        ("single", 0.5, 0),
        ("single", 0.5, 0),
    ]
    (record,) = sweepkit.review(game)
    longest = record["pauses"][0]
    assert longest["cell"] == [0, 2]
    assert [0, 2] in longest["steps"][-1]["safe"]
    clicks = sweepkit.stats(LOST_BY_CHORD, events=True)
    assert (clicks[-1]["pattern"], clicks[-1]["risk"]) == ("guess", pytest.approx(2 / 3))


def test_a_lost_position_is_the_one_before_the_last_move(program, tmp_path):
    (tmp_path / "game").write_bytes(LOST_BY_CHORD)
    solution = sweepkit.solve(LOST_BY_CHORD, at=9)
    assert solution.position.to_text() == "1???\nF???\n????\n????\n"
    assert (solution.safe, solution.probabilities[0][1]) == ([], pytest.approx(1 / 3))
    assert program("solve", tmp_path / "game", "--at", 9, "--format", "json") == solution.to_json()
    game = sweepkit.Game(sweepkit.read(LOST_BY_CHORD))
    game.left(0, 0), game.flag(1, 0), game.chord(0, 0), game.left(3, 0)
    assert sweepkit.Position(game) == solution.position


def test_one_game_gets_its_story(program, tmp_path):
    (tmp_path / "game").write_bytes(LOST_BY_CHORD)
    assert program("review", tmp_path / "game") == STORY
    assert program("review", tmp_path / "game", "-o", tmp_path / "moment.svg") == STORY
    picture = (tmp_path / "moment.svg").read_text()
    assert "fatal click" in "".join(ElementTree.fromstring(picture).itertext())
    assert sweepkit.read(LOST_BY_CHORD).review_svg == picture
    (record,) = sweepkit.review(LOST_BY_CHORD, language="zh")
    assert record["story"].startswith("3.5秒时失败")
    assert not any(letter.isascii() and letter.isalpha() for letter in record["story"])


def test_a_folder_gets_its_totals(program, examples, tmp_path):
    (tmp_path / "a.rawvf").write_bytes(LOST_BY_CHORD)
    (tmp_path / "b.rawvf").write_bytes(rawvf("*./..", [(0, "left", 0, 0)]))
    (tmp_path / "c.rawvf").write_bytes(rawvf("*./..", [(0, "left", 1, 1)]))
    (tmp_path / "d.rawvf").write_bytes((examples / "replays/simulated.rawvf").read_bytes())
    rows = csv.DictReader(io.StringIO(program("review", tmp_path, "--format", "csv")))
    assert [row["verdict"] for row in rows] == ["poor-guess", "unlucky", "unfinished", "won"]
    assert json.loads(program("review", tmp_path, "--format", "json")) == sweepkit.review(tmp_path)
    totals = {total.pop("verdict"): total for total in sweepkit.review(tmp_path, totals=True)}
    assert totals["unlucky"] == {"games": 1, "share_of_games": 0.25, "share_of_losses": 0.5}
    assert totals["won"]["share_of_losses"] is None
    assert program("review", tmp_path).endswith(program("review", tmp_path, "--totals"))

    (tmp_path / "board.txt").write_text("*.\n..\n")
    with pytest.raises(subprocess.CalledProcessError) as failed:
        program("review", tmp_path, "--format", "jsonl")
    assert b"board.txt: there is no game to review" in failed.value.stderr
    assert failed.value.stdout.count(b"\n") == 4


def test_steps_are_the_same_in_every_form(program, examples):
    path = examples / "positions/beginner.mine"
    for keyword in ("explain", "next"):
        solution = pickle.loads(pickle.dumps(sweepkit.solve(path, **{keyword: True})))
        flag = f"--{keyword}"
        assert program("solve", path, flag, "--format", "json") == solution.to_json()
        assert program("solve", path, flag) == solution.to_terminal()
        assert program("solve", path, flag, "--to", "svg") == solution.to_svg()
        rows = csv.DictReader(io.StringIO(program("solve", path, flag, "--format", "csv")))
        assert [row["text"] for row in rows] == [step.text for step in solution.steps]
    assert sweepkit.solve(path).steps is None
    assert sweepkit.solve("?1?", 1, next=True).steps == []


def test_the_terminal_marks_a_steps_hints_and_cells():
    assert sweepkit.solve("?F?\n121", 2, next=True).to_terminal() == MARKED


def test_a_png_has_chinese_steps_where_the_system_has_a_font():
    chinese, english = (sweepkit.solve("???\n121", 2, next=True, language=x) for x in ("zh", "en"))
    if Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc").exists():
        assert chinese.to_png() != english.to_png()
    lines = map(str.strip, ElementTree.fromstring(chinese.to_svg()).itertext())
    assert chinese.steps[0].text in "".join(lines)


def test_boards_are_made_and_graded_by_difficulty(program, tmp_path):
    for grade in ("easy", "medium", "hard", "evil"):
        boards = sweepkit.generate("beginner", no_guess=True, difficulty=grade, count=3, seed=1)
        records = sweepkit.stats(boards, start=boards.start)
        assert [(r["no_guess"], r["difficulty"]) for r in records] == [(True, grade)] * 3
    sample = sweepkit.sample("beginner", no_guess=True, difficulty="evil", count=3, seed=1)
    assert "difficulty evil" in sample.to_text()
    (tmp_path / "board").write_text("*.\n..\n")
    record = json.loads(program("stats", tmp_path / "board", "--start", "1,1", "--format", "jsonl"))
    assert (record["no_guess"], record["difficulty"]) == (False, None)
    assert sweepkit.stats(b"*..", "no_guess") == [{"no_guess": None}]
    assert sweepkit.read(rawvf("*..", [(0, "left", 0, 2)])).difficulty == "easy"


@pytest.fixture(scope="module")
def large_game():
    size = {"rows": 100, "cols": 100, "mines": 1500, "start": (50, 50), "no_guess": True}
    return sweepkit.play(**size, seed=1, effort="quick", replay=True).replay


def test_a_large_games_review_does_not_wait_for_the_fewest_clicks(large_game):
    (record,) = sweepkit.review(large_game, time_limit=None)
    assert (record["verdict"], record["proved"], record["dear_clicks"]) == ("won", False, [])
    assert 0 < record["clicks"] < sweepkit.bbbv(large_game)


def test_progress_rises_while_one_search_runs(large_game):
    heard = []
    sweepkit.stats(
        large_game,
        ["proved"],
        time_limit=1,
        progress=lambda done, total: heard.append(done / total),
    )
    assert heard == sorted(heard)
    assert any(0 < share < 0.99 for share in heard)
