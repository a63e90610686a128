import type { SweepkitError } from "./module.js";

/** Row by row, 1 for a mine and 0 elsewhere. */
export interface Board {
  rows: number;
  cols: number;
  cells: Uint8Array;
  /** The first click, from which a no-guess board needs no guess. */
  start?: Cell;
}

/** From 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

/** A part of a picture, in pixels from its top left corner. */
export type Box = [x: number, y: number, width: number, height: number];

/** What settles how a source is read. The commands take the same options. */
export interface ReadOptions {
  from?: string;
  mineSymbol?: string;
  safeSymbol?: string;
  coveredSymbol?: string;
  origin?: number;
  nameEncoding?: string;
  /** Which board is meant, where text reads as several. */
  rows?: number;
  cols?: number;
  /** It was met in a folder, so if it is plainly no board or replay it is passed over. */
  inFolder?: boolean;
}

/** What sweepkit has to say, as data. `wording` puts it in either language. */
export interface Message {
  code: string;
  values?: Result | null;
}

/** Each is called once the work is done. */
export interface Listeners {
  /** Hears the faults that cost only a part of the work. Without it, the first is thrown. */
  onError?: (error: SweepkitError) => void;
  /** Hears remarks and warnings. Without it, they go to `console.warn`. */
  onNote?: (note: Message & { text: string }) => void;
}

/** What the directory of a zip archive says of one file. */
export interface ArchiveEntry {
  /** Its bytes, or those of its Unicode Path field. */
  name: Uint8Array;
  isStatedUtf8: boolean;
  /** Or from macOS. */
  isFromUnix: boolean;
  size: number;
}

/** What a player sees. */
export interface Position {
  rows: number;
  cols: number;
  /** Flagged or not. */
  mines: number | null;
  /** A character a cell, row by row: a hint, `?` for covered, `F` for a flag or `*` for a mine. */
  cells: string;
  doubts?: Doubts;
}

export type Edge = "left" | "top" | "right" | "bottom";

/** What a picture leaves open. `solve` says only what holds whatever the truth of these is. */
export interface Doubts {
  /** They may be anything, and are covered in `cells`. */
  cells: [row: number, col: number][];
  /** The board may go on beyond them. */
  edges: Edge[];
  /** The mine count is assumed. It gives odds, and decides no cell. */
  count: boolean;
}

/** Text in any format, a link, or the bytes of a file, perhaps with a name for messages. */
export type Source =
  string | Uint8Array | ({ content: string | Uint8Array; name?: string } & ReadOptions);

/** What a command works on. */
export type Subject = Board | Source;

export type Bytes = Uint8Array<ArrayBuffer>;

/** What JSON can hold. */
export type Data = null | boolean | number | string | Data[] | { [name: string]: Data };

/** As the command's `--format json` has it. */
export type Result = Record<string, Data>;

/** By the field names of `sweepkit stats`. An undefined figure is null. */
export type Figures = Record<string, number | string | boolean | Move[] | null>;

export interface FormatInfo {
  name: string;
  summary: string;
  /** Without the dot. Empty for plain text. */
  extension: string;
}

export interface Contents {
  boards: Board[];
  /** How many the source has, even if only one was asked for. */
  count: number;
  /** Whether they are the boards of replays. */
  replays: boolean;
}

/** With both its ends. Either may be left out. */
export interface Bounds {
  least?: number;
  most?: number;
}

export type Level = "beginner" | "classic-beginner" | "intermediate" | "expert";

export type Size = { level: Level } | { rows: number; cols: number; mines: number };

export interface Effort {
  found: number;
  /** Layouts, whether they met the request or not. */
  tried: number;
  seconds: number;
}

export interface Status extends Effort {
  /** Boards that were made, bytes that were read, or milliseconds of a search. */
  done: number;
  /** 0 where it is not known. */
  total: number;
}

/** Hears how long work goes. Returning false ends it: a sample is then partial, and others throw. */
export type Progress = (status: Status) => unknown;

export interface Generated {
  boards: Board[];
  /** In decimal, as it may be too large for a number. */
  seed: string;
  start: Cell | null;
}

export interface Move extends Cell {
  action: "left" | "flag" | "chord";
}

export interface Plan {
  clicks: number;
  /** False if the time limit ended the search for a shorter plan. */
  proved: boolean;
  plan: Move[];
  /** For LlamaSweeper, which takes boards up to 100x100. */
  link: string | null;
  /** For a replay that was won, the clicks that its player took. */
  cl?: number;
}

