import type { ReadOptions } from "./commands.js";
import type { SweepkitError } from "./module.js";
import type { Move, Note } from "./records.js";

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
  onNote?: (note: Note) => void;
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
  /** A character a cell, row by row: a hint, `?` covered, `F` a flag, `*` a mine or `S` safe. */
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
export type Source = string | Uint8Array | NamedSource;

export interface NamedSource extends ReadOptions {
  content: string | Uint8Array;
  name?: string;
  /** The file was met in a folder, so it is passed over if it is plainly no board or replay. */
  inFolder?: boolean;
}

/** What a command works on. */
export type Input = Board | Position | Source;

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

/** How far long work has come. */
export interface Status {
  /** Boards that were made, bytes that were read, or milliseconds of a search. */
  done: number;
  /** 0 where the total is not known. */
  total: number;
  /** The boards, games or records so far. */
  found: number;
  /** The layouts so far, whether they met the request or not. */
  tried: number;
  seconds: number;
}

/** Hears how long work goes. Returning false ends it: a sample is then partial, and others throw. */
export type Progress = (status: Status) => unknown;

export interface Generated {
  boards: Board[];
  /** In decimal, as it may be too large for a number. */
  seed: string;
  start: Cell | null;
}

/**
 * A character a cell, row by row: a hint, `.` for covered, `F` for a flag or `?` for a question mark.
 * Once the game is over also `*` for a mine, `X` for one that went off and `f` for a wrong flag.
 */
export type Symbols = string;

/** What becomes of a click that is not provably safe. */
export type GuessRule = "chance" | "punish" | "kaboom" | "forgive-forced" | "forgive";

/** What the rule made of the last click. With `too-hard` the click took its chance. */
export type Ruling = "none" | "proved" | "chance" | "forgiven" | "punished" | "too-hard";

export interface GuessOptions {
  /** By default `chance`. Any other may move the mines. */
  guessRule?: GuessRule;
  /** It decides where they move to. By default it is random. */
  seed?: number | bigint | string;
}

export interface Played {
  /** Where the mines are in the end. */
  board: Board;
  ruling: Ruling;
  cells: Symbols;
  status: "ready" | "playing" | "won" | "lost";
  solved_bbbv: number;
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
