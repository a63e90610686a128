"""The types of the results and of the reading options.

`make bindings` generates this file from the library's tables. Do not edit it.
"""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict

from ._arguments import Box, Cell

if TYPE_CHECKING:
    from typing_extensions import NotRequired

READING_NAMES = {
    "format": "from",
    "mine_symbol": "mine_symbol",
    "safe_symbol": "safe_symbol",
    "covered_symbol": "covered_symbol",
    "origin": "origin",
    "name_encoding": "name_encoding",
    "crop": "crop",
    "rows": "rows",
    "cols": "cols",
}
"""The library's name for each reading option."""


class ReadingOfContent(TypedDict, total=False):
    """The reading options but for the format."""

    mine_symbol: str | None
    """The symbol for a mine: a character or a word."""
    safe_symbol: str | None
    """The symbol for a safe cell or an open zero; 'space' is a blank."""
    covered_symbol: str | None
    """The symbol for a covered cell."""
    origin: int | None
    """Whether a list of mines counts rows and columns from 0 or from 1."""
    name_encoding: str | None
    """The encoding of names, such as big5, where a replay or a zip does not state it."""
    crop: Box | None
    """Look for a screenshot's board in these pixels only."""
    rows: int | None
    """How many rows the board has, where a screenshot or a text leaves that open."""
    cols: int | None
    """How many columns the board has, where a screenshot or a text leaves that open."""


class Reading(ReadingOfContent, total=False):
    """The options that settle how an input is read."""

    format: str | None
    """Read this format instead of recognising it."""


class BestGameRecord(TypedDict):
    """A best figure, and the game that first reached it."""

    value: float
    """The figure."""
    source: str | None
    """The game's file."""
    board_number: int
    """Which game of that file it is, from 1."""
    start_time: str | None
    """When the game began."""


class BestsRecord(TypedDict):
    """The best of the wins that count, by each field."""

    time_s: BestGameRecord | None
    """The best game by this field."""
    bbbv_per_s: BestGameRecord | None
    """The best game by this field."""
    ioe: BestGameRecord | None
    """The best game by this field."""
    stnb: BestGameRecord | None
    """The best game by this field."""


class MediansRecord(TypedDict):
    """The medians of the wins that count."""

    time_s: float | None
    """The median of this field."""
    bbbv_per_s: float | None
    """The median of this field."""
    ioe: float | None
    """The median of this field."""
    stnb: float | None
    """The median of this field."""


class StyleSummaryRecord(TypedDict):
    """A player's record with flags, or without."""

    games: int
    """How many games were played."""
    wins: int
    """How many games were won."""
    best: BestsRecord
    """The best figures."""
    median: MediansRecord
    """The median figures."""


class TimedGameRecord(TypedDict):
    """A win and its time."""

    bbbv: NotRequired[int]
    """In `best_by_bbbv`: the board's 3BV."""
    time_s: float | None
    """The game's time."""
    source: str | None
    """The game's file."""
    board_number: int
    """Which game of that file it is, from 1."""
    start_time: str | None
    """When the game began."""


class PlottedWinRecord(TypedDict):
    """A point of the plot."""

    start_time: str
    """When the game began."""
    time_s: float
    """The game's time."""
    bbbv_per_s: float | None
    """The game's 3BV a second."""
    no_flag: bool
    """Whether the game flagged no mine."""


class LevelSummaryRecord(TypedDict):
    """The record of one player in one mode on one size of board."""

    level: str
    """A level's name, or a size such as 24x30/200."""
    player: str | None
    """Whose games these are. It is null where the players are merged."""
    mode: int
    """The mode of the games."""
    title: str
    """A heading that tells this level from the others."""
    rows: int
    """The height of the boards."""
    cols: int
    """The width of the boards."""
    mines: int
    """The mines on each board."""
    games: int
    """How many games were played."""
    wins: int
    """How many games were won."""
    best: BestsRecord
    """The best figures."""
    median: MediansRecord
    """The median figures."""
    counted_wins: int
    """The wins that the figures are of."""
    flagging: StyleSummaryRecord
    """The record of the games that flagged a mine."""
    no_flag: StyleSummaryRecord
    """The record of the other games."""
    best_by_bbbv: list[TimedGameRecord]
    """The best time at each 3BV."""
    history: list[TimedGameRecord]
    """Each new best time, by date."""
    plotted_wins: NotRequired[list[PlottedWinRecord]]
    """With the option `plot`: the points of the plot."""


