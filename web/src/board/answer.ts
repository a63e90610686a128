/** A judge's answer as text, for all the boards of an input, and the check of a student's own. */
import { type Problem, PROBLEMS, type Source } from "../../api/index.js";
import type { App } from "../app.js";
import {
  button,
  card,
  copyButton,
  download,
  form,
  h,
  inLanguage,
  labelled,
  named,
  note,
  Phrase,
  row,
  say,
  select,
  textBox,
  words,
} from "../dom.js";
import { Engine } from "../engine/engine.js";
import type { WordedVerdict } from "../engine/tasks.js";
import { plainLayout, explainedLayout, LAYOUT_KEYS } from "../grid/cells.js";
import { Grid } from "../grid/grid.js";
import { follow } from "../settings.js";
import type { Layout } from "../state.js";
import type { Word } from "../words.js";

const MOST_SHOWN = 50_000;

/** Whether it came as a judge would give it, so that the answer is what its user is after. */
export function isJudgeInput({ entry }: Layout): boolean {
  if (!entry || "complete" in entry.figures) return false;
  return !/^(link|mbf)/.test(entry.figures.format as string);
}

export class Answer {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #engine = new Engine();
  readonly #kind = named(
    select("answer", {
      hints: "asHints",
      "3bv": "asBbbv",
      kickstart: "asKickstart",
      swea: "asSwea",
    }),
    "answerKind",
  );
  readonly #text = named(h("pre", { tabIndex: 0, role: "region" }), "answer");
  readonly #cut = new Phrase();
  readonly #problem = select("problem", Object.fromEntries(PROBLEMS.map((name) => [name, name])));
  readonly #output = textBox("output", 4);
  readonly #checking = h("details", { ontoggle: () => this.#guessProblem() });
  readonly #verdict = h("div", { className: "verdict", role: "status" });
  readonly #grid = new Grid();
  #key: unknown;
  #answered: { input: Source; text: string } | undefined;
  #guessing: Promise<void> = Promise.resolve();
  #result: WordedVerdict | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#text.dataset.field = "answer";
    this.#kind.onchange = () => app.act(() => this.#answer());
    this.#checking.append(
      h("summary", {}, words("checkMine")),
      form(
        () => app.act(() => this.#check()),
        labelled("yourOutput", this.#output),
        row(
          labelled("problem", this.#problem),
          h("button", { className: "primary" }, words("check")),
        ),
      ),
      this.#verdict,
      this.#grid.element,
    );
    const text = (): string => this.#answered?.text ?? "";
    this.element = card(
      row(h("h2", {}, words("answer")), this.#kind),
      this.#text,
      note(this.#cut.node),
      row(
        copyButton("copy", (done) => app.act(() => done(text()))),
        button("downloadText", () => download("answer.txt", text())),
      ),
      this.#checking,
    );
    this.element.classList.add("answer");
    follow(() => this.#tell(this.#result));
  }

  show(layout: Layout): void {
    const key = isJudgeInput(layout) ? layout.entry?.file.id : layout;
    if (key === this.#key) return;
    this.#key = key;
    this.#kind.value = layout.entry?.figures.format === "kickstart" ? "kickstart" : "hints";
    this.#app.attempt(() => this.#answer());
  }

  async #answer(): Promise<void> {
    const { layout } = this.#app.state;
    if (!layout) return;
    const [key, kind, engine] = [this.#key, this.#kind.value, this.#engine];
    engine.cancelIfSlow();
    this.#tell(undefined);
    const file = isJudgeInput(layout) ? layout.entry?.file : undefined;
    if (file) this.#text.textContent = "";
    const input = file ?? (await engine.call("write", layout.board, "grid"));
    const text = await engine.call("answer", input, kind);
    if (key !== this.#key || kind !== this.#kind.value) return;
    this.#answered = { input, text };
    this.#text.textContent = text.slice(0, MOST_SHOWN);
    if (text.length > MOST_SHOWN) this.#cut.say("answerCut");
    else this.#cut.clear();
    this.#guessProblem();
  }

  #guessProblem(): void {
    const answered = this.#answered;
    if (!answered || !this.#checking.open) return;
    const guess = async (): Promise<void> => {
      const before = this.#problem.value;
      const problem = await this.#engine.call("problemOf", answered.input, answered.text);
      // The user may have chosen meanwhile.
      if (problem && before === this.#problem.value) this.#problem.value = problem;
    };
    this.#app.attempt(() => (this.#guessing = guess()));
  }

  async #check(): Promise<void> {
    await this.#guessing.catch(() => undefined);
    const answered = this.#answered;
    if (!answered) return;
    const problem = this.#problem.value as Problem;
    const result = await this.#engine.call("check", problem, answered.input, this.#output.value);
    const { verdict, board: number, row, col } = result;
    const isDrawn = verdict === "wrong-answer" && number !== null;
    const board = isDrawn
      ? await this.#engine.call("boardAt", answered.input, number - 1)
      : undefined;
    const looks = board && (await this.#engine.call("explain", board));
    if (answered !== this.#answered) return;
    this.#tell(result);
    requestAnimationFrame(() => this.#verdict.scrollIntoView({ block: "nearest" }));
    if (!board || !looks) return;
    this.#grid.element.hidden = false;
    const marks = row === null || col === null ? [] : [{ kind: "wrongCell" as const, row, col }];
    const look =
      marks.length > 0 ? { style: plainLayout } : { style: explainedLayout, keys: LAYOUT_KEYS };
    this.#grid.show({ ...board, looks, marks, label: "viewLabel", ...look }, true);
  }

  #tell(result: WordedVerdict | undefined): void {
    if (result !== this.#result || !result) this.#grid.element.hidden = true;
    this.#result = result;
    this.#verdict.dataset.verdict = result?.verdict ?? "";
    if (!result) {
      this.#verdict.replaceChildren();
      return;
    }
    const { verdict, reason, board, line, openings, lone_numbers: lone, mistakes } = result;
    const place = [
      board && say("boardNumber", board),
      verdict !== "invalid-input" && line && say("outputLine", line),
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
