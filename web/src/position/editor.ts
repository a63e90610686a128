/** Changes a position by hand: its cells, its size and its mine count. */
import type { Cell, Position } from "../../api/index.js";
import type { App } from "../app.js";
import { button, h, labelled, named, numberInput, row, say } from "../dom.js";
import type { Opener } from "../files/opener.js";
import { gameLook, gameStyle } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { spriteOf } from "../grid/painter.js";
import { follow } from "../settings.js";
import type { Seen } from "../state.js";
import { carriedOver, resized, withCount, withEdit } from "./edits.js";

const SYMBOLS = ["?", "0", "1", "2", "3", "4", "5", "6", "7", "8", "F", "*", "S"];
const KEYS: Record<string, string> = {
  f: "F",
  m: "*",
  s: "S",
  delete: "?",
  backspace: "?",
  ".": "?",
};
const LONGEST_SIDE = 1000;

export const BLANK: Seen = { position: { rows: 16, cols: 16, mines: 40, cells: "?".repeat(256) } };

export class Editor {
  readonly palette = named(h("div", { className: "palette", role: "group" }), "palette");
  readonly size: HTMLElement;
  readonly mines = numberInput("mines", "", 0);
  readonly #rows = numberInput("rows", "16", 1);
  readonly #cols = numberInput("cols", "16", 1);
  /** A click edits only while a symbol is picked. */
  #symbol: string | undefined;
  /** The state that this editor made last. Any other is a new position, or one from the history. */
  #made: Seen | undefined;

  /** `explain` takes the clicks that edit nothing. */
  constructor(
    private readonly app: App,
    private readonly opener: Opener,
    grid: Grid,
    explain: (cell: Cell) => void,
  ) {
    follow(() => this.#fillPalette());
    grid.onPick = (cell) => (this.#symbol ? this.#put(cell, this.#symbol) : explain(cell));
    grid.onOtherPick = (cell) =>
      this.#symbol ? this.#put(cell, this.#symbolAt(cell) === "F" ? "?" : "F") : explain(cell);
    grid.onKey = (key, cell) => {
      if (key === "escape") this.#pick(undefined);
      const symbol = KEYS[key] ?? SYMBOLS.find((some) => some === key);
      if (symbol === undefined) return false;
      this.#put(cell, symbol);
      const { rows, cols } = this.#seen.position;
      const next = Math.min(cell.row * cols + cell.col + 1, rows * cols - 1);
      if (key.length === 1) grid.moveCursor(Math.floor(next / cols), next % cols);
      return true;
    };
    this.#rows.max = this.#cols.max = String(LONGEST_SIDE);
    this.#rows.onchange = this.#cols.onchange = () => {
      if (this.#rows.reportValidity() && this.#cols.reportValidity()) app.act(() => this.#resize());
    };
    this.mines.onchange = () => {
      const mines = this.mines.value === "" ? null : this.mines.valueAsNumber;
      if (this.mines.reportValidity()) this.#edit(withCount(this.#seen, mines));
    };
    const clear = (): void => {
      const { rows, cols, mines } = this.#seen.position;
      app.open({ seen: { position: { rows, cols, mines, cells: "?".repeat(rows * cols) } } });
    };
    this.size = row(
      labelled("rows", this.#rows),
      labelled("cols", this.#cols),
      labelled("mines", this.mines),
      button("coverAll", clear),
    );
  }

  show(seen: Seen): void {
    if (seen !== this.#made) this.#pick(undefined);
    this.#showSize(seen.position);
  }

  get #seen(): Seen {
    return this.app.state.seen ?? BLANK;
  }

  #showSize({ rows, cols, mines }: Position): void {
    this.#rows.value = String(rows);
    this.#cols.value = String(cols);
    this.mines.value = String(mines ?? "");
  }

  #edit(seen: Seen): void {
    this.app.edit({ seen: (this.#made = seen) });
  }

  async #resize(): Promise<void> {
    const [rows, cols] = [this.#rows.valueAsNumber, this.#cols.valueAsNumber];
    const { picture } = this.#seen;
    if (!picture) {
      this.#edit(resized(this.#seen, rows, cols));
      return;
    }
    try {
      const fresh = await this.opener.readPicture(picture.content, {
        rows,
        cols,
        crop: picture.crop,
      });
      if (this.#seen.picture?.content === picture.content)
        this.#edit(carriedOver(this.#seen, fresh));
    } catch (error) {
      this.#showSize(this.#seen.position);
      throw error;
    }
  }

  #symbolAt({ row, col }: Cell): string | undefined {
    const { cells, cols } = this.#seen.position;
    return cells[row * cols + col];
  }

  #put(cell: Cell, symbol: string): void {
    const doubtful = this.#seen.position.doubts?.cells ?? [];
    const isDoubtful = doubtful.some(([row, col]) => row === cell.row && col === cell.col);
    if (isDoubtful || this.#symbolAt(cell) !== symbol)
      this.#edit(withEdit(this.#seen, { ...cell, symbol }));
  }

  #pick(symbol: string | undefined): void {
    this.#symbol = symbol;
    for (const [i, choice] of [...this.palette.children].entries())
      choice.ariaPressed = String(SYMBOLS[i] === symbol);
  }

  #fillPalette(): void {
    const buttons = SYMBOLS.map((symbol) => {
      const look = gameLook(symbol === "?" ? "." : symbol);
      const label = say("putSymbol", gameStyle.describe(look));
      const onclick = (): void => this.#pick(symbol === this.#symbol ? undefined : symbol);
      return h(
        "button",
        { ariaLabel: label, title: label, onclick },
        symbol === "0" ? h("span", {}, symbol) : spriteOf(gameStyle, look, 56),
      );
    });
    this.palette.replaceChildren(...buttons);
    this.#pick(this.#symbol);
  }
}