class SummaryRecord(TypedDict):
    """The record of each player on each level."""

    levels: list[LevelSummaryRecord]
    """An entry for each player, mode and size."""
    players: list[str]
    """The names that the games have."""
    copies: int
    """How many games were left out as copies of others."""
    svg: NotRequired[str]
    """With the option `plot`: the plot."""


class PatternFiguresRecord(TypedDict):
    """How a player does on one pattern."""

    pattern: str
    """Its name."""
    count: int
    """The effective clicks that have it as their `pattern`."""
    median_s: float | None
    """The median of their `think_s`, to a hundredth."""
    lost_s: float | None
    """The seconds a game that they take beyond this player's own single hints."""
    lost_s_low: float | None
    """The lower end of its 95% confidence interval."""
    lost_s_high: float | None
    """The upper end of that interval."""
    guessed_past: int
    """The guesses that it would have spared, or shown to be mines."""
    games_lost: int
    """The games that were lost on those."""


class RisksRecord(TypedDict):
    """The guesses of one kind."""

    count: int
    """How many there were."""
    expected_losses: float
    """The sum of their risks."""
    games_lost: int
    """The games that were lost on them."""
    wins_cost: float | None
    """How many more wins there would have been without them."""
    wins_cost_low: float | None
    """The lower end of its 95% confidence interval."""
    wins_cost_high: float | None
    """The upper end of that interval."""


class LuckRecord(TypedDict):
    """The risks that a player took."""

    forced: RisksRecord
    """The guesses when no cell was safe, and the 50/50s that were due."""
    needless: RisksRecord
    """The other guesses."""
    known_mines: int
    """The games that were lost on a click that could not be safe."""


class GameMomentRecord(TypedDict):
    """A click to watch."""

    source: str
    """The game's file. It is empty for a replay in memory."""
    game: int
    """Which game of that file it is, from 1."""
    time_s: float
    """When the click was made."""


class AdviceRecord(TypedDict):
    """Something to work on."""

    kind: Literal[
        "pattern", "needless-guesses", "known-mines", "unused-flags", "wasted-clicks", "slow-mouse"
    ]
    """What it is about."""
    text: str
    """The advice in words."""
    pattern: str | None
    """The pattern to practise, if there is one."""
    seconds: float | None
    """The seconds a game at stake, for a fault of speed."""
    seconds_low: float | None
    """The lower end of its 95% confidence interval."""
    seconds_high: float | None
    """The upper end of that interval."""
    wins: float | None
    """The wins at stake over all the games, for a fault that loses them."""
    wins_low: float | None
    """The lower end of its 95% confidence interval."""
    wins_high: float | None
    """The upper end of that interval."""
    moments: list[GameMomentRecord]
    """Up to three clicks that show it best."""
    drill: str
    """A command that makes something to practise on."""
    code: str
    """The code of the words."""
    values: dict[str, Any]
    """The values that the words are made from, by name."""


class ClicksLostRecord(TypedDict):
    """The clicks beyond the fewest that have one cause."""

    waste: str
    """That cause, as the field `waste` has it."""
    clicks: float | None
    """How many there are a game."""
    clicks_low: float | None
    """The lower end of its 95% confidence interval."""
    clicks_high: float | None
    """The upper end of that interval."""


class MonthFiguresRecord(TypedDict):
    """The games of one month."""

    month: str
    """Such as 2024-05."""
    games: int
    """How many games were looked at."""
    wins: int
    """How many of them were won."""
    time_s: float
    """Their time, all together."""
    time_parts: dict[str, Any]
    """Seconds that add up to that: `moving`, the thinking for each pattern by its name,
    `guessing`, `unused_flags`, `wasted_clicks`, and the `rest` after the last click of a game
    that was given up."""
    patterns: list[PatternFiguresRecord]
    """Every pattern, from the easiest."""
    luck: LuckRecord
    """The risks that were taken."""


class NoteRecord(TypedDict):
    """Something that sweepkit has to say."""

    text: str
    """The message in words."""
    code: str
    """The code of the message."""
    values: dict[str, Any]
    """The values that the words are made from, by name."""


