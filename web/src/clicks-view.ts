/** The Fewest clicks view: the optimum, and its plan step by step. */
import type { Board, Figures, Plan } from "../api/index.js";
import type { App, View } from "./app.js";
import { gameLooks, gameStyle } from "./cells.js";
import { button, card, h, named, Phrase, row, say, symbolButton, words } from "./dom.js";
import { Engine, latestOnly } from "./engine.js";
import { FigureList } from "./figures.js";
import { Grid, ring } from "./grid.js";
import { follow } from "./settings.js";

const COLOURS = { left: "#0067a3", flag: "#b83c00", chord: "#00704f" };
const CLICKS_A_PAGE = 300;

export class ClicksView implements View {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #searcher = new Engine();
  readonly #grid = new Grid();
  readonly #status = new Phrase();
  readonly #figures = new FigureList(["clicks", "proved", "cl", "bbbv", "zini_8way"]);
  readonly #slider = named(
    h("input", { type: "range", min: "0", max: "0", oninput: () => this.#go(this.#step) }),
    "stepSlider",
  );
  readonly #list = h("ol", { className: "plan" });
  readonly #link = h(
    "a",
    { target: "_blank", rel: "noreferrer", hidden: true },
    words("inLlamaSweeper"),
  );
  readonly #cancel = button("cancel", () => {
    this.#searcher.cancel();
    this.#status.say("cancelled");
  });
  readonly #draw = latestOnly(() => this.#showStep());
  #found: { board: Board; plan: Plan } | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#grid.onPick = () => this.#go(this.#step + 1);
    const steps = row(
      symbolButton("«", "first", () => this.#go(0)),
      symbolButton("‹", "back", () => this.#go(this.#step - 1)),
      symbolButton("›", "next", () => this.#go(this.#step + 1)),
      symbolButton("»", "last", () => this.#go(Infinity)),
      this.#slider,
    );
    this.element = h(
      "div",
      { className: "view" },
      card(
        row(h("h2", { role: "status" }, this.#status.node), this.#cancel, this.#grid.zoomButtons),
        this.#grid.element,
        steps,
      ),
      h(
        "aside",
        { className: "card" },
        this.#figures.element,
        h("h2", {}, words("plan")),
        this.#list,
        this.#link,
      ),
    );
    follow(() => this.#listClicks());
  }

  enter(): void {
    if (this.#found?.board !== this.#app.board) this.#app.attempt(this.#search());
  }

  leave(): void {
    this.#searcher.cancel();
  }

  get #step(): number {
    return this.#slider.valueAsNumber;
  }

  async #search(): Promise<void> {
    const { board, game } = this.#app;
    const played = game?.board === board && game.figures.won === true;
    this.#found = undefined;
    this.#slider.max = "0";
    this.#figures.include("cl", played);
    this.#figures.show({});
    this.#listClicks();
    this.#link.hidden = true;
    this.#grid.show({
      ...board,
      looks: new Uint16Array(board.cells.length).fill(gameLooks(".")[0] ?? 0),
      style: gameStyle,
    });
    this.#status.say("searching");
    this.#cancel.hidden = false;
    try {
      const [known] = await this.#searcher.call("stats", board, ["bbbv", "zini_8way"]);
      const figures: Figures = { ...known, cl: game?.figures.cl ?? null };
      this.#figures.show(figures);
      const plan = await this.#searcher.call("clicks", board);
      this.#found = { board, plan };
      this.#figures.show({ ...figures, clicks: plan.clicks, proved: plan.proved });
      Object.assign(this.#link, { href: plan.link ?? "", hidden: plan.link === null });
      this.#slider.max = String(plan.clicks);
      this.#go(1);
    } catch (error) {
      if (this.#status.node.data === say("searching")) this.#status.clear();
      throw error;
    } finally {
      this.#cancel.hidden = true;
    }
  }

  #go(step: number): void {
    if (!this.#found) return;
    this.#slider.value = String(Math.min(step, this.#found.plan.clicks));
    this.#status.say("step", this.#step, this.#found.plan.clicks);
    this.#listClicks();
    this.#app.attempt(this.#draw());
  }

  /** A long plan is listed a page at a time. */
  #listClicks(): void {
    const first = Math.floor(Math.max(this.#step - 1, 0) / CLICKS_A_PAGE) * CLICKS_A_PAGE;
    const moves = this.#found?.plan.plan.slice(first, first + CLICKS_A_PAGE) ?? [];
    this.#list.start = first + 1;
    this.#list.dataset.field = "plan";
    this.#list.replaceChildren(
      ...moves.map(({ action, row, col }, i) =>
        h(
          "li",
          {
            onclick: () => this.#go(first + i + 1),
            ariaCurrent: String(first + i + 1 === this.#step),
          },
          `${say(action)} ${row},${col}`,
        ),
      ),
    );
    const current = this.#list.querySelector<HTMLElement>("[aria-current=true]");
    this.#list.scrollTop = (current?.offsetTop ?? 0) - this.#list.clientHeight / 2;
  }

  async #showStep(): Promise<void> {
    const found = this.#found;
    if (!found) return;
    const moves = found.plan.plan.slice(0, this.#step);
    const { cells } = await this.#app.engine.call("play", found.board, moves);
    if (found !== this.#found) return;
    const last = moves.at(-1);
    this.#grid.show({
      ...found.board,
      looks: gameLooks(cells),
      style: gameStyle,
      overlay: last && ((pen) => ring(pen, last, COLOURS[last.action])),
    });
    if (last) this.#grid.reveal(last);
  }
}
