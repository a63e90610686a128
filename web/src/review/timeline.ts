/**
 * Solved 3BV over time, with a line at the moment in view and marks at those that mattered. A strip
 * below it shows what each stretch of the time went to, and a dashed line the best IOE that was
 * still within reach.
 */
import type { Story } from "../../api/index.js";
import { h, named, Phrase, type Said, shape, words } from "../dom.js";
import { follow } from "../settings.js";

export interface Moment {
  kind: "pauseMark" | "dearMark" | "guessMark" | "fatalMark" | "suspectMark";
  seconds: number;
  length?: number;
  label: Said;
  visit: () => void;
}

/** A click, with the thinking that it ended. */
export interface Thought {
  time_s: number;
  effective: boolean;
  pattern: string | null;
  think_s: number | null;
}

export interface InReach {
  time_s: number;
  ioe_in_reach: number | null;
}

/** The time that is none of these went to moving. */
const THOUGHTS = ["singleTime", "patternTime", "guessTime"] as const;

const kindOf = ({ pattern }: Thought): (typeof THOUGHTS)[number] =>
  pattern === "guess" ? "guessTime" : pattern === "single" ? "singleTime" : "patternTime";

/** Where the strip begins, in the plot's height of 100. */
const STRIP = 78;

const SYMBOLS = { pauseMark: "‖", dearMark: "+", guessMark: "?", fatalMark: "×", suspectMark: "!" };

export class Timeline {
  readonly #area = shape("path", { class: "area" });
  readonly #pauses = shape("path", { class: "pauses" });
  readonly #line = shape("path", { class: "pace" });
  readonly #reach = shape("path", { class: "reach" });
  readonly #reachText = new Phrase();
  readonly #now = shape("path", { class: "now" });
  readonly #plot = named(
    shape("svg", { viewBox: "0 0 1000 100", preserveAspectRatio: "none", role: "img" }),
    "pace",
  );
  readonly #thoughts = THOUGHTS.map((kind) => [kind, shape("path", { class: kind })] as const);
  readonly #top = h("span");
  readonly #end = h("span");
  readonly #marks = h("div", { className: "marks" });
  readonly #legend = h("ul", { className: "legend" });
  readonly #kinds = h("ul", { className: "legend kinds" });
  readonly element = h(
    "figure",
    { className: "timeline" },
    h("span"),
    this.#marks,
    this.#top,
    this.#plot,
    h("span", {}, "0"),
    h("div", { className: "foot" }, this.#kinds, this.#end),
    h(
      "figcaption",
      {},
      h("span", { className: "in-reach" }, this.#reachText.node),
      h("span", { className: "solved" }, words("pace")),
      this.#legend,
    ),
  );
  #seconds = 1;
  #moments: Moment[] = [];
  #ioes: InReach[] = [];

  constructor(seek: (seconds: number) => void) {
    const moving = shape("path", { class: "movingTime", d: `M0 ${STRIP}H1000V100H0Z` });
    const strip = [moving, ...this.#thoughts.map(([, path]) => path)];
    this.#plot.append(this.#area, this.#pauses, ...strip, this.#line, this.#reach, this.#now);
    this.#plot.onpointerdown = this.#plot.onpointermove = (event) => {
      const box = this.#plot.getBoundingClientRect();
      if (event.buttons === 1) seek((this.#seconds * (event.clientX - box.left)) / box.width);
    };
    for (const [kind, symbol] of Object.entries(SYMBOLS)) {
      const swatch = h("span", { className: `mark ${kind}`, ariaHidden: "true" }, symbol);
      this.#legend.append(h("li", { className: kind }, swatch, words(kind as Moment["kind"])));
    }
    for (const kind of ["movingTime", ...THOUGHTS] as const)
      this.#kinds.append(h("li", {}, h("span", { className: `dot ${kind}` }), words(kind)));
    follow(() => this.mark(this.#moments));
  }

  show(pace: Story["pace"], clicks: Thought[], seconds: number, bbbv: number): void {
    this.#seconds = Math.max(seconds, 0.001);
    const steps = pace.map(([time, solved]) => `H${this.#x(time)}V${STRIP * (1 - solved / bbbv)}`);
    const line = `M0 ${STRIP}${steps.join("")}H1000`;
    this.#line.setAttribute("d", line);
    this.#area.setAttribute("d", `${line}V${STRIP}Z`);
    for (const [kind, path] of this.#thoughts) {
      const bands = clicks
        .filter((click) => click.effective && click.pattern !== null && kindOf(click) === kind)
        .map(({ time_s: end, think_s: length }) => [this.#x(end - (length ?? 0)), this.#x(end)]);
      path.setAttribute(
        "d",
        bands.map(([from, to]) => `M${from} ${STRIP}V100H${to}V${STRIP}Z`).join(""),
      );
    }
    this.#top.textContent = String(bbbv);
    this.#end.textContent = `${seconds.toFixed(2)} s`;
  }

  mark(moments: Moment[]): void {
    this.#moments = moments;
    const bands = moments.map(
      ({ seconds, length = 0 }) => `M${this.#x(seconds)} 0V100H${this.#x(seconds + length)}V0Z`,
    );
    this.#pauses.setAttribute("d", bands.join(""));
    this.#marks.replaceChildren(
      ...moments.map(({ kind, seconds, length = 0, label, visit }) => {
        const mark = h(
          "button",
          { className: `mark ${kind}`, title: label(), ariaLabel: label(), onclick: visit },
          SYMBOLS[kind],
        );
        mark.style.left = `${this.#x(seconds + length / 2) / 10}%`;
        return mark;
      }),
    );
    for (const key of this.#legend.children)
      key.toggleAttribute("hidden", !moments.some(({ kind }) => kind === key.className));
  }

  /** The line begins at the top, and 0 is at the bottom. */
  showReach(clicks: InReach[]): void {
    this.#ioes = clicks.filter((click) => click.ioe_in_reach !== null);
    const most = this.#ioes[0]?.ioe_in_reach ?? 1;
    const steps = this.#ioes.map(
      ({ time_s: time, ioe_in_reach: ioe }) =>
        `H${this.#x(time)}V${STRIP * (1 - (ioe ?? 0) / most)}`,
    );
    this.#reach.setAttribute("d", `M0 0${steps.join("")}`);
  }

  point(seconds: number): void {
    const ioe = (this.#ioes.filter((click) => click.time_s <= seconds).at(-1) ?? this.#ioes[0])
      ?.ioe_in_reach;
    if (ioe) this.#reachText.say("inReach", ioe.toFixed(3));
    else this.#reachText.clear();
    this.#now.setAttribute("d", `M${this.#x(seconds)} 0V100`);
  }

  #x(seconds: number): number {
    return 1000 * Math.min(Math.max(seconds / this.#seconds, 0), 1);
  }
}