class CoachingRecord(TypedDict):
    """Where a player's time goes, and what to practise."""

    games: int
    """How many games were looked at."""
    wins: int
    """How many of them were won."""
    time_s: float
    """Their time, all together."""
    time_parts: dict[str, Any]
    """Seconds that add up to that: `moving`, the thinking for each pattern by its name,
    `guessing`, `unused_flags`, `wasted_clicks`, and the `rest` after the last click of a game
    that was given up."""
    patterns: list[PatternFiguresRecord]
    """Every pattern, from the easiest."""
    luck: LuckRecord
    """The risks that were taken."""
    advice: list[AdviceRecord]
    """Up to three things that the games show would gain most, best first."""
    clicks_lost: NotRequired[list[ClicksLostRecord]]
    """With the goal `efficiency`: the clicks beyond the fewest by their cause, from the most."""
    months: list[MonthFiguresRecord]
    """Each month with ten games or more, if there are two such months."""
    remarks: list[NoteRecord]
    """The games and their luck in words, and what they cannot tell, such as that they are too
    few."""


class DuplicateRecord(TypedDict):
    """A game, and the earliest one that it repeats."""

    kind: Literal["same-game", "same-board"]
    """`same-game` is the same clicks under another name, date or time. `same-board` is other
    clicks on the same layout."""
    source: str | None
    """The game's file."""
    board_number: int
    """Which game of that file it is, from 1."""
    start_time: str | None
    """When the game began."""
    player: str
    """The name that the game has."""
    time_s: float | None
    """The game's time."""
    first_source: str | None
    """The file of the earliest game, by its own date."""
    first_board_number: int
    """Which game of that file it is, from 1."""
    first_start_time: str | None
    """When that game began."""
    first_player: str
    """The name that it has."""
    first_time_s: float | None
    """Its time."""
    board_id: str
    """The id of both games' board."""
    game_id: str | None
    """The id of the later game."""


class StepRecord(TypedDict):
    """A deduction that follows from its own hints and the steps before it."""

    rule: Literal["single", "pair", "group", "count"]
    """Whether the step takes one hint, two, more, or the mine count."""
    hints: list[list[int]]
    """The open cells that the step rests on. None can be left out."""
    safe: list[list[int]]
    """The cells that the step proves safe."""
    mines: list[list[int]]
    """The cells that the step proves to be mines."""
    wrong_flags: list[list[int]]
    """Those of the safe cells that have a flag."""
    pattern: str
    """The players' name for the step, such as single, 1-2-1 or hole."""
    text: str
    """The reason in words."""
    code: str
    """The code of the reason."""
    values: dict[str, Any]
    """The values that the words are made from, by name."""
    reduced: NotRequired[bool]
    """Whether the pattern shows only once known mines are taken off its hints."""


class PuzzleRecord(TypedDict):
    """A pencil puzzle or a drill, with its complete answer."""

    position: list[str]
    """The rows: a hint, or ? for a cell to decide. A drill also has * for a known mine, and S for
    a safe cell without its hint."""
    mines: int | None
    """How many mines there are, if the puzzle tells."""
    safe: list[list[int]]
    """Every covered cell that must be safe."""
    sure_mines: list[list[int]]
    """Every cell that must be a mine, the known ones too."""
    difficulty: Literal["easy", "medium", "hard", "evil"]
    """The hardest rule that a pencil puzzle takes, or that of a drill's first step."""
    pattern: str | None
    """The pattern that a drill is of."""
    steps: list[StepRecord]
    """The reasons for all those cells, easiest first."""
    link: str | None
    """Its address at puzz.link, unless it is a drill or may need its count."""
    seed: int
    """The seed that was given, or else picked."""
    index: int
    """Which of the seed's puzzles it is, from 0."""


class QuantileRecord(TypedDict):
    """The least value that a share of the boards do not exceed."""

    percent: float
    """That share."""
    value: int
    """That value."""
    low: int | None
    """The lower end of its 95% confidence interval, by the ranks of the binomial distribution."""
    high: int | None
    """The upper end of that interval."""


class DistributionRecord(TypedDict):
    """How a measure is distributed. A figure that needs more boards than there are is null."""

    mean: float | None
    """The mean."""
    mean_error: float | None
    """The standard error of the mean."""
    sd: float | None
    """The standard deviation."""
    min: int | None
    """The least value."""
    max: int | None
    """The greatest value."""
    quantiles: list[QuantileRecord]
    """The quantiles from 0.01% to 99.99%."""
    histogram: dict[str, int]
    """How many boards have each value."""


