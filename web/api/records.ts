/**
 * The results of the commands. `make bindings` generates this file from the library's tables.
 * Do not edit it.
 */
import type { Result } from "./types.js";

/** A best figure, and the game that first reached it. */
export interface BestGame {
  /** The figure. */
  value: number;
  /** The game's file. */
  source: string | null;
  /** Which game of that file it is, from 1. */
  board_number: number;
  /** When the game began. */
  start_time: string | null;
}

/** The best of the wins that count, by each field. */
export interface Bests {
  /** The best game by this field. */
  time_s: BestGame | null;
  /** The best game by this field. */
  bbbv_per_s: BestGame | null;
  /** The best game by this field. */
  ioe: BestGame | null;
  /** The best game by this field. */
  stnb: BestGame | null;
}

/** The medians of the wins that count. */
export interface Medians {
  /** The median of this field. */
  time_s: number | null;
  /** The median of this field. */
  bbbv_per_s: number | null;
  /** The median of this field. */
  ioe: number | null;
  /** The median of this field. */
  stnb: number | null;
}

/** A player's record with flags, or without. */
export interface StyleSummary {
  /** How many games were played. */
  games: number;
  /** How many games were won. */
  wins: number;
  /** The best figures. */
  best: Bests;
  /** The median figures. */
  median: Medians;
}

/** A win and its time. */
export interface TimedGame {
  /** In `best_by_bbbv`: the board's 3BV. */
  bbbv?: number;
  /** The game's time. */
  time_s: number | null;
  /** The game's file. */
  source: string | null;
  /** Which game of that file it is, from 1. */
  board_number: number;
  /** When the game began. */
  start_time: string | null;
}

/** A point of the plot. */
export interface PlottedWin {
  /** When the game began. */
  start_time: string;
  /** The game's time. */
  time_s: number;
  /** The game's 3BV a second. */
  bbbv_per_s: number | null;
  /** Whether the game flagged no mine. */
  no_flag: boolean;
}

/** The record of one player in one mode on one size of board. */
export interface LevelSummary {
  /** A level's name, or a size such as 24x30/200. */
  level: string;
  /** Whose games these are. It is null where the players are merged. */
  player: string | null;
  /** The mode of the games. */
  mode: number;
  /** A heading that tells this level from the others. */
  title: string;
  /** The height of the boards. */
  rows: number;
  /** The width of the boards. */
  cols: number;
  /** The mines on each board. */
  mines: number;
  /** How many games were played. */
  games: number;
  /** How many games were won. */
  wins: number;
  /** The best figures. */
  best: Bests;
  /** The median figures. */
  median: Medians;
  /** The wins that the figures are of. */
  counted_wins: number;
  /** The record of the games that flagged a mine. */
  flagging: StyleSummary;
  /** The record of the other games. */
  no_flag: StyleSummary;
  /** The best time at each 3BV. */
  best_by_bbbv: TimedGame[];
  /** Each new best time, by date. */
  history: TimedGame[];
  /** With the option `plot`: the points of the plot. */
  plotted_wins?: PlottedWin[];
}

/** The record of each player on each level. */
export interface Summary {
  /** An entry for each player, mode and size. */
  levels: LevelSummary[];
  /** The names that the games have. */
  players: string[];
  /** How many games were left out as copies of others. */
  copies: number;
  /** With the option `plot`: the plot. */
  svg?: string;
}

/** How a player does on one pattern. */
export interface PatternFigures {
  /** Its name. */
  pattern: string;
  /** The effective clicks that have it as their `pattern`. */
  count: number;
  /** The median of their `think_s`, to a hundredth. */
  median_s: number | null;
  /** The seconds a game that they take beyond this player's own single hints. */
  lost_s: number | null;
  /** The lower end of its 95% confidence interval. */
  lost_s_low: number | null;
  /** The upper end of that interval. */
  lost_s_high: number | null;
  /** The guesses that it would have spared, or shown to be mines. */
  guessed_past: number;
  /** The games that were lost on those. */
  games_lost: number;
}

