/** What the views share: the current board and game, the engine, and the line for messages. */
import type { Board, Cell, Figures } from "../api/index.js";
import { h, say, symbolButton } from "./dom.js";
import { Cancelled, Engine } from "./engine.js";

/** One board or game of a file. */
export interface Entry {
  source: { content: string | Uint8Array; name: string; from?: string };
  index: number;
}

export interface View {
  element: HTMLElement;
  enter(): void;
  leave(): void;
}

export type ViewName = "board" | "clicks" | "replay" | "generate";

export class App {
  /** For calls that take a moment. Each long job has an engine of its own, to be cancelled. */
  readonly engine = new Engine();
  readonly #text = h("p", { role: "alert" });
  readonly #ways = h("div", { className: "row" });
  readonly message = h(
    "div",
    { className: "message", hidden: true },
    this.#text,
    this.#ways,
    symbolButton("×", "dismiss", () => this.tell("")),
  );

  board: Board = { rows: 0, cols: 0, cells: new Uint8Array() };
  /** Where a generated board is to be started. */
  start: Cell | null = null;
  /** The game that was opened last, which may not be of the current board. */
  game: (Entry & { board: Board; figures: Figures }) | undefined;
  readonly onBoard: (() => void)[] = [];
  go: (view: ViewName) => void = () => undefined;

  setBoard(board: Board, start: Cell | null = null): void {
    this.board = board;
    this.start = start;
    for (const listener of this.onBoard) listener();
  }

  /** Shows a board or a game. If it throws, nothing has changed. */
  async open(entry: Entry): Promise<void> {
    const { boards, replays } = await this.engine.call("read", entry.source, entry.index);
    const [board] = boards;
    if (!board) throw new Error(say("noBoards"));
    if (replays) {
      const figures = (await this.engine.call("stats", entry.source))[entry.index] ?? {};
      this.game = { ...entry, board, figures };
    }
    this.setBoard(board);
    this.go(replays ? "replay" : "board");
  }

  /** `ways` are buttons that lead on from the message. */
  tell(text: string, ways: HTMLElement[] = []): void {
    this.#ways.replaceChildren(...ways);
    this.#ways.hidden = ways.length === 0;
    this.#text.textContent = text;
    this.message.hidden = text === "";
  }

  /** Shows the error, if the work ends in one. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!(error instanceof Cancelled))
        this.tell(error instanceof Error ? error.message : String(error));
    });
  }
}
