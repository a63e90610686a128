/** A replay's pointer, with the trail of its last moment. */
import type { Story } from "../../api/index.js";
import type { Pen } from "../grid/cells.js";

const TRAIL_SECONDS = 0.6;

export function drawPointer(pen: Pen, path: Story["path"], at: number): void {
  const past = path.filter(([seconds]) => seconds <= at);
  const [time, x, y] = past.at(-1) ?? [];
  if (time === undefined || x === undefined || y === undefined) return;
  pen.save();
  pen.beginPath();
  for (const point of past.filter(([seconds]) => seconds > Math.min(at, time + 1) - TRAIL_SECONDS))
    pen.lineTo(point[1], point[2]);
  Object.assign(pen, {
    strokeStyle: "#d55e00b0",
    lineWidth: 0.09,
    lineJoin: "round",
    lineCap: "round",
  });
  pen.stroke();
  pen.translate(x, y);
  const arrow = new Path2D("M0 0V.8L.2 .62L.33 .92L.46 .86L.33 .57H.58Z");
  Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#000", lineWidth: 0.05 });
  pen.fill(arrow);
  pen.stroke(arrow);
  pen.restore();
}