class SampleRecord(TypedDict):
    """The distribution of the 3BV, with that of the openings in it."""

    rows: int
    """The height of the boards."""
    cols: int
    """The width of the boards."""
    mines: int
    """The mines on each board."""
    seed: int | None
    """The seed of the boards. An exact count has none."""
    first: int
    """The number of the first board."""
    count: int
    """How many boards were measured."""
    partial: bool
    """Whether the run ended early."""
    exact: NotRequired[bool]
    """Every layout was counted."""
    mean: float | None
    """The mean."""
    mean_error: float | None
    """The standard error of the mean."""
    sd: float | None
    """The standard deviation."""
    min: int | None
    """The least value."""
    max: int | None
    """The greatest value."""
    quantiles: list[QuantileRecord]
    """The quantiles from 0.01% to 99.99%."""
    histogram: dict[str, int]
    """How many boards have each value."""
    openings: DistributionRecord
    """The same figures for the number of openings."""


class TailsRecord(TypedDict):
    """The share of all layouts that each 3BV has, however rare it is."""

    rows: int
    """The height of the boards."""
    cols: int
    """The width of the boards."""
    mines: int
    """The mines on each board."""
    seed: int
    """The seed of the chains."""
    chains: int
    """How many independent chains were finished."""
    steps: int
    """The steps of each chain."""
    partial: bool
    """Whether the run ended early. The finished chains still count."""
    log10_probability: dict[str, float]
    """The log10 of each 3BV's share. A 3BV that no chain reached is absent, though it may have a
    layout."""
    log10_error: dict[str, float | None]
    """The standard error of that, from the spread of the chains. It is null for a single
    chain."""


class MoveRecord(TypedDict):
    """One click."""

    action: Literal["left", "flag", "chord"]
    """The kind of click."""
    row: int
    """The row, from 0."""
    col: int
    """The column, from 0."""


class PlanRecord(TypedDict):
    """The shortest way to clear a board that was found."""

    clicks: int
    """How many clicks the plan takes."""
    proved: bool
    """Whether the search proved that no plan is shorter."""
    plan: list[MoveRecord]
    """The clicks, in order."""
    link: str | None
    """A link for LlamaSweeper, which takes boards up to 100x100."""
    cells: NotRequired[str]
    """For a game under way: its cells as they stood, as the option `cells` takes them."""
    cl: NotRequired[int]
    """For a replay that was won: the clicks that its player took."""


class RunnerUpRecord(TypedDict):
    """A move that comes close to the best."""

    cell: list[int]
    """Its cell."""
    risk: float
    """The chance that it opens a mine."""
    win_probability: float | None
    """The chance of a win after this guess."""
    action: NotRequired[Literal["left", "flag", "chord"]]
    """With the goal `efficiency`: the click to make there. A flag may also be one to take off."""
    waste: NotRequired[float]
    """With that goal, unless it is a guess: about how many clicks it takes beyond the fewest."""


class SolutionRecord(TypedDict):
    """What holds over all the layouts that fit a position."""

    rows: int
    """The height of the board."""
    cols: int
    """The width of the board."""
    mines: int | None
    """The mine count that the probabilities rest on."""
    mines_assumed: NotRequired[bool]
    """The mine count is a guess about a picture. No cell is safe or a sure mine by it."""
    probabilities: list[list[float | None]]
    """Each cell's chance of a mine, row by row. It is null for an open or a doubtful cell, and
    without a mine count for any that is not decided."""
    safe: list[list[int]]
    """The cells that are safe in every layout."""
    sure_mines: list[list[int]]
    """The cells that are mines in every layout."""
    steps: NotRequired[list[StepRecord]]
    """With the option `explain` or `next`: the reasons."""
    best: NotRequired[list[int] | None]
    """With the option `best`: the cell of the best move, or null once the game is won."""
    action: NotRequired[Literal["left", "flag", "chord"]]
    """With the goal `efficiency`: the click to make there. A flag may also be one to take off."""
    win_probability: NotRequired[float | None]
    """The chance of a win with that move. An estimate is left null on a board of over 480 cells
    or 25% mines."""
    exact: NotRequired[bool]
    """Whether the whole endgame was searched, so that the chance is no estimate."""
    runners_up: NotRequired[list[RunnerUpRecord]]
    """Up to three other guesses, or moves for efficiency, from the best."""
    dead: NotRequired[list[list[int]]]
    """The undecided cells that can show only one hint, and so would tell nothing."""
    fifty_fifties: NotRequired[list[list[list[int]]]]
    """Sets of cells with two layouts, between which no hint will ever decide."""
    reason: NotRequired[NoteRecord]
    """Why that move is the best."""
    unique: NotRequired[bool]
    """Whether just one layout fits, so that every cell is decided. It is left out where that is
    not known."""
    partial: NotRequired[bool]
    """The layouts were too many to count. There are no odds, and more cells may be safe or sure
    mines than are listed."""
    solutions: NotRequired[list[list[list[int]]]]
    """For a puzzle that is not unique, or with the option `solutions`: the mines of two layouts
    that fit."""
    no_guess: NotRequired[bool]
    """For a game ID or a save file of Tatham's Mines: whether deduction alone clears the board
    from its first click."""


