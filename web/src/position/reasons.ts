/** The reasons for a position's safe cells, one of which may be picked to be shown on the board. */
import { card, h, inLanguage, Phrase, type Said, say, symbolButton, words } from "../dom.js";
import type { Worded } from "../engine/protocol.js";
import { follow } from "../settings.js";
import { bar } from "../stage.js";

const STEPS_A_PAGE = 200;

export class Reasons {
  readonly #list = h("ol", { className: "list reasons" });
  readonly #current = new Phrase();
  readonly element: HTMLElement;
  /** The stepper stands by the board, which the list may be far from. */
  readonly stepper: HTMLElement;
  /** From 0, or -1 for all at once. */
  picked = -1;
  #texts: Worded[] = [];
  #instead: Said | undefined;

  constructor(private readonly onPick: () => void) {
    this.element = card(h("h2", {}, words("why")), this.#list);
    this.stepper = bar(
      symbolButton("‹", "stepBack", () => this.pick(this.picked - 1)),
      symbolButton("›", "stepOn", () => this.pick(this.picked + 1)),
      h("p", { role: "status", className: "advice" }, this.#current.node),
    );
    this.stepper.classList.add("stepper");
    follow(() => this.#fill());
  }

  /** Other words may stand by the board until a step is picked. */
  show(texts: Worded[], instead?: Said): void {
    this.#instead = instead;
    this.#texts = texts;
    this.picked = -1;
    this.#fill();
  }

  /** Shows a step, or with -1 and some words, those words. */
  pick(step: number, instead?: Said): void {
    this.#instead = instead;
    this.picked = step < this.#texts.length ? Math.max(step, -1) : -1;
    const hadFocus = this.#list.contains(document.activeElement);
    this.#fill();
    const current = this.#list.querySelector<HTMLElement>("[aria-current=true]");
    if (current) this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 3;
    if (hadFocus) current?.querySelector("button")?.focus({ preventScroll: true });
    this.onPick();
    if (hadFocus) this.stepper.scrollIntoView({ block: "nearest" });
  }

  #fill(): void {
    const text = this.#texts[this.picked];
    for (const arrow of this.stepper.querySelectorAll("button"))
      arrow.ariaDisabled = String(this.#texts.length === 0);
    const invitation = (): string =>
      this.#texts.length > 0 ? say("stepThrough", this.#texts.length) : "";
    this.#current.set(text ? () => inLanguage(text) : (this.#instead ?? invitation));
    const first = Math.floor(Math.max(this.picked, 0) / STEPS_A_PAGE) * STEPS_A_PAGE;
    this.#list.start = first + 1;
    this.#list.replaceChildren(
      ...this.#texts.slice(first, first + STEPS_A_PAGE).map((text, i) => {
        const isPicked = first + i === this.picked;
        const onclick = (): void => this.pick(isPicked ? -1 : first + i);
        return h(
          "li",
          { ariaCurrent: String(isPicked) },
          h("button", { onclick }, inLanguage(text)),
        );
      }),
    );
  }
}
