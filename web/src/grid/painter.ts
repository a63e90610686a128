/** Paints the cells in view, in a time that follows the size of the view and not of the board. */
import type { Word } from "../words.js";
import type { Key, Pen, Style } from "./cells.js";
import { drawMarks, type Mark } from "./marks.js";

export interface Scene {
  rows: number;
  cols: number;
  looks: Uint16Array;
  style: Style;
  /** What it is, and what the keyboard does on it, for those who cannot see it. */
  label: Word;
  keys?: Key[];
  /** The axes number the first one's row and column. */
  marks?: Mark[];
  /** Draws over the cells, in units of one cell. */
  overlay?: (pen: Pen) => void;
}

/** Where the board's corner is, and a cell's side, in the pixels of a canvas. */
export interface Camera {
  x: number;
  y: number;
  side: number;
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw the board");
  return pen;
}

export function spriteOf(
  style: Pick<Style, "draw">,
  look: number,
  side: number,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = penOf(canvas);
  pen.scale(side / 32, side / 32);
  style.draw(pen, look);
  return canvas;
}

export class Painter {
  #style: Style | undefined;
  #spriteSide = 0;
  readonly #sprites = new Map<number, HTMLCanvasElement>();
  /** By look, as the bytes of a pixel. 0 until it is needed. */
  readonly #flats = new Uint32Array(1 << 16);

  /** For when the colours have changed. */
  forget(): void {
    this.#sprites.clear();
    this.#flats.fill(0);
  }

  /** Cells that are not `legible` get only a colour. */
  paint(pen: Pen, scene: Scene, camera: Camera, legible: boolean): void {
    if (scene.style !== this.#style) this.forget();
    this.#style = scene.style;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (legible) this.#paintSprites(pen, scene, camera);
    else this.#paintPixels(pen, scene, camera);
    pen.setTransform(camera.side, 0, 0, camera.side, camera.x, camera.y);
    drawMarks(pen, scene.marks ?? [], (14 * devicePixelRatio) / camera.side, legible);
    scene.overlay?.(pen);
  }

  #paintSprites(pen: Pen, { rows, cols, looks, style }: Scene, { x, y, side }: Camera): void {
    // A few sizes serve for all, so that zooming seldom draws them anew.
    const spriteSide = Math.ceil(side / 8) * 8;
    if (spriteSide !== this.#spriteSide) this.#sprites.clear();
    this.#spriteSide = spriteSide;
    const endRow = Math.min(rows, (pen.canvas.height - y) / side);
    const endCol = Math.min(cols, (pen.canvas.width - x) / side);
    for (let row = Math.max(Math.floor(-y / side), 0); row < endRow; ++row) {
      const top = Math.round(y + row * side);
      const height = Math.round(y + (row + 1) * side) - top;
      for (let col = Math.max(Math.floor(-x / side), 0); col < endCol; ++col) {
        const look = looks[row * cols + col] ?? 0;
        let sprite = this.#sprites.get(look);
        if (!sprite) this.#sprites.set(look, (sprite = spriteOf(style, look, spriteSide)));
        const left = Math.round(x + col * side);
        pen.drawImage(sprite, left, top, Math.round(x + (col + 1) * side) - left, height);
      }
    }
  }

  #paintPixels(pen: Pen, { rows, cols, looks, style }: Scene, { x, y, side }: Camera): void {
    const [left, top] = [Math.max(Math.floor(x), 0), Math.max(Math.floor(y), 0)];
    const width = Math.min(Math.ceil(x + cols * side), pen.canvas.width) - left;
    const height = Math.min(Math.ceil(y + rows * side), pen.canvas.height) - top;
    if (width <= 0 || height <= 0) return;
    const within = (pixels: number, count: number): number =>
      Math.min(Math.max(Math.floor((pixels + 0.5) / side), 0), count - 1);
    const colAt = Int32Array.from({ length: width }, (_, i) => within(left + i - x, cols));
    const image = pen.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const flats = this.#flats;
    for (let line = 0, above = -1; line < height; ++line) {
      const row = within(top + line - y, rows);
      if (row === above) pixels.copyWithin(line * width, (line - 1) * width, line * width);
      for (let i = 0; i < width && row !== above; ++i) {
        const look = looks[row * cols + (colAt[i] ?? 0)] ?? 0;
        pixels[line * width + i] = flats[look] ||= pixelOf(style.flat(look));
      }
      above = row;
    }
    pen.putImageData(image, left, top);
  }
}

function pixelOf(colour: number): number {
  return (0xff000000 | ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16)) >>> 0;
}