/** The guesses of one kind. */
export interface Risks {
  /** How many there were. */
  count: number;
  /** The sum of their risks. */
  expected_losses: number;
  /** The games that were lost on them. */
  games_lost: number;
  /** How many more wins there would have been without them. */
  wins_cost: number | null;
  /** The lower end of its 95% confidence interval. */
  wins_cost_low: number | null;
  /** The upper end of that interval. */
  wins_cost_high: number | null;
}

/** The risks that a player took. */
export interface Luck {
  /** The guesses when no cell was safe, and the 50/50s that were due. */
  forced: Risks;
  /** The other guesses. */
  needless: Risks;
  /** The games that were lost on a click that could not be safe. */
  known_mines: number;
}

/** A click to watch. */
export interface GameMoment {
  /** The game's file. It is empty for a replay in memory. */
  source: string;
  /** Which game of that file it is, from 1. */
  game: number;
  /** When the click was made. */
  time_s: number;
}

/** Something to work on. */
export interface Advice {
  /** What it is about. */
  kind:
    | "pattern"
    | "needless-guesses"
    | "known-mines"
    | "unused-flags"
    | "wasted-clicks"
    | "slow-mouse";
  /** The advice in words. */
  text: string;
  /** The pattern to practise, if there is one. */
  pattern: string | null;
  /** The seconds a game at stake, for a fault of speed. */
  seconds: number | null;
  /** The lower end of its 95% confidence interval. */
  seconds_low: number | null;
  /** The upper end of that interval. */
  seconds_high: number | null;
  /** The wins at stake over all the games, for a fault that loses them. */
  wins: number | null;
  /** The lower end of its 95% confidence interval. */
  wins_low: number | null;
  /** The upper end of that interval. */
  wins_high: number | null;
  /** Up to three clicks that show it best. */
  moments: GameMoment[];
  /** A command that makes something to practise on. */
  drill: string;
  /** The code of the words. */
  code: string;
  /** The values that the words are made from, by name. */
  values: Result;
}

/** The clicks beyond the fewest that have one cause. */
export interface ClicksLost {
  /** That cause, as the field `waste` has it. */
  waste: string;
  /** How many there are a game. */
  clicks: number | null;
  /** The lower end of its 95% confidence interval. */
  clicks_low: number | null;
  /** The upper end of that interval. */
  clicks_high: number | null;
}

/** The games of one month. */
export interface MonthFigures {
  /** Such as 2024-05. */
  month: string;
  /** How many games were looked at. */
  games: number;
  /** How many of them were won. */
  wins: number;
  /** Their time, all together. */
  time_s: number;
  /**
   * Seconds that add up to that: `moving`, the thinking for each pattern by its name,
   * `guessing`, `unused_flags`, `wasted_clicks`, and the `rest` after the last click of a game
   * that was given up.
   */
  time_parts: Result;
  /** Every pattern, from the easiest. */
  patterns: PatternFigures[];
  /** The risks that were taken. */
  luck: Luck;
}

/** Something that sweepkit has to say. */
export interface Note {
  /** The message in words. */
  text: string;
  /** The code of the message. */
  code: string;
  /** The values that the words are made from, by name. */
  values: Result;
}

/** Where a player's time goes, and what to practise. */
export interface Coaching {
  /** How many games were looked at. */
  games: number;
  /** How many of them were won. */
  wins: number;
  /** Their time, all together. */
  time_s: number;
  /**
   * Seconds that add up to that: `moving`, the thinking for each pattern by its name,
   * `guessing`, `unused_flags`, `wasted_clicks`, and the `rest` after the last click of a game
   * that was given up.
   */
  time_parts: Result;
  /** Every pattern, from the easiest. */
  patterns: PatternFigures[];
  /** The risks that were taken. */
  luck: Luck;
  /** Up to three things that the games show would gain most, best first. */
  advice: Advice[];
  /** With the goal `efficiency`: the clicks beyond the fewest by their cause, from the most. */
  clicks_lost?: ClicksLost[];
  /** Each month with ten games or more, if there are two such months. */
  months: MonthFigures[];
  /** The games and their luck in words, and what they cannot tell, such as that they are too few. */
  remarks: Note[];
}

