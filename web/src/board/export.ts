/** Saves the board in any format, or as a picture. */
import type { App } from "../app.js";
import { button, card, download, h, labelled, row, words } from "../dom.js";
import type { Grid } from "../grid/grid.js";

export class Export {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #format = h("select", { name: "format" });
  readonly #extensions = new Map([["svg", "svg"]]);

  constructor(app: App, grid: Grid) {
    this.#app = app;
    const savePng = (): void => grid.picture().toBlob((png) => png && download("board.png", png));
    this.element = card(
      h("h2", {}, words("export")),
      row(
        labelled("format", this.#format),
        button("download", () => app.act(() => this.#save(this.#format.value))),
        h("button", { onclick: () => app.act(() => this.#save("svg")) }, "SVG"),
        h("button", { onclick: savePng }, "PNG"),
      ),
    );
  }

  show(): void {
    if (this.#format.length === 0) this.#app.attempt(() => this.#listFormats());
  }

  async #listFormats(): Promise<void> {
    const formats = await this.#app.engine.call("formats");
    this.#format.replaceChildren(...formats.map(({ name }) => h("option", {}, name)));
    for (const { name, extension } of formats) this.#extensions.set(name, extension || "txt");
    this.#format.value = "grid";
  }

  async #save(to: string): Promise<void> {
    const { layout } = this.#app.state;
    if (!layout) return;
    const bytes = await this.#app.engine.call(
      "write",
      { ...layout.board, start: layout.start ?? undefined },
      to,
    );
    download(`board.${this.#extensions.get(to) ?? "txt"}`, bytes);
  }
}