class PlayResultRecord(TypedDict):
    """How sweepkit's own games on random boards went."""

    rows: int
    """The height of the boards."""
    cols: int
    """The width of the boards."""
    mines: int
    """The mines on each board."""
    seed: int
    """The seed of the boards."""
    first: int
    """The number of the first board."""
    start: list[int]
    """The first click."""
    start_rule: Literal["safe", "opening"]
    """What the boards keep clear there."""
    effort: Literal["quick", "best"]
    """How hard the player looked."""
    games: int
    """How many games were played."""
    wins: int
    """How many games were won."""
    win_rate: float | None
    """The wins as a fraction of the games."""
    low: float | None
    """The lower end of the win rate's 95% interval, by Wilson's method."""
    high: float | None
    """The upper end of that interval."""
    guesses: int
    """The guesses in all the games. A first click is none."""
    guesses_per_game: float | None
    """The mean number of guesses."""
    no_flags: NotRequired[bool]
    """With the goal `efficiency`: whether it played without flags and chords."""
    ioe: NotRequired[float | None]
    """With that goal: the mean of 3BV / clicks in the games that were won."""
    ioe_low: NotRequired[float | None]
    """The lower end of its 95% interval."""
    ioe_high: NotRequired[float | None]
    """The upper end of that interval."""
    partial: bool
    """Whether the run ended early."""
    ioes: NotRequired[list[float]]
    """With that goal and the option `outcomes`: the ioe of each game that was won."""
    outcomes: NotRequired[list[bool]]
    """With the option `outcomes`: whether each game was won."""
    replay: NotRequired[str]
    """With the option `replay`: the one game, as RAWVF."""


class TestPairRecord(TypedDict):
    """One test of a set. The command line leaves out `input` and `answer`, which go to the
    files."""

    number: str
    """The name of its two files, such as 01."""
    name: str
    """A short name for the test."""
    catches: str
    """The fault that the test is aimed at."""
    input: str
    """The problem's input."""
    answer: str
    """The right output."""


class VerdictRecord(TypedDict):
    """The verdict of `check` or `judge`. A member that does not apply is null."""

    verdict: Literal[
        "accepted",
        "wrong-answer",
        "presentation",
        "time-limit",
        "memory-limit",
        "runtime-error",
        "compile-error",
        "valid-input",
        "invalid-input",
    ]
    """What was found."""
    reason: str | None
    """The cause in words."""
    code: str | None
    """The code of the cause."""
    values: dict[str, Any] | None
    """The values that the words are made from, by name."""
    board: int | None
    """The board of the first fault, from 1."""
    row: int | None
    """The row of the first wrong cell, from 0."""
    col: int | None
    """The column of that cell, from 0."""
    line: int | None
    """The fault's line in the output, or in an invalid input, from 1."""
    openings: int | None
    """The openings of the right 3BV."""
    lone_numbers: int | None
    """The lone numbers of the right 3BV."""
    mistakes: list[str]
    """The codes of the known mistakes that explain the fault."""
    causes: NotRequired[list[str]]
    """From `judge`: those mistakes in words."""
    diagnosis: NotRequired[str | None]
    """From `judge` of a source file: `file:line` and its fault, even if it is accepted."""
    input: NotRequired[str | None]
    """From `judge`: the smallest input that fails."""
    expected: str | None
    """The right cell, 3BV or line. From `judge` it is the whole answer."""
    got: str | None
    """What the output has there. From `judge` it is the whole output."""
    stderr: NotRequired[str | None]
    """From `judge`: the end of the failing run's standard error, or the compiler's words."""
    passed: NotRequired[int]
    """From `judge`: the inputs passed before the first failure."""
    time_s: NotRequired[float | None]
    """From `judge`: the longest run of an accepted program."""
    memory_bytes: NotRequired[int | None]
    """From `judge`: the most memory that an accepted program used."""
    report: str
    """All that the command prints for a person."""


