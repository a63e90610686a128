/** Errors, remarks and work in progress. They float, so that the board never moves under a click. */
import type { Message } from "../api/index.js";
import { h, inLanguage, Phrase, type Said, say, symbolButton } from "./dom.js";
import { Fault } from "./engine/engine.js";
import type { FaultData } from "./engine/protocol.js";
import { follow } from "./settings.js";
import { ADDRESS, PASTED } from "./state.js";
import type { Word } from "./words.js";

/** A button that leads on from a message. */
export interface Way {
  label: Said;
  take: () => void;
}

/** An error in the page's own words. */
export class Refusal extends Error {
  constructor(readonly word: Word) {
    super(word);
  }
}

/** Where the library has no words, or speaks of something that the page does not have. */
const OWN_WORDS: Record<Message["code"], Word | undefined> = {
  "not-loaded": "notLoaded",
  "unreadable-picture": "unreadablePicture",
  "pixels-in-javascript": "pictureAlone",
  "needs-option": "needsNoGuess",
  "no-size": "noSize",
  conflict: "noSize",
  "no-problem-of-size": "noProblemOfSize",
};

export function textOfFault({ reason, code, source, line, column }: FaultData): string {
  const own = OWN_WORDS[code];
  const text = own ? [source, say(own)].filter(Boolean).join(": ") : inLanguage(reason);
  if (source !== PASTED && source !== ADDRESS) return text;
  const cause = text.slice(text.indexOf(": ") + 2);
  if (source === ADDRESS) return say("badAddress", cause);
  return line === undefined ? cause : say("atLine", line, column ?? 1, cause);
}

export function textOfError(error: unknown): string {
  if (error instanceof Fault) return textOfFault(error.data);
  if (error instanceof Refusal) return say(error.word);
  return error instanceof Error ? error.message : String(error);
}

export class Notice {
  readonly element: HTMLElement;
  readonly #text = new Phrase();
  readonly #buttons = h("div", { className: "row" });
  #ways: Way[] = [];
  #timer = 0;

  constructor(kind: "fault" | "remark" | "working") {
    const text = h("p", { role: kind === "fault" ? "alert" : "status" }, this.#text.node);
    this.element = h("div", { className: `notice ${kind}`, hidden: true }, text, this.#buttons);
    if (kind !== "working") this.element.append(symbolButton("×", "dismiss", () => this.hide()));
    follow(() => this.#fillButtons());
  }

  /** With a delay, work that is soon done shows nothing. */
  show(text: Said, ways: Way[] = [], delayMs = 0): void {
    this.hide();
    this.#ways = ways;
    this.#fillButtons();
    this.update(text);
    if (delayMs === 0) this.element.hidden = false;
    else this.#timer = setTimeout(() => (this.element.hidden = false), delayMs);
  }

  update(text: Said): void {
    this.#text.set(text);
  }

  /** For a remark that needs no answer. */
  showBriefly(text: Said): void {
    this.show(text);
    this.#timer = setTimeout(() => this.hide(), 10_000);
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.#text.clear();
  }

  #fillButtons(): void {
    this.#buttons.hidden = this.#ways.length === 0;
    this.#buttons.replaceChildren(
      ...this.#ways.map(({ label, take }) => h("button", { onclick: take }, label())),
    );
  }
}
