/** The board with its 3BV explained, and its figures. Clicks on it place mines. */
import type { Cell, Figures } from "../../api/index.js";
import type { App } from "../app.js";
import { card, checkbox, h, note, Phrase, say, words } from "../dom.js";
import { Engine } from "../engine/engine.js";
import { FigureList } from "../figures.js";
import { explainedLayout, LAYOUT_KEYS, plainLayout } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { playFrom } from "../play/games.js";
import { bar, Stage } from "../stage.js";
import type { Layout } from "../state.js";
import { idOf } from "../store.js";
import { flagsOf } from "./orders.js";

const QUICK = ["bbbv", "openings", "lone_numbers", "islands", "rows", "cols", "mines"];
const MOST_CELLS_SAMPLED = 2 ** 16;
/** A larger board's figures do not come at once, so the old ones must go first. */
const MOST_CELLS_AT_ONCE = 2 ** 16;

const originalOf = (layout: Layout): string => layout.editOf ?? idOf(layout);

export class LayoutStage {
  readonly stage: Stage;
  readonly figureCard: HTMLElement;
  readonly grid = new Grid();

  readonly #app: App;
  readonly #figures = new FigureList([
    "bbbv",
    "openings",
    "islands",
    "bbbv_percentile",
    "rarity",
    "efficiency",
    "zini",
    "human_zini",
    "zini_8way",
    "rows",
    "cols",
    "mines",
    "seed",
  ]);
  readonly #command = h("code");
  readonly #engine = new Engine();
  readonly #slowEngine = new Engine();
  readonly #sum = new Phrase();
  readonly #help = new Phrase();
  readonly #explained = h("input", { checked: true, onchange: () => this.#draw() });
  #layout: Layout | undefined;
  #drawn: { layout: Layout; looks: Uint16Array } | undefined;

  constructor(app: App, boardBar: HTMLElement) {
    this.#app = app;
    this.grid.onPick = (cell, slack) => this.#pick(cell, slack);
    this.stage = new Stage("board", {
      bars: [boardBar],
      title: h("h2", { role: "status" }, this.#sum.node),
      grid: this.grid,
      controls: [bar(note(this.#help.node), checkbox("explain", this.#explained))],
    });
    this.figureCard = card(this.#figures.element, this.#command, note(words("fromZero")));
  }

  show(layout: Layout): void {
    if (layout === this.#layout) return;
    this.#layout = layout;
    const { board, start, order } = layout;
    if (start) this.#help.say("startAt", start.row, start.col);
    else this.#help.say("editHelp");
    this.#figures.include("seed", order !== undefined);
    this.#command.textContent = order ? `sweepkit generate ${flagsOf(order)}` : "";
    if (board.cells.length > MOST_CELLS_AT_ONCE || !this.#drawn) {
      this.#sum.set(() => say("working", board.rows, board.cols));
      this.#figures.show({});
      this.grid.element.classList.toggle("stale", !this.#isEditOfDrawn(layout));
    }
    this.#engine.cancelIfSlow();
    this.#slowEngine.cancelIfSlow();
    this.#app.attempt(() => this.#measure(layout));
  }

  #pick(cell: Cell, slack: number): void {
    const layout = this.#layout;
    if (!layout || !this.#isEditOfDrawn(layout)) return;
    const { board, start } = layout;
    if (
      start &&
      Math.max(Math.abs(cell.row - start.row), Math.abs(cell.col - start.col)) <= slack
    ) {
      this.#app.open({ view: "play", play: playFrom(layout, [{ action: "left", ...start }]) });
      return;
    }
    const cells = board.cells.slice();
    const place = cell.row * board.cols + cell.col;
    cells[place] = cells[place] ? 0 : 1;
    this.#app.edit({ layout: { board: { ...board, cells }, editOf: originalOf(layout) } });
    if (!start && !layout.order) return;
    const undo = { label: () => say("takeBack"), take: () => this.#app.retrace("undo") };
    this.#app.remark.show(() => say("seedDropped"), [undo]);
  }

  /** Edits keep the zoom, and so do Undo and Redo among them. */
  #isEditOfDrawn(layout: Layout): boolean {
    return this.#drawn !== undefined && originalOf(layout) === originalOf(this.#drawn.layout);
  }

  /** The figures come in the order of their cost, and none holds up an earlier one. */
  async #measure(layout: Layout): Promise<void> {
    const { board, order } = layout;
    let figures: Figures = { seed: order?.seed ?? null };
    const add = async (engine: Engine, fields: string[]): Promise<boolean> => {
      figures = { ...figures, ...(await engine.call("stats", board, { fields }))[0] };
      if (layout === this.#layout) this.#figures.show(figures);
      return layout === this.#layout;
    };
    const looks = await this.#engine.call("explain", board);
    if (layout !== this.#layout) return;
    const isNew = !this.#isEditOfDrawn(layout);
    this.#drawn = { layout, looks };
    this.#draw(isNew);
    if (!(await add(this.#engine, QUICK))) return;
    const { bbbv, openings, lone_numbers: lone } = figures;
    this.#sum.say("sum", Number(bbbv), Number(openings), Number(lone));
    const isSmall = board.cells.length <= MOST_CELLS_AT_ONCE;
    const zini = ["zini", "human_zini", "zini_8way", "efficiency"];
    if (!(await add(isSmall ? this.#engine : this.#slowEngine, zini))) return;
    if (board.cells.length > MOST_CELLS_SAMPLED) return;
    if (await add(this.#slowEngine, ["bbbv_percentile"])) await add(this.#slowEngine, ["rarity"]);
  }

  #draw(isNew = false): void {
    if (!this.#drawn) return;
    const { layout, looks } = this.#drawn;
    const explains = this.#explained.checked;
    this.grid.element.classList.remove("stale");
    this.grid.show(
      {
        ...layout.board,
        looks,
        style: explains ? explainedLayout : plainLayout,
        label: "layoutLabel",
        keys: LAYOUT_KEYS.filter(({ word }) => explains || word === "mine"),
        marks: layout.start ? [{ kind: "startCell", ...layout.start }] : [],
      },
      isNew,
    );
  }
}