class ScreenshotRecord(TypedDict):
    """What was read from a picture. The JSON of `solve` has it as `screenshot`."""

    rows: int
    """The height of the board."""
    cols: int
    """The width of the board."""
    mines: int | None
    """The mine count, if one was read or assumed."""
    mines_from: Literal["counter", "writing", "level"] | None
    """Whether the count comes from red digits, from text such as 3/40, or from the size."""
    mines_assumed: bool
    """Whether the count is a guess, which gives odds but decides no cell."""
    cut_edges: list[str]
    """The edges beyond which the board may go on: left, top, right or bottom."""
    position: list[str]
    """The rows: digits, `?` for covered, `F` for a flag, `*` for a mine and `X` for a crossed-out
    flag."""
    doubtful: list[list[int]]
    """The cells that could not be read. They are covered in `position`."""
    box: list[float]
    """The x, y, width and height of the board, in pixels."""
    warnings: list[NoteRecord]
    """What may have been misread."""


class GuessRecord(TypedDict):
    """A click that opened a cell that was not provably safe, as the field `guess_list` has it."""

    time_s: float
    """When the click was made."""
    action: Literal["left", "chord"]
    """The kind of click."""
    cell: list[int]
    """The cell that was clicked."""
    risk: float
    """The chance of a mine in any cell that the click opened."""
    least_risk: float
    """The least risk that was to be had."""
    safest_cell: list[int]
    """The nearest cell with that risk."""
    needless: bool
    """Whether some cell was provably safe, and the guess was no 50/50 that was due anyway."""
    riskier_but_best: bool
    """Whether the guess was as good as the best move, though not the safest."""
    win_probability_lost: float | None
    """The chance of a win that the guess threw away, where that is known exactly."""


class PauseRecord(TypedDict):
    """The time between two clicks that changed the board, as the field `pauses` has it."""

    time_s: float
    """When the pause began."""
    length_s: float
    """How long the pause was."""
    steps: list[StepRecord]
    """The easiest way to what the click that ended it opened or flagged, if that could be
    proved."""
    action: Literal["left", "flag", "chord"]
    """The kind of that click."""
    cell: list[int]
    """The cell that was clicked."""


class SuspectMomentRecord(TypedDict):
    """A moment to watch."""

    time_s: float
    """When it is."""
    cell: list[int]
    """Where to look."""


class SuspicionRecord(TypedDict):
    """What honest play does not reach, as the field `suspicion` has it."""

    code: str
    """What was seen, such as `luck`."""
    text: str
    """The same in words."""
    values: dict[str, Any]
    """What the text is made of."""
    figure: float
    """What the game has."""
    honest: float
    """The furthest that honest play is taken to reach."""
    moments: list[SuspectMomentRecord]
    """Up to five that show it best, in order."""


@dataclasses.dataclass(frozen=True)
class Step:
    """A deduction that follows from its own hints and the steps before it."""

    rule: Literal["single", "pair", "group", "count"]
    """Whether the step takes one hint, two, more, or the mine count."""
    hints: list[Cell]
    """The open cells that the step rests on. None can be left out."""
    safe: list[Cell]
    """The cells that the step proves safe."""
    mines: list[Cell]
    """The cells that the step proves to be mines."""
    wrong_flags: list[Cell]
    """Those of the safe cells that have a flag."""
    pattern: str
    """The players' name for the step, such as single, 1-2-1 or hole."""
    text: str
    """The reason in words."""
    code: str = dataclasses.field(repr=False)
    """The code of the reason."""
    values: dict[str, Any] = dataclasses.field(repr=False)
    """The values that the words are made from, by name."""
    reduced: bool | None = None
    """Whether the pattern shows only once known mines are taken off its hints."""

    @staticmethod
    def _of(record: Any) -> Step:
        return Step(
            rule=record["rule"],
            hints=[tuple(item2) for item2 in record["hints"]],
            safe=[tuple(item2) for item2 in record["safe"]],
            mines=[tuple(item2) for item2 in record["mines"]],
            wrong_flags=[tuple(item2) for item2 in record["wrong_flags"]],
            pattern=record["pattern"],
            text=record["text"],
            code=record["code"],
            values=record["values"],
            reduced=record.get("reduced"),
        )


