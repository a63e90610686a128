/** A figure of each win by its date. */
import { h, say, shape } from "../dom.js";
import { dateText } from "../figures.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 170, 38, 10, 150];
const MOST_TICKS = 4;
const HOUR = 3_600_000;

export interface Point {
  date: string;
  value: number;
  noFlag: boolean;
}

/** Leaves out the values that are so far above the median that they would flatten the rest. */
function highestShown(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  const fence = Math.max(at(0.75) + 3 * (at(0.75) - at(0.25)), 2 * at(0.5));
  return sorted.reduce((top, value) => (value <= fence ? Math.max(top, value) : top), 0.1);
}

/** Gives round dates between two times, with their labels: hours, days, months or years. */
function dateTicks(first: number, last: number): [time: number, label: string][] {
  const least = (last - first) / HOUR / MOST_TICKS;
  const hours = [1 / 12, 1 / 4, 1, 3, 6, 12, 24, 48, 168, 336].find((some) => some >= least);
  const months = [1, 2, 3, 6, 12].find((some) => 730 * some >= least);
  const step = months ?? 12 * Math.ceil(least / 8760);
  const start = new Date(first);
  const [year, month, day] = [start.getFullYear(), start.getMonth(), start.getDate()];
  const ticks: [number, string][] = [];
  for (let i = 0; ; ++i) {
    const date = hours
      ? new Date(year, month, day, 0, Math.round(60 * hours * i))
      : new Date(year, step * i);
    if (date.getTime() > last) return ticks;
    const text = dateText(date.getTime());
    const part = !hours ? [0, step < 12 ? 7 : 4] : hours < 24 ? [5] : [0, 10];
    if (date.getTime() >= first) ticks.push([date.getTime(), text.slice(...part)]);
  }
}

/** Takes at least one point, by date. */
export function plot(title: string, points: Point[]): HTMLElement {
  const times = points.map(({ date }) => Date.parse(date));
  const [earliest = 0, latest = 0] = [times[0], times.at(-1)];
  const margin = Math.max((latest - earliest) / 9, HOUR / 12);
  const [first, last] = [earliest - margin, latest + margin];
  const most = highestShown(points.map(({ value }) => value));
  const power = 10 ** Math.floor(Math.log10(most / 4));
  const step = power * ([1, 2, 5].find((some) => 4 * some * power >= most) ?? 10);
  const top = Math.ceil(most / step) * step;
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * value) / top;
  const x = (time: number): number => LEFT + ((WIDTH - LEFT) * (time - first)) / (last - first);
  const svg = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title });
  const label = (text: string, attributes: Record<string, string | number>): void => {
    svg.appendChild(shape("text", attributes)).textContent = text;
  };
  for (let tick = 0; tick * step <= top * 1.001; ++tick) {
    const value = Number((tick * step).toPrecision(3));
    svg.append(shape("path", { d: `M${LEFT} ${y(value)}H${WIDTH}` }));
    label(String(value), { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" });
  }
  for (const [time, text] of dateTicks(first, last)) {
    svg.append(shape("path", { d: `M${x(time)} ${TOP}V${BOTTOM + 4}` }));
    label(text, { x: x(time), y: HEIGHT - 3, "text-anchor": "middle", class: "date" });
  }
  const r = points.length > 300 ? 1.5 : 3;
  for (const [i, { value, noFlag }] of points.entries()) {
    const [cx, style] = [x(times[i] ?? 0), { class: noFlag ? "no-flag" : "" }];
    svg.append(
      value > top
        ? shape("polygon", {
            points: `${cx - 4},${TOP} ${cx},${TOP - 8} ${cx + 4},${TOP}`,
            ...style,
          })
        : shape("circle", { cx, cy: y(value), r, ...style }),
    );
  }
  const above = points.filter(({ value }) => value > top).length;
  const caption = above > 0 ? `${title} ${say("offScale", above)}` : title;
  return h("figure", { className: "plot" }, h("figcaption", {}, caption), svg);
}
