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

/** By the field names of `sweepkit stats`. An undefined figure is null. */
export type Figures = Record<string, number | string | boolean | Move[] | null>;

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

export type Request = Size & {
  /** From 0 to 2^64 - 1, and random by default. It gives the same boards as on the command line. */
  seed?: number | bigint | string;
  /** The number of the first board in the seed's list; 0 by default. */
  first?: number;
  count?: number;
  bbbv?: Bounds;
  /** 3BV / 8-way ZiNi, in percent. */
  efficiency?: Bounds;
  start?: Cell;
  startRule?: "safe" | "opening";
  /** Only boards that deduction clears. The start is then by default an opening at the centre. */
  noGuess?: boolean;
  method?: "reject" | "repair";
  /** In seconds; 60 by default for a request with conditions. */
  timeLimit?: number;
};

export interface Effort {
  found: number;
  /** Layouts, whether they met the request or not. */
  tried: number;
  seconds: number;
}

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

export interface SolveOptions {
  /** A plain grid needs it. */
  mines?: number;
  /** The moment of a replay, in seconds. */
  at?: number;
  /** Which of a file's several games, from 0. */
  index?: number;
  trustFlags?: boolean;
  /** In seconds; 10 by default. */
  timeLimit?: number;
}

export interface Solution {
  /** Of a mine, and null for an open cell. It is 0 or 1 only where that is certain. */
  probabilities: (number | null)[][];
  safe: [row: number, col: number][];
  sure_mines: [row: number, col: number][];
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
