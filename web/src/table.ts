/** Many boards and replays as a table that sorts. */
import type { Figures } from "../api/index.js";
import type { App, Entry } from "./app.js";
import { button, download, h, Phrase, row } from "./dom.js";
import { mark, meaningOf, nameOf, spell } from "./figures.js";
import { follow } from "./settings.js";
import type { Field } from "./words.js";

export interface Row extends Entry {
  figures: Figures;
}

const COLUMNS: Field[] = [
  "source",
  "player",
  "rows",
  "cols",
  "mines",
  "won",
  "time_s",
  "bbbv",
  "bbbv_per_s",
  "ioe",
  "cl",
  "stnb",
  "zini",
  "openings",
  "islands",
];
const MOST_SHOWN = 500;

/** An undefined figure comes last, whichever way the others go. */
function compare(
  a: Figures[string] | undefined,
  b: Figures[string] | undefined,
  way: number,
): number {
  if (a == null || b == null) return Number(a == null) - Number(b == null);
  return (
    way *
    (typeof a === "string" && typeof b === "string"
      ? a.localeCompare(b, undefined, { numeric: true })
      : Number(a) - Number(b))
  );
}

export class Table {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #count = new Phrase();
  readonly #note = new Phrase();
  readonly #headings = new Map<Field, HTMLElement>();
  readonly #body = h("tbody");
  #rows: Row[] = [];

  constructor(app: App) {
    this.#app = app;
    for (const field of COLUMNS) {
      const sort = h(
        "button",
        { onclick: () => this.#sort(field) },
        new Phrase().set(() => nameOf(field)).node,
      );
      follow(() => (sort.title = meaningOf(field)));
      this.#headings.set(field, h("th", { scope: "col" }, sort));
    }
    const save = async (): Promise<void> => {
      // The mark tells a spreadsheet that it is UTF-8.
      download(
        "sweepkit.csv",
        `\uFEFF${await app.engine.call(
          "csv",
          this.#rows.map(({ figures }) => figures),
        )}`,
      );
    };
    this.element = h(
      "section",
      { className: "card files", hidden: true },
      row(
        h("h2", {}, this.#count.node),
        button("csv", () => app.attempt(save())),
      ),
      h(
        "div",
        { className: "scroller" },
        h("table", {}, h("thead", {}, h("tr", {}, ...this.#headings.values())), this.#body),
      ),
      h("p", { className: "note" }, this.#note.node),
    );
    follow(() => this.#fill());
  }

  show(rows: Row[]): void {
    this.#rows = rows;
    this.element.hidden = rows.length === 0;
    this.#count.say("files", rows.length);
    if (rows.length > MOST_SHOWN) this.#note.say("firstRows", MOST_SHOWN);
    else this.#note.clear();
    for (const heading of this.#headings.values()) heading.ariaSort = null;
    this.#fill();
  }

  #sort(field: Field): void {
    const way = this.#headings.get(field)?.ariaSort === "ascending" ? -1 : 1;
    for (const [some, heading] of this.#headings)
      heading.ariaSort = some === field ? (way > 0 ? "ascending" : "descending") : null;
    this.#rows.sort((a, b) => compare(a.figures[field], b.figures[field], way));
    this.#fill();
  }

  #fill(): void {
    const cellOf = (entry: Row, field: Field): HTMLElement => {
      const text = spell(field, entry.figures[field]);
      const open = (): void => {
        this.#app.attempt(this.#app.open(entry));
        scrollTo(0, 0);
      };
      const cell = h("td", {}, field === "source" ? h("button", { onclick: open }, text) : text);
      mark(cell, field, entry.figures[field]);
      return cell;
    };
    this.#body.replaceChildren(
      ...this.#rows
        .slice(0, MOST_SHOWN)
        .map((entry) => h("tr", {}, ...COLUMNS.map((field) => cellOf(entry, field)))),
    );
  }
}
