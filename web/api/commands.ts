/** The commands. `make bindings` generates this file from the library's tables. Do not edit it. */
import { generatedOf, type Reply } from "./reply.js";
import type {
  Bounds,
  Bytes,
  Cell,
  Figures,
  Generated,
  Plan,
  Progress,
  Sample,
  Solution,
  Subject,
} from "./types.js";

export interface StatsOptions {
  /** The fields to give, in this order. */
  fields?: string[];
  /** Read this format instead of recognising it. */
  from?: string;
  /** A record for each click of a replay. */
  events?: boolean;
  /** The most time for the search on one board. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
}

export interface ShowOptions {
  /** text, which is the default, svg or png. */
  to?: "text" | "svg" | "png";
  /** bbbv_percentile: sample it for a size that is no level. */
  fields?: string[];
  /** Read this format instead of recognising it. */
  from?: string;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface ConvertOptions {
  /** The format to write, or svg or png for a picture of one board. */
  to?: string;
  /** Write the hints, as the format's judge wants them. */
  hints?: boolean;
  /** Read this format instead of recognising it. */
  from?: string;
}

export interface GenerateOptions {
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
  /** reject, which is uniform, or repair for dense no-guess boards. By default reject. */
  method?: "reject" | "repair";
  /** Stop then; without it, after 60 s if there are conditions. In seconds. */
  timeLimit?: number;
}

export interface SampleOptions {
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
  /** reject, which is uniform, or repair for dense no-guess boards. By default reject. */
  method?: "reject" | "repair";
  /** Stop then; without it, after 60 s if there are conditions. In seconds. */
  timeLimit?: number;
}

export interface ClicksOptions {
  /** Read this format instead of recognising it. */
  from?: string;
  /** The most time for the search on one board. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export interface SolveOptions {
  /** How many mines the board has, flagged or not. */
  mines?: number;
  /** The moment of a replay. In seconds. */
  at?: number;
  /** Read this format instead of recognising it. */
  from?: string;
  /** Take flags as mines, not as covered cells. */
  trustFlags?: boolean;
  /** The most time for the search on one board. In seconds. By default 10. */
  timeLimit?: number;
  /** The most memory for the search on one board. In bytes. By default 1073741824. */
  memoryLimit?: number;
  /** Which of the boards or games of a file, from 0. */
  index?: number;
}

export abstract class Commands {
  /** Give a record of figures for each board or replay. */
  stats(subject: Subject, options: StatsOptions = {}, progress?: Progress): Figures[] {
    return this.run("stats", subject, options, progress).records as Figures[];
  }

  /** Draw why a board's 3BV is what it is, or how a replay went. */
  show(subject: Subject, options: ShowOptions = {}, progress?: Progress): Bytes {
    return this.run("show", subject, options, progress).content;
  }

  /** Write the same boards or replays in another format. */
  convert(subject: Subject, options: ConvertOptions = {}, progress?: Progress): Bytes {
    return this.run("convert", subject, options, progress).content;
  }

  /** Make random boards to order; a seed gives the same ones everywhere. */
  generate(options: GenerateOptions, progress?: Progress): Generated {
    return generatedOf(this.run("generate", undefined, options, progress));
  }

  /** Give the distribution of 3BV and openings over random boards. */
  sample(options: SampleOptions, progress?: Progress): Sample {
    return this.run("sample", undefined, options, progress).records[0] as Sample;
  }

  /** Find the fewest clicks with flags and chords, and the plan. */
  clicks(subject: Subject, options: ClicksOptions = {}, progress?: Progress): Plan {
    return this.run("clicks", subject, options, progress).records[0] as Plan;
  }

  /** Find a position's safe cells, sure mines and exact probabilities. */
  solve(subject: Subject, options: SolveOptions = {}, progress?: Progress): Solution {
    return this.run("solve", subject, options, progress).records[0] as Solution;
  }

  protected abstract run(
    command: string,
    subject: Subject | undefined,
    options: object,
    progress?: Progress,
  ): Reply;
}
