/** Solved 3BV over time, with a line at the moment in view. */
import type { Story } from "../api/index.js";
import { h, named, words } from "./dom.js";

function shape<T extends keyof SVGElementTagNameMap>(
  tag: T,
  attributes: Record<string, string>,
): SVGElementTagNameMap[T] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export class Chart {
  readonly #area = shape("path", { class: "area" });
  readonly #line = shape("path", { class: "pace" });
  readonly #now = shape("path", { class: "now" });
  readonly #plot = named(
    shape("svg", { viewBox: "0 0 1000 100", preserveAspectRatio: "none", role: "img" }),
    "pace",
  );
  readonly #top = h("span", { className: "top" });
  readonly #end = h("span", { className: "end" });
  readonly element = h(
    "figure",
    { className: "chart" },
    h("figcaption", {}, words("pace")),
    this.#top,
    this.#plot,
    h("span", { className: "zero" }, "0"),
    this.#end,
  );
  #seconds = 1;

  constructor(seek: (seconds: number) => void) {
    this.#plot.append(this.#area, this.#line, this.#now);
    this.#plot.onpointerdown = this.#plot.onpointermove = (event) => {
      const box = this.#plot.getBoundingClientRect();
      if (event.buttons === 1) seek((this.#seconds * (event.clientX - box.left)) / box.width);
    };
  }

  show(pace: Story["pace"], seconds: number, bbbv: number): void {
    this.#seconds = Math.max(seconds, 0.001);
    const steps = pace.map(([time, solved]) => `H${this.#x(time)}V${100 - (100 * solved) / bbbv}`);
    const line = `M0 100${steps.join("")}H1000`;
    this.#line.setAttribute("d", line);
    this.#area.setAttribute("d", `${line}V100Z`);
    this.#top.textContent = String(bbbv);
    this.#end.textContent = `${seconds.toFixed(2)} s`;
  }

  point(seconds: number): void {
    this.#now.setAttribute("d", `M${this.#x(seconds)} 0V100`);
  }

  #x(seconds: number): number {
    return 1000 * Math.min(Math.max(seconds / this.#seconds, 0), 1);
  }
}
