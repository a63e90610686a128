/** The check of a student's own output against the board or the judge's input that is open. */
import { type Problem, PROBLEMS } from "../../api/index.js";
import type { App } from "../app.js";
import {
  copyButton,
  form,
  h,
  inLanguage,
  labelled,
  row,
  say,
  select,
  textBox,
  words,
} from "../dom.js";
import type { Exercise } from "../engine/checking.js";
import { Engine } from "../engine/engine.js";
import type { WordedVerdict } from "../engine/tasks.js";
import { explainedLayout, LAYOUT_KEYS, plainLayout } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { Remembered } from "../remembered.js";
import { follow } from "../settings.js";
import { isJudgeInput } from "../state.js";
import type { Word } from "../words.js";
import { menuOf } from "./orders.js";

export class Checker {
  readonly element = h("details");
  readonly #engine = new Engine();
  readonly #problem = select("problem", { "": "bestFit", ...menuOf(PROBLEMS) });
  readonly #output = textBox("output", 4);
  readonly #verdict = h("div", { className: "verdict", role: "status" });
  readonly #checkedAs = h("p", { className: "note" });
  readonly #grid = new Grid();
  #result: WordedVerdict | undefined;
  /** A verdict counts only if nothing has changed since it was asked for. */
  #changes = 0;

  constructor(private readonly app: App) {
    const chosen = new Remembered<string>("problem");
    this.#problem.value = chosen.get() ?? "";
    const copyInput = async (done: (text: string) => Promise<void>): Promise<void> =>
      done(await this.#engine.call("inputOf", this.#exercise(), this.#output.value));
    const fields = form(
      () => app.act(() => this.#check()),
      labelled("yourOutput", this.#output),
      labelled("problem", this.#problem),
      row(
        h("button", { className: "primary" }, words("check")),
        copyButton("copyInput", (done) => app.act(() => copyInput(done))),
      ),
    );
    fields.oninput = () => {
      chosen.set(this.#problem.value);
      this.clear();
    };
    const summary = h("summary", {}, words("checkMine"));
    this.element.append(summary, fields, this.#verdict, this.#checkedAs, this.#grid.element);
    follow(() => this.#tell());
  }

  clear(): void {
    ++this.#changes;
    this.#result = undefined;
    this.#tell();
  }

  #exercise(): Exercise {
    const { layout } = this.app.state;
    const entry = layout && isJudgeInput(layout) ? layout.entry : undefined;
    const board = entry && entry.count > 1 ? undefined : layout?.board;
    return {
      file: entry?.file,
      board,
      problem: (this.#problem.value as Problem | "") || undefined,
    };
  }

  async #check(): Promise<void> {
    this.clear();
    const changes = this.#changes;
    const engine = this.#engine;
    const result = await engine.call("check", this.#exercise(), this.#output.value);
    const { verdict, source, board: number, row, col } = result;
    const isDrawn = verdict === "wrong-answer" && number !== null;
    const board = isDrawn ? await engine.call("boardAt", source, number - 1) : undefined;
    const looks = board && (await engine.call("explain", board));
    if (changes !== this.#changes) return;
    this.#result = result;
    this.#tell();
    requestAnimationFrame(() => this.#verdict.scrollIntoView({ block: "nearest" }));
    if (!board || !looks) return;
    this.#grid.element.hidden = false;
    const marks = row === null || col === null ? [] : [{ kind: "wrongCell" as const, row, col }];
    const look =
      marks.length > 0 ? { style: plainLayout } : { style: explainedLayout, keys: LAYOUT_KEYS };
    this.#grid.show({ ...board, looks, marks, label: "viewLabel", ...look }, true);
  }

  #tell(): void {
    const result = this.#result;
    this.#verdict.dataset.verdict = result?.verdict ?? "";
    this.#checkedAs.textContent = result ? say("checkedAs", say(result.problem)) : "";
    if (!result) {
      this.#grid.element.hidden = true;
      this.#verdict.replaceChildren();
      return;
    }
    const { verdict, reason, board, line, openings, lone_numbers: lone, mistakes } = result;
    const place = [
      board && say("boardNumber", board),
      line && say(verdict === "invalid-input" ? "inputLine" : "outputLine", line),
    ];
    const lines = [
      place.filter(Boolean).join(" · "),
      reason ? inLanguage(reason) : "",
      openings === null || lone === null ? "" : say("sum", openings + lone, openings, lone),
      ...mistakes.map((mistake) => say("mistake", inLanguage(mistake))),
    ];
    this.#verdict.replaceChildren(
      h("strong", {}, say(verdict as Word)),
      ...lines.filter(Boolean).map((text) => h("p", {}, text)),
    );
  }
}
