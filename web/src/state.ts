/** All that is open. A change makes a new part and leaves the old one whole, for undo and Back. */
import type { Board, Box, Cell, Figures, NamedSource, Position } from "../api/index.js";
import type { FaultData, Worded } from "./engine/protocol.js";
import type { MouseStep } from "./engine/tasks.js";

export const VIEWS = ["board", "clicks", "position", "play", "review"] as const;
export type ViewName = (typeof VIEWS)[number];

/** The name of text that is no file. */
export const PASTED = "<text>";

export interface File extends NamedSource {
  /** It tells files of one name apart. */
  id: string;
  name: string;
  content: string | Uint8Array;
}

/** One board or game of a file. */
export interface Entry {
  file: File;
  index: number;
  /** How many the file has. */
  count: number;
  figures: Figures;
}

/** A request for a board, by the names of the command line's flags. */
export type Order = Record<string, string>;

export interface Layout {
  board: Board;
  start?: Cell | null;
  /** Where it came from, until it is edited. */
  order?: Order;
  entry?: Entry;
}

export interface Seen {
  position: Position;
  picture?: { content: Blob; box: Box; warnings: Worded[]; crop?: Box };
}

/** Unlike the other parts, it grows in place. */
export interface Play {
  board: Board;
  start?: Cell | null;
  steps: MouseStep[];
  questionMarks?: boolean;
  began?: Date;
  isOver?: boolean;
}

export interface Parts {
  layout?: Layout;
  seen?: Seen;
  play?: Play;
  game?: { entry: Entry; board: Board };
  files?: { entries: Entry[]; faults: FaultData[] };
}

export const PARTS = ["layout", "seen", "play", "game", "files"] as const;

export interface State extends Parts {
  view: ViewName;
}

/** The start is kept beside the board, as it holds only until the board is edited. */
export const layoutOf = ({ start, ...board }: Board): Layout => ({ board, start });

export const isGame = (entry: Entry): boolean => "complete" in entry.figures;

export const isSameEntry = (a: Entry, b?: Entry): boolean =>
  a.file.id === b?.file.id && a.index === b.index;

export const isSameBoard = (a: Board, b: Board): boolean =>
  a.rows === b.rows && a.cols === b.cols && a.cells.every((cell, i) => cell === b.cells[i]);

/** Later ones sort after earlier ones. */
export const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