class RunnerUp(NamedTuple):
    """A move that comes close to the best."""

    cell: Cell
    """Its cell."""
    risk: float
    """The chance that it opens a mine."""
    win_probability: float | None
    """The chance of a win after this guess."""
    action: Literal["left", "flag", "chord"] | None = None
    """With the goal `efficiency`: the click to make there. A flag may also be one to take off."""
    waste: float | None = None
    """With that goal, unless it is a guess: about how many clicks it takes beyond the fewest."""

    @staticmethod
    def _of(record: Any) -> RunnerUp:
        return RunnerUp(
            cell=tuple(record["cell"]),
            risk=record["risk"],
            win_probability=record["win_probability"],
            action=record.get("action"),
            waste=record.get("waste"),
        )


@dataclasses.dataclass(frozen=True)
class SolutionMembers:
    """What holds over all the layouts that fit a position."""

    probabilities: list[list[float | None]]
    """Each cell's chance of a mine, row by row. It is null for an open or a doubtful cell, and
    without a mine count for any that is not decided."""
    safe: list[Cell]
    """The cells that are safe in every layout."""
    sure_mines: list[Cell]
    """The cells that are mines in every layout."""
    steps: list[Step] | None = None
    """With the option `explain` or `next`: the reasons."""
    best: Cell | None = None
    """With the option `best`: the cell of the best move, or null once the game is won."""
    action: Literal["left", "flag", "chord"] | None = None
    """With the goal `efficiency`: the click to make there. A flag may also be one to take off."""
    win_probability: float | None = None
    """The chance of a win with that move. An estimate is left null on a board of over 480 cells
    or 25% mines."""
    exact: bool | None = None
    """Whether the whole endgame was searched, so that the chance is no estimate."""
    runners_up: list[RunnerUp] | None = None
    """Up to three other guesses, or moves for efficiency, from the best."""
    dead: list[Cell] | None = None
    """The undecided cells that can show only one hint, and so would tell nothing."""
    fifty_fifties: list[list[Cell]] | None = None
    """Sets of cells with two layouts, between which no hint will ever decide."""
    reason: NoteRecord | None = None
    """Why that move is the best."""
    unique: bool | None = None
    """Whether just one layout fits, so that every cell is decided. It is left out where that is
    not known."""
    partial: bool | None = None
    """The layouts were too many to count. There are no odds, and more cells may be safe or sure
    mines than are listed."""
    solutions: list[list[Cell]] | None = None
    """For a puzzle that is not unique, or with the option `solutions`: the mines of two layouts
    that fit."""
    no_guess: bool | None = None
    """For a game ID or a save file of Tatham's Mines: whether deduction alone clears the board
    from its first click."""

    @staticmethod
    def _members_of(record: Any) -> dict[str, Any]:
        return {
            "steps": None
            if record.get("steps") is None
            else [Step._of(item2) for item2 in record.get("steps")],
            "best": None if record.get("best") is None else tuple(record.get("best")),
            "action": record.get("action"),
            "win_probability": record.get("win_probability"),
            "exact": record.get("exact"),
            "runners_up": None
            if record.get("runners_up") is None
            else [RunnerUp._of(item2) for item2 in record.get("runners_up")],
            "dead": None
            if record.get("dead") is None
            else [tuple(item2) for item2 in record.get("dead")],
            "fifty_fifties": None
            if record.get("fifty_fifties") is None
            else [[tuple(item2) for item2 in item3] for item3 in record.get("fifty_fifties")],
            "reason": record.get("reason"),
            "unique": record.get("unique"),
            "partial": record.get("partial"),
            "solutions": None
            if record.get("solutions") is None
            else [[tuple(item2) for item2 in item3] for item3 in record.get("solutions")],
            "no_guess": record.get("no_guess"),
        }
