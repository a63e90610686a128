"""The reason of each click, and the coach, on simulated players whose weakness is known."""

import datetime
import functools
import json
import math
import random
from xml.etree import ElementTree

import pytest

import sweepkit

GAMES = 24
CELL = 16


class Player:
    """It takes the easiest step that there is, and flags nothing unless it is told to."""

    def __init__(self, number, slow_on=None, seconds_a_cell=0.03, flags=False, slips=0.0):
        self.chance = random.Random(number)
        self.slow_on, self.seconds_a_cell = slow_on, seconds_a_cell
        self.flags, self.slips = flags, slips
        (self.board,) = sweepkit.generate(
            level="expert", no_guess=True, difficulty="medium", seed=number
        )
        self.game, self.recorder = sweepkit.Game(self.board), sweepkit.Recorder(self.board)
        self.recorder.set_facts(start_time=datetime.datetime(2024, 1 + number % 2, 1 + number // 2))
        self.time, self.cell = 0.0, self.board.start

    def click(self, button, cell):
        self.time += self.chance.uniform(0.1, 0.3)
        self.time += self.seconds_a_cell * math.dist(self.cell, cell)
        self.cell = cell
        x, y = CELL * cell[1] + CELL // 2, CELL * cell[0] + CELL // 2
        for kind in ("move", f"{button}_press", f"{button}_release"):
            self.recorder.step(kind, x, y, self.time)
        if button == "left":
            self.game.left(*cell)

    def play(self):
        self.click("left", self.cell)
        mines = set()
        while self.game.status != "won":
            rows = [list(row) for row in sweepkit.Position(self.game).to_text().split()]
            for row, col in mines:
                rows[row][col] = "*"
            text = "\n".join(map("".join, rows))
            step = sweepkit.solve(text, mines=99, next=True).steps[0]
            self.time += 0.5 * (step.pattern == self.slow_on)
            mines.update(step.mines)
            for cell in step.mines if self.flags else []:
                self.click("right", cell)
            for cell in step.safe:
                if sweepkit.Position(self.game).cells[cell[0]][cell[1]] < 0:
                    self.click("left", cell)
                    if self.chance.random() < self.slips:
                        self.click("left", cell)
        return self.recorder.replay()


@functools.cache
def games_of(**weakness):
    return [Player(number, **weakness).play() for number in range(GAMES)]


@pytest.mark.parametrize(
    ("weakness", "kind", "pattern"),
    [
        ({"slow_on": "1-2"}, "pattern", "1-2"),
        ({"slow_on": "1-1"}, "pattern", "1-1"),
        ({"seconds_a_cell": 0.12}, "slow-mouse", None),
        ({"flags": True}, "unused-flags", None),
        ({"slips": 0.1}, "wasted-clicks", None),
    ],
)
def test_a_planted_weakness_is_the_first_advice(weakness, kind, pattern):
    report = sweepkit.coach(games_of(**weakness))
    first = report["advice"][0]
    assert (first["kind"], first["pattern"]) == (kind, pattern)
    assert 0 < first["seconds_low"] < first["seconds"] < first["seconds_high"]
    assert sum(report["time_parts"].values()) == pytest.approx(report["time_s"])
    assert len(first["moments"]) == 3


def test_a_player_without_a_weakness_gets_no_advice():
    games = games_of()
    report = sweepkit.coach(games)
    assert report["advice"] == []
    assert (report["games"], report["wins"]) == (GAMES, GAMES)
    assert report["time_s"] == pytest.approx(sum(game.time_s for game in games))
    assert [(month["month"], month["games"]) for month in report["months"]] == [
        ("2024-01", GAMES / 2),
        ("2024-02", GAMES / 2),
    ]
    assert sweepkit.coach(games + games[:3], threads=1) == report
    assert sweepkit.coach(games, since="2024-02")["games"] == GAMES / 2


def test_thinking_leaves_out_the_pointers_way():
    for seconds_a_cell in (0.03, 0.12):
        report = sweepkit.coach(games_of(seconds_a_cell=seconds_a_cell))
        assert report["patterns"][0]["median_s"] == pytest.approx(0.2, abs=0.03)


def test_few_games_get_no_advice():
    report = sweepkit.coach(games_of(flags=True)[:4])
    assert report["advice"] == []
    assert "too-few-games" in [remark["code"] for remark in report["remarks"]]


def test_an_invented_path_has_no_moving_time():
    converted = [
        b"Program: Minesweeper Online\n" + game.to_bytes("rawvf").replace(b"Program:", b"Skin:")
        for game in games_of(seconds_a_cell=0.12)
    ]
    report = sweepkit.coach(converted)
    assert report["time_parts"]["moving"] == 0
    assert "no-moving-time" in [remark["code"] for remark in report["remarks"]]
    assert "slow-mouse" not in [advice["kind"] for advice in report["advice"]]


def test_the_report_in_every_form(program, tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    for number, game in enumerate(games_of(slow_on="1-2")):
        (folder / f"{number:02}.evf").write_bytes(game.to_bytes("evf"))
    report = json.loads(program("coach", folder, "--format", "json"))
    assert report == sweepkit.coach(folder)
    advice = report["advice"][0]
    text = program("coach", folder, "-o", tmp_path / "report.svg")
    assert f"1. {advice['text']}" in text
    assert len(text.splitlines()) < 40
    assert "thinking: 1-2" in ElementTree.parse(tmp_path / "report.svg").getroot().itertext()
    assert "该练什么" in program("coach", folder, "--language", "zh")

    moment = advice["moments"][0]
    clicks = sweepkit.stats(moment["source"], events=True)
    (click,) = [click for click in clicks if click["time_s"] == moment["time_s"]]
    assert click["pattern"] == "1-2"
    assert click["think_s"] > 0.6
    program(*advice["drill"].split()[1:-1], tmp_path / "drills.pdf")
    assert (tmp_path / "drills.pdf").read_bytes().startswith(b"%PDF")

    (folder / "00a.evf").write_bytes((folder / "00.evf").read_bytes()[:200])
    faults = []
    assert sweepkit.coach(folder, on_error=faults.append) == report
    assert len(faults) == 1
