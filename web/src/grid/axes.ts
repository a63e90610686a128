/** The numbers of the rows and columns, along the top and the left of what is in view. */
import { css, palette, type Pen } from "./cells.js";
import type { Camera, Scene } from "./painter.js";

// In CSS pixels.
export const AXIS_HEIGHT = 18;
const DIGIT_WIDTH = 6.5;

export const axisWidth = (rows: number): number => 7 + DIGIT_WIDTH * String(rows - 1).length;

/** Every 1st, 2nd, 5th, 10th and so on, with the marked one in place of any that it would touch. */
function numbers(first: number, end: number, apart: number, marked?: number): number[] {
  const power = 10 ** Math.max(Math.floor(Math.log10(apart)), 0);
  const step = power * ([1, 2, 5].find((some) => some * power >= apart) ?? 10);
  const list = marked !== undefined && marked >= first && marked < end ? [marked] : [];
  for (let number = Math.ceil(first / step) * step; number < end; number += step)
    if (Math.abs(number - (marked ?? -Infinity)) >= Math.max(apart, 1)) list.push(number);
  return list;
}

/** The pen and the camera are in CSS pixels. */
export function drawAxes(pen: Pen, scene: Scene, { x, y, side }: Camera, size: DOMPoint): void {
  const [left, top] = [Math.max(x, axisWidth(scene.rows)), Math.max(y, AXIS_HEIGHT)];
  if (x < left) pen.clearRect(0, 0, left, size.y);
  if (y < top) pen.clearRect(0, 0, size.x, top);
  const [marked] = scene.marks ?? [];
  const write = (number: number, isMarked: boolean, atX: number, atY: number): void => {
    pen.font = `${isMarked ? "bold" : ""} 11px system-ui, Arial, sans-serif`;
    pen.fillStyle = css(isMarked ? palette().ink : palette().border);
    pen.fillText(String(number), atX, atY);
  };
  const inView = (corner: number, from: number, to: number, count: number): [number, number] => [
    Math.ceil((from - corner) / side - 0.5),
    Math.min((to - corner) / side - 0.5, count),
  ];
  pen.textAlign = "center";
  const across = (DIGIT_WIDTH * String(scene.cols - 1).length + 4) / side;
  for (const col of numbers(...inView(x, left, size.x, scene.cols), across, marked?.col))
    write(col, col === marked?.col, x + (col + 0.5) * side, top - 6);
  pen.textAlign = "right";
  for (const row of numbers(...inView(y, top, size.y, scene.rows), 13 / side, marked?.row))
    write(row, row === marked?.row, left - 5, y + (row + 0.5) * side + 4);
}
