/** Says what a picture has left open about a position, and lets the user settle it. */
import type { Doubts, Position } from "../../api/index.js";
import type { App } from "../app.js";
import { button, card, h, Phrase, row, say } from "../dom.js";

export const NO_DOUBTS: Doubts = { cells: [], edges: [], count: false };

export function withDoubts(position: Position, change: Partial<Doubts>): Position {
  return position.doubts ? { ...position, doubts: { ...position.doubts, ...change } } : position;
}

export class DoubtsPanel {
  readonly #text = new Phrase();
  readonly #whole: HTMLElement;
  readonly #count: HTMLElement;
  readonly element: HTMLElement;

  constructor(app: App) {
    const settle = (change: Partial<Doubts>) => (): void => {
      const { seen } = app.state;
      if (!seen) return;
      const isCountGiven = seen.isCountGiven === true || "count" in change;
      app.edit({ seen: { ...seen, isCountGiven, position: withDoubts(seen.position, change) } });
    };
    this.#whole = button("isWholeBoard", settle({ edges: [] }));
    this.#count = button("isRightCount", settle({ count: false }));
    this.element = card(
      h("p", { className: "advice warning" }, this.#text.node),
      row(this.#whole, this.#count),
    );
  }

  show({ doubts: { cells, edges, count } = NO_DOUBTS, mines }: Position): void {
    this.#whole.hidden = edges.length === 0;
    this.#count.hidden = !count;
    this.element.hidden = cells.length + edges.length === 0 && !count;
    this.#text.set(() =>
      [
        cells.length > 0 && say("doubts", cells.length),
        edges.length > 0 && say("mayGoOn", edges.map((edge) => say(`${edge}Edge`)).join(", ")),
        count && say("countAssumed", mines ?? 0),
      ]
        .filter(Boolean)
        .join("\n"),
    );
  }
}
