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
  return inLanguage(WORDS[word]).replace(/\{(\d)\}|\[s\]/g, (_, place?: string) => {
    if (place === undefined) return last === 1 ? "" : "s";
    return String((last = values[Number(place)]));
  });
}

/** Text that is worded when it is shown, in the language of that moment. */
export type Said = () => string;

export const inLanguage = (both: readonly [string, string]): string => both[isChinese() ? 1 : 0];

/** Text that follows the language. It lasts as long as the page, so make each only once. */
export class Phrase {
  readonly node = new Text();
  #make: Said = () => "";

  constructor() {
    follow(() => (this.node.data = this.#make()));
  }

  set(make: Said): this {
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

export function select(name: string, choices: Record<string, Word>): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, word]) =>
    h("option", { value }, words(word)),
  );
  return h("select", { name }, ...options);
}

/** What is typed into it outlasts a reload. */
export function textBox(name: string, rows: number): HTMLTextAreaElement {
  const box = h("textarea", { name, rows, spellcheck: false, wrap: "off" });
  try {
    box.value = sessionStorage.getItem(name) ?? "";
  } catch {
    // Storage may be blocked.
  }
  addEventListener("pagehide", () => {
    try {
      sessionStorage.removeItem(name);
      sessionStorage.setItem(name, box.value);
    } catch {
      // The storage may be full, too.
    }
  });
  return box;
}

/** Browsers give `navigator.clipboard` only to a site on HTTPS or localhost. */
async function copyText(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) throw new Error(say("notCopied"));
}

/** The button says for a moment that the text has been copied, and keeps its width meanwhile. */
export function copyButton(
  word: Word,
  copy: (done: (text: string) => Promise<void>) => void,
): HTMLElement {
  const label = new Phrase().say(word);
  const done = async (text: string): Promise<void> => {
    await copyText(text);
    element.style.minWidth = `${element.getBoundingClientRect().width}px`;
    label.say("copied");
    setTimeout(() => {
      label.say(word);
      element.style.minWidth = "";
    }, 1500);
  };
  const element = h("button", { type: "button", onclick: () => copy(done) }, label.node);
  return element;
}

export function shape<T extends keyof SVGElementTagNameMap>(
  tag: T,
  attributes: Record<string, string | number>,
): SVGElementTagNameMap[T] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Leaves the children alone if they are these already, as moving one takes its focus. */
export function arrange(parent: Element, ...children: (Element | false | undefined)[]): void {
  const wanted = children.filter((child) => child instanceof Element);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, place) => {
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  });
}

export function form(submit: () => void, ...children: Node[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit }, ...children);
}

export function dialog(title: Word, ...children: Node[]): HTMLDialogElement {
  const close = symbolButton("×", "dismiss", () => element.close());
  const element = h("dialog", {}, card(row(h("h2", {}, words(title)), close), ...children));
  return named(element, title);
}

export const row = (...children: Node[]): HTMLElement =>
  h("div", { className: "row" }, ...children);
export const note = (...children: (Node | string)[]): HTMLElement =>
  h("p", { className: "note" }, ...children);
export const card = (...children: Node[]): HTMLElement =>
  h("section", { className: "card" }, ...children);

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
