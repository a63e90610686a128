/** Making elements. Strings only ever become text nodes. */
import { follow, isChinese } from "./settings.js";
import { WORDS, type Word } from "./words.js";

type Tags = HTMLElementTagNameMap;

export function h<T extends keyof Tags>(
  tag: T,
  properties: Partial<Tags[T]> = {},
  ...children: (Node | string)[]
): Tags[T] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** In a word, {0} stands for the first value, and [s] for the plural of the number before it. */
export function say(word: Word, ...values: (string | number)[]): string {
  let last: unknown;
  return WORDS[word][isChinese() ? 1 : 0].replace(/\{(\d)\}|\[s\]/g, (_, place?: string) => {
    if (place === undefined) return last === 1 ? "" : "s";
    return String((last = values[Number(place)]));
  });
}

/** Text that follows the language. It lasts as long as the page, so make each only once. */
export class Phrase {
  readonly node = new Text();
  #make: () => string = () => "";

  constructor() {
    follow(() => (this.node.data = this.#make()));
  }

  set(make: () => string): this {
    this.#make = make;
    this.node.data = make();
    return this;
  }

  say(word: Word, ...values: (string | number)[]): this {
    return this.set(() => say(word, ...values));
  }

  clear(): void {
    this.set(() => "");
  }
}

export const words = (word: Word): Text => new Phrase().say(word).node;

/** Names an element that has no words of its own. */
export function named<E extends Element>(element: E, word: Word): E {
  follow(() => element.setAttribute("aria-label", say(word)));
  return element;
}

export function button(word: Word, onclick: () => void, className = ""): HTMLButtonElement {
  return h("button", { type: "button", onclick, className }, words(word));
}

export function symbolButton(symbol: string, word: Word, onclick: () => void): HTMLButtonElement {
  const element = h("button", { type: "button", onclick, className: "symbol" }, symbol);
  follow(() => (element.title = say(word)));
  return named(element, word);
}

export function labelled(word: Word, control: HTMLElement): HTMLLabelElement {
  return h("label", { className: "labelled" }, h("span", {}, words(word)), control);
}

export function checkbox(word: Word, input: HTMLInputElement): HTMLLabelElement {
  input.type = "checkbox";
  return h("label", { className: "check" }, input, words(word));
}

export function numberInput(name: string, value: string, least: number): HTMLInputElement {
  return h("input", { type: "number", name, value, min: String(least), required: value !== "" });
}

export function form(submit: () => void, ...children: Node[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit }, ...children);
}

export const row = (...children: Node[]): HTMLElement =>
  h("div", { className: "row" }, ...children);
export const card = (...children: Node[]): HTMLElement =>
  h("section", { className: "card" }, ...children);

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
