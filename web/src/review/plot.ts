/** A figure of each win by its date. */
import { h, shape } from "../dom.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [340, 170, 38, 150];

export interface Point {
  date: string;
  value: number;
  noFlag: boolean;
}

/** Takes at least one point, by date. */
export function plot(title: string, points: Point[]): HTMLElement {
  const days = points.map(({ date }) => Date.parse(date));
  const [first = 0, last = 0] = [days[0], days.at(-1)];
  const most = points.reduce((top, { value }) => Math.max(top, value), 0.1);
  const power = 10 ** Math.floor(Math.log10(most / 4));
  const step = power * ([1, 2, 5].find((some) => 4 * some * power >= most) ?? 10);
  const top = Math.ceil(most / step) * step;
  const y = (value: number): number => BOTTOM - ((BOTTOM - 8) * value) / top;
  const x = (day: number): number =>
    LEFT + 8 + (WIDTH - LEFT - 16) * (last > first ? (day - first) / (last - first) : 0.5);
  const svg = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title });
  const label = (text: string, attributes: Record<string, string | number>): void => {
    svg.appendChild(shape("text", attributes)).textContent = text;
  };
  for (let tick = 0; tick * step <= top * 1.001; ++tick) {
    const value = Number((tick * step).toPrecision(3));
    svg.append(shape("path", { d: `M${LEFT} ${y(value)}H${WIDTH}` }));
    label(String(value), { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" });
  }
  label(points[0]?.date.slice(0, 10) ?? "", { x: LEFT, y: HEIGHT - 3 });
  label(points.at(-1)?.date.slice(0, 10) ?? "", { x: WIDTH, y: HEIGHT - 3, "text-anchor": "end" });
  const r = points.length > 300 ? 1.5 : 3;
  for (const [i, { value, noFlag }] of points.entries())
    svg.append(
      shape("circle", { cx: x(days[i] ?? 0), cy: y(value), r, class: noFlag ? "no-flag" : "" }),
    );
  return h("figure", { className: "plot" }, h("figcaption", {}, title), svg);
}
