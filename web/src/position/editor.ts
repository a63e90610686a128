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
import { withDoubts } from "./doubts.js";

const SYMBOLS = ["?", "0", "1", "2", "3", "4", "5", "6", "7", "8", "F", "*"];
const KEYS: Record<string, string> = { f: "F", m: "*", Delete: "?", Backspace: "?", ".": "?" };
const LONGEST_SIDE = 1000;

export const BLANK: Seen = { position: { rows: 16, cols: 16, mines: 40, cells: "?".repeat(256) } };

function resized({ rows, cols, cells }: Position, toRows: number, toCols: number): string {
  const lineOf = (row: number): string =>
    (row < rows ? cells.slice(row * cols, row * cols + Math.min(cols, toCols)) : "").padEnd(
      toCols,
      "?",
    );
  return Array.from({ length: toRows }, (_, row) => lineOf(row)).join("");
}

export class Editor {
  readonly palette: HTMLElement;
  readonly size: HTMLElement;
  readonly mines = numberInput("mines", "", 0);
  readonly #rows = numberInput("rows", "16", 1);
  readonly #cols = numberInput("cols", "16", 1);
  readonly #app: App;
  #symbol = "1";

  constructor(app: App, grid: Grid, opener: Opener) {
    this.#app = app;
    this.palette = named(h("div", { className: "palette", role: "group" }), "palette");
    follow(() => this.#fillPalette());
    grid.onPick = (cell) => this.#put(cell, this.#symbol);
    grid.onOtherPick = (cell) => this.#put(cell, this.#symbolAt(cell) === "F" ? "?" : "F");
    grid.onKey = (key, cell) => {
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
      if (!this.#rows.reportValidity() || !this.#cols.reportValidity()) return;
      const [rows, cols] = [this.#rows.valueAsNumber, this.#cols.valueAsNumber];
      const { position, picture } = this.#seen;
      if (picture) opener.openPicture(picture.content, { rows, cols, crop: picture.crop });
      else
        app.edit({
          seen: {
            position: { mines: position.mines, rows, cols, cells: resized(position, rows, cols) },
          },
        });
    };
    this.mines.onchange = () => {
      const mines = this.mines.value === "" ? null : this.mines.valueAsNumber;
      const position = withDoubts({ ...this.#seen.position, mines }, { count: false });
      if (this.mines.reportValidity()) app.edit({ seen: { ...this.#seen, position } });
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

  show({ rows, cols, mines }: Position): void {
    this.#rows.value = String(rows);
    this.#cols.value = String(cols);
    this.mines.value = String(mines ?? "");
  }

  get #seen(): Seen {
    return this.#app.state.seen ?? BLANK;
  }

  #symbolAt({ row, col }: Cell): string | undefined {
    const { cells, cols } = this.#seen.position;
    return cells[row * cols + col];
  }

  #put({ row, col }: Cell, symbol: string): void {
    const { position, picture } = this.#seen;
    const place = row * position.cols + col;
    const doubtful = position.doubts?.cells ?? [];
    const others = doubtful.filter((cell) => cell[0] !== row || cell[1] !== col);
    if (position.cells[place] === symbol && others.length === doubtful.length) return;
    const cells = position.cells.slice(0, place) + symbol + position.cells.slice(place + 1);
    this.#app.edit({
      seen: { position: withDoubts({ ...position, cells }, { cells: others }), picture },
    });
  }

  #fillPalette(): void {
    const buttons = SYMBOLS.map((symbol) => {
      const look = gameLook(symbol === "?" ? "." : symbol);
      const label = say("putSymbol", gameStyle.describe(look));
      const choose = (): void => {
        this.#symbol = symbol;
        for (const some of buttons) some.ariaPressed = String(some === choice);
      };
      const ariaPressed = String(symbol === this.#symbol);
      const choice = h(
        "button",
        { ariaLabel: label, title: label, ariaPressed, onclick: choose },
        symbol === "0" ? h("span", {}, symbol) : spriteOf(gameStyle, look, 56),
      );
      return choice;
    });
    this.palette.replaceChildren(...buttons);
  }
}
