/** The current board with its figures, which two views show. Clicks on it place mines. */
import type { Board, Cell } from "../api/index.js";
import type { App } from "./app.js";
import { explainedLayout, LAYOUT_LOOKS, plainLayout } from "./cells.js";
import { card, checkbox, h, Phrase, row, words } from "./dom.js";
import { Engine, latestOnly } from "./engine.js";
import { FigureList } from "./figures.js";
import { Grid, ring } from "./grid.js";
import { legend } from "./legend.js";
import type { Scene } from "./painter.js";

const MOST_CELLS_SAMPLED = 2 ** 16;

export class Layout {
  readonly stage: HTMLElement;
  readonly figures = new FigureList([
    "bbbv",
    "openings",
    "islands",
    "bbbv_percentile",
    "zini",
    "human_zini",
    "zini_8way",
    "rows",
    "cols",
    "mines",
  ]);
  scene: Scene | undefined;
  /** Whether the address holds the board. */
  linked = false;

  readonly #app: App;
  readonly #grid = new Grid();
  readonly #sampler = new Engine();
  readonly #sample = latestOnly(() => this.#samplePercentile());
  readonly #sum = new Phrase();
  readonly #explained = h("input", { checked: true, onchange: () => this.#restyle() });
  readonly #legend = legend(explainedLayout, LAYOUT_LOOKS);

  constructor(app: App) {
    this.#app = app;
    this.#grid.onPick = (cell) => this.#toggle(cell);
    this.stage = card(
      row(h("h2", {}, this.#sum.node), this.#grid.zoomButtons),
      this.#grid.element,
      this.#legend,
      row(h("p", { className: "note" }, words("editHelp")), checkbox("explain", this.#explained)),
    );
    const refresh = latestOnly(() => this.#refresh());
    app.onBoard.push(() => app.attempt(refresh()));
  }

  #toggle({ row, col }: Cell): void {
    const { board } = this.#app;
    if (row >= board.rows || col >= board.cols) return;
    const cells = board.cells.slice();
    cells[row * board.cols + col] = cells[row * board.cols + col] ? 0 : 1;
    this.#app.setBoard({ ...board, cells });
  }

  async #refresh(): Promise<void> {
    const { board, start, engine } = this.#app;
    const looks = await engine.call("explain", board);
    this.scene = { rows: board.rows, cols: board.cols, looks, style: plainLayout };
    if (start) this.scene.overlay = (pen) => ring(pen, start, "#00704f");
    this.#restyle();
    await this.#setAddress(board);
    const [figures = {}] = await engine.call("stats", board);
    const [parts] = await engine.call("stats", board, ["lone_numbers"]);
    this.figures.show(figures);
    if (figures.bbbv_percentile === null) this.#app.attempt(this.#sample());
    this.#sum.say(
      "sum",
      Number(figures.bbbv),
      Number(figures.openings),
      Number(parts?.lone_numbers),
    );
  }

  /** Off the levels it takes a second or so, and must not hold the other figures up. */
  async #samplePercentile(): Promise<void> {
    const { board } = this.#app;
    if (board.cells.length > MOST_CELLS_SAMPLED) return;
    const [figures] = await this.#sampler.call("stats", board, ["bbbv_percentile"]);
    if (board === this.#app.board) this.figures.set("bbbv_percentile", figures?.bbbv_percentile);
  }

  #restyle(): void {
    this.#legend.hidden = !this.#explained.checked;
    if (!this.scene) return;
    this.scene.style = this.#explained.checked ? explainedLayout : plainLayout;
    this.#grid.show(this.scene);
  }

  async #setAddress(board: Board): Promise<void> {
    // The library refuses a board that no link can hold.
    const link = await this.#app.engine.call("write", board, "link").catch(() => new Uint8Array());
    const query = /\?\S*/.exec(new TextDecoder().decode(link))?.[0];
    this.linked = query !== undefined;
    try {
      history.replaceState(null, "", query ?? location.pathname);
    } catch {
      // Safari allows only so many a minute.
    }
  }
}
