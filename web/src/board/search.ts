/** An engine for work that may search long for a board, with the notice that tells how it goes. */
import type { App } from "../app.js";
import { say } from "../dom.js";
import { Engine } from "../engine/engine.js";
import type { Notice } from "../notices.js";

export const countText = (value: number): string => Math.round(value).toLocaleString("en");

export class Search {
  readonly engine = new Engine();
  readonly #notice: Notice;
  #work: Promise<unknown> | undefined;

  constructor(private readonly app: App) {
    this.#notice = app.newNotice("working");
    this.engine.onEffort = ({ tried, seconds }) =>
      this.#notice.update(() =>
        say("effort", countText(tried), countText(tried / Math.max(seconds, 0.001))),
      );
  }

  show<T>(work: Promise<T>): Promise<T> {
    const cancel = (): void => {
      this.engine.cancel();
      this.app.remark.showBriefly(() => say("cancelled"));
    };
    this.#work = work;
    this.#notice.show(() => say("searching"), [{ label: () => say("cancel"), take: cancel }], 300);
    return work.finally(() => {
      if (work === this.#work) this.#notice.hide();
    });
  }
}
