/** Takes in what is dropped, picked or pasted. One board opens, and several make a table. */
import type { App, Entry } from "./app.js";
import { button, h, Phrase, say } from "./dom.js";
import { Cancelled, Engine, Fault } from "./engine.js";
import type { Row, Table } from "./table.js";

const MOST_FAULTS_SHOWN = 5;

interface Waiting {
  name: string;
  content(): Promise<string | Uint8Array>;
}

export class Opener {
  readonly #app: App;
  readonly #table: Table;
  readonly #engine = new Engine();
  readonly #words = new Phrase();
  readonly progress = h(
    "div",
    { className: "message working", hidden: true },
    h("p", { role: "status" }, this.#words.node),
    button("cancel", () => this.#stop()),
  );
  #run = 0;

  constructor(app: App, table: Table) {
    this.#app = app;
    this.#table = table;
  }

  openFiles(files: Iterable<File>): void {
    const waiting = [...files].map((file) => ({
      name: file.name,
      content: async () => new Uint8Array(await file.arrayBuffer()),
    }));
    if (waiting.length > 0) this.#app.attempt(this.#open(waiting));
  }

  openText(text: string): void {
    this.#app.attempt(this.#open([{ name: "<text>", content: () => Promise.resolve(text) }]));
  }

  #readAs(files: Waiting[], format: string): HTMLElement {
    const onclick = (): void => this.#app.attempt(this.#open(files, format));
    return h("button", { type: "button", onclick }, say("readAs", format));
  }

  #stop(): void {
    ++this.#run;
    this.#engine.cancel();
    this.progress.hidden = true;
  }

  async #open(files: Waiting[], from?: string): Promise<void> {
    this.#stop();
    this.#app.tell("");
    const run = this.#run;
    const timer = setTimeout(() => (this.progress.hidden = run !== this.#run), 300);
    const rows: Row[] = [];
    const faults: string[] = [];
    let ways: HTMLElement[] = [];
    for (const [done, file] of files.entries()) {
      this.#words.say("reading", done + 1, files.length);
      try {
        const source: Entry["source"] = { name: file.name, content: await file.content(), from };
        if (run !== this.#run) break;
        (await this.#engine.call("stats", source)).forEach((figures, index) =>
          rows.push({ source, index, figures }),
        );
      } catch (error) {
        if (!(error instanceof Cancelled)) faults.push((error as Error).message);
        if (error instanceof Fault && files.length === 1)
          ways = error.formats.map((format) => this.#readAs(files, format));
      }
    }
    clearTimeout(timer);
    if (run !== this.#run) return;
    this.progress.hidden = true;

    const more = faults.length > MOST_FAULTS_SHOWN ? [`… (${faults.length})`] : [];
    this.#app.tell([...faults.slice(0, MOST_FAULTS_SHOWN), ...more].join("\n"), ways);
    if (!rows[0]) {
      if (faults.length === 0) this.#app.tell(say("noBoards"));
    } else if (rows.length === 1 && files.length === 1) {
      await this.#app.open(rows[0]);
    } else {
      this.#table.show(rows);
      this.#app.game = undefined;
      this.#app.go("replay");
    }
  }
}
