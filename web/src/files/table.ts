/** The boards and games that are open, as a table that sorts. */
import type { Figures } from "../../api/index.js";
import type { App } from "../app.js";
import { button, card, download, h, note, Phrase, row, say, symbolButton } from "../dom.js";
import { mark, meaningOf, nameOf, spell } from "../figures.js";
import { textOfFault } from "../notices.js";
import { Remembered } from "../remembered.js";
import { follow } from "../settings.js";
import { type Entry, isGame, isSameEntry, type Parts, PASTED } from "../state.js";
import type { Field } from "../words.js";

const COLUMNS: Field[] = [
  "source",
  "player",
  "start_time",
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
const narrow = matchMedia("(max-width: 860px)");

export function nameOfEntry(entry: Entry): string {
  const number = say(isGame(entry) ? "gameNumber" : "boardNumber", entry.index + 1);
  if (entry.file.name === PASTED) return number;
  return entry.count > 1 ? `${entry.file.name} · ${number}` : entry.file.name;
}

const figureOf = (entry: Entry, field: Field): Figures[string] | undefined =>
  field === "start_time" ? entry.date : entry.figures[field];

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
  /** This button stands in the title of what a row has opened. */
  readonly wayBack = symbolButton("☰", "toList", () => this.#return());
  readonly #element: HTMLElement;
  readonly #open: (entry: Entry) => Promise<void>;
  readonly #app: App;
  readonly #count = new Phrase();
  readonly #note = new Phrase();
  readonly #faults = h("details", { className: "faults" });
  readonly #headings = new Map<Field, HTMLElement>();
  readonly #head = h("tr");
  readonly #body = h("tbody");
  #files: Parts["files"];
  #entries: Entry[] = [];
  #current: Entry | undefined;
  readonly #lastOrder = new Remembered<[Field, number]>("sort");
  /** The column that the table is sorted by, and 1 for upwards or -1 for downwards. */
  #order = this.#lastOrder.get();

  constructor(app: App, open: (entry: Entry) => Promise<void>) {
    this.#app = app;
    this.#open = open;
    for (const field of COLUMNS) {
      const sort = h(
        "button",
        { onclick: () => this.#sortBy(field) },
        new Phrase().set(() => nameOf(field)).node,
      );
      follow(() => (sort.title = meaningOf(field)));
      this.#headings.set(field, h("th", { scope: "col" }, sort));
    }
    this.#element = card(
      row(
        h("h2", {}, this.#count.node),
        button("csv", () => app.act(() => this.#save())),
        button("clearList", () => app.open({ files: undefined })),
      ),
      this.#faults,
      h("div", { className: "scroller" }, h("table", {}, h("thead", {}, this.#head), this.#body)),
      note(this.#note.node),
    );
    this.#element.classList.add("files");
    follow(() => this.#fill());
    narrow.addEventListener("change", () => this.#fill());
  }

  /** Returns the element, unless there is only one thing to list. */
  show(files: Parts["files"], current: Entry | undefined): HTMLElement | undefined {
    this.#current = current;
    if (files !== this.#files) {
      this.#files = files;
      this.#entries = [...(files?.entries ?? [])];
      this.#sort();
    }
    this.#markCurrent();
    const isList = this.#entries.length + (files?.faults.length ?? 0) > 1;
    this.wayBack.hidden = !isList;
    return isList ? this.#element : undefined;
  }

  /** Opens a board or a game, and brings it into view. */
  async open(entry: Entry): Promise<void> {
    await this.#open(entry);
    scrollTo(0, 0);
  }

  async #save(): Promise<void> {
    const csv = await this.#app.engine.call(
      "csv",
      this.#entries.map(({ figures }) => figures),
    );
    // The mark tells a spreadsheet that it is UTF-8.
    download("sweepkit.csv", `\uFEFF${csv}`);
  }

  #sort(): void {
    const [field, way = 1] = this.#order ?? [];
    for (const [some, heading] of this.#headings)
      heading.ariaSort = some === field ? (way > 0 ? "ascending" : "descending") : null;
    if (field) this.#entries.sort((a, b) => compare(figureOf(a, field), figureOf(b, field), way));
    this.#fill();
  }

  #sortBy(field: Field): void {
    this.#order = [field, this.#order?.[0] === field ? -this.#order[1] : 1];
    this.#lastOrder.set(this.#order);
    this.#sort();
    this.#headings.get(field)?.querySelector("button")?.focus({ preventScroll: true });
    if (narrow.matches) this.#body.closest(".scroller")?.scrollTo(0, 0);
  }

  /** On a phone, the sorted figure stands beside the name. */
  #columns(): Field[] {
    const known = COLUMNS.filter((field) =>
      this.#entries.some((entry) => figureOf(entry, field) != null),
    );
    const beside =
      known.find((field) => field === this.#order?.[0]) ??
      (known.includes("time_s") ? "time_s" : "bbbv");
    return narrow.matches ? [...new Set<Field>(["source", beside, ...known])] : known;
  }

  #fill(): void {
    const columns = this.#columns();
    const cellOf = (entry: Entry, field: Field): HTMLElement => {
      const cell = h("td");
      mark(cell, field, figureOf(entry, field));
      if (field !== "source") cell.append(spell(field, figureOf(entry, field)));
      else
        cell.append(
          this.#nameOf(entry),
          entry.figures.complete === false ? h("small", {}, say("incomplete")) : "",
        );
      return cell;
    };
    this.#head.replaceChildren(...columns.flatMap((field) => this.#headings.get(field) ?? []));
    this.#body.replaceChildren(
      ...this.#entries
        .slice(0, MOST_SHOWN)
        .map((entry) => h("tr", {}, ...columns.map((field) => cellOf(entry, field)))),
    );
    this.#markCurrent();
    this.#count.say(
      this.#entries.every(isGame)
        ? "gameCount"
        : this.#entries.some(isGame)
          ? "files"
          : "boardCount",
      this.#entries.length,
    );
    if (this.#entries.length > MOST_SHOWN) this.#note.say("firstRows", MOST_SHOWN);
    else this.#note.clear();
    const faults = this.#files?.faults ?? [];
    this.#faults.hidden = faults.length === 0;
    this.#faults.replaceChildren(
      h("summary", {}, say("notRead", faults.length)),
      ...faults.map((fault) => h("p", {}, textOfFault(fault))),
    );
  }

  #nameOf(entry: Entry): HTMLElement {
    const open = async (): Promise<void> => {
      await this.open(entry);
      // The table may have moved to another view.
      name.focus({ preventScroll: true });
    };
    const name = h(
      "button",
      { onclick: () => this.#app.act(open), title: nameOfEntry(entry) },
      nameOfEntry(entry),
    );
    return name;
  }

  #markCurrent(): void {
    for (const [i, line] of [...this.#body.rows].entries()) {
      const entry = this.#entries[i];
      line.ariaCurrent = String(entry !== undefined && isSameEntry(entry, this.#current));
    }
  }

  #return(): void {
    const name = this.#body.querySelector<HTMLElement>("[aria-current=true] button");
    (name ?? this.#element).scrollIntoView({ block: "center" });
    name?.focus({ preventScroll: true });
  }
}