/** A game, and the earliest one that it repeats. */
export interface Duplicate {
  /**
   * `same-game` is the same clicks under another name, date or time. `same-board` is other
   * clicks on the same layout.
   */
  kind: "same-game" | "same-board";
  /** The game's file. */
  source: string | null;
  /** Which game of that file it is, from 1. */
  board_number: number;
  /** When the game began. */
  start_time: string | null;
  /** The name that the game has. */
  player: string;
  /** The game's time. */
  time_s: number | null;
  /** The file of the earliest game, by its own date. */
  first_source: string | null;
  /** Which game of that file it is, from 1. */
  first_board_number: number;
  /** When that game began. */
  first_start_time: string | null;
  /** The name that it has. */
  first_player: string;
  /** Its time. */
  first_time_s: number | null;
  /** The id of both games' board. */
  board_id: string;
  /** The id of the later game. */
  game_id: string | null;
}

/** A deduction that follows from its own hints and the steps before it. */
export interface Step {
  /** Whether the step takes one hint, two, more, or the mine count. */
  rule: "single" | "pair" | "group" | "count";
  /** The open cells that the step rests on. None can be left out. */
  hints: [row: number, col: number][];
  /** The cells that the step proves safe. */
  safe: [row: number, col: number][];
  /** The cells that the step proves to be mines. */
  mines: [row: number, col: number][];
  /** Those of the safe cells that have a flag. */
  wrong_flags: [row: number, col: number][];
  /** The players' name for the step, such as single, 1-2-1 or hole. */
  pattern: string;
  /** The reason in words. */
  text: string;
  /** The code of the reason. */
  code: string;
  /** The values that the words are made from, by name. */
  values: Result;
  /** Whether the pattern shows only once known mines are taken off its hints. */
  reduced?: boolean;
}

/** A pencil puzzle or a drill, with its complete answer. */
export interface Puzzle {
  /**
   * The rows: a hint, or ? for a cell to decide. A drill also has * for a known mine, and S for
   * a safe cell without its hint.
   */
  position: string[];
  /** How many mines there are, if the puzzle tells. */
  mines: number | null;
  /** Every covered cell that must be safe. */
  safe: [row: number, col: number][];
  /** Every cell that must be a mine, the known ones too. */
  sure_mines: [row: number, col: number][];
  /** The hardest rule that a pencil puzzle takes, or that of a drill's first step. */
  difficulty: "easy" | "medium" | "hard" | "evil";
  /** The pattern that a drill is of. */
  pattern: string | null;
  /** The reasons for all those cells, easiest first. */
  steps: Step[];
  /** Its address at puzz.link, unless it is a drill or may need its count. */
  link: string | null;
  /** The seed that was given, or else picked. */
  seed: string;
  /** Which of the seed's puzzles it is, from 0. */
  index: number;
}

/** The least value that a share of the boards do not exceed. */
export interface Quantile {
  /** That share. */
  percent: number;
  /** That value. */
  value: number;
  /** The lower end of its 95% confidence interval, by the ranks of the binomial distribution. */
  low: number | null;
  /** The upper end of that interval. */
  high: number | null;
}

/** How a measure is distributed. A figure that needs more boards than there are is null. */
export interface Distribution {
  /** The mean. */
  mean: number | null;
  /** The standard error of the mean. */
  mean_error: number | null;
  /** The standard deviation. */
  sd: number | null;
  /** The least value. */
  min: number | null;
  /** The greatest value. */
  max: number | null;
  /** The quantiles from 0.01% to 99.99%. */
  quantiles: Quantile[];
  /** How many boards have each value. */
  histogram: Record<number, number>;
}

