/** The Position view: what is safe and why, the odds, and the best guess. */
import type { Cell, Data } from "../../api/index.js";
import type { App, View } from "../app.js";
import {
  arrange,
  button,
  card,
  checkbox,
  h,
  inLanguage,
  note,
  Phrase,
  type Said,
  row,
  say,
  words,
} from "../dom.js";
import { Engine, Fault } from "../engine/engine.js";
import { type FaultData, NOT_LOADED } from "../engine/protocol.js";
import type { Advice } from "../engine/tasks.js";
import type { Intake } from "../files/intake.js";
import type { Opener } from "../files/opener.js";
import {
  ASSUMED_ODDS_KEYS,
  gameLook,
  gameLooks,
  gameStyle,
  ODDS_KEYS,
  SURE_KEYS,
} from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { type Mark, marksOf } from "../grid/marks.js";
import { textOfFault } from "../notices.js";
import { bar, Stage } from "../stage.js";
import { layoutOf, type Seen, type State } from "../state.js";
import { DoubtsPanel } from "./doubts.js";
import { BLANK, Editor } from "./editor.js";
import { editsOn } from "./edits.js";
import { Picture } from "./picture.js";
import { Reasons } from "./reasons.js";
import { symbolsOf } from "./symbols.js";

const percent = (share: number): string => (100 * share).toFixed(1);

/** The cells of the hints that a message names. */
function hintsIn(data: Data): [number, number][] {
  if (data === null || typeof data !== "object") return [];
  if (Array.isArray(data) || data.code !== "hint-at") return Object.values(data).flatMap(hintsIn);
  const { row, col } = data.values as { row: number; col: number };
  return [[row, col]];
}

