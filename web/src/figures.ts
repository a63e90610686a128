/** Figures with their names and explanations. */
import type { Figures } from "../api/index.js";
import { checkbox, h, Phrase, say } from "./dom.js";
import { isChinese } from "./settings.js";
import { type Field, FIELDS } from "./words.js";

const DECIMALS: Partial<Record<Field, number>> = {
  time_s: 3,
  est_time_s: 2,
  bbbv_per_s: 3,
  ioe: 3,
  correctness: 3,
  throughput: 3,
  rqp: 2,
  qg: 3,
  stnb: 2,
  path: 0,
  efficiency: 1,
};

export const nameOf = (field: Field): string => FIELDS[field][isChinese() ? 2 : 0];
export const meaningOf = (field: Field): string => FIELDS[field][isChinese() ? 3 : 1];

/** Gives a time on the browser's own clock as `2024-05-17 20:15`, which is how Swedish writes it. */
export const dateText = (time: number): string => new Date(time).toLocaleString("sv").slice(0, 16);

function largeText(value: number): string {
  if (value < 1e13) return Number(value.toPrecision(2)).toLocaleString("en");
  const [head, power = ""] = value.toExponential(1).split("e+");
  return `${head ?? ""} × 10${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
}

export function spell(field: Field, value: Figures[string] | undefined): string {
  if (typeof value === "boolean") return say(value ? "yes" : "no");
  if (typeof value === "string")
    return field === "start_time" ? dateText(Date.parse(value)) : value;
  if (typeof value !== "number") return "–";
  if (field === "rarity") return say("oneIn", largeText(value));
  // A rare board's percentile is all in its first digits.
  if (field === "bbbv_percentile")
    return value > 0 && value < 1 ? value.toPrecision(2) : value.toFixed(2);
  return value.toFixed(DECIMALS[field] ?? 0);
}

/** Marks an element as a field's, with the unrounded value. */
export function mark(element: HTMLElement, field: Field, value: Figures[string] | undefined): void {
  element.dataset.field = field;
  element.dataset.value = JSON.stringify(value ?? null);
}

export class FigureList {
  readonly element = h("dl", { className: "figures" });
  readonly #entries = new Map<Field, [HTMLElement, Phrase]>();

  constructor(fields: Field[]) {
    for (const field of fields) {
      const phrase = new Phrase();
      const value = h("dd", { className: "value" }, phrase.node);
      const name = h("dt", {}, new Phrase().set(() => nameOf(field)).node);
      const meaning = h(
        "dd",
        { className: "meaning" },
        new Phrase().set(() => meaningOf(field)).node,
      );
      this.element.append(h("div", {}, name, value, meaning));
      this.#entries.set(field, [value, phrase]);
    }
    this.show({});
  }

  show(figures: Figures): void {
    for (const field of this.#entries.keys()) this.set(field, figures[field]);
  }

  set(field: Field, value: Figures[string] | undefined): void {
    const [element, phrase] = this.#entries.get(field) ?? [];
    if (element) mark(element, field, value);
    phrase?.set(() => spell(field, value));
  }

  /** Hides the meanings, so that many figures fit, and returns the switch that shows them. */
  compact(): HTMLElement {
    const onchange = (): boolean => this.element.classList.toggle("compact", !input.checked);
    const input = h("input", { onchange });
    onchange();
    return checkbox("showMeanings", input);
  }

  /** Hides or shows one figure with its words. */
  include(field: Field, included: boolean): void {
    this.#entries.get(field)?.[0].parentElement?.toggleAttribute("hidden", !included);
  }
}
