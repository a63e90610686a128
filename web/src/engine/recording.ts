/** The game that is being played, as the library records it in a worker. */
import type {
  Board,
  Cell,
  EventKind,
  GenerateOptions,
  GuessOptions,
  Progress,
  Recorder,
  Sweepkit,
} from "../../api/index.js";
import { findBoard } from "./finding.js";

/** In cells from the board's corner, and seconds. */
export type MouseStep = [kind: EventKind, x: number, y: number, seconds: number];
const CELL_PIXELS = 16;

export interface Setup {
  board: Board;
  questionMarks?: boolean;
  /** If there is a request, the board has no mines until they are laid round the first click. */
  lay?: GenerateOptions;
  guessing?: GuessOptions;
}

export interface Laid {
  board: Board;
  start: Cell;
}

export class Recording {
  readonly recorder: Recorder;
  laid: Laid | undefined;

  constructor(kit: Sweepkit, { board, questionMarks, lay, guessing }: Setup, progress: Progress) {
    const layMines = (start: Cell): Board => {
      const { rows, cols, cells } = findBoard(kit, { ...lay, start }, progress).board;
      this.laid = { board: { rows, cols, cells }, start };
      return this.laid.board;
    };
    const options = {
      cellSize: CELL_PIXELS,
      questionMarks,
      layMines: lay && layMines,
      ...guessing,
    };
    this.recorder = kit.recorder(board, options);
  }

  /** Returns whether the step made a click. */
  take([kind, x, y, seconds]: MouseStep): boolean {
    return this.recorder.step(kind, x * CELL_PIXELS, y * CELL_PIXELS, seconds) !== null;
  }
}

/** Counts the steps before the press that began the last click to change a cell. */
export function stepsBeforeLastMove(kit: Sweepkit, setup: Setup, steps: MouseStep[]): number {
  const recording = new Recording(kit, setup, () => true);
  let [kept, pressed, down] = [0, 0, 0];
  let { cells } = recording.recorder.view();
  for (const [place, step] of steps.entries()) {
    if (step[0].endsWith("press") && down++ === 0) pressed = place;
    if (step[0].endsWith("release")) down = Math.max(down - 1, 0);
    const now = recording.take(step) ? recording.recorder.view().cells : cells;
    if (now !== cells) [kept, cells] = [pressed, now];
  }
  recording.recorder.close();
  return kept;
}
