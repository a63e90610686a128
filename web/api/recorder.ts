/** Recording a game as it is played. */
import { guessArguments, libraryOptions } from "./options.js";
import type { Move } from "./records.js";
import type { Reply } from "./reply.js";
import type { Board, Bytes, Cell, Figures, GuessOptions, Input, Ruling, Symbols } from "./types.js";

export type EventKind =
  | "move"
  | "left_press"
  | "left_release"
  | "right_press"
  | "right_release"
  | "middle_press"
  | "middle_release"
  | "shift_left_press"
  | "both_pressed"
  | "early_flag"
  | "toggle_question_marks"
  | "mv"
  | "lc"
  | "lr"
  | "rc"
  | "rr"
  | "mc"
  | "mr"
  | "sc"
  | "cc"
  | "pf"
  | "mt";

export interface RecorderOptions extends GuessOptions {
  /** In pixels. By default 16. */
  cellSize?: number;
  questionMarks?: boolean;
  /** Is given the cell of each game's first click, and returns its board. */
  layMines?: (first: Cell) => Board;
}

/** As the fields of these names have them. */
export interface Facts {
  player?: string;
  program?: string;
  mode?: number;
  startTime?: Date | string;
  endTime?: Date | string;
  country?: string;
  raceId?: string;
  uniqueId?: string;
  deviceId?: string;
  fair?: boolean;
  official?: boolean;
  pointerConfined?: boolean;
  restartsOnLoss?: boolean;
}

export interface RecorderView {
  status: "ready" | "flagging" | "playing" | "won" | "lost";
  /** After a win, every mine has a flag. */
  cells: Symbols;
  buttons: { left: boolean; right: boolean; middle: boolean };
  figures: Figures;
  ruling: Ruling;
}

/** Gives a program's own checksum of some bytes. */
export type Sign = (bytes: Bytes) => Uint8Array;

type Send = (input: Input, request: object) => Reply;

const forgotten = new FinalizationRegistry<() => void>((close) => {
  close();
});

const milliseconds = (seconds?: number): number =>
  Math.round(seconds === undefined ? performance.now() : seconds * 1000);

export class Recorder {
  readonly #send: Send;
  readonly #layMines: RecorderOptions["layMines"];

  /** Use `kit.recorder()`. */
  constructor(send: Send, board: Board | { rows: number; cols: number }, options: RecorderOptions) {
    const { cellSize = 16, questionMarks, layMines } = options;
    const cells = "cells" in board ? board.cells : new Uint8Array(board.rows * board.cols);
    const { value: id } = send(
      { ...board, cells },
      { action: "begin", cellSize, questionMarks, ...guessArguments(options) },
    );
    const sendOwn: Send = (input, request) => send(input, { ...request, id });
    this.#send = sendOwn;
    this.#layMines = layMines;
    forgotten.register(this, sendOwn.bind(null, "", { action: "end" }));
  }

  /**
   * Takes what the mouse does, in pixels, and gives the click that it makes. The time is on any clock
   * that never steps back, or else that of `performance.now()`.
   */
  step(kind: EventKind, x: number, y: number, seconds?: number): Move | null {
    const timeMs = milliseconds(seconds);
    const [first] = this.#layMines ? this.wouldOpen(kind, x, y) : [];
    if (this.#layMines && first && this.view().status !== "playing")
      this.setBoard(this.#layMines(first));
    const event = { kind, x: Math.floor(x), y: Math.floor(y), timeMs };
    return this.#send("", { action: "step", ...event }).value as Move | null;
  }

  /** The cells that such a step would open itself, so that mines can be moved first. */
  wouldOpen(kind: EventKind, x: number, y: number): Cell[] {
    const event = { kind, x: Math.floor(x), y: Math.floor(y) };
    return this.#send("", { action: "wouldOpen", ...event }).value as Cell[];
  }

  /** Where the mines are now. */
  board(): Board {
    return this.#send("", { action: "board" }).boards[0] as Board;
  }

  /** Lays or replaces the mines, which must fit all that has been shown. */
  setBoard(board: Board): void {
    this.#send(board, { action: "setBoard" });
  }

  setFacts(facts: Facts): void {
    this.#send("", { action: "setFacts", facts: libraryOptions(facts) });
  }

  /** Ends the game as lost. */
  abandon(seconds?: number): void {
    this.#send("", { action: "abandon", timeMs: milliseconds(seconds) });
  }

  /** Begins another game, with the same facts but for the dates. */
  reset(): void {
    this.#send("", { action: "reset" });
  }

  /** Figures that would tell of covered cells are null until the end, unless `withhold` is false. */
  view(options: { withhold?: boolean } = {}): RecorderView {
    return this.#send("", { action: "view", withhold: options.withhold }).value as RecorderView;
  }

  /** The game as a file. `sign` makes an EVF's checksum. */
  write(to: "evf" | "rawvf" = "evf", sign?: Sign): Bytes {
    return this.#write("", { to }, sign);
  }

  /** The bytes of an EVFS, or none, with this game after them. */
  appendTo(run: Uint8Array, title = "game", sign?: Sign): Bytes {
    return this.#write(run, { to: "evfs", title }, sign);
  }

  /** Frees its memory now, and not when it is collected. */
  close(): void {
    this.#send("", { action: "end" });
  }

  #write(run: Input, request: object, sign?: Sign): Bytes {
    for (const checksums: number[][] = []; ;) {
      const given = sign ? checksums : null;
      const { value: isUnsigned, content: bytes } = this.#send(run, {
        action: "write",
        ...request,
        checksums: given,
      });
      if (isUnsigned !== true || !sign) return bytes;
      checksums.push([...sign(bytes)]);
    }
  }
}
