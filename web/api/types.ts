/** Row by row, 1 for a mine and 0 elsewhere. */
export interface Board {
  rows: number;
  cols: number;
  cells: Uint8Array;
}

/** From 0 at the top left. */
export interface Cell {
  row: number;
  col: number;
}

/** Text in any format, a link, or the bytes of a file, perhaps with a name for messages. */
export type Source =
  string | Uint8Array | { content: string | Uint8Array; name?: string; from?: string };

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

export type Size =
  | { level: "beginner" | "classic-beginner" | "intermediate" | "expert" }
  | { rows: number; cols: number; mines: number };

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

export interface Solution {
  /** Of a mine, and null for an open cell. It is 0 or 1 only where that is certain. */
  probabilities: (number | null)[][];
  safe: [row: number, col: number][];
  sure_mines: [row: number, col: number][];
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
  /** In decimal, as it may be too large for a number. */
  seed: string;
  first: number;
  count: number;
  /** Whether it ended early, at the time limit or when asked to. */
  partial: boolean;
  openings: Distribution;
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