/** The distribution of the 3BV, with that of the openings in it. */
export interface Sample {
  /** The height of the boards. */
  rows: number;
  /** The width of the boards. */
  cols: number;
  /** The mines on each board. */
  mines: number;
  /** The seed of the boards. An exact count has none. */
  seed: string | null;
  /** The number of the first board. */
  first: number;
  /** How many boards were measured. */
  count: number;
  /** Whether the run ended early. */
  partial: boolean;
  /** Every layout was counted. */
  exact?: boolean;
  /** The mean. */
  mean: number | null;
  /** The standard error of the mean. */
  mean_error: number | null;
  /** The standard deviation. */
  sd: number | null;
  /** The least value. */
  min: number | null;
  /** The greatest value. */
  max: number | null;
  /** The quantiles from 0.01% to 99.99%. */
  quantiles: Quantile[];
  /** How many boards have each value. */
  histogram: Record<number, number>;
  /** The same figures for the number of openings. */
  openings: Distribution;
}

/** The share of all layouts that each 3BV has, however rare it is. */
export interface Tails {
  /** The height of the boards. */
  rows: number;
  /** The width of the boards. */
  cols: number;
  /** The mines on each board. */
  mines: number;
  /** The seed of the chains. */
  seed: string;
  /** How many independent chains were finished. */
  chains: number;
  /** The steps of each chain. */
  steps: number;
  /** Whether the run ended early. The finished chains still count. */
  partial: boolean;
  /**
   * The log10 of each 3BV's share. A 3BV that no chain reached is absent, though it may have a
   * layout.
   */
  log10_probability: Record<number, number>;
  /** The standard error of that, from the spread of the chains. It is null for a single chain. */
  log10_error: Record<number, number | null>;
}

/** One click. */
export interface Move {
  /** The kind of click. */
  action: "left" | "flag" | "chord";
  /** The row, from 0. */
  row: number;
  /** The column, from 0. */
  col: number;
}

/** The shortest way to clear a board that was found. */
export interface Plan {
  /** How many clicks the plan takes. */
  clicks: number;
  /** Whether the search proved that no plan is shorter. */
  proved: boolean;
  /** The clicks, in order. */
  plan: Move[];
  /** A link for LlamaSweeper, which takes boards up to 100x100. */
  link: string | null;
  /** For a game under way: its cells as they stood, as the option `cells` takes them. */
  cells?: string;
  /** For a replay that was won: the clicks that its player took. */
  cl?: number;
}

/** A move that comes close to the best. */
export interface RunnerUp {
  /** Its cell. */
  cell: [row: number, col: number];
  /** The chance that it opens a mine. */
  risk: number;
  /** The chance of a win after this guess. */
  win_probability: number | null;
  /** With the goal `efficiency`: the click to make there. A flag may also be one to take off. */
  action?: "left" | "flag" | "chord";
  /** With that goal, unless it is a guess: about how many clicks it takes beyond the fewest. */
  waste?: number;
}