export class PositionView implements View {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #engine = new Engine();
  readonly #grid = new Grid();
  readonly #editor: Editor;
  readonly #doubtsPanel: DoubtsPanel;
  readonly #picture = new Picture();
  readonly #reasons = new Reasons(() => {
    this.#asked = undefined;
    this.#draw();
  });
  readonly #headline = new Phrase();
  readonly #details = new Phrase();
  readonly #detailsCard = card(h("p", { className: "advice", role: "status" }, this.#details.node));
  readonly #odds = h("input", { checked: true, onchange: () => this.#draw() });
  readonly #invitation: HTMLElement;
  readonly #stage: Stage;
  readonly #sizeCard: HTMLElement;
  readonly #helpCard: HTMLElement;
  #seen: Seen | undefined;
  #advice: Advice | undefined;
  #fault: FaultData | undefined;
  /** The cell that was clicked, where no step decides it. */
  #asked: Cell | undefined;

  constructor(app: App, opener: Opener, intake: Intake) {
    this.#app = app;
    this.#editor = new Editor(app, opener, this.#grid, (cell) => this.#explain(cell));
    this.#doubtsPanel = new DoubtsPanel(app);
    const example = new URL("../../../examples/screenshots/dark.png", import.meta.url);
    this.#invitation = card(
      h("p", {}, words("noPosition")),
      row(
        button("open", () => intake.pickFiles(), "primary"),
        button("example", () => intake.openExample(example, "dark.png")),
      ),
    );
    this.#invitation.classList.add("leading");
    this.#sizeCard = card(this.#editor.size);
    this.#helpCard = card(
      checkbox("probabilities", this.#odds),
      row(button("fitBoard", () => app.act(() => this.#openFittingBoard()))),
      note(words("positionHelp"), " ", words("cellsAre")),
    );
    this.#stage = new Stage("position", {
      title: h("h2", { role: "status" }, this.#headline.node),
      grid: this.#grid,
      controls: [this.#reasons.stepper, bar(this.#editor.palette)],
    });
    this.element = this.#stage.element;
  }

  show({ seen = BLANK }: State): void {
    if (seen === this.#seen) return;
    const isNew = seen.picture?.content !== this.#seen?.picture?.content;
    this.#seen = seen;
    this.#editor.show(seen);
    this.#doubtsPanel.show(seen.position);
    this.#advice = this.#fault = this.#asked = undefined;
    this.#headline.say(seen === BLANK ? "enterPosition" : "solving");
    this.#details.clear();
    this.#reasons.show([], () => (seen === BLANK ? say("enterHelp") : ""));
    this.#arrange();
    this.#draw(isNew);
    this.#engine.cancelIfSlow();
    this.#app.attempt(() => this.#picture.show(seen, this.#doubts()));
    if (seen !== BLANK) this.#app.attempt(() => this.#solve(seen));
  }

  async #openFittingBoard(): Promise<void> {
    const { position } = this.#seen ?? BLANK;
    const [board] = (await this.#engine.call("generate", { fits: position })).boards;
    if (board) this.#app.open({ view: "board", layout: layoutOf(board) });
  }

  /** The best guess takes the larger module, so it is asked for only where nothing is safe. */
  async #solve(seen: Seen): Promise<void> {
    const { position } = seen;
    try {
      let advice = await this.#engine.call("advise", position, { explain: true });
      if (seen !== this.#seen) return;
      this.#tell(advice);
      if (advice.safe.length > 0 || advice.mines === null) return;
      advice = await this.#engine.call("advise", position, { explain: true, best: true });
      if (seen === this.#seen) this.#tell(advice);
    } catch (error) {
      if (!(error instanceof Fault) || error.data.code === NOT_LOADED) throw error;
      if (seen === this.#seen) this.#refuse(error.data);
    }
  }

  #tell(advice: Advice): void {
    this.#advice = advice;
    const {
      safe,
      sure_mines: mines,
      best,
      bestText,
      win_probability: chance,
      exact,
      notes,
    } = advice;
    if (best) this.#headline.say("bestGuess", ...best);
    else if (best === null) this.#headline.say("won");
    else if (safe.length === 0) this.#headline.say("noSafeCell");
    else this.#headline.say("safeCells", safe.length, mines.length);
    const others = (advice.runners_up ?? []).map(
      ({ cell, risk }) => `(${cell.join()}) ${percent(risk)}%`,
    );
    this.#details.set(() =>
      [
        best && typeof chance === "number"
          ? say(exact ? "winsExactly" : "winsAbout", percent(chance))
          : "",
        advice.solutions ? say("severalSolutions") : "",
        advice.unique ? say("oneSolution") : "",
        others.length > 0 ? say("runnersUp", others.join(", ")) : "",
        ...notes.map(inLanguage),
      ]
        .filter(Boolean)
        .join("\n"),
    );
    this.#reasons.show(advice.texts, best && bestText ? () => inLanguage(bestText) : undefined);
    this.#arrange();
    this.#draw();
  }

  #refuse(fault: FaultData): void {
    this.#fault = fault;
    this.#headline.say(fault.code.startsWith("impossible") ? "impossible" : "notSolved");
    this.#reasons.show([], () => textOfFault(fault));
    this.#arrange();
    this.#draw();
  }

  #arrange(): void {
    this.#reasons.stepper.classList.toggle("warning", this.#fault !== undefined);
    this.element.classList.toggle("pictured", this.#seen?.picture !== undefined);
    this.#editor.mines.ariaInvalid = String(this.#fault?.code === "impossible-mine-count");
    arrange(
      this.#stage.panel,
      this.#seen?.picture && this.#picture.element,
      // The cards that come and go stand below the inputs, which then stay under the pointer.
      this.#sizeCard,
      this.#seen === BLANK && this.#invitation,
      this.#doubtsPanel.element,
      this.#details.node.data !== "" && this.#detailsCard,
      this.#helpCard,
      Boolean(this.#advice?.texts.length) && this.#reasons.element,
    );
  }

  /** Shows the step that decides a cell, or else says what is known of it. */
  #explain(cell: Cell): void {
    const { position } = this.#seen ?? BLANK;
    const { steps = [], probabilities = [] } = this.#advice ?? {};
    const isIt = ([row, col]: [number, number]): boolean => row === cell.row && col === cell.col;
    const step = steps.findIndex(({ safe, mines }) => safe.some(isIt) || mines.some(isIt));
    if (step >= 0) {
      this.#reasons.pick(step === this.#reasons.picked ? -1 : step);
      return;
    }
    const chance = probabilities[cell.row]?.[cell.col];
    const symbol = position.cells.charAt(cell.row * position.cols + cell.col).replace("?", ".");
    const known: Said = () =>
      position.doubts?.cells.some(isIt)
        ? say("doubtful")
        : gameStyle.describe(gameLook(symbol, chance));
    this.#reasons.pick(
      -1,
      () => `${say("cellIs", cell.row, cell.col, known())}\n${say("pickToEdit")}`,
    );
    this.#asked = cell;
    this.#draw();
  }

  #doubts(): Mark[] {
    return marksOf("doubtful", this.#seen?.position.doubts?.cells ?? []);
  }

  #draw(isNew = false): void {
    const { position, edits } = this.#seen ?? BLANK;
    const { probabilities = [], steps = [], best, mines: count = null } = this.#advice ?? {};
    const step = steps[this.#reasons.picked];
    const hasOdds = this.#odds.checked && !step && count !== null;
    let chances = probabilities
      .flat()
      .map((chance) => (hasOdds || chance === 0 || chance === 1 ? chance : null));
    const marks = best && !step ? marksOf("bestCell", [best]) : [];
    if (step) {
      chances = [];
      for (const { safe, mines } of steps.slice(0, this.#reasons.picked + 1)) {
        for (const [chance, cells] of [safe, mines].entries())
          for (const [row, col] of cells) chances[row * position.cols + col] = chance;
      }
      marks.push(
        ...marksOf("stepHint", step.hints),
        ...marksOf("stepCell", [...step.safe, ...step.mines]),
      );
    }
    if (this.#fault?.code.startsWith("impossible-hint"))
      marks.push(...marksOf("atFault", hintsIn(this.#fault.values)));
    if (this.#asked) marks.unshift({ kind: "askedCell", ...this.#asked });
    const edited = editsOn(position, edits).map(({ row, col }): Mark => ({
      kind: "editedCell",
      row,
      col,
    }));
    const looks = gameLooks(symbolsOf(position), chances);
    const oddsKeys = this.#advice?.mines_assumed ? ASSUMED_ODDS_KEYS : ODDS_KEYS;
    const keys = !this.#advice ? [] : hasOdds ? oddsKeys : SURE_KEYS;
    this.#grid.show(
      {
        ...position,
        looks,
        style: gameStyle,
        label: "positionLabel",
        keys,
        marks: [...marks, ...this.#doubts(), ...edited],
      },
      isNew,
    );
    if (marks[0]) this.#grid.reveal(marks[0]);
  }
}
