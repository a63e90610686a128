/** The commands. `make bindings` generates this file from the library's tables. Do not edit it. */
import { generatedOf, type Reply } from "./reply.js";
import type {
  Coaching,
  Duplicate,
  Plan,
  PlayResult,
  Puzzle,
  Sample,
  Solution,
  Summary,
  Tails,
  Verdict,
} from "./records.js";
import type {
  Bounds,
  Box,
  Bytes,
  Cell,
  Figures,
  Generated,
  Input,
  Listeners,
  Progress,
  Result,
  Source,
} from "./types.js";

/** The judges' problems. */
export const PROBLEMS = [
  "p4961",
  "p2670",
  "lanqiao549",
  "underscore",
  "uva10189",
  "kickstart",
  "swea",
  "abc075b",
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** The options of `generate`, each with its flag on the command line. */
export const GENERATE_OPTIONS = [
  { name: "level", flag: "level", type: "choice" },
  { name: "rows", flag: "rows", type: "whole" },
  { name: "cols", flag: "cols", type: "whole" },
  { name: "mines", flag: "mines", type: "whole" },
  { name: "count", flag: "count", type: "whole" },
  { name: "seed", flag: "seed", type: "seed" },
  { name: "first", flag: "first", type: "whole" },
  { name: "bbbv", flag: "3bv", type: "whole_range" },
  { name: "efficiency", flag: "efficiency", type: "real_range" },
  { name: "start", flag: "start", type: "cell" },
  { name: "startRule", flag: "start-rule", type: "choice" },
  { name: "noGuess", flag: "no-guess", type: "flag" },
  { name: "difficulty", flag: "difficulty", type: "choice" },
  { name: "pattern", flag: "pattern", type: "choice" },
  { name: "method", flag: "method", type: "choice" },
  { name: "timeLimit", flag: "time-limit", type: "time_limit" },
];

/** The choices of those that have some. */
export const CHOICES = {
  level: ["beginner", "classic-beginner", "intermediate", "expert"],
  startRule: ["safe", "opening"],
  difficulty: ["easy", "medium", "hard", "evil"],
  pattern: [
    "single",
    "1-1",
    "1-2",
    "1-2-1",
    "1-2-2-1",
    "2-1-2",
    "hole",
    "pair",
    "1-3-1 corner",
    "2-2-2 corner",
    "group",
    "count",
  ],
  method: ["reject", "repair", "walk"],
} as const;
export type Level = (typeof CHOICES.level)[number];

/** The options that settle how a source is read. */
export interface ReadOptions {
  /** Read this format instead of recognising it. */
  from?: string;
  /** The symbol for a mine: a character or a word. */
  mineSymbol?: string;
  /** The symbol for a safe cell or an open zero; 'space' is a blank. */
  safeSymbol?: string;
  /** The symbol for a covered cell. */
  coveredSymbol?: string;
  /** Whether a list of mines counts rows and columns from 0 or from 1. */
  origin?: number;
  /** The encoding of names, such as big5, where a replay or a zip does not state it. */
  nameEncoding?: string;
  /** Look for a screenshot's board in these pixels only. As x, y, width and height. */
  crop?: Box;
  /** How many rows the board has, where a screenshot or a text leaves that open. */
  rows?: number;
  /** How many columns the board has, where a screenshot or a text leaves that open. */
  cols?: number;
}
export const READING = [
  "from",
  "mineSymbol",
  "safeSymbol",
  "coveredSymbol",
  "origin",
  "nameEncoding",
  "crop",
  "rows",
  "cols",
] as const;

export interface StatsOptions extends ReadOptions, Listeners {
  /** The fields to give, in this order. */
  fields?: string[];
  /** A record for each click of a replay. */
  events?: boolean;
  /** Order the records by this field, from the least, with undefined ones last. */
  sort?: string;
  /** Sort from the greatest. */
  reverse?: boolean;
  /** The seed of random_zini. By default 0. */
  seed?: number | bigint | string;
  /** The first click, which adds no_guess and difficulty. */
  start?: Cell;
  /** How many mines a position has, flagged or not. */
  mines?: number;
  /** The most time for all the searches on one board or game. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface SummaryOptions extends ReadOptions, Listeners {
  /** Only the games under this name. */
  player?: string;
  /** Take all the names as one person's. */
  mergePlayers?: boolean;
  /** Only from this year, month, day or time on. */
  since?: string;
  /** Only up to the end of this year, month, day or time. */
  until?: string;
  /** Only the games of this mode, by EVF's numbers; 0 is the standard game. */
  mode?: number;
  /** Add the plot to the JSON, as `svg` and as points. */
  plot?: boolean;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface CoachOptions extends ReadOptions, Listeners {
  /** Only the games under this name. */
  player?: string;
  /** Take all the names as one person's. */
  mergePlayers?: boolean;
  /** Only from this year, month, day or time on. */
  since?: string;
  /** Only up to the end of this year, month, day or time. */
  until?: string;
  /** Only the games of this mode, by EVF's numbers; 0 is the standard game. */
  mode?: number;
  /** With efficiency, also price every click, which takes far longer. By default win. */
  goal?: "win" | "efficiency";
  /** Word the reasons in English, en, or in Simplified Chinese, zh. By default en. */
  language?: "en" | "zh";
  /** The most time for all the searches on one board or game. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface ReviewOptions extends ReadOptions, Listeners {
  /** The fields to give, in this order. */
  fields?: string[];
  /** A record for each verdict, with its share of the games. */
  totals?: boolean;
  /** Word the reasons in English, en, or in Simplified Chinese, zh. By default en. */
  language?: "en" | "zh";
  /** The most time for all the searches on one board or game. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface DuplicatesOptions extends ReadOptions, Listeners {
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface ShowOptions extends ReadOptions, Listeners {
  /** text, which is the default, svg or png. */
  to?: "text" | "svg" | "png";
  /** bbbv_percentile, rarity: sample them for a size that is no level. */
  fields?: string[];
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface ConvertOptions extends ReadOptions, Listeners {
  /** The format to write, or svg or png for a picture of one board or position. */
  to?: string;
  /** Write the hints, as the format's judge wants them. */
  hints?: boolean;
  /** How many mines a position has, flagged or not. */
  mines?: number;
  /** The moment of a replay whose position is wanted. In seconds. */
  at?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface GenerateOptions extends Listeners {
  /**
   * A standard size, in place of the next three. One of beginner, classic-beginner,
   * intermediate, expert.
   */
  level?: string;
  /** The height. */
  rows?: number;
  /** The width. */
  cols?: number;
  /** The number of mines. */
  mines?: number;
  /** How many boards, such as 5 or 1e9. By default 1. */
  count?: number;
  /** From 0 to 2^64 - 1; without it, one is picked and reported. */
  seed?: number | bigint | string;
  /** Begin at the seed's board of this number. By default 0. */
  first?: number;
  /** Only boards with this 3BV. One value, or the least and the most. */
  bbbv?: Bounds | number;
  /** Only boards with this 3BV / 8-way ZiNi, in percent. One value, or the least and the most. */
  efficiency?: Bounds | number;
  /** Keep this cell clear, counted from 0,0. */
  start?: Cell;
  /** safe, or opening; with no start given, at the centre. */
  startRule?: "safe" | "opening";
  /** Only boards that deduction clears; the start is then an opening. */
  noGuess?: boolean;
  /** Of no-guess boards, only the easy, medium, hard or evil ones. */
  difficulty?: "easy" | "medium" | "hard" | "evil";
  /** Of no-guess boards, only those that need this pattern, such as 1-2-1. */
  pattern?: string;
  /**
   * reject, which is uniform; walk for rare boards; repair for dense no-guess ones. By default
   * reject.
   */
  method?: "reject" | "repair" | "walk";
  /** Stop then; without it, after 60 s if there are conditions. In seconds. */
  timeLimit?: number;
  /** A position, in place of a size, that the boards must fit. */
  fits?: Input;
}

export interface PuzzleOptions extends Listeners {
  /**
   * A standard size; without any, 10x10, or expert for a drill's game. One of beginner, classic-
   * beginner, intermediate, expert.
   */
  level?: string;
  /** The height. */
  rows?: number;
  /** The width. */
  cols?: number;
  /** The number of mines; without it, the level's or a fifth of the cells. */
  mines?: number;
  /** How many puzzles. By default 1. */
  count?: number;
  /** From 0 to 2^64 - 1; without it, one is picked and reported. */
  seed?: number | bigint | string;
  /** Begin at the seed's puzzle of this number. By default 0. */
  first?: number;
  /** easy, medium, hard or evil; without it, no harder than medium. */
  difficulty?: "easy" | "medium" | "hard" | "evil";
  /** Do not tell the number of mines. */
  noCount?: boolean;
  /** Drills instead: pieces of games in which this is the easiest way on. */
  pattern?: string;
  /** Word the reasons in English, en, or in Simplified Chinese, zh. By default en. */
  language?: "en" | "zh";
  /** Stop then; without it, after 60 s. In seconds. */
  timeLimit?: number;
}

export interface SampleOptions extends Listeners {
  /**
   * A standard size, in place of the next three. One of beginner, classic-beginner,
   * intermediate, expert.
   */
  level?: string;
  /** The height. */
  rows?: number;
  /** The width. */
  cols?: number;
  /** The number of mines. */
  mines?: number;
  /** How many boards, such as 5 or 1e9. By default 1000000. */
  count?: number;
  /** From 0 to 2^64 - 1; without it, one is picked and reported. */
  seed?: number | bigint | string;
  /** Begin at the seed's board of this number. By default 0. */
  first?: number;
  /** Only boards with this 3BV. One value, or the least and the most. */
  bbbv?: Bounds | number;
  /** Only boards with this 3BV / 8-way ZiNi, in percent. One value, or the least and the most. */
  efficiency?: Bounds | number;
  /** Keep this cell clear, counted from 0,0. */
  start?: Cell;
  /** safe, or opening; with no start given, at the centre. */
  startRule?: "safe" | "opening";
  /** Only boards that deduction clears; the start is then an opening. */
  noGuess?: boolean;
  /** Of no-guess boards, only the easy, medium, hard or evil ones. */
  difficulty?: "easy" | "medium" | "hard" | "evil";
  /** Of no-guess boards, only those that need this pattern, such as 1-2-1. */
  pattern?: string;
  /**
   * reject, which is uniform; walk for rare boards; repair for dense no-guess ones. By default
   * reject.
   */
  method?: "reject" | "repair" | "walk";
  /** Stop then; without it, after 60 s if there are conditions. In seconds. */
  timeLimit?: number;
  /** Count every layout of a small board instead. */
  exact?: boolean;
  /** Estimate the share of every 3BV instead, however rare. */
  tails?: boolean;
  /**
   * For the tails, how many independent chains; four times as many halve the error. By default
   * 8.
   */
  chains?: number;
}

export interface ClicksOptions extends ReadOptions, Listeners {
  /** Go on from this moment of a replay. In seconds. */
  at?: number;
  /** Begin with a left click here. */
  start?: Cell;
  /** Go on from a game's cells, row by row: . covered, F flag, ? question mark, o or a hint open. */
  cells?: string;
  /** The most time for all the searches on one board or game. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface SolveOptions extends ReadOptions, Listeners {
  /** How many mines a position has, flagged or not. */
  mines?: number;
  /** The moment of a replay whose position is wanted. In seconds. */
  at?: number;
  /** Take flags as mines, not as covered cells. */
  trustFlags?: boolean;
  /** Give the reasons too, step by step, easiest first. */
  explain?: boolean;
  /** Explain only the easiest way to one safe cell. */
  next?: boolean;
  /** Give the move that is most likely to win the game. */
  best?: boolean;
  /** Give two layouts that fit, as is done for a pencil puzzle. */
  solutions?: boolean;
  /** What the best move is for: win, or efficiency, for the fewest clicks. By default win. */
  goal?: "win" | "efficiency";
  /** Play for efficiency without flags and chords. */
  noFlags?: boolean;
  /** How hard to look for the best move: quick, or best. By default best. */
  effort?: "quick" | "best";
  /** Word the reasons in English, en, or in Simplified Chinese, zh. By default en. */
  language?: "en" | "zh";
  /** The most time for all the searches on one board or game. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface PlayOptions extends Listeners {
  /**
   * A standard size, in place of the next three. One of beginner, classic-beginner,
   * intermediate, expert.
   */
  level?: string;
  /** The height. */
  rows?: number;
  /** The width. */
  cols?: number;
  /** The number of mines. */
  mines?: number;
  /** How many boards, such as 5 or 1e9. By default 1000. */
  count?: number;
  /** From 0 to 2^64 - 1; without it, one is picked and reported. */
  seed?: number | bigint | string;
  /** Begin at the seed's board of this number. By default 0. */
  first?: number;
  /** Only boards with this 3BV. One value, or the least and the most. */
  bbbv?: Bounds | number;
  /** Only boards with this 3BV / 8-way ZiNi, in percent. One value, or the least and the most. */
  efficiency?: Bounds | number;
  /** Keep this cell clear, counted from 0,0. */
  start?: Cell;
  /** safe, or opening; with no start given, at the centre. */
  startRule?: "safe" | "opening";
  /** Only boards that deduction clears; the start is then an opening. */
  noGuess?: boolean;
  /** Of no-guess boards, only the easy, medium, hard or evil ones. */
  difficulty?: "easy" | "medium" | "hard" | "evil";
  /** Of no-guess boards, only those that need this pattern, such as 1-2-1. */
  pattern?: string;
  /**
   * reject, which is uniform; walk for rare boards; repair for dense no-guess ones. By default
   * reject.
   */
  method?: "reject" | "repair" | "walk";
  /** Stop then; without it, after 60 s if there are conditions. In seconds. */
  timeLimit?: number;
  /** What to play for: win, or efficiency, for the fewest clicks. By default win. */
  goal?: "win" | "efficiency";
  /** Play for efficiency without flags and chords. */
  noFlags?: boolean;
  /** How hard to look for the best move: quick, or best. By default best. */
  effort?: "quick" | "best";
  /** List whether each game was won. */
  outcomes?: boolean;
  /** With a count of 1, add the game as RAWVF text. */
  replay?: boolean;
}

export interface CheckOptions extends Listeners {
  /** Accept an answer that differs in white space alone. */
  ignoreSpace?: boolean;
}

export abstract class Commands {
  /** Give a record of figures for each board or replay. */
  stats(input: Input | Source[], options: StatsOptions = {}, progress?: Progress): Figures[] {
    return this.run("stats", input, options, progress).records as Figures[];
  }

  /** Give a player's record on each level, and its history. */
  summary(input: Input | Source[], options: SummaryOptions = {}, progress?: Progress): Summary {
    return this.run("summary", input, options, progress).records[0] as Summary;
  }

  /** Say where a player's time goes, and what to practise. */
  coach(input: Input | Source[], options: CoachOptions = {}, progress?: Progress): Coaching {
    return this.run("coach", input, options, progress).records[0] as Coaching;
  }

  /** Judge each game: why it was lost, its guesses, pauses and wasted clicks. */
  review(input: Input | Source[], options: ReviewOptions = {}, progress?: Progress): Result[] {
    return this.run("review", input, options, progress).records as Result[];
  }

  /** Find games that have been seen before, and boards that were played twice. */
  duplicates(
    input: Input | Source[],
    options: DuplicatesOptions = {},
    progress?: Progress,
  ): Duplicate[] {
    return this.run("duplicates", input, options, progress).records as Duplicate[];
  }

  /** Draw why a board's 3BV is what it is, how a replay went, or a position. */
  show(input: Input, options: ShowOptions = {}, progress?: Progress): Bytes {
    return this.run("show", input, options, progress).content;
  }

  /** Write the same boards or replays in another format. */
  convert(input: Input | Source[], options: ConvertOptions = {}, progress?: Progress): Bytes {
    return this.run("convert", input, options, progress).content;
  }

  /** Make random boards to order; a seed gives the same ones everywhere. */
  generate({ fits, ...options }: GenerateOptions, progress?: Progress): Generated {
    return generatedOf(this.run("generate", fits, options, progress));
  }

  /** Make pencil puzzles, or drills of a pattern, with their answers. */
  puzzle(options: PuzzleOptions, progress?: Progress): Puzzle[] {
    return this.run("puzzle", undefined, options, progress).records as Puzzle[];
  }

  /** Give the distribution of 3BV and openings over random boards. */
  sample(options: SampleOptions & { tails: true }, progress?: Progress): Tails;
  sample(options: SampleOptions, progress?: Progress): Sample;
  sample(options: SampleOptions, progress?: Progress): Sample | Tails {
    return this.run("sample", undefined, options, progress).records[0] as Sample | Tails;
  }

  /** Find the fewest clicks with flags and chords, and the plan. */
  clicks(input: Input, options: ClicksOptions = {}, progress?: Progress): Plan {
    return this.run("clicks", input, options, progress).records[0] as Plan;
  }

  /** Find a position's safe cells, sure mines and exact probabilities. */
  solve(input: Input, options: SolveOptions = {}, progress?: Progress): Solution {
    return this.run("solve", input, options, progress).records[0] as Solution;
  }

  /** Play random boards, and give the win rate or the efficiency. */
  play(options: PlayOptions, progress?: Progress): PlayResult {
    return this.run("play", undefined, options, progress).records[0] as PlayResult;
  }

  /** Judge an output, or with none, whether the input keeps the problem's rules. */
  check(
    problem: Problem,
    input: Source,
    output?: Source,
    options: CheckOptions = {},
    progress?: Progress,
  ): Verdict {
    return this.run(
      "check",
      output === undefined ? [input] : [input, output],
      { ...options, problem },
      progress,
    ).records[0] as Verdict;
  }

  protected abstract run(
    command: string,
    input: Input | Source[] | undefined,
    options: object,
    progress?: Progress,
  ): Reply;
}