/** What holds over all the layouts that fit a position. */
export interface Solution {
  /** The height of the board. */
  rows: number;
  /** The width of the board. */
  cols: number;
  /** The mine count that the probabilities rest on. */
  mines: number | null;
  /** The mine count is a guess about a picture. No cell is safe or a sure mine by it. */
  mines_assumed?: boolean;
  /**
   * Each cell's chance of a mine, row by row. It is null for an open or a doubtful cell, and
   * without a mine count for any that is not decided.
   */
  probabilities: (number | null)[][];
  /** The cells that are safe in every layout. */
  safe: [row: number, col: number][];
  /** The cells that are mines in every layout. */
  sure_mines: [row: number, col: number][];
  /** With the option `explain` or `next`: the reasons. */
  steps?: Step[];
  /** With the option `best`: the cell of the best move, or null once the game is won. */
  best?: [row: number, col: number] | null;
  /** With the goal `efficiency`: the click to make there. A flag may also be one to take off. */
  action?: "left" | "flag" | "chord";
  /**
   * The chance of a win with that move. An estimate is left null on a board of over 480 cells or
   * 25% mines.
   */
  win_probability?: number | null;
  /** Whether the whole endgame was searched, so that the chance is no estimate. */
  exact?: boolean;
  /** Up to three other guesses, or moves for efficiency, from the best. */
  runners_up?: RunnerUp[];
  /** The undecided cells that can show only one hint, and so would tell nothing. */
  dead?: [row: number, col: number][];
  /** Sets of cells with two layouts, between which no hint will ever decide. */
  fifty_fifties?: [row: number, col: number][][];
  /** Why that move is the best. */
  reason?: Note;
  /**
   * Whether just one layout fits, so that every cell is decided. It is left out where that is
   * not known.
   */
  unique?: boolean;
  /**
   * The layouts were too many to count. There are no odds, and more cells may be safe or sure
   * mines than are listed.
   */
  partial?: boolean;
  /**
   * For a puzzle that is not unique, or with the option `solutions`: the mines of two layouts
   * that fit.
   */
  solutions?: [row: number, col: number][][];
  /**
   * For a game ID or a save file of Tatham's Mines: whether deduction alone clears the board
   * from its first click.
   */
  no_guess?: boolean;
}

/** How sweepkit's own games on random boards went. */
export interface PlayResult {
  /** The height of the boards. */
  rows: number;
  /** The width of the boards. */
  cols: number;
  /** The mines on each board. */
  mines: number;
  /** The seed of the boards. */
  seed: string;
  /** The number of the first board. */
  first: number;
  /** The first click. */
  start: [row: number, col: number];
  /** What the boards keep clear there. */
  start_rule: "safe" | "opening";
  /** How hard the player looked. */
  effort: "quick" | "best";
  /** How many games were played. */
  games: number;
  /** How many games were won. */
  wins: number;
  /** The wins as a fraction of the games. */
  win_rate: number | null;
  /** The lower end of the win rate's 95% interval, by Wilson's method. */
  low: number | null;
  /** The upper end of that interval. */
  high: number | null;
  /** The guesses in all the games. A first click is none. */
  guesses: number;
  /** The mean number of guesses. */
  guesses_per_game: number | null;
  /** With the goal `efficiency`: whether it played without flags and chords. */
  no_flags?: boolean;
  /** With that goal: the mean of 3BV / clicks in the games that were won. */
  ioe?: number | null;
  /** The lower end of its 95% interval. */
  ioe_low?: number | null;
  /** The upper end of that interval. */
  ioe_high?: number | null;
  /** Whether the run ended early. */
  partial: boolean;
  /** With that goal and the option `outcomes`: the ioe of each game that was won. */
  ioes?: number[];
  /** With the option `outcomes`: whether each game was won. */
  outcomes?: boolean[];
  /** With the option `replay`: the one game, as RAWVF. */
  replay?: string;
}

/** One test of a set. The command line leaves out `input` and `answer`, which go to the files. */
export interface TestPair {
  /** The name of its two files, such as 01. */
  number: string;
  /** A short name for the test. */
  name: string;
  /** The fault that the test is aimed at. */
  catches: string;
  /** The problem's input. */
  input: string;
  /** The right output. */
  answer: string;
}

