/** What to work on and where the time goes, from all the games that are open. */
import type { Advice, GameMoment, MonthFigures } from "../../api/index.js";
import type { App } from "../app.js";
import { card, h, inLanguage, note, say } from "../dom.js";
import { Engine } from "../engine/engine.js";
import type { Report, Whose } from "../engine/tasks.js";
import { nameOfEntry } from "../files/table.js";
import { recordGames, wanted } from "../practise/progress.js";
import { follow } from "../settings.js";
import { type Entry, entryOfReport, gameSources, type Parts } from "../state.js";

/** A part of a game's time that is shorter than this is left out. */
const LEAST_SECONDS = 0.01;

export class Coach {
  readonly element = card();
  readonly #engine = new Engine();
  #files: Parts["files"];
  #report: Report | undefined;
  #requests = 0;

  constructor(
    private readonly app: App,
    private readonly watch: (entry: Entry, seconds: number) => Promise<void>,
  ) {
    this.element.classList.add("coach");
    follow(() => this.#fill());
  }

  async show(files: Parts["files"], whose: Whose): Promise<void> {
    const request = ++this.#requests;
    [this.#files, this.#report] = [files, undefined];
    this.#engine.cancelIfSlow();
    this.#fill();
    const report = await this.#engine.call("report", gameSources(files), whose);
    if (request !== this.#requests) return;
    this.#report = report;
    this.#fill();
    if (report.advice.length > 0)
      recordGames(Object.fromEntries(report.patterns.map((it) => [it.pattern, it.lost_s ?? 0])));
  }

  #fill(): void {
    const report = this.#report;
    const heading = h("h2", {}, say("whatToWorkOn"));
    if (!report) {
      this.element.replaceChildren(heading, note(say("summing")));
      return;
    }
    const advice = report.advice.map((some, i) => this.#adviceItem(some, report.texts[i]));
    this.element.replaceChildren(
      h(
        "div",
        {},
        heading,
        h("ol", {}, ...advice),
        ...report.remarks.map((remark) => note(inLanguage(remark))),
        ...(report.months.length > 0 ? [monthsTable(report.months)] : []),
      ),
      h("div", {}, h("h2", {}, say("whereTimeGoes")), ...timeChart(report)),
    );
  }

  #adviceItem({ pattern, moments }: Advice, text: Report["texts"][number] | undefined): Node {
    const practise = (name: string): HTMLElement => {
      const onclick = (): void => {
        wanted.pattern = name;
        this.app.go("practise");
      };
      return h("button", { className: "primary", onclick }, say("practisePattern", name));
    };
    const buttons = [
      ...(pattern === null ? [] : [practise(pattern)]),
      ...moments.flatMap((moment) => this.#watchButton(moment) ?? []),
    ];
    return h(
      "li",
      {},
      h("p", {}, text ? inLanguage(text) : ""),
      h("div", { className: "row" }, ...buttons),
    );
  }

  #watchButton({ source, game, time_s: seconds }: GameMoment): HTMLElement | undefined {
    const entry = entryOfReport(this.#files, source, game);
    if (!entry) return undefined;
    const onclick = (): void => this.app.act(() => this.watch(entry, seconds));
    return h("button", { onclick, title: nameOfEntry(entry) }, say("watchAt", seconds.toFixed(2)));
  }
}

/** Each bar ends in the time that the pattern takes beyond single hints. */
function timeChart({ games, time_parts: parts, partNames, patterns }: Report): Node[] {
  const bars = Object.entries(parts as Record<string, number>)
    .map(([key, seconds]) => ({ key, seconds: seconds / games }))
    .filter(({ seconds }) => seconds >= LEAST_SECONDS)
    .sort((a, b) => b.seconds - a.seconds);
  const longest = bars[0]?.seconds ?? 1;
  const stretch = (className: string, seconds: number): HTMLElement => {
    const element = h("span", { className });
    element.style.width = `${(100 * seconds) / longest}%`;
    return element;
  };
  const lines = bars.map(({ key, seconds }) => {
    const over = patterns.find(({ pattern }) => pattern === key)?.lost_s ?? 0;
    const lost = Math.min(Math.max(over, 0), seconds);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, inLanguage(partNames[key] ?? [key, key])),
      h("td", {}, `${seconds.toFixed(2)} s`),
      h("td", { className: "lengths" }, stretch("usual", seconds - lost), stretch("lost", lost)),
    );
  });
  const key = h("li", {}, h("span", { className: "dot lost" }), say("beyondSingles"));
  return [
    h("table", { className: "parts" }, h("tbody", {}, ...lines)),
    h("ul", { className: "legend" }, key),
  ];
}

function monthsTable(months: MonthFigures[]): HTMLElement {
  const headings = ["month", "games", "time", "movingTime", "lostOnPatterns", "needless"] as const;
  const lines = months.map(({ month, games, time_s: time, time_parts: parts, patterns, luck }) => {
    const means = [
      time / games,
      Number(parts.moving) / games,
      patterns.reduce((sum, { lost_s: lost }) => sum + (lost ?? 0), 0),
      luck.needless.count / games,
    ];
    const texts = [month, String(games), ...means.map((mean) => mean.toFixed(2))];
    return h("tr", {}, ...texts.map((text) => h("td", {}, text)));
  });
  const head = h("tr", {}, ...headings.map((word) => h("th", { scope: "col" }, say(word))));
  return h(
    "div",
    { className: "scroller" },
    h("table", {}, h("thead", {}, head), h("tbody", {}, ...lines)),
  );
}
