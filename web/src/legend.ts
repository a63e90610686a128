import type { Style } from "./cells.js";
import { h, words } from "./dom.js";
import { spriteOf } from "./painter.js";
import { follow } from "./settings.js";
import type { Word } from "./words.js";

export function legend(style: Style, looks: Partial<Record<Word, number>>): HTMLElement {
  const entries = Object.entries(looks).map(([word, look]) => {
    const swatch = h("span", { ariaHidden: "true" });
    follow(() => swatch.replaceChildren(spriteOf(style, look, 48)));
    return h("li", {}, swatch, words(word as Word));
  });
  return h("ul", { className: "legend" }, ...entries);
}