/** The verdict of `check` or `judge`. A member that does not apply is null. */
export interface Verdict {
  /** What was found. */
  verdict:
    | "accepted"
    | "wrong-answer"
    | "presentation"
    | "time-limit"
    | "memory-limit"
    | "runtime-error"
    | "compile-error"
    | "valid-input"
    | "invalid-input";
  /** The cause in words. */
  reason: string | null;
  /** The code of the cause. */
  code: string | null;
  /** The values that the words are made from, by name. */
  values: Result | null;
  /** The board of the first fault, from 1. */
  board: number | null;
  /** The row of the first wrong cell, from 0. */
  row: number | null;
  /** The column of that cell, from 0. */
  col: number | null;
  /** The fault's line in the output, or in an invalid input, from 1. */
  line: number | null;
  /** The openings of the right 3BV. */
  openings: number | null;
  /** The lone numbers of the right 3BV. */
  lone_numbers: number | null;
  /** The codes of the known mistakes that explain the fault. */
  mistakes: string[];
  /** From `judge`: those mistakes in words. */
  causes?: string[];
  /** From `judge` of a source file: `file:line` and its fault, even if it is accepted. */
  diagnosis?: string | null;
  /** From `judge`: the smallest input that fails. */
  input?: string | null;
  /** The right cell, 3BV or line. From `judge` it is the whole answer. */
  expected: string | null;
  /** What the output has there. From `judge` it is the whole output. */
  got: string | null;
  /** From `judge`: the end of the failing run's standard error, or the compiler's words. */
  stderr?: string | null;
  /** From `judge`: the inputs passed before the first failure. */
  passed?: number;
  /** From `judge`: the longest run of an accepted program. */
  time_s?: number | null;
  /** From `judge`: the most memory that an accepted program used. */
  memory_bytes?: number | null;
  /** All that the command prints for a person. */
  report: string;
}

/** What was read from a picture. The JSON of `solve` has it as `screenshot`. */
export interface Screenshot {
  /** The height of the board. */
  rows: number;
  /** The width of the board. */
  cols: number;
  /** The mine count, if one was read or assumed. */
  mines: number | null;
  /** Whether the count comes from red digits, from text such as 3/40, or from the size. */
  mines_from: "counter" | "writing" | "level" | null;
  /** Whether the count is a guess, which gives odds but decides no cell. */
  mines_assumed: boolean;
  /** The edges beyond which the board may go on: left, top, right or bottom. */
  cut_edges: string[];
  /**
   * The rows: digits, `?` for covered, `F` for a flag, `*` for a mine and `X` for a crossed-out
   * flag.
   */
  position: string[];
  /** The cells that could not be read. They are covered in `position`. */
  doubtful: [row: number, col: number][];
  /** The x, y, width and height of the board, in pixels. */
  box: number[];
  /** What may have been misread. */
  warnings: Note[];
}

/** A click that opened a cell that was not provably safe, as the field `guess_list` has it. */
export interface Guess {
  /** When the click was made. */
  time_s: number;
  /** The kind of click. */
  action: "left" | "chord";
  /** The cell that was clicked. */
  cell: [row: number, col: number];
  /** The chance of a mine in any cell that the click opened. */
  risk: number;
  /** The least risk that was to be had. */
  least_risk: number;
  /** The nearest cell with that risk. */
  safest_cell: [row: number, col: number];
  /** Whether some cell was provably safe, and the guess was no 50/50 that was due anyway. */
  needless: boolean;
  /** Whether the guess was as good as the best move, though not the safest. */
  riskier_but_best: boolean;
  /** The chance of a win that the guess threw away, where that is known exactly. */
  win_probability_lost: number | null;
}

/** The time between two clicks that changed the board, as the field `pauses` has it. */
export interface Pause {
  /** When the pause began. */
  time_s: number;
  /** How long the pause was. */
  length_s: number;
  /** The easiest way to what the click that ended it opened or flagged, if that could be proved. */
  steps: Step[];
  /** The kind of that click. */
  action: "left" | "flag" | "chord";
  /** The cell that was clicked. */
  cell: [row: number, col: number];
}

/** A moment to watch. */
export interface SuspectMoment {
  /** When it is. */
  time_s: number;
  /** Where to look. */
  cell: [row: number, col: number];
}

/** What honest play does not reach, as the field `suspicion` has it. */
export interface Suspicion {
  /** What was seen, such as `luck`. */
  code: string;
  /** The same in words. */
  text: string;
  /** What the text is made of. */
  values: Result;
  /** What the game has. */
  figure: number;
  /** The furthest that honest play is taken to reach. */
  honest: number;
  /** Up to five that show it best, in order. */
  moments: SuspectMoment[];
}
