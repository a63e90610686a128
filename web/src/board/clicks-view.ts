/** The Fewest clicks view: the optimum, and its plan step by step. A search goes on in any view. */
import type { Board, Figures, Plan } from "../../api/index.js";
import type { App, View } from "../app.js";
import { button, card, h, named, note, Phrase, say, symbolButton, words } from "../dom.js";
import { Engine, latestOnly } from "../engine/engine.js";
import { FigureList } from "../figures.js";
import { gameLook, gameLooks, gameStyle } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { Remembered } from "../remembered.js";
import { follow } from "../settings.js";
import { bar, Stage } from "../stage.js";
import type { Layout, State } from "../state.js";
import { idOf } from "../store.js";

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
  readonly #list = h("ol", { className: "list" });
  readonly #link = h(
    "a",
    { target: "_blank", rel: "noreferrer", hidden: true },
    words("inLlamaSweeper"),
  );
  readonly #cancel = button("cancel", () => this.#searcher.cancel());
  readonly #again = button("searchAgain", () => this.#begin());
  readonly #draw = latestOnly(() => this.#showStep());
  #layout: Layout | undefined;
  readonly #lastStep = new Remembered<number>("plan");
  #searches = 0;
  #found: { board: Board; plan: Plan } | undefined;

  constructor(app: App, boardBar: HTMLElement) {
    this.#app = app;
    this.#grid.onPick = () => this.#go(this.#step + 1);
    const steps = bar(
      symbolButton("«", "first", () => this.#go(0)),
      symbolButton("‹", "back", () => this.#go(this.#step - 1)),
      symbolButton("›", "next", () => this.#go(this.#step + 1)),
      symbolButton("»", "last", () => this.#go(Infinity)),
      this.#slider,
    );
    const title = h("h2", { role: "status" }, this.#status.node);
    const stage = new Stage("clicks", {
      bars: [boardBar],
      title,
      grid: this.#grid,
      controls: [steps],
    });
    for (const way of [this.#cancel, this.#again]) stage.offer(way);
    stage.panel.append(
      card(this.#figures.element),
      card(h("h2", {}, words("plan")), note(words("cellsAre")), this.#list, this.#link),
    );
    this.element = stage.element;
    this.#list.dataset.field = "plan";
    follow(() => this.#listClicks());
  }

  show({ layout }: State): void {
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.#begin();
  }

  get #step(): number {
    return this.#slider.valueAsNumber;
  }

  #begin(): void {
    const layout = this.#layout;
    if (layout) this.#app.attempt(() => this.#search(layout));
  }

  async #search(layout: Layout): Promise<void> {
    const { board, entry } = layout;
    const search = ++this.#searches;
    this.#searcher.cancel();
    this.#found = undefined;
    this.#slider.max = "0";
    this.#figures.include("cl", entry?.figures.won === true);
    this.#figures.show({});
    this.#listClicks();
    const looks = new Uint16Array(board.cells.length).fill(gameLook("."));
    this.#grid.show({ ...board, looks, style: gameStyle, label: "planLabel" }, true);
    this.#status.say("searching");
    this.#link.hidden = this.#again.hidden = true;
    this.#cancel.hidden = false;
    let plan: Plan | undefined;
    try {
      const [known] = await this.#searcher.call("stats", board, { fields: ["bbbv", "zini_8way"] });
      const figures: Figures = { ...known, cl: entry?.figures.cl ?? null };
      this.#figures.show(figures);
      plan = await this.#searcher.call("clicks", board);
      this.#found = { board, plan };
      this.#figures.show({ ...figures, clicks: plan.clicks, proved: plan.proved });
      Object.assign(this.#link, { href: plan.link ?? "", hidden: plan.link === null });
      this.#slider.max = String(plan.clicks);
      this.#go(this.#lastStep.get(idOf(layout)) ?? 1);
    } finally {
      if (search === this.#searches) {
        this.#cancel.hidden = true;
        this.#again.hidden = plan !== undefined;
        if (!plan) this.#status.say("stopped");
      }
    }
  }

  #go(step: number): void {
    if (!this.#found) return;
    this.#slider.value = String(Math.min(step, this.#found.plan.clicks));
    if (this.#layout) this.#lastStep.set(this.#step, idOf(this.#layout));
    this.#status.say("step", this.#step, this.#found.plan.clicks);
    this.#listClicks();
    this.#app.attempt(this.#draw);
  }

  /** A long plan is listed a page at a time. */
  #listClicks(): void {
    const first = Math.floor(Math.max(this.#step - 1, 0) / CLICKS_A_PAGE) * CLICKS_A_PAGE;
    const moves = this.#found?.plan.plan.slice(first, first + CLICKS_A_PAGE) ?? [];
    this.#list.start = first + 1;
    this.#list.replaceChildren(
      ...moves.map(({ action, row, col }, i) =>
        h(
          "li",
          {
            onclick: () => this.#go(first + i + 1),
            ariaCurrent: String(first + i + 1 === this.#step),
          },
          `${say(action)} (${row},${col})`,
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
      label: "planLabel",
      marks: last ? [{ kind: last.action, ...last }] : [],
    });
    if (last) this.#grid.reveal(last);
  }
}
