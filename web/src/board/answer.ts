/** A judge's answer as text, for all the boards of an input. */
import type { App } from "../app.js";
import {
  button,
  card,
  copyButton,
  download,
  h,
  named,
  note,
  Phrase,
  row,
  select,
  words,
} from "../dom.js";
import { Engine } from "../engine/engine.js";
import { Remembered } from "../remembered.js";
import { isJudgeInput, type Layout } from "../state.js";
import { idOf } from "../store.js";
import { Checker } from "./checker.js";

const MOST_SHOWN = 50_000;

export class Answer {
  readonly element: HTMLElement;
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
  /** The kind that the user chose holds for all inputs, until one comes in a judge's other form. */
  readonly #chosen = new Remembered<string>("answer");
  readonly #shown = named(h("pre", { tabIndex: 0, role: "region" }), "answer");
  readonly #cut = new Phrase();
  readonly #checker: Checker;
  /** The id of the file or the board that is answered. */
  #key: string | undefined;
  #usualKind = "hints";
  #text = "";

  constructor(private readonly app: App) {
    this.#checker = new Checker(app);
    this.#shown.dataset.field = "answer";
    this.#kind.onchange = () => {
      this.#chosen.set(this.#kind.value, this.#usualKind);
      app.act(() => this.#answer());
    };
    this.element = card(
      row(h("h2", {}, words("answer")), this.#kind),
      this.#shown,
      note(this.#cut.node),
      row(
        copyButton("copy", (done) => app.act(() => done(this.#text))),
        button("downloadText", () => download("answer.txt", this.#text)),
      ),
      this.#checker.element,
    );
    this.element.classList.add("answer");
  }

  show(layout: Layout): void {
    const key = isJudgeInput(layout) ? layout.entry?.file.id : idOf(layout);
    if (key === this.#key) return;
    this.#key = key;
    this.#usualKind = layout.entry?.figures.format === "kickstart" ? "kickstart" : "hints";
    this.#kind.value = this.#chosen.get(this.#usualKind) ?? this.#usualKind;
    this.#checker.clear();
    this.app.attempt(() => this.#answer());
  }

  async #answer(): Promise<void> {
    const { layout } = this.app.state;
    if (!layout) return;
    const [key, kind, engine] = [this.#key, this.#kind.value, this.#engine];
    engine.cancelIfSlow();
    const file = isJudgeInput(layout) ? layout.entry?.file : undefined;
    if (file) this.#shown.textContent = "";
    const input = file ?? (await engine.call("write", layout.board, "grid"));
    const text = await engine.call("answer", input, kind);
    if (key !== this.#key || kind !== this.#kind.value) return;
    this.#text = text;
    this.#shown.textContent = text.slice(0, MOST_SHOWN);
    if (text.length > MOST_SHOWN) this.#cut.say("answerCut");
    else this.#cut.clear();
  }
}
