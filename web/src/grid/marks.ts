/** Cells that are pointed out. Each kind is named by its word in the legend. */
import type { Cell } from "../../api/index.js";
import type { Pen } from "./cells.js";

const COLOURS = {
  startCell: "#00843d",
  left: "#0067a3",
  flag: "#b83c00",
  chord: "#00843d",
  stepHint: "#d55e00",
  stepCell: "#7b2fbe",
  safeCell: "#0067a3",
  bestCell: "#00843d",
  atFault: "#d00000",
  doubtful: "#d55e00",
  fatalCell: "#d00000",
  guessCell: "#d55e00",
  wrongCell: "#d00000",
  betterCell: "#00843d",
  nextCell: "#7b2fbe",
  yourCell: "#00843d",
  missedCell: "#d00000",
  editedCell: "#7b2fbe",
  askedCell: "#7b2fbe",
  cursor: "#1f2328",
};

export interface Mark extends Cell {
  kind: keyof typeof COLOURS;
}

export const marksOf = (kind: Mark["kind"], cells: [number, number][]): Mark[] =>
  cells.map(([row, col]) => ({ kind, row, col }));

function drawCorner(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D("M0 0H.42L0 .42Z"));
}

function drawOutline(pen: Pen, colour: string, isDashed: boolean): void {
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.2 });
  pen.strokeRect(0, 0, 1, 1);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.12 });
  if (isDashed) pen.setLineDash([0.2, 0.13]);
  pen.strokeRect(0, 0, 1, 1);
}

/** The pen is in units of one cell. A mark on an illegible one is `least` across, to be seen. */
export function drawMarks(pen: Pen, marks: Mark[], least = 1, legible = true): void {
  const side = legible ? 1 : Math.max(least, 1);
  for (const { kind, row, col } of [...marks].reverse()) {
    pen.save();
    pen.transform(side, 0, 0, side, col + (1 - side) / 2, row + (1 - side) / 2);
    if (kind === "startCell") {
      pen.fillStyle = COLOURS[kind];
      pen.fillRect(0, 0, 1, 1);
      pen.fillStyle = "#fff";
      pen.fill(new Path2D("M.32 .22L.8 .5L.32 .78Z"));
    }
    if (kind === "editedCell") drawCorner(pen, COLOURS[kind]);
    else drawOutline(pen, COLOURS[kind], kind === "doubtful");
    pen.restore();
  }
}
