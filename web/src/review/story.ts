/** A game's review in words, with its verdict first. */
import type { Move, Source, Suspicion } from "../../api/index.js";
import type { App } from "../app.js";
import { card, h, note, say, words } from "../dom.js";
import { Engine, Fault } from "../engine/engine.js";
import { textOfError } from "../notices.js";
import { follow, isChinese } from "../settings.js";

/** The story waits for the fewest clicks, which a large board would take long to prove. */
const SECONDS = 3;

export interface Review {
  verdict: string;
  time_s: number;
  story: string;
  fatal_cell: [number, number] | null;
  guess_list: { time_s: number; cell: [number, number]; risk: number }[];
  dear_clicks: { time_s: number; move: Move; cost: number; better: Move; better_cost: number }[];
  pauses: { time_s: number; length_s: number }[];
  suspicion: Suspicion[] | null;
}

export class Story {
  readonly verdict = h("h2", { role: "status" });
  readonly #lines = h("div", { className: "story" });
  readonly element = card(this.#lines, note(words("cellsAre")));
  onReview: (review: Review) => void = () => undefined;
  readonly #engine = new Engine();
  #game: { source: Source; index: number; language: "en" | "zh" } | undefined;

  constructor(app: App) {
    follow(() => {
      const game = this.#game;
      if (game && isChinese() !== (game.language === "zh"))
        app.attempt(() => this.show(game.source, game.index));
    });
  }

  async show(source: Source, index: number): Promise<void> {
    const language = isChinese() ? "zh" : "en";
    const game = (this.#game = { source, index, language });
    this.#engine.cancelIfSlow();
    this.verdict.textContent = say("reviewing");
    delete this.verdict.dataset.verdict;
    this.#lines.replaceChildren();
    const fields = [
      "verdict",
      "time_s",
      "story",
      "fatal_cell",
      "guess_list",
      "pauses",
      "dear_clicks",
      "suspicion",
    ];
    try {
      const [record] = await this.#engine.call("review", source, {
        index,
        language,
        fields,
        timeLimit: SECONDS,
      });
      if (game === this.#game) this.#tell(record as unknown as Review);
    } catch (error) {
      if (!(error instanceof Fault) || error.data.code === "not-loaded") throw error;
      if (game === this.#game) this.verdict.textContent = textOfError(error);
    }
  }

  #tell(review: Review): void {
    const [first = "", ...rest] = review.story.trimEnd().split("\n");
    this.verdict.textContent = first;
    this.verdict.dataset.verdict = review.verdict;
    const seen = (review.suspicion ?? []).map(({ text }) => h("li", {}, text));
    const list = h("div", { className: "warning" }, say("suspicions"), h("ul", {}, ...seen));
    this.#lines.replaceChildren(
      ...(seen.length > 0 ? [list] : []),
      ...rest
        .filter((line) => line !== "")
        .map((line) => h("p", { className: `depth${line.search(/\S/) / 2}` }, line.trim())),
    );
    this.onReview(review);
  }
}
