/** All that is open. A change makes a new part and leaves the old one whole, for undo and Back. */
import type { Board, Box, Cell, Figures, GuessRule, NamedSource, Position } from "../api/index.js";
import type { FaultData, Worded } from "./engine/protocol.js";
import type { MouseStep } from "./engine/recording.js";

export const VIEWS = ["board", "clicks", "position", "play", "review", "practise"] as const;
export type ViewName = (typeof VIEWS)[number];

/** The name of text that is no file. */
export const PASTED = "<text>";

/** The name of what an address holds. */
export const ADDRESS = "<address>";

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
  /** When the game began, as its field `start_time` has it. */
  date?: Figures[string];
}

/** A request for a board, by the names of the command line's flags. */
export type Order = Record<string, string>;

export interface Layout {
  board: Board;
  start?: Cell | null;
  /** Where it came from, until it is edited. */
  order?: Order;
  entry?: Entry;
  /** The id of the layout that the edits began with. */
  editOf?: string;
  isExample?: boolean;
}

export interface Edit extends Cell {
  symbol: string;
}

export interface Seen {
  position: Position;
  picture?: { content: Blob; box: Box; warnings: Worded[]; crop?: Box };
  /** The cells that the user has set. */
  edits?: Edit[];
  isCountGiven?: boolean;
}

/** Unlike the other parts, it grows in place. */
export interface Play {
  board: Board;
  start?: Cell | null;
  steps: MouseStep[];
  questionMarks?: boolean;
  began?: Date;
  isOver?: boolean;
  /** The clock when the game last went out of view. */
  seconds?: number;
  /** The request that the board came from, or will be made by. */
  order?: Order;
  /** A new game's board is empty until its first click, when it gets so many mines. */
  minesToLay?: number;
  /** The player has had no way to know the mines, as they were laid for this game alone. */
  isUnseen?: boolean;
  /** The player has had a hint, or has taken a move back. */
  isAided?: boolean;
  /** The moves that were taken back, the earliest last. One that ended the game has an `ending`. */
  undone?: { steps: MouseStep[]; ending?: Pick<Play, "isAided"> }[];
  /** A fair mode. With the same seed, the same steps move the mines alike. */
  guessing?: { guessRule: GuessRule; seed: number };
  /** Where the fair mode has moved the mines to, once the game is over. */
  finalBoard?: Board;
  /** The id of the layout that was open when a new game began. */
  beside?: string;
}

export interface Parts {
  layout?: Layout;
  seen?: Seen;
  play?: Play;
  game?: { entry: Entry; board: Board };
  files?: { entries: Entry[]; faults: FaultData[] };
}

export const PARTS = ["layout", "seen", "play", "game", "files"] as const;
export type PartName = (typeof PARTS)[number];
export type PartIds = Partial<Record<PartName, string>>;

export interface State extends Parts {
  view: ViewName;
}

/** The start is kept beside the board, as it holds only until the board is edited. */
export const layoutOf = ({ start, ...board }: Board): Layout => ({ board, start });

export const isGame = (entry: Entry): boolean => "complete" in entry.figures;

/** Files may share a name, so a report knows them by their ids. */
export const gameSources = (files: Parts["files"]): File[] =>
  [...new Set(files?.entries.filter(isGame).map(({ file }) => file))].map((file) => ({
    ...file,
    name: file.id,
  }));

/** Finds a game that a report on those sources names. Its number counts from 1. */
export const entryOfReport = (
  files: Parts["files"],
  source?: string | null,
  number?: number | null,
): Entry | undefined =>
  files?.entries.find(({ file, index }) => file.id === source && index + 1 === number);

/** Whether a board came as a judge would give it, so that the answer is what its user is after. */
export const isJudgeInput = ({ entry }: Layout): boolean =>
  entry !== undefined && !isGame(entry) && !/^(link|mbf)/.test(entry.figures.format as string);

export const minesOf = ({ cells }: Board): number => cells.reduce((sum, cell) => sum + cell, 0);

/** Names the part that a change is about, for the list of the history. */
export function subjectOf(change: Partial<State>): { part: PartName; title: string } | undefined {
  const { layout, seen, play, game, files } = change;
  const sizeOf = ({ rows, cols }: Board | Position, mines: number | null): string =>
    `${rows}x${cols}${mines === null ? "" : `/${mines}`}`;
  if (play)
    return { part: "play", title: sizeOf(play.board, play.minesToLay ?? minesOf(play.board)) };
  if (game) return { part: "game", title: game.entry.file.name.replace(PASTED, "") };
  if (seen) return { part: "seen", title: sizeOf(seen.position, seen.position.mines) };
  if (layout && !layout.isExample)
    return { part: "layout", title: sizeOf(layout.board, minesOf(layout.board)) };
  return files ? { part: "files", title: `(${files.entries.length})` } : undefined;
}

export const isSameEntry = (a: Entry, b?: Entry): boolean =>
  a.file.id === b?.file.id && a.index === b.index;

export const isSameBoard = (a: Board, b: Board): boolean =>
  a.rows === b.rows && a.cols === b.cols && a.cells.every((cell, i) => cell === b.cells[i]);

/** Later ones sort after earlier ones. */
export const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