/**
 * A character a cell, row by row: a hint, `.` for closed, `F` for a flag or `?` for a question mark.
 * Once the game is over also `*` for a mine, `X` for one that went off and `f` for a wrong flag.
 */
export type Symbols = string;

export interface Played {
  cells: Symbols;
  status: "ready" | "playing" | "won" | "lost";
  solved_bbbv: number;
}

/** A deduction that follows from its own hints and the steps before it. */
export interface Step {
  rule: "single" | "pair" | "group" | "count";
  hints: [row: number, col: number][];
  safe: [row: number, col: number][];
  mines: [row: number, col: number][];
  /** Those of its safe cells that have a flag. */
  wrong_flags: [row: number, col: number][];
  /** The players' name for it, such as 1-2-1. */
  pattern: string | null;
  text: string;
  /** With the values, what the text is made from. */
  code: string;
  values: Result;
}

export interface Solution {
  /** The count that the odds rest on. */
  mines: number | null;
  /** It is a guess about a picture, and no cell is safe or a sure mine by it. */
  mines_assumed?: true;
  /**
   * Of a mine, and null for an open cell. It is 0 or 1 only where that is certain. Without a mine
   * count, the rest are null too.
   */
  probabilities: (number | null)[][];
  safe: [row: number, col: number][];
  sure_mines: [row: number, col: number][];
  /** The reasons, if `explain` or `next` asked for them. */
  steps?: Step[];
  /** The move most likely to win, or null once the game is won. `best` asks for this and the rest. */
  best?: [row: number, col: number] | null;
  /** Unless it is `exact`, it is an estimate or null. */
  win_probability?: number | null;
  exact?: boolean;
  runners_up?: { cell: [row: number, col: number]; risk: number; win_probability: number | null }[];
  /** Cells in doubt that can show only one hint. */
  dead?: [row: number, col: number][];
  /** Sets of cells with two layouts, between which no hint will ever decide. */
  fifty_fifties?: [row: number, col: number][][];
  reason?: { text: string; code: string; values: Result };
}

/** The rates are fractions, and null without games. `low` and `high` end a 95% interval. */
export interface PlayResult {
  rows: number;
  cols: number;
  mines: number;
  /** In decimal, as it may be too large for a number. */
  seed: string;
  first: number;
  start: [row: number, col: number];
  start_rule: "safe" | "opening";
  effort: "quick" | "best";
  games: number;
  wins: number;
  win_rate: number | null;
  low: number | null;
  high: number | null;
  guesses: number;
  guesses_per_game: number | null;
  /** Whether it ended early, at the time limit or when asked to. */
  partial: boolean;
  /** Whether each game was won, if `outcomes` asked for that. */
  outcomes?: boolean[];
  /** The one game as RAWVF, if `replay` asked for it. */
  replay?: string;
}

/** A figure that needs more boards than there are is null. */
export interface Distribution {
  mean: number | null;
  mean_error: number | null;
  sd: number | null;
  min: number | null;
  max: number | null;
  /** `low` and `high` are the ends of a 95% confidence interval. */
  quantiles: { percent: number; value: number; low: number | null; high: number | null }[];
  /** How many boards have each value. */
  histogram: Record<number, number>;
}

/** The distribution of the 3BV, with that of the openings in it. */
export interface Sample extends Distribution {
  rows: number;
  cols: number;
  mines: number;
  /** In decimal, as it may be too large for a number. An exact count has null instead. */
  seed: string;
  first: number;
  count: number;
  /** Whether it ended early, at the time limit or when asked to. */
  partial: boolean;
  /** It is there if every layout was counted. */
  exact?: true;
  openings: Distribution;
}

/** The share of all layouts that each 3BV has, however rare it is. */
export interface Tails {
  rows: number;
  cols: number;
  mines: number;
  /** In decimal, as it may be too large for a number. */
  seed: string;
  /** How many independent chains were finished, and the steps of each. */
  chains: number;
  steps: number;
  /** Whether it ended early, at the time limit or when asked to. */
  partial: boolean;
  /** For each 3BV that was reached. */
  log10_probability: Record<number, number>;
  /** The standard error of that, or null for a single chain. */
  log10_error: Record<number, number | null>;
}

export interface Story {
  /** Each rise of the solved 3BV. */
  pace: [seconds: number, solvedBbbv: number][];
  /** The pointer, in cells from the board's top left corner. */
  path: [seconds: number, x: number, y: number][];
}

export interface Moment {
  cells: Symbols;
  figures: Figures;
}
