/** A board on a canvas, which pans and zooms by mouse, touch and keyboard. */
import type { Cell } from "../api/index.js";
import type { Pen } from "./cells.js";
import { button, h, named, Phrase, symbolButton } from "./dom.js";
import { type Camera, Painter, penOf, type Scene } from "./painter.js";
import { follow } from "./settings.js";

// In CSS pixels.
const LARGEST_FITTED_SIDE = 48;
const LARGEST_SIDE = 72;
const LEAST_DETAILED_SIDE = 10;
const DRAG = 6;

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** Rings a cell, in an overlay. */
export function ring(pen: Pen, { row, col }: Cell, colour: string): void {
  for (const [strokeStyle, lineWidth] of [
    ["#fff", 0.2],
    [colour, 0.11],
  ] as const) {
    Object.assign(pen, { strokeStyle, lineWidth });
    pen.strokeRect(col, row, 1, 1);
  }
}

export class Grid {
  readonly canvas = named(h("canvas", { tabIndex: 0, role: "application" }), "gridHelp");
  readonly #place = new Phrase();
  readonly element = h(
    "div",
    { className: "grid" },
    this.canvas,
    h("p", { className: "unseen", ariaLive: "polite" }, this.#place.node),
  );
  readonly zoomButtons = h(
    "div",
    { className: "zoom" },
    symbolButton("−", "zoomOut", () => this.#zoom(1 / 1.5)),
    symbolButton("+", "zoomIn", () => this.#zoom(1.5)),
    button("fit", () => this.#zoom(0)),
  );
  onPick: ((cell: Cell) => void) | undefined;

  readonly #painter = new Painter();
  #scene: Scene | undefined;
  #camera: Camera = { x: 0, y: 0, side: 0 };
  #fitted = true;
  #cursor: Cell = { row: 0, col: 0 };
  #byKeyboard = false;
  readonly #pointers = new Map<number, DOMPoint>();
  #travel = 0;
  #frame = 0;

  constructor() {
    const { canvas } = this;
    new ResizeObserver(() => this.#settle()).observe(canvas);
    follow(() => {
      this.#painter.forget();
      this.repaint();
    });
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = canvas.onblur = () => {
      this.#byKeyboard = canvas.matches(":focus-visible");
      this.repaint();
    };
  }

  show(scene: Scene): void {
    if (scene.rows !== this.#scene?.rows || scene.cols !== this.#scene.cols) {
      this.#fitted = true;
      this.#cursor = { row: 0, col: 0 };
      this.canvas.style.aspectRatio = `${scene.cols || 1} / ${scene.rows || 1}`;
      this.canvas.style.setProperty("--tallest", `${scene.rows * LARGEST_FITTED_SIDE}px`);
    }
    this.#scene = scene;
    this.#settle();
  }

  repaint(): void {
    if (this.#frame !== 0) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  /** Pans as far as it must to have the cell in view. */
  reveal({ row, col }: Cell): void {
    const { x, y, side } = this.#camera;
    this.#camera.x = clamp(x, -col * side, this.canvas.clientWidth - (col + 1) * side);
    this.#camera.y = clamp(y, -row * side, this.canvas.clientHeight - (row + 1) * side);
    this.#settle();
  }

  #paint(): void {
    if (!this.#scene || this.canvas.clientWidth === 0) return;
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    if (width !== this.canvas.width || height !== this.canvas.height)
      Object.assign(this.canvas, { width, height });
    const { x, y, side } = this.#camera;
    const ratio = devicePixelRatio;
    const pen = penOf(this.canvas);
    const few = this.#scene.looks.length <= 2500; // So that expert has its hints on any phone.
    this.#painter.paint(
      pen,
      this.#scene,
      { x: x * ratio, y: y * ratio, side: side * ratio },
      (few ? DRAG : LEAST_DETAILED_SIDE) * ratio,
    );
    if (this.#byKeyboard) ring(pen, this.#cursor, "#b83c00");
    this.canvas.dataset.camera = [x, y, side].join(" ");
  }

  #fittedSide(): number {
    const { rows = 1, cols = 1 } = this.#scene ?? {};
    return Math.min(
      this.canvas.clientWidth / cols,
      this.canvas.clientHeight / rows,
      LARGEST_FITTED_SIDE,
    );
  }

  /** Keeps the board in view: centred where it is the smaller, and with no gap elsewhere. */
  #settle(): void {
    if (!this.#scene || this.canvas.clientWidth === 0) return;
    const side = this.#fitted ? this.#fittedSide() : this.#camera.side;
    const placed = (corner: number, room: number): number =>
      room >= 0 ? room / 2 : clamp(corner, room, 0);
    this.#camera = {
      x: placed(this.#camera.x, this.canvas.clientWidth - this.#scene.cols * side),
      y: placed(this.#camera.y, this.canvas.clientHeight - this.#scene.rows * side),
      side,
    };
    this.canvas.classList.toggle("zoomed", !this.#fitted);
    this.repaint();
  }

  #zoom(
    factor: number,
    at = new DOMPoint(this.canvas.clientWidth / 2, this.canvas.clientHeight / 2),
  ): void {
    const { x, y, side } = this.#camera;
    const next = clamp(side * factor, this.#fittedSide(), LARGEST_SIDE);
    this.#fitted = next <= this.#fittedSide();
    this.#camera = {
      x: at.x - ((at.x - x) * next) / side,
      y: at.y - ((at.y - y) * next) / side,
      side: next,
    };
    this.#settle();
  }

  #pointOf(event: MouseEvent): DOMPoint {
    const box = this.canvas.getBoundingClientRect();
    return new DOMPoint(event.clientX - box.left, event.clientY - box.top);
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.#byKeyboard = false;
    this.#travel = this.#pointers.size > 0 ? Infinity : 0;
    this.#pointers.set(event.pointerId, this.#pointOf(event));
    this.canvas.setPointerCapture(event.pointerId);
  }

  #drag(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const to = this.#pointOf(event);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);
    const distance = (a: DOMPoint, b: DOMPoint): number => Math.hypot(a.x - b.x, a.y - b.y);
    this.#travel += distance(from, to);
    if (other) {
      this.#zoom(distance(to, other) / Math.max(distance(from, other), 1), other);
      return;
    }
    this.#camera.x += to.x - from.x;
    this.#camera.y += to.y - from.y;
    this.#settle();
  }

  #release(event: PointerEvent): void {
    if (
      !this.#pointers.delete(event.pointerId) ||
      event.type !== "pointerup" ||
      this.#travel > DRAG
    )
      return;
    const at = this.#pointOf(event);
    const { x, y, side } = this.#camera;
    const [row, col] = [Math.floor((at.y - y) / side), Math.floor((at.x - x) / side)];
    if (!this.#scene || row < 0 || col < 0 || row >= this.#scene.rows || col >= this.#scene.cols)
      return;
    this.#cursor = { row, col };
    // Nobody can aim at a cell of a few pixels, so a click there zooms in on it.
    if (side < DRAG) this.#zoom(4, at);
    else this.onPick?.(this.#cursor);
  }

  /** Over a board that is legible as a whole, the wheel scrolls the page. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey && this.#fitted && this.#camera.side >= LEAST_DETAILED_SIDE) return;
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    this.#zoom(Math.exp(-clamp(pixels, -200, 200) / 400), this.#pointOf(event));
  }

  #key(event: KeyboardEvent): void {
    if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 }[event.key];
    if (arrow) {
      const reach = event.shiftKey ? 10 : 1;
      const row = clamp(this.#cursor.row + reach * arrow[0], 0, this.#scene.rows - 1);
      const col = clamp(this.#cursor.col + reach * arrow[1], 0, this.#scene.cols - 1);
      this.#cursor = { row, col };
      this.#place.say("cellIs", row, col);
    } else if (factor !== undefined) {
      this.#zoom(factor);
    } else if (event.key === " " || event.key === "Enter") {
      this.onPick?.(this.#cursor);
    } else {
      return;
    }
    event.preventDefault();
    this.#byKeyboard = true;
    this.reveal(this.#cursor);
  }
}
