/** The dialog that lists all that the user has had open, and opens it again. */
import type { App } from "./app.js";
import { button, dialog, h, note, row, say, words } from "./dom.js";
import { dateText } from "./figures.js";
import type { Step } from "./history.js";
import type { PartName } from "./state.js";
import type { Word } from "./words.js";

const NOUNS: Record<PartName, Word> = {
  layout: "board",
  seen: "position",
  play: "game",
  game: "replay",
  files: "fileList",
};

export class HistoryList {
  readonly element: HTMLDialogElement;
  readonly #list = h("ul", { className: "history" });

  constructor(private readonly app: App) {
    const forget = async (): Promise<void> => {
      await app.clearHistory();
      this.element.close();
    };
    this.element = dialog(
      "history",
      this.#list,
      row(
        note(words("historyHelp")),
        button("clearHistory", () => app.act(forget)),
      ),
    );
  }

  open(): void {
    this.#list.replaceChildren(...this.app.history.list().map((step) => this.#itemOf(step)));
    this.element.showModal();
  }

  #itemOf(step: Step): HTMLElement {
    const { part = "layout", title = "" } = step.subject ?? {};
    const onclick = (): void => {
      this.element.close();
      this.app.revisit(step);
    };
    const name = `${say(NOUNS[part])} ${title} ${step.isEdit ? say("editedMark") : ""}`;
    return h("li", {}, h("button", { onclick }, name), note(dateText(parseInt(step.id))));
  }
}
