/** Says what the colours and marks in view mean, as they are drawn at this zoom. */
import { h, say } from "../dom.js";
import { isDark } from "../settings.js";
import type { Word } from "../words.js";
import { css, type Pen } from "./cells.js";
import { drawMarks } from "./marks.js";
import { type Scene, spriteOf } from "./painter.js";

export class Legend {
  readonly element = h("ul", { className: "legend" });
  #shown = "";

  show({ style, keys = [], marks = [] }: Scene, legible: boolean): void {
    const entries: [Word, (pen: Pen) => void][] = keys.map(({ word, flatWord = word, look }) => [
      legible ? word : flatWord,
      (pen) => {
        pen.fillStyle = css(style.flat(look));
        if (legible) style.draw(pen, look);
        else pen.fillRect(0, 0, 32, 32);
      },
    ]);
    for (const kind of new Set(marks.map((mark) => mark.kind))) {
      entries.push([
        kind,
        (pen) => {
          pen.transform(26, 0, 0, 26, 3, 3);
          drawMarks(pen, [{ kind, row: 0, col: 0 }]);
        },
      ]);
    }
    const wanted = [
      legible,
      isDark(),
      say("clickToZoom"),
      ...entries.map(([word]) => say(word)),
    ].join();
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.element.replaceChildren(
      ...entries.map(([word, draw]) =>
        h("li", {}, h("span", { ariaHidden: "true" }, spriteOf({ draw }, 0, 48)), say(word)),
      ),
      ...(legible ? [] : [h("li", { className: "note" }, say("clickToZoom"))]),
    );
  }
}
