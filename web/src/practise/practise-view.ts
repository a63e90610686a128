/** The Practise view: timed drills of the patterns, with the reason for each answer. */
import type { Cell, Step } from "../../api/index.js";
import type { App, View } from "../app.js";
import { button, card, h, inLanguage, labelled, note, Phrase, say, words } from "../dom.js";
import type { Drill } from "../engine/tasks.js";
import { gameLooks, gameStyle, SURE_KEYS } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { type Mark, marksOf } from "../grid/marks.js";
import { symbolsOf } from "../position/symbols.js";
import { follow } from "../settings.js";
import { bar, Stage } from "../stage.js";
import { loadProgress, pickPattern, recordTry, wanted } from "./progress.js";

const has = (cells: [number, number][], { row, col }: Cell): boolean =>
  cells.some((cell) => cell[0] === row && cell[1] === col);

export class PractiseView implements View {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #grid = new Grid();
  readonly #task = new Phrase();
  readonly #verdict = new Phrase();
  readonly #reasons = new Phrase();
  readonly #choice = h("select", { name: "pattern" }, h("option", { value: "" }, words("weakest")));
  readonly #table = h("table");
  readonly #next = button("nextDrill", () => this.#deal(), "primary");
  #patterns: string[] = [];
  #drill: Drill | undefined;
  /** When the drill came into view, for as long as it is unanswered. */
  #since: number | undefined;
  #deals = 0;

  constructor(app: App) {
    this.#app = app;
    this.#choice.onchange = () => this.#deal();
    this.#grid.onPick = (cell) => this.#answer(cell, "safe");
    this.#grid.onOtherPick = (cell) => this.#answer(cell, "sure_mines");
    this.#grid.onKey = (key, cell) => {
      if (key === "f") this.#answer(cell, "sure_mines");
      if (key === "n") this.#deal();
      return key === "f" || key === "n";
    };
    const stage = new Stage("practise", {
      title: note(this.#task.node),
      grid: this.#grid,
      controls: [bar(this.#next, labelled("pattern", this.#choice))],
    });
    stage.panel.append(
      card(
        h("h2", { role: "status" }, this.#verdict.node),
        h("p", { className: "lines" }, this.#reasons.node),
      ),
      card(h("h2", {}, words("progress")), this.#table, note(words("progressIs"))),
    );
    this.element = stage.element;
    follow(() => this.#fillTable());
  }

  show(): void {
    if (!this.#drill || wanted.pattern !== undefined) this.#deal();
  }

  /** The clock of a drill that was out of view would tell nothing. */
  leave(): void {
    ++this.#deals;
    if (this.#since !== undefined) this.#drill = this.#since = undefined;
  }

  #deal(): void {
    const deal = ++this.#deals;
    this.#since = undefined;
    this.#verdict.clear();
    this.#app.act(async () => {
      const { engine } = this.#app;
      if (this.#patterns.length === 0) this.#offer(await engine.call("patternNames"));
      this.#choice.value = wanted.pattern ?? this.#choice.value;
      delete wanted.pattern;
      const drill = await engine.call("drill", this.#choice.value || pickPattern(this.#patterns));
      if (deal !== this.#deals) return;
      this.#drill = drill;
      this.element.dataset.position = JSON.stringify(drill.position);
      const { mines } = drill;
      this.#task.set(() => say("drillTask") + (mines === null ? "" : say("drillMines", mines)));
      this.#verdict.say("clockRuns");
      this.#reasons.clear();
      this.#draw(drill);
      this.#since = performance.now();
    });
  }

  #offer(patterns: string[]): void {
    this.#patterns = patterns;
    this.#choice.length = 1;
    this.#choice.append(...patterns.map((name) => h("option", { value: name }, name)));
    this.#fillTable();
  }

  #answer(cell: Cell, claim: "safe" | "sure_mines"): void {
    const [drill, since] = [this.#drill, this.#since];
    if (!drill || since === undefined || drill.position[cell.row]?.[cell.col] !== "?") return;
    this.#since = undefined;
    const seconds = Math.round((performance.now() - since) / 10) / 100;
    const isRight = has(drill[claim], cell);
    const pattern = drill.pattern ?? "";
    recordTry(pattern, isRight ? seconds : null);
    this.#fillTable();

    const deciding = drill.steps.findIndex(({ safe, mines }) => has([...safe, ...mines], cell));
    if (isRight) this.#verdict.say("drillRight", pattern, seconds.toFixed(2));
    else if (deciding < 0) this.#verdict.say("drillGuessed", pattern);
    else this.#verdict.say(claim === "safe" ? "drillWasMine" : "drillWasSafe", pattern);
    const texts = drill.texts.slice(0, Math.max(deciding, 0) + 1);
    this.#reasons.set(() => texts.map(inLanguage).join("\n"));
    this.#draw(drill, { kind: isRight ? "yourCell" : "missedCell", ...cell });
  }

  /** With the answer, it shows what can be proved, and the hints of the pattern. */
  #draw(drill: Drill, answer?: Mark): void {
    const [rows, cols] = [drill.position.length, drill.position[0]?.length ?? 0];
    const cells = drill.position.join("");
    const chances = Array.from(answer ? cells : "", (symbol, place) => {
      const cell = { row: Math.floor(place / cols), col: place % cols };
      if (symbol !== "?") return null;
      return has(drill.safe, cell) ? 0 : has(drill.sure_mines, cell) ? 1 : null;
    });
    const first: Step | undefined = drill.steps[0];
    this.#grid.show(
      {
        rows,
        cols,
        looks: gameLooks(symbolsOf({ cols, cells }), chances),
        style: gameStyle,
        label: "drillLabel",
        keys: answer ? SURE_KEYS : [],
        marks: answer ? [answer, ...marksOf("stepHint", first?.hints ?? [])] : [],
      },
      !answer,
    );
  }

  #fillTable(): void {
    const { scores } = loadProgress();
    const line = (tag: "th" | "td", texts: string[]): HTMLElement =>
      h("tr", {}, ...texts.map((text) => h(tag, {}, text)));
    const lines = this.#patterns.map((name) => {
      const { tries = 0, misses = 0, recent = [] } = scores[name] ?? {};
      const times = recent.filter((time) => time !== null).sort((a, b) => a - b);
      const median = times[times.length >> 1];
      return line("td", [name, String(tries), String(misses), median?.toFixed(2) ?? "–"]);
    });
    this.#table.replaceChildren(
      h("thead", {}, line("th", [say("pattern"), say("tries"), say("misses"), say("medianTime")])),
      h("tbody", {}, ...lines),
    );
  }
}
