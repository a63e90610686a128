/** Which part of a board is in view on a canvas, beside the axes. It is all in CSS pixels. */
import type { Cell } from "../../api/index.js";
import { AXIS_HEIGHT, axisWidth } from "./axes.js";
import type { Camera } from "./painter.js";

const LARGEST_FITTED_SIDE = 44;
const LARGEST_SIDE = 72;
/** Leaves room for the marks on the last row and column. */
const MARGIN = 3;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export class Viewport {
  camera: Camera = { x: 0, y: 0, side: 0 };
  isFitted = true;
  size = new DOMPoint();
  #rows = 1;
  #cols = 1;

  /** Whether a cell can be read, and aimed at. Expert can on any phone. */
  get isLegible(): boolean {
    return this.camera.side >= (this.#rows * this.#cols <= 600 ? 8 : 12);
  }

  /** Returns the height at which a board that fills the width is whole. */
  resize(rows: number, cols: number, width: number, height: number): number {
    [this.#rows, this.#cols] = [Math.max(rows, 1), Math.max(cols, 1)];
    this.size = new DOMPoint(width, height);
    this.pan(0, 0);
    const side = Math.min(this.#room().width / this.#cols, LARGEST_FITTED_SIDE);
    const least = Math.min(120, this.#rows * LARGEST_FITTED_SIDE);
    return Math.ceil(Math.max(this.#rows * side, least) + AXIS_HEIGHT + MARGIN);
  }

  /**
   * Keeps the board over the place that it has when it is fitted. Zooming in on one of its points
   * never breaks that, so the point stays under the pointer.
   */
  pan(right: number, down: number): void {
    const { left, top, width, height } = this.#room();
    const fitted = this.#fittedSide();
    const side = this.isFitted ? fitted : Math.max(this.camera.side, fitted);
    const placed = (corner: number, room: number, cells: number): number => {
      const gap = (room - cells * fitted) / 2;
      return clamp(corner, gap - cells * (side - fitted), gap);
    };
    this.camera = {
      x: left + placed(this.camera.x + right - left, width, this.#cols),
      y: top + placed(this.camera.y + down - top, height, this.#rows),
      side,
    };
  }

  /** A factor of 0 fits the board. */
  zoom(factor: number, at = new DOMPoint(this.size.x / 2, this.size.y / 2)): void {
    const { x, y, side } = this.camera;
    const next = clamp(side * factor, this.#fittedSide(), LARGEST_SIDE);
    this.isFitted = next <= this.#fittedSide();
    const moved = (corner: number, fixed: number): number =>
      fixed - ((fixed - corner) * next) / side;
    this.camera = { x: moved(x, at.x), y: moved(y, at.y), side: next };
    this.pan(0, 0);
  }

  /** Pans as far as it must to have the cell in view. */
  reveal({ row, col }: Cell): void {
    const { x, y, side } = this.camera;
    const { left, top, right, bottom } = this.#room();
    this.pan(
      clamp(x, left - col * side, right - (col + 1) * side) - x,
      clamp(y, top - row * side, bottom - (row + 1) * side) - y,
    );
  }

  /** In cells from the board's corner. Over an axis it is off the board. */
  pointAt({ x, y }: DOMPoint): DOMPoint {
    const { left, top } = this.#room();
    const { camera } = this;
    if (x < left || y < top) return new DOMPoint(-1, -1);
    return new DOMPoint((x - camera.x) / camera.side, (y - camera.y) / camera.side);
  }

  cellAt(point: DOMPoint): Cell | undefined {
    const { x, y } = this.pointAt(point);
    const isOn = x >= 0 && y >= 0 && x < this.#cols && y < this.#rows;
    return isOn ? { row: Math.floor(y), col: Math.floor(x) } : undefined;
  }

  #room(): DOMRect {
    const left = axisWidth(this.#rows);
    const { x, y } = this.size;
    return new DOMRect(left, AXIS_HEIGHT, x - left - MARGIN, y - AXIS_HEIGHT - MARGIN);
  }

  #fittedSide(): number {
    const { width, height } = this.#room();
    return Math.min(width / this.#cols, height / this.#rows, LARGEST_FITTED_SIDE);
  }
}
